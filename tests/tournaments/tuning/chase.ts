// An arena whose clear rate is known exactly, so that a tuned answer can be checked by arithmetic.
const NUMBER = { type: "number", description: "" };
const RATE = { kind: "rate", description: "" };

export const speedOf = ({ base = 2, step = 0.25, level = 1, cap = 5 }) =>
  base + Math.min(level, cap) * step;

/** The chance of one escape. It is a half where the chaser's speed matches the runner's skill. */
export function escapeRate({ speed, skill = 3, mud = 0 }) {
  const lead = 2 * (skill - mud - speed);
  return (1 + lead / Math.sqrt(1 + lead * lead)) / 2;
}

function create(rules, [runners, chasers]) {
  const skill = runners.members[0].body.speed;
  const speed = speedOf({ ...rules, base: chasers.members[0].body.speed ?? rules.base });
  const rate = escapeRate({ speed, skill, mud: rules.mud });
  const view = { legal: ["run", "hide"] };
  let asked, stalled, escaped, lives, time;
  return {
    seats: [{ side: 0, member: 0, name: "runner" }, { side: 1, member: 0, name: "chaser" }],
    reset(random, carried) {
      asked = false;
      lives = carried?.lives ?? rules.lives;
      stalled = random.chance(rules.stalls);
      time = random.between(0, 20) / (1 + speed);
      escaped = false;
      while (!stalled && lives > 0 && !(escaped = random.chance(rate))) lives--;
    },
    advance: () => asked ? -1 : 1,
    view: () => view,
    play: () => asked = true,
    payoff: (side) => Number(escaped === (side === 0)),
    measure: (into) => into.set([Number(escaped), Number(stalled), time]),
    carry: () => ({ lives }),
  };
}

export default {
  name: "chase",
  description: "a runner escapes, or does not",
  version: 1,
  rules: {
    level: { ...NUMBER, default: 1, min: 1, integer: true },
    base: { ...NUMBER, default: 2, min: 0, search: [0, 4] },
    step: { ...NUMBER, default: 0.25, search: [0, 1] },
    cap: { ...NUMBER, default: 5, integer: true },
    mud: { ...NUMBER, default: 0 },
    lives: { ...NUMBER, default: 1, min: 1, max: 9, integer: true },
    stalls: { ...NUMBER, default: 0, min: 0, max: 1, added: true },
    night: { type: "boolean", default: false, description: "" },
  },
  sides: [
    { name: "runner", rank: { metric: "escaped", better: "higher" } },
    { name: "chaser", rank: { metric: "escaped", better: "lower" } },
  ],
  player: "runner",
  metrics: {
    escaped: { ...RATE, label: "escape rate" },
    stalled: { ...RATE, label: "stall rate" },
    time: { kind: "amount", label: "round time", unit: "s", description: "" },
  },
  derived: { speed: { label: "chaser speed", of: speedOf } },
  levels: { rule: "level", derived: "speed", base: "base", step: "step", cap: "cap" },
  campaign: { passed: "escaped", summed: ["time"] },
  presentation: { timeout: "stalled" },
  create,
};

const idle = () => ({ act: () => "run" });

const runner = (name, skill) => ({
  name,
  side: "runner",
  options: { skill: { ...NUMBER, default: skill, search: [1, 5] } },
  body: (options) => ({ speed: options.skill }),
  create: idle,
});

export const agents = [
  runner("slow", 2.5),
  runner("fit", 3),
  { name: "hound", side: "chaser", create: idle },
  { name: "wolf", side: "chaser", body: { speed: 2.4 }, create: idle },
  {
    name: "broken",
    side: "chaser",
    create: () => ({
      act() {
        throw new Error("lost the scent");
      },
    }),
  },
];
