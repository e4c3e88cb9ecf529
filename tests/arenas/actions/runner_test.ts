import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Sequence, Together, Until, When } from "../../../arenas/actions/composites.ts";
import { Glide, strideToward } from "../../../arenas/actions/glide.ts";
import { Runner } from "../../../arenas/actions/runner.ts";
import { Pause } from "../../../arenas/actions/timed.ts";

/** Makes leaves that write their name for each turn that they use, and plays them turn by turn. */
function stage() {
  const clock = { time: 0 };
  let written = "";
  return {
    clock,
    leaf(name, turns = 1) {
      let left;
      return {
        start: () => left = turns,
        update: () => left-- <= 0 || (written += name, false),
      };
    },
    write: (name) => written += name,
    /** The names written in each turn, with "." for the turn in which the action finished. */
    play(action, turns) {
      const log = [];
      action.start?.();
      for (clock.time = 0; clock.time < turns; clock.time++) {
        written = "";
        const finished = action.update();
        log.push(written + (finished ? "." : ""));
        if (finished) break;
      }
      return log.join(" ");
    },
  };
}

Deno.test("a sequence gives the turn in which one child finishes to the next", () => {
  const { leaf, play } = stage();
  assert.equal(play(new Sequence([leaf("a", 2), leaf("x", 0), leaf("b")]), 9), "a a b .");
});

Deno.test("a sequence repeats, begins its first pass at start, and restarts its children", () => {
  const { leaf, play } = stage();
  const children = [leaf("a", 2), leaf("b"), leaf("c")];
  const twice = new Sequence(children, { repeat: 2, start: 2 });
  assert.equal(play(twice, 9), "c a a b c .");
  assert.equal(play(twice, 9), "c a a b c .");
  assert.equal(play(new Sequence(children, { repeat: Infinity, restart: 1 }), 7), "a a b c b c b");
});

Deno.test("an empty sequence finishes at once, even if it repeats for ever", () => {
  const { leaf, play } = stage();
  assert.equal(play(new Sequence([], { repeat: Infinity }), 3), ".");
  assert.equal(play(new Sequence([leaf("a")], { repeat: 0 }), 3), ".");
});

Deno.test("a pass that takes no time yields until the next turn", () => {
  const { write, play } = stage();
  const instant = { start: () => write("i"), update: () => true };
  assert.equal(play(new Sequence([instant], { repeat: Infinity }), 3), "i i i");
  assert.equal(play(new Sequence([instant], { repeat: 2 }), 9), "i i.");
});

Deno.test("together lasts until its longest child has finished", () => {
  const { leaf, play } = stage();
  assert.equal(play(new Together([leaf("a"), leaf("b", 3), leaf("c", 2)]), 9), "abc bc b .");
});

Deno.test("when decides once, as it starts, and until looks in every turn", () => {
  const { leaf, play, clock } = stage();
  const early = () => clock.time < 1;
  const choice = new When(early, leaf("a", 2), leaf("b"));
  assert.equal(play(new Sequence([choice], { repeat: 2 }), 9), "a a b .");
  assert.equal(play(new Until(() => clock.time === 2, leaf("a", 5)), 9), "a a .");
});

Deno.test("a runner tells the owner, and what is added in an update begins with the next", () => {
  const { leaf, play } = stage();
  const runner = new Runner();
  const first = leaf("a");
  const told = [];
  runner.add(first, (action) => {
    told.push(action);
    runner.add(leaf("c"));
  });
  runner.add(leaf("b", 2));
  assert.equal(play(runner, 9), "ab b c .");
  assert.deepEqual(told, [first]);
});

Deno.test("a pause of two seconds takes 120 ticks, however the ticks are summed", () => {
  const clock = { time: 0.1 };
  const pause = new Pause(clock, 2);
  let ticks = 0;
  for (pause.start(); !pause.update(); clock.time += 1 / 60) ticks++;
  assert.equal(ticks, 120);
});

Deno.test("a glide takes even steps and ends exactly on its destination", () => {
  const steps = [];
  const boat = {
    x: 0.1,
    y: 0.2,
    glideToward(x, y) {
      const from = { ...this };
      strideToward(this, x, y, 0.1);
      steps.push(Math.hypot(this.x - from.x, this.y - from.y));
    },
  };
  stage().play(new Glide(boat, () => ({ x: 3.1, y: 4.2 })), 99);
  assert.deepEqual([boat.x, boat.y, steps.length], [3.1, 4.2, 50]);
  assert.ok(steps.every((step) => Math.abs(step - 0.1) < 1e-9));
});

/** The same rules as generators: each `yield` is a turn, with the names written in it. */
function* model(tree) {
  if (tree.name) {
    for (let turn = 0; turn < tree.turns; turn++) yield tree.name;
  } else if (tree.together) {
    const running = tree.together.map(model);
    for (;;) {
      const turns = running.map((each) => each.next()).filter(({ done }) => !done);
      if (turns.length === 0) return;
      yield turns.map(({ value }) => value).join("");
    }
  } else {
    const { sequence, repeat } = tree;
    for (let pass = 0; pass < repeat && sequence.length > 0; pass++) {
      let tookTime = false;
      for (const child of sequence.slice(pass === 0 ? tree.start % sequence.length : 0)) {
        for (const turn of model(child)) yield (tookTime = true, turn);
      }
      if (!tookTime && pass + 1 < repeat) yield "";
    }
  }
}

Deno.test("any nesting of sequence and together runs as a plain model of them does", async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.record({ name: fc.constantFrom(..."abcdef"), turns: fc.nat(2) }),
      fc.record({ together: fc.array(tie("tree"), { maxLength: 3 }) }),
      fc.record({
        sequence: fc.array(tie("tree"), { maxLength: 3 }),
        repeat: fc.constantFrom(0, 1, 2, 3, Infinity),
        start: fc.nat(2),
      }),
    ),
  }));
  const property = fc.property(tree, (tree) => {
    const { leaf, play } = stage();
    const build = ({ name, turns, together, sequence, repeat, start }) =>
      name ? leaf(name, turns) : together ? new Together(together.map(build)) : new Sequence(
        sequence.map(build),
        { repeat, start: start % sequence.length },
      );
    const expected = [...model(tree).take(40)];
    assert.equal(play(build(tree), 40), [...expected, "."].slice(0, 40).join(" "));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
