import assert from "node:assert/strict";
import { BUILT_IN_KITS } from "../../../agents/catalog.ts";
import { checkConformance } from "../../../agents/conformance/mod.ts";
import { seatingsOf } from "../../support/seatings.ts";

// Search is as sound on a small budget, and far quicker.
const OPTIONS = { mcts: { playouts: 3, horizon: 2 } };

for (const [name, load] of Object.entries(BUILT_IN_KITS)) {
  Deno.test(`the ${name} arena and each of its agents pass the conformance suite`, async (t) => {
    const kit = await load();
    for (const agent of kit.agents) {
      await t.step(agent.name, async () => {
        const setups = seatingsOf(kit, { agent, options: OPTIONS[agent.name] });
        assert.ok(setups.length > 0);
        for (const setup of setups) {
          assert.deepEqual(await checkConformance(setup, { rounds: 2 }), []);
        }
      });
    }
  });
}
