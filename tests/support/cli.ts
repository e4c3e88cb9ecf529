import assert from "node:assert/strict";
import { dirname, join } from "node:path";

export const root = join(import.meta.dirname, "..", "..");

/** The words that start the command, for a test that spawns it itself. */
export const skirmishCommand = [
  Deno.execPath(),
  "run",
  "-A",
  "--config",
  join(root, "deno.json"),
  join(root, "cli", "main.ts"),
];

/** Runs a program to its end. Gives `{ code, stdout, stderr }`. */
export async function execute([program, ...args], { cwd, env, input = "" } = {}) {
  const child = new Deno.Command(program, {
    args,
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  // A program may exit without reading its input.
  const fed = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** Runs `skirmish ...args`. */
export function skirmish(args, options) {
  return execute([...skirmishCommand, ...args.map(String)], options);
}

/** Runs `skirmish ...args --json`, which must succeed, and parses what it prints. */
export async function skirmishJson(args, options) {
  const { code, stdout, stderr } = await skirmish([...args, "--json"], options);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

/**
 * A temporary folder that holds `files`, by name: text, or data to be written as JSON. Declare it
 * with `using`, and it is removed afterwards.
 */
export function scratch(files = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "skirmish test " }));
  const folder = {
    path,
    file: (name) => join(path, name),
    read: (name) => Deno.readTextFileSync(join(path, name)),
    write(name, content) {
      Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
      const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
      Deno.writeTextFileSync(join(path, name), text);
    },
    skirmish: (args, options) => skirmish(args, { cwd: path, ...options }),
    json: (args, options) => skirmishJson(args, { cwd: path, ...options }),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}
