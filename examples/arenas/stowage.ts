// Crates reach a barge one by one. Stow each in a hold or refuse it, not knowing what comes next.
import { defineArena, type Game, IllegalAction, OVER, Random, type View } from "skirmish";

type Rules = { level: number; baseWeight: number; weightPerLevel: number };
type Action = number | "refuse"; // A number is the hold that takes the crate.
type Quay = View<Action> & { crate: number; room: number[]; toStow: number; refusals: number };

const meanWeight = (rules: Rules): number => rules.baseWeight + rules.level * rules.weightPerLevel;

class Stowage implements Game<Action> {
  readonly seats = [{ side: 0, member: 0, name: "loader" }];
  readonly luck = new Random(0);
  barge = { crate: 0, room: [0], toStow: 0, refusals: 0 };

  constructor(readonly meanWeight: number) {}

  reset(random: Random): void {
    this.luck.copyFrom(random);
    this.barge = { crate: this.nextCrate(), room: [100, 100, 100], toStow: 9, refusals: 3 };
  }
  nextCrate(): number {
    return this.meanWeight * this.luck.between(0.2, 1.8);
  }
  legal(): Action[] {
    const { crate, room, refusals } = this.barge;
    const holds = [...room.keys()].filter((hold) => room[hold] >= crate);
    return refusals > 0 ? [...holds, "refuse"] : holds;
  }
  advance(): number {
    return this.barge.toStow === 0 || this.legal().length === 0 ? OVER : 0;
  }
  view(): Quay {
    const imagine = (random: Random): Stowage => {
      const game = this.copy();
      game.luck.drawFrom(random); // Only the crates to come are hidden.
      return game;
    };
    return { ...this.barge, legal: this.legal(), imagine };
  }
  play(action: Action): void {
    if (!this.legal().includes(action)) throw new IllegalAction(action, this.legal());
    if (action === "refuse") this.barge.refusals--;
    else {
      this.barge.room[action] -= this.barge.crate;
      this.barge.toStow--;
    }
    this.barge.crate = this.nextCrate();
  }
  copy(): Stowage {
    const game = new Stowage(this.meanWeight);
    game.luck.copyFrom(this.luck);
    game.barge = { ...this.barge, room: [...this.barge.room] };
    return game;
  }
  payoff(): number {
    return this.barge.toStow === 0 ? 1 : 0;
  }
  measure(into: Float64Array): void {
    into[0] = this.payoff();
  }
}

export default defineArena<Rules, Stowage>({
  name: "stowage",
  description: "fit nine crates into three holds, refusing at most three",
  version: 1,
  rules: {
    level: { type: "number", default: 1, min: 1, integer: true, description: "the level" },
    baseWeight: { type: "number", default: 25, min: 1, description: "mean weight at level 0" },
    weightPerLevel: { type: "number", default: 3, min: 0, description: "weight added by a level" },
  },
  sides: [{ name: "loader", rank: { metric: "sailed", better: "higher" } }],
  player: "loader",
  metrics: { sailed: { kind: "rate", label: "sailing rate", description: "all nine were stowed" } },
  derived: { meanWeight: { label: "mean crate weight", of: meanWeight } },
  levels: { rule: "level", derived: "meanWeight", base: "baseWeight", step: "weightPerLevel" },
  create: (rules: Rules): Stowage => new Stowage(meanWeight(rules)),
});

// Takes the first hold with room, so it refuses a heavy crate only when it must.
export const agents = [{
  name: "first-fit",
  create: () => ({ act: ({ legal }: Quay) => legal[0] }),
}];
