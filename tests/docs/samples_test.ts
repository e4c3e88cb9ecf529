// A fence with `file=NAME` is written to the page's folder. An `sh` fence is run there and must
// end with 0, or with its `exit=N`; with `checkout` it is run in a fresh clone instead. A `ts`
// fence is run as a program. Other YAML and JSON must parse, and `text` is output or a diagram.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { root, scratch } from "../support/cli.ts";
import { python, redis } from "../support/needs.ts";
import { freshClone, home, linkCommand, runShell, samplesIn, succeed } from "../support/samples.ts";

/** tests/bin/installs_test.ts runs this page, with each way of installing apart from the others. */
const INSTALLING = "docs/installing.md";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));

async function runSample({ language, code, file, exit = 0 }, folder, env) {
  const options = { cwd: folder.path, env };
  if (file) {
    folder.write(file, code);
  } else if (language === "sh") {
    await runShell(code, options, Number(exit));
  } else if (language === "ts") {
    folder.write("sample.ts", code);
    const config = join(root, "deno.json");
    await succeed([Deno.execPath(), "run", "-A", "--config", config, "sample.ts"], options);
  } else if (language === "yaml" || language === "json") {
    assert.equal(typeof parse(code), "object");
  } else {
    assert.fail(`nothing runs a "${language}" fence: give it file=NAME, or make it text`);
  }
}

for (const page of pages.filter((page) => page !== INSTALLING)) {
  const samples = samplesIn(page).filter(({ language, file }) => file || language !== "text");
  const mentions = (word) => samples.some(({ code }) => code.includes(word));
  if (samples.length === 0) continue;
  Deno.test(`every sample in ${page} works`, {
    ignore: (mentions("python3") && !python) || (mentions("redis-server") && !redis),
  }, async () => {
    using installed = home();
    using folder = scratch();
    using clone = samples.some(({ checkout }) => checkout) ? await freshClone() : undefined;
    linkCommand(installed);
    if (mentions("examples/")) {
      cpSync(join(root, "examples"), folder.file("examples"), { recursive: true });
    }
    for (const sample of samples) {
      await runSample(sample, sample.checkout ? clone : folder, installed.env).catch((cause) => {
        throw new Error(`${page}:${sample.line}: ${cause.message}`);
      });
    }
  });
}

Deno.test("every link, script and task that the manual names is there", () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(root, "deno.json")));
  const missing = pages.flatMap((page) => {
    const text = Deno.readTextFileSync(join(root, page));
    const found = (pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
    const links = found(/\]\((?!https?:|#)([^)#]+)/g).map((link) => join(dirname(page), link));
    const scripts = found(/\b((?:benchmarks|tests)\/[\w/]+\.ts)\b/g);
    return [
      ...[...links, ...scripts].filter((path) => !existsSync(join(root, path))),
      ...found(/\bdeno(?:@[\d.]+)? task (\w+)/g).filter((task) => !tasks[task]),
    ].map((name) => `${page}: ${name}`);
  });
  assert.deepEqual(missing, []);
});
