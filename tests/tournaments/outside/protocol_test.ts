import assert from "node:assert/strict";
import * as fc from "fast-check";
import { IllegalAction, Table } from "skirmish";
import { BUILT_IN_KITS } from "../../../agents/catalog.ts";
import { seatingsOf } from "../../support/seatings.ts";
import { Lines } from "../../../tournaments/outside/lines.ts";
import { complaintAbout, parseReply } from "../../../tournaments/outside/protocol.ts";

const SEEDED = { seed: 4, numRuns: 500 };

Deno.test("lines come out the same however their bytes are cut", async () => {
  const line = fc.string({ unit: "grapheme", minLength: 1 }).map((text) => JSON.stringify(text));
  const gap = fc.constantFrom("\n", "\r\n", "\n\n", " \n\t");
  await fc.assert(
    fc.property(fc.array(fc.tuple(line, gap)), fc.integer({ min: 1, max: 9 }), (written, piece) => {
      const bytes = new TextEncoder().encode(`\ufeff${written.flat().join("")}`);
      const lines = new Lines();
      const read = [];
      for (let at = 0; at < bytes.length; at += piece) {
        lines.add(bytes.subarray(at, at + piece));
        for (let next; (next = lines.take()) !== undefined;) read.push(next);
      }
      assert.deepEqual(read, written.map(([line]) => line));
    }),
    SEEDED,
  );
});

const number = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.double());
const action = fc.oneof(
  number,
  fc.jsonValue(),
  fc.constantFrom("sentinel", "0", "length", "__proto__", [0], { valueOf: 1, toString: 1 }),
  fc.record({ heading: number, pace: number, glide: fc.jsonValue(), attack: fc.jsonValue() }, {
    requiredKeys: ["heading", "pace"],
  }),
);
const note = fc.oneof(fc.jsonValue(), fc.record({ aim: fc.jsonValue(), doing: fc.jsonValue() }));
const whole = fc.record({ action, note }).map((reply) => JSON.stringify(reply));
const mangled = fc.oneof(
  whole,
  fc.tuple(whole, fc.nat(30), fc.nat(3), fc.string({ unit: "binary", maxLength: 3 }))
    .map(([line, at, cut, added]) => line.slice(0, at) + added + line.slice(at + cut)),
  fc.json(),
  fc.constant(`{"action":${"[".repeat(50_000)}${"]".repeat(50_000)}}`),
);

for (const [name, load] of Object.entries(BUILT_IN_KITS)) {
  Deno.test(`in ${name}, a mangled reply is garbage, an illegal action or a sound move`, async () => {
    const kit = await load();
    const table = new Table(seatingsOf(kit, { agent: kit.agents[0] })[0]);
    const { game } = table;
    const met = new Set();
    await fc.assert(
      fc.property(mangled, fc.nat(20), (line, round) => {
        const reply = parseReply(line);
        if (!reply) return void met.add(complaintAbout(line).length < 2000 && "garbage");
        assert.ok(reply.note?.aim?.every(Number.isFinite) ?? true);
        assert.match(typeof reply.note?.doing, /string|undefined/);
        table.start(round);
        const seat = game.advance();
        const before = JSON.stringify(game.view(seat));
        try {
          game.play(reply.action);
        } catch (error) {
          assert.ok(error instanceof IllegalAction, error);
          assert.equal(JSON.stringify(game.view(game.advance())), before);
          return void met.add("illegal");
        }
        game.advance();
        met.add("sound");
      }),
      { ...SEEDED, examples: [[JSON.stringify({ action: 1 }), 0], ['{"action":0}', 0]] },
    );
    assert.deepEqual([...met].sort(), ["garbage", "illegal", "sound"]);
  });
}
