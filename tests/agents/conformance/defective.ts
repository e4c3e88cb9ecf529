// A small race to 12, sound unless it is asked for a defect.
import { IllegalAction, OVER, Random } from "skirmish";

export function race(defect) {
  let roundsSeen = 0;
  class Race {
    seats = [{ side: 0, member: 0, name: "runner" }];
    luck = new Random();
    trail = [];
    place = 0;
    recorder;

    reset(random) {
      this.luck.copyFrom(random);
      this.place = defect === "counts rounds in its module" ? roundsSeen++ % 5 : 0;
      if (defect !== "keeps its trail") this.trail = [];
      if (defect !== "keeps its recorder") this.recorder = undefined;
    }
    advance() {
      return this.place >= 12 && defect !== "never ends" ? OVER : 0;
    }
    view() {
      return {
        legal: this.place % 2 ? [1] : [1, 2, 3],
        place: this.place,
        imagine: (random, into) => {
          if (defect === "imagines itself") return this;
          const copy = this.#clone(into);
          copy.luck.drawFrom(random);
          if (defect === "imagines the future") copy.place = 12;
          return copy;
        },
      };
    }
    play(action) {
      if (defect === "changes before refusing" && action === null) this.luck.next();
      const { legal } = this.view();
      if (!(defect === "accepts a stale action" ? [1, 2, 3] : legal).includes(action)) {
        throw defect === "refuses with a TypeError"
          ? new TypeError("no")
          : new IllegalAction(action, legal);
      }
      if (defect === "rarely calls Math.random" && this.trail.length === 2) Math.random();
      if (defect === "draws luck to record" && this.recorder) this.luck.next();
      this.place += action + this.luck.below(2);
      if (defect !== "never ends") this.trail.push(action);
      const time = defect === "records backward" ? 100 - this.place : this.place;
      this.recorder?.readout(
        "moves",
        time,
        this.trail.length + +(defect === "shows a wrong score"),
      );
    }
    copy(into) {
      const copy = this.#clone(into);
      if (defect === "shares its trail with copies") copy.trail = this.trail;
      if (defect === "copies no luck") copy.luck = new Random();
      if (defect === "overwrites copies badly" && into) copy.trail.push(0);
      if (defect === "lets copies record") copy.recorder = this.recorder;
      return copy;
    }
    #clone(into = new Race()) {
      into.luck.copyFrom(this.luck);
      return Object.assign(into, { place: this.place, trail: [...this.trail] });
    }
    payoff() {
      return defect === "pays too much" ? 2 : +(this.place === 12);
    }
    measure(into) {
      into[0] = defect === "measures half a rate" ? 0.5 : +(this.place === 12);
      if (defect !== "leaves a metric out") into[1] = this.trail.length;
    }
    record(recorder) {
      this.recorder = recorder;
      recorder.board({ width: 12, height: 1 });
    }
  }
  return {
    name: "race",
    description: "A race to 12.",
    version: 1,
    rules: {},
    sides: [{ name: "runner", rank: { metric: "exact", better: "higher" } }],
    metrics: {
      exact: { kind: "rate", label: "exact", description: "Ended on 12." },
      moves: { kind: "count", label: "moves", description: "Moves made." },
    },
    create: () => new Race(),
  };
}
