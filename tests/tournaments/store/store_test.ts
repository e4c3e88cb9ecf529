import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { InputError } from "../../../arenas/errors.ts";
import { Random } from "../../../arenas/random.ts";
import { openRun, runPlan } from "../../../tournaments/run.ts";
import { joinPieces, packColumns, unpackColumns } from "../../../tournaments/store/columns.ts";
import { Store } from "../../../tournaments/store/store.ts";
import { scratch } from "../../support/cli.ts";
import { quickPlan, rowsOf } from "../../support/runs.ts";

const numbersOf = ({ first, count }) => Array.from({ length: count }, (_, at) => first + at);

Deno.test("a store holds each round once, however batches overlap, as a plain set does", async () => {
  const span = fc.record({ first: fc.nat(40), count: fc.integer({ min: 1, max: 12 }) });
  const property = fc.property(fc.array(span), span, (spans, asked) => {
    using store = Store.write();
    const model = new Set();
    for (const span of spans) {
      const data = packColumns([Float64Array.from(numbersOf(span))]);
      const fresh = numbersOf(span).filter((round) => !model.has(round));
      assert.equal(store.add("key", { ...span, data, tracks: [] }), fresh.length);
      fresh.forEach((round) => model.add(round));
    }
    const missing = numbersOf(asked).filter((round) => !model.has(round));
    assert.deepEqual(store.gaps("key", asked).flatMap(numbersOf), missing);
    assert.deepEqual(store.gaps("other", asked), [{ ...asked }]);
    for (const { first, count, data } of store.batches("key", asked)) {
      const [column] = joinPieces(
        [{ columns: unpackColumns(data, count), skip: 0, count }],
        1,
        count,
      );
      assert.deepEqual([...column], numbersOf({ first, count }));
    }
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("a second writer is turned away until the first has closed", () => {
  using folder = scratch();
  {
    using _first = Store.write(folder.file("run.sqlite"));
    assert.throws(() => Store.write(folder.file("run.sqlite")), /another run is using this folder/);
  }
  Store.write(folder.file("run.sqlite"))[Symbol.dispose]();
});

Deno.test("a store that cannot be trusted is refused and left untouched", async (test) => {
  using folder = scratch();
  const plan = await quickPlan({ rounds: 60 });
  const file = folder.file("run.sqlite");
  (await runPlan(plan, { out: folder.path, workers: 1 }))[Symbol.dispose]();
  const sound = Deno.readFileSync(file);
  const contents = () => {
    using run = openRun(folder.path);
    const [matchup] = run.plan.matchups;
    const tracks = run.tracked(matchup).map((round) => run.track(matchup, round));
    return JSON.stringify([run.plan, rowsOf(run, matchup), tracks.map(String)]);
  };
  const expected = contents();
  const edited = (statement) => {
    Deno.writeFileSync(file, sound);
    using database = new DatabaseSync(file);
    database.exec(statement);
    return Deno.readFileSync(file);
  };

  const cases = [
    ["a later format", () => edited("PRAGMA user_version = 2"), /has format 2/],
    ["another program's", () => edited("PRAGMA application_id = 7"), /not a Skirmish store/],
    ["an edited row", () => edited("UPDATE batches SET first = first + 100"), /checksum/],
    ["a lost table", () => edited("DROP TABLE tracks"), /damaged/],
    ["half a file", () => sound.slice(0, sound.length / 2), /damaged/],
    ["text", () => new TextEncoder().encode("rounds: 5\n".repeat(200)), /damaged/],
  ];
  for (const [name, make, message] of cases) {
    await test.step(name, async () => {
      const bytes = make();
      Deno.writeFileSync(file, bytes);
      assert.throws(() => openRun(folder.path), message);
      await assert.rejects(runPlan(plan, { out: folder.path }), message);
      assert.deepEqual(Deno.readFileSync(file), bytes);
    });
  }

  await test.step("a changed byte is refused, unless it lies where nothing is kept", () => {
    const random = new Random(1);
    const used = [...sound.keys()].filter((at) => sound[at] !== 0);
    let refused = 0;
    for (let trial = 0; trial < 150; trial++) {
      const bytes = sound.slice();
      bytes[trial < 40 ? random.below(110) : random.pick(used)] ^= 1 << random.below(8);
      Deno.writeFileSync(file, bytes);
      try {
        assert.equal(contents(), expected);
      } catch (error) {
        assert.ok(error instanceof InputError, error);
        refused++;
      }
      assert.equal(Buffer.compare(Deno.readFileSync(file), bytes), 0);
    }
    assert.ok(refused > 75, `only ${refused} were refused`);
  });
});

Deno.test("a folder with no run, or an unfinished one, says so", async () => {
  using folder = scratch();
  assert.throws(() => openRun(folder.file("absent")), /no stored run/);
  {
    using store = Store.write(folder.file("run.sqlite"));
    store.keep(await quickPlan({ rounds: 60 }));
  }
  assert.throws(() => openRun(folder.path), /unfinished: 60 rounds/);
});
