import assert from "node:assert/strict";
import { ladderRemarks } from "../../../tournaments/tuning/ladder.ts";

const job = {
  experiment: {
    plan: {
      arena: { sides: ["hero", "monsters"], player: "hero" },
      rank: { hero: { metric: "cleared", better: "higher" } },
    },
    kit: { ladder: ["novice", "casual", "expert"] },
  },
  cast: { entrants: { hero: [{ name: "casual" }] } },
  wishes: { metric: { name: "cleared" } },
};
const about = (value, reach) => ({ value, low: value - reach, high: value + reach });
const remarksFor = (...experts) =>
  ladderRemarks(
    job,
    experts.map((expert, at) => ({
      label: `level ${at + 1}`,
      tolerance: 0.02,
      ...about(0.7, 0.01),
      others: [about(0.5, 0.04), about(expert, 0.04)],
    })),
    ["novice", "expert"],
  );

Deno.test("a stronger player that does worse is remarked on, with the doubt that is due", () => {
  assert.deepEqual(remarksFor(0.9, 0.69), []);
  const [remark, ...more] = remarksFor(0.9, 0.6, 0.67);
  assert.match(
    remark,
    /expert .* than casual, but does worse on level 2 and level 3\. On level 3 /,
  );
  assert.deepEqual(more, []);
});
