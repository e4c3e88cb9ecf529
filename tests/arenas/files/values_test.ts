import assert from "node:assert/strict";
import { nearest, quote, suggest } from "../../../arenas/files/nearest.ts";
import { checkValue, lookUp } from "../../../arenas/files/values.ts";

const lives = { type: "number", min: 1, max: 9, integer: true };
const delay = { type: "range", min: 0 };

Deno.test("a value is checked against its setting, and the message says what it takes", () => {
  assert.equal(checkValue(lives, 9, "lives"), 9);
  for (const wrong of [0, 10, 1.5, "3", null, [3], NaN]) {
    assert.throws(() => checkValue(lives, wrong, "lives"), {
      message: `lives must be a whole number from 1 to 9, not ${quote(wrong)}`,
    });
  }
  assert.throws(() => checkValue({ type: "boolean" }, "yes", "swords"), /true or false/);
  const pace = { type: "choice", choices: ["slow", "fast"] };
  assert.throws(() => checkValue(pace, "Fast", "pace"), /Did you mean "fast"/);
});

Deno.test("a range is one number or two in order", () => {
  assert.deepEqual(checkValue(delay, 2, "delay"), [2, 2]);
  assert.deepEqual(checkValue(delay, [0, 2], "delay"), [0, 2]);
  for (const wrong of [[2, 0], [1], [1, 2, 3], [-1, 2], "1-2"]) {
    assert.throws(() => checkValue(delay, wrong, "delay"), { name: "InputError" });
  }
});

Deno.test("a name that every object inherits is unknown like any other", () => {
  assert.throws(() => lookUp({ lives }, "constructor", "rule"), /unknown rule "constructor"/);
});

Deno.test("the nearest name is offered only if it is close", () => {
  const names = ["tracer", "ambush", "speedPerLevel"];
  assert.equal(nearest("ambsuh", names), "ambush");
  assert.equal(nearest("speed_per_level", names), "speedPerLevel");
  assert.equal(nearest("zebra", names), undefined);
  assert.equal(suggest("zebra", names), 'Choose from "tracer", "ambush", "speedPerLevel".');
});

Deno.test("a quoted value is short and cannot steer a terminal", () => {
  assert.equal(quote("\x1b[2J\x9b"), '"\\u001b[2J\\u009b"');
  assert.ok(quote("x".repeat(1000)).length < 100);
});
