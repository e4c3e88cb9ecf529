import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { installFiles, readHashed } from "../../../tournaments/plugins/carry.ts";
import { locateCommand, locatePlugin } from "../../../tournaments/plugins/locate.ts";
import { referencesIn, relocated } from "../../../tournaments/plugins/references.ts";
import { scratch } from "../../support/cli.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

const PROJECT = {
  "bots/main.ts": `import { defineAgent } from "skirmish";
    import "node:path";
    import type { Unused } from "./types.ts";
    import { aim } from "../lib/aim, the.ts";
    throw new Error("locating must not run it");
    await import("./late.js");`,
  "bots/types.ts": "export type Unused = 1;",
  "bots/late.js": "",
  "bots/unrelated.ts": "",
  "lib/aim, the.ts": `import weights from "./weights.json" with { type: "json" };
    export * from "../bots/main.ts";
    export const aim = weights;`,
  "lib/weights.json": "[1]",
  "data/a.bin": "a",
  "data/__pycache__/b.pyc": "b",
};

Deno.test("a plug-in is hashed with each module that it can load, and the files listed", async () => {
  using folder = scratch(PROJECT);
  const reference = await locatePlugin(folder.file("bots/main.ts"), {
    files: [folder.file("data")],
  });
  const names = [
    "bots/late.js",
    "bots/main.ts",
    "data/a.bin",
    "lib/aim, the.ts",
    "lib/weights.json",
  ];
  assert.deepEqual(reference, {
    kind: "plugin",
    entry: "bots/main.ts",
    packages: [],
    files: {
      folder: folder.path,
      hashes: Object.fromEntries(names.map((name) => [name, sha256(PROJECT[name])])),
    },
  });
});

Deno.test("a module that cannot be parsed or found is named with its place", async () => {
  using folder = scratch({
    "broken.ts": 'import "./inner.ts";',
    "inner.ts": "const a = 1;\nconst = ;",
    "lost.ts": '\nimport { x } from "./gone.ts";\nx;',
    "bare.ts": 'import lodash from "lodash";\nlodash;',
  });
  const refuses = (name, message) =>
    assert.rejects(locatePlugin(folder.file(name)), { name: "InputError", message });
  await refuses("broken.ts", /inner\.ts:2:7: .*Unexpected token/);
  await refuses("lost.ts", /lost\.ts:2:19: cannot import "\.\/gone\.ts": there is no such file/);
  await refuses("bare.ts", /bare\.ts:1:20: cannot import "lodash"\n.*npm:name@version/);
  await refuses("absent.ts", /there is no file .*absent\.ts/);
});

Deno.test("a command's script is hashed though only its weights were listed", () => {
  using folder = scratch({ "bot.py": "code", "weights.bin": "weights" });
  const hashed = (files) =>
    Object.keys(
      locateCommand({
        name: "bot",
        command: ["python3", "-u", "bot.py"],
        directory: folder.path,
        files,
      })
        .files.hashes,
    );
  assert.deepEqual(hashed([folder.file("weights.bin")]), ["bot.py", "weights.bin"]);
  assert.deepEqual(hashed([]), []);
});

Deno.test("a user's data cannot pass for a reference", () => {
  const forged = { kind: "plugin", entry: "", files: { folder: "/", hashes: { etc: "" } } };
  const recipe = { rules: { map: forged }, lineups: [{ members: [{ options: { a: forged } }] }] };
  assert.deepEqual(referencesIn(recipe), []);
  assert.deepEqual(relocated(recipe, () => ""), recipe);
});

Deno.test("carried files arrive whole, are fetched once, and stay within their folder", async () => {
  using home = scratch(PROJECT);
  using away = scratch();
  const agent = await locatePlugin(home.file("bots/main.ts"));
  const contents = readHashed(agent.files);
  let fetched = 0;
  const fetch = (hash) => (fetched++, Promise.resolve(contents.get(hash)));
  const moved = (await installFiles({ agent }, away.path, fetch)).agent;
  assert.ok(moved.files.folder.startsWith(away.path));
  assert.deepEqual(await locatePlugin(`${moved.files.folder}/${moved.entry}`), moved);
  await installFiles({ agent }, away.path, fetch);
  assert.equal(fetched, 4);

  const withFiles = (hashes) => ({ ...agent, files: { folder: "", hashes } });
  const escaping = withFiles({ "../../escaped.js": sha256("") });
  await assert.rejects(installFiles(escaping, away.path, fetch), /outside its folder/);
  const wrong = () => Promise.resolve(new Uint8Array(3));
  await assert.rejects(installFiles(withFiles({ a: sha256("a") }), away.path, wrong), /damaged/);
  assert.equal([...Deno.readDirSync(away.path)].length, 1);

  home.write("lib/weights.json", "[2]");
  assert.throws(() => readHashed(agent.files), /weights\.json: the file has changed/);
});
