import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { readSoon, shareCore } from "../../../tournaments/outside/system.ts";

const IS_LINUX = Deno.build.os === "linux";

async function withEcho(use) {
  const echo = spawn("cat");
  try {
    await use(echo);
  } finally {
    echo.stdin.end();
    await once(echo, "close");
  }
}

function coresOf(pid) {
  return /^Cpus_allowed_list:\s*(.*)/m.exec(Deno.readTextFileSync(`/proc/${pid}/status`))[1];
}

if (IS_LINUX) {
  Deno.test("a pipe is read with no turn of the event loop, and a silent one is given up on", () =>
    withEcho((echo) => {
      assert.equal(readSoon(echo.stdout), undefined);
      echo.stdin.write("hello");
      let bytes;
      for (let tries = 0; tries < 10_000 && !bytes; tries++) bytes = readSoon(echo.stdout);
      assert.equal(new TextDecoder().decode(bytes), "hello");
    }));

  Deno.test("a process that shares a core has its own back once the event loop turns", () =>
    withEcho(async ({ pid }) => {
      const before = coresOf(pid);
      shareCore(pid);
      assert.match(coresOf(pid), /^\d+$/);
      assert.equal(coresOf("thread-self"), coresOf(pid));
      await sleep(5);
      assert.deepEqual([coresOf(pid), coresOf("thread-self")], [before, before]);
    }));
}
