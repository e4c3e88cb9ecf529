// Games that are nothing but a known response, so that an answer can be checked against the truth.
import { Random } from "../../../../arenas/random.ts";
import { sampleOf } from "../../../../tournaments/tuning/search/sample.ts";

export const TARGETS = [0.9, 0.8, 0.65, 0.5, 0.35];

export const falling = (middle, width) => (x) => 1 / (1 + Math.exp((x - middle) / width));

export const knob = (name, low, high, current, integer = false) => ({
  name,
  low,
  high,
  current,
  integer,
});

/** Levels 1 and up, whose speed is `base + min(level, cap) * step`. */
export function speedProblem(targets = TARGETS, { shared = true, cap = 5, chained = false } = {}) {
  return {
    knobs: [knob("base", 0.5, 4, 2.1), knob("step", 0, 1, 0.3)],
    goals: targets.map((target, goal) => ({ target, tolerance: 0.02, curve: shared ? 0 : goal })),
    rate: true,
    chained,
    formula: {
      knobs: [0, 1],
      range: [0.5, 4 + cap],
      speedOf: ([base, step], goal) => base + Math.min(goal + 1, cap) * step,
    },
  };
}

export function plainProblem(knobs, targets, { tolerance = 0.02, rate = true } = {}) {
  const goals = targets.map((target, curve) => ({ target, tolerance, curve }));
  return { knobs, goals, rate, chained: false };
}

export function speedOf(problem, choice, goal) {
  return choice.speeds?.[goal] ?? problem.formula.speedOf(choice.values, goal);
}

/**
 * A gauge for a rate whose true value is `truth(goal, choice)`. In the share `paired` of rounds
 * every setting has the same luck. It notes each request in `played`.
 */
export function gaugeOf(truth, { seed = 1, paired = 0.1, timeouts = () => 0, outcome } = {}) {
  const [root, luck] = [new Random(seed), new Random()];
  const played = new Map();
  const gauge = (probes, first) =>
    Promise.resolve(probes.map(({ goal, choice, rounds }) => {
      const rate = truth(goal, choice);
      const values = new Float64Array(rounds);
      const own = Math.floor(rate * 1e6) + goal;
      for (let round = 0; round < rounds; round++) {
        luck.branchFrom(root, first + round);
        if (!luck.chance(paired)) luck.branchFrom(luck, own);
        values[round] = outcome ? outcome(rate, luck) : Number(luck.next() < rate);
      }
      played.set(JSON.stringify([first, goal, choice]), { first, rounds });
      const weights = new Float64Array(rounds).fill(1);
      return sampleOf({ values, weights, timeouts: rounds * timeouts(goal, choice) });
    }));
  gauge.played = played;
  gauge.rounds = () => [...played.values()].reduce((sum, { rounds }) => sum + rounds, 0);
  return gauge;
}
