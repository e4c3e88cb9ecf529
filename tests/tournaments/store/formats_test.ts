// Each fixture is a run that some version stored, beside what it exported. They are never remade:
// a change that fails here needs a new store format, and a reader for the old one.
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { exportRounds } from "../../../reports/export.ts";
import { concludeRun } from "../../../reports/run_experiment.ts";
import { openRun } from "../../../tournaments/run.ts";
import { readDrawing } from "../../../tournaments/tracks/drawing.ts";
import { frameAt } from "../../../tournaments/tracks/frame.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";
import { scratch } from "../../support/cli.ts";

const fixture = (name) => Deno.readFileSync(new URL(`fixtures/${name}`, import.meta.url));

Deno.test("a run stored in format 1 gives its rounds, digest, replays and report", async () => {
  using folder = scratch();
  Deno.writeFileSync(folder.file("run.sqlite"), gunzipSync(fixture("format_1.sqlite.gz")));
  using run = openRun(folder.path);
  assert.equal([...exportRounds(run)].join(""), new TextDecoder().decode(fixture("format_1.csv")));
  assert.equal(run.digest(), "c96a9442da08d701fef9d3009cccd084d688c53f33b60bc64889442114530cd4");

  const [matchup] = run.plan.matchups;
  const scores =
    run.read(matchup, 0, 12).metrics[Object.keys(run.plan.arena.metrics).indexOf("score")];
  const shown = run.tracked(matchup).map((round) => {
    const [{ drawing }] = readTrack(run.track(matchup, round));
    return frameAt(readDrawing(drawing), Infinity).readouts.get("score");
  });
  assert.deepEqual(shown, [...scores]);

  const { matchups } = await concludeRun(run, folder.path);
  assert.deepEqual(matchups.map(({ faults }) => faults), [0, 2]);
  assert.match(folder.read("report.html"), /cheat/);
});
