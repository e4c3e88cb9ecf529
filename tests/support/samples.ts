// What it takes to run the fenced samples of the manual.
import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execute, root, scratch, skirmishCommand } from "./cli.ts";

/** Each fenced block of a page: `{ language, code, line }` and its attributes, such as `file`. */
export function samplesIn(page) {
  const text = Deno.readTextFileSync(join(root, page));
  return [...text.matchAll(/^( *)(`{3,})(.*)\n([^]*?)^ *\2$/gm)].map((match) => {
    const [, indent, , info, body] = match;
    const [language, ...attributes] = info.trim().split(/\s+/);
    return {
      ...Object.fromEntries(attributes.map((attribute) => [...attribute.split("="), true])),
      language,
      code: body.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
      line: text.slice(0, match.index).split("\n").length,
    };
  });
}

/** A fresh clone of the working tree. It keeps one test, so that running its tests ends. */
export async function freshClone() {
  const clone = scratch();
  const git = (cwd, ...words) => succeed(["git", ...words], { cwd });
  const listed = await git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0").filter((file) => file && existsSync(join(root, file)))) {
    if (file.endsWith("_test.ts") && file !== "tests/arenas/files/values_test.ts") continue;
    cpSync(join(root, file), clone.file(file));
  }
  await git(clone.path, "init", "--quiet");
  await git(clone.path, "add", "--all");
  await git(clone.path, "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Clone");
  return clone;
}

/** A folder for whatever samples install, and the environment in which they do so. */
export function home() {
  const folder = scratch();
  const env = {
    DENO_INSTALL_ROOT: folder.path,
    npm_config_prefix: folder.path,
    PATH: [folder.file("bin"), dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter),
  };
  return { ...folder, env };
}

/** Puts this checkout's `skirmish` in a `home`. */
export function linkCommand(folder) {
  const words = skirmishCommand.map((word) => `'${word}'`).join(" ");
  folder.write("bin/skirmish", `#!/bin/sh\nexec ${words} "$@"\n`);
  Deno.chmodSync(folder.file("bin/skirmish"), 0o755);
}

/** Runs shell commands, which must end with `exit`, and gives what they printed. */
export function runShell(code, options, exit = 0) {
  return succeed(["bash", "-e", "-o", "pipefail", "-c", code], options, exit);
}

/** Runs a program, which must end with `exit`, and gives what it printed. */
export async function succeed(words, options, exit = 0) {
  const { code, stdout, stderr } = await execute(words, options);
  assert.equal(code, exit, `${words.at(-1)}\nended with ${code}:\n${stdout}${stderr}`);
  return stdout;
}
