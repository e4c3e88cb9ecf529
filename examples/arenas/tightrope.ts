import { defineAgent, defineArena, IllegalAction, OVER, Random } from "skirmish";
import type { Game, Recorder, View } from "skirmish";

type Action = "step" | "left" | "right";
type Rules = { level: number; baseWind: number; windPerLevel: number; turns: number };
type Rope = View<Action> & { place: number; lean: number; turnsLeft: number };

const LENGTH = 12;
const ACTIONS: readonly Action[] = Object.freeze(["step", "left", "right"]);
const windOf = (rules: Rules): number => rules.baseWind + rules.level * rules.windPerLevel;

/** Each turn the walker steps or rights himself, and then a gust strikes. At a lean of 1 he falls. */
class Crossing implements Game<Action, Rope> {
  readonly seats = [{ side: 0, member: 0, name: "walker" }];
  private readonly luck = new Random();
  private state = { place: 0, lean: 0, turnsLeft: 0 };
  private recorder?: Recorder;

  constructor(private readonly rules: Rules) {}

  reset(random: Random): void {
    this.luck.copyFrom(random);
    this.state = { place: 0, lean: 0, turnsLeft: this.rules.turns };
    this.recorder = undefined;
  }
  advance(): number {
    const { place, lean, turnsLeft } = this.state;
    return place === LENGTH || Math.abs(lean) >= 1 || turnsLeft === 0 ? OVER : 0;
  }
  view(): Rope {
    // The gusts to come are all that the walker cannot see.
    const imagine = (random: Random): Crossing => {
      const imagined = this.copy();
      imagined.luck.drawFrom(random);
      return imagined;
    };
    return { legal: ACTIONS, ...this.state, imagine };
  }
  play(action: Action): void {
    if (!ACTIONS.includes(action)) throw new IllegalAction(action, ACTIONS);
    const { state, recorder } = this;
    if (action === "step") state.place++;
    else state.lean += action === "left" ? -0.5 : 0.5;
    state.lean += this.luck.between(-1, 1) * windOf(this.rules);
    state.turnsLeft--;
    recorder?.move(1, recorder.now += 0.25, state.place, state.lean);
  }
  copy(): Crossing {
    const copy = new Crossing(this.rules);
    copy.luck.copyFrom(this.luck);
    copy.state = { ...this.state };
    return copy;
  }
  payoff(): number {
    return this.state.place === LENGTH ? 1 : 0;
  }
  estimate(): number {
    return this.state.place / LENGTH;
  }
  measure(into: Float64Array): void {
    into.set([this.payoff(), this.state.place]);
  }
  record(recorder: Recorder): void {
    this.recorder = recorder;
    recorder.board({ left: -1, top: -2, width: LENGTH + 2, height: 4 });
    recorder.add({ shape: "box", x: LENGTH / 2, y: 0, width: LENGTH, height: 0.1, glyph: "-" });
    recorder.add({ shape: "circle", x: 0, y: 0, width: 0.6, seat: 0, glyph: "@" });
  }
}

export default defineArena<Rules, Crossing>({
  name: "tightrope",
  description: "cross a rope in gusts of wind",
  version: 1,
  rules: {
    level: { type: "number", default: 1, min: 1, integer: true, description: "how hard it is" },
    baseWind: { type: "number", default: 0.4, min: 0, max: 2, description: "wind at level 0" },
    windPerLevel: { type: "number", default: 0.1, min: 0, max: 0.4, description: "wind added" },
    turns: { type: "number", default: 24, min: 1, integer: true, description: "turns allowed" },
  },
  sides: [{ name: "walker", rank: { metric: "crossed", better: "higher" } }],
  player: "walker",
  metrics: {
    crossed: { kind: "rate", label: "crossing rate", description: "he reached the far end" },
    steps: { kind: "count", label: "steps", description: "how far he came" },
  },
  derived: { wind: { label: "wind", of: windOf } },
  levels: { rule: "level", derived: "wind", base: "baseWind", step: "windPerLevel" },
  create: (rules) => new Crossing(rules),
});

export const agents = [defineAgent<Rope>({
  name: "careful",
  create: () => ({ act: ({ lean }) => lean > 0.35 ? "left" : lean < -0.35 ? "right" : "step" }),
})];

export const tournament = { rounds: 200, vary: { level: [1, 2, 3, 4, 5] } };
