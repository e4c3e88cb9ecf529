import { IllegalAction } from "../../arenas/errors.ts";
import { type Game, OVER } from "../../arenas/game.ts";
import { Random } from "../../arenas/random.ts";
import type { TableSetup } from "../table.ts";
import { type Check, demand } from "./breach.ts";
import { demandShare, demandSoundResult } from "./results.ts";
import {
  hashOf,
  MOST_DECISIONS,
  type Outcome,
  outcomeOf,
  type Probe,
  sameOutcome,
  type Transcript,
} from "./transcript.ts";

const NONSENSE = [undefined, null, NaN, -987654321, 987654321, "nonsense", [], { nonsense: 1 }];

/** Runs `probe` at about `count` decisions of a known round, the first and last among them. */
function spread(known: Transcript, count: number, probe: Probe): Probe {
  const last = known.steps.length - 1;
  const stride = Math.max(1, Math.ceil(last / (count - 1)));
  return (game, seat, index) => {
    if (index % stride === 0 || index === last) probe(game, seat, index);
  };
}

/** Offers nonsense, and actions that were legal earlier in the round but are not now. */
export function refusalProbe(known: Transcript): Probe {
  const once = new Set<unknown>();
  return spread(known, 24, (game, seat) => {
    const legal = [...game.view(seat).legal];
    const asJson = new Set(legal.map((action) => JSON.stringify(action)));
    // An action that is an object may carry numbers, so only the arena knows if it is illegal.
    for (const action of legal) if (typeof action !== "object") once.add(action);
    for (const action of [...NONSENSE, ...once]) {
      if (!asJson.has(JSON.stringify(action))) demandRefusal(game, action);
    }
    demand(game.advance() === seat, "refuses", "the decision passed on after an illegal action");
  });
}

function demandRefusal(game: Game, action: unknown): void {
  let response = "accepted it";
  try {
    game.play(action);
  } catch (error) {
    if (error instanceof IllegalAction) return;
    response = `threw ${error}`;
  }
  const problem = `given ${Deno.inspect(action)}, play ${response}; it must throw IllegalAction`;
  demand(false, "refuses", problem);
}

/** Sends copies down the original's path and astray. `finish` plays on those that were put by. */
export function copyProbe(known: Transcript, setup: TableSetup): { probe: Probe; finish(): void } {
  const random = new Random(known.round);
  const putBy: [Game, number][] = [];
  let spare: Game | undefined;
  const follow = (copy: Game, from: number, which: string): void => {
    const problem = `${which} at decision ${from + 1} did not play on as its original did`;
    for (const { seat, saw, action } of known.steps.slice(from)) {
      const same = copy.advance() === seat && hashOf(JSON.stringify(copy.view(seat))) === saw;
      demand(same, "copies", problem);
      copy.play(JSON.parse(action));
    }
    const same = copy.advance() === OVER && sameOutcome(known, outcomeOf(copy, setup));
    demand(same, "copies", problem);
  };
  const probe = spread(known, 3, (game, seat, index) => {
    putBy.push([game.copy(), index]);
    follow(game.copy().copy(), index, "a copy of a copy made");
    for (const action of [...game.view(seat).legal]) (spare = game.copy(spare)).play(action);
    playOut(spare = game.copy(spare), setup, random, "copies");
    follow(spare = game.copy(spare), index, "a copy written over an earlier one");
  });
  return {
    probe,
    finish: () => putBy.forEach(([copy, from]) => follow(copy, from, "a copy made")),
  };
}

/** Imagines the game twice from one seed, afresh and over an earlier one, and plays both out. */
export function imagineProbe(known: Transcript, setup: TableSetup): Probe {
  let spare: Game | undefined;
  return spread(known, 4, (game, seat, index) => {
    const legal = JSON.stringify(game.view(seat).legal);
    const outcomes = [undefined, spare].map((into) => {
      const random = new Random(index);
      const imagined = spare = game.view(seat).imagine(random, into);
      const there = imagined.advance() === seat &&
        JSON.stringify(imagined.view(seat).legal) === legal;
      demand(there, "imagines", `imagined at decision ${index + 1}, it stood at another decision`);
      if (imagined.estimate) demandShare(imagined.estimate(0), "imagines", "its estimate");
      return playOut(imagined, setup, random, "imagines");
    });
    const problem = `imagined twice from one seed at decision ${index + 1}, it ended differently`;
    demand(sameOutcome(outcomes[0], outcomes[1]), "imagines", problem);
  });
}

/** Plays a game to its end at random, and checks its result. */
export function playOut(game: Game, setup: TableSetup, random: Random, check: Check): Outcome {
  for (let count = 0, seat; (seat = game.advance()) !== OVER; count++) {
    demand(count < MOST_DECISIONS, "plays", `random play had not ended after ${count} decisions`);
    game.play(random.pick(game.view(seat).legal));
  }
  demand(game.advance() === OVER, check, "an ended game went on when it was advanced again");
  const outcome = outcomeOf(game, setup);
  demandSoundResult(setup.arena, outcome, "results");
  return outcome;
}
