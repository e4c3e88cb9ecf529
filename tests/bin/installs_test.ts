import assert from "node:assert/strict";
import { join } from "node:path";
import { root, scratch } from "../support/cli.ts";
import { freshClone, home, runShell, samplesIn } from "../support/samples.ts";

const AGENT = `import { defineAgent, steerToward } from "skirmish";

export default defineAgent({
  name: "chaser",
  arena: "dungeon",
  side: "monsters",
  create: () => ({ act: (view) => steerToward(view, view.hero.x, view.hero.y) }),
});
`;

const ways = samplesIn("docs/installing.md").filter(({ language }) => language === "sh");
const MAIN_JOB = ["run", "--rounds", "4", "--agent", "./chaser.ts"];

Deno.test("each documented install plays the main job and a plug-in as the checkout does", async (t) => {
  assert.equal(ways.length, 3);
  using clone = await freshClone();
  using reference = scratch({ "chaser.ts": AGENT });
  const { digest } = await reference.json(MAIN_JOB);

  for (const { code } of ways) {
    await t.step(code.trim().split("\n").at(-1), async () => {
      using installed = home();
      using folder = scratch({ "chaser.ts": AGENT });
      await runShell(code, { cwd: clone.path, env: installed.env });
      const command = `'${installed.file("bin/skirmish")}' ${MAIN_JOB.join(" ")} --json`;
      // An install through npm must not lean on a Deno that happens to be there.
      const decoy = code.includes("npm") ? `PATH='${folder.path}':"$PATH" ` : "";
      Deno.writeTextFileSync(folder.file("deno"), "#!/bin/sh\nexit 9\n", { mode: 0o755 });
      const outcome = JSON.parse(await runShell(decoy + command, { cwd: folder.path }));
      assert.equal(outcome.digest, digest);
      assert.ok(outcome.matchups.some(({ entrants }) => entrants.monsters === "chaser"));
      assert.match(folder.read("skirmish-out/report.html"), /Chart\.js v\d/);
      await runShell(`'${installed.file("bin/skirmish")}' run no.yaml`, { cwd: folder.path }, 2);
    });
  }
});

Deno.test("the npm package and the Deno project have one version", () => {
  const versionIn = (file) => JSON.parse(Deno.readTextFileSync(join(root, file))).version;
  assert.equal(versionIn("package.json"), versionIn("deno.json"));
});
