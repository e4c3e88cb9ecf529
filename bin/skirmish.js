#!/usr/bin/env node
// What npm installs as `skirmish`: it runs the command on the Deno that the package depends on.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";

const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
const [config, lifeline, main] = ["../deno.json", "./lifeline.ts", "../cli/main.ts"]
  .map((path) => fileURLToPath(new URL(path, import.meta.url)));

const child = spawn(
  deno,
  [
    "run",
    "--quiet",
    "-A",
    "--config",
    config,
    "--preload",
    lifeline,
    main,
    ...process.argv.slice(2),
  ],
  { stdio: "inherit" },
);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
