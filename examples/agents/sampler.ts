import { defineAgent, type Game, OVER, type View } from "skirmish";

/** Tries each action in a few imagined games, played on at random, and takes the best. */
export default defineAgent<View, { tries: number; depth: number }>({
  name: "sampler",
  options: {
    tries: { type: "number", default: 2, min: 1, integer: true, description: "games per action" },
    depth: { type: "number", default: 8, min: 0, integer: true, description: "decisions in each" },
  },
  // `create` runs for each seat in each round, so keep any memory in here. Take all luck from
  // `random`; never use Math.random.
  create({ options, random, seat, seats }) {
    const { side } = seats[seat];
    let game: Game | undefined;

    function worthOf(action: unknown, view: View): number {
      game = view.imagine(random, game);
      game.play(action);
      for (let depth = 0, next; (next = game.advance()) !== OVER; depth++) {
        if (game.estimate && depth >= options.depth) return game.estimate(side);
        game.play(random.pick(game.view(next).legal));
      }
      return game.payoff(side);
    }

    return {
      act(view) {
        const actions = random.shuffle([...view.legal]);
        const worths = actions.map((action) => {
          let sum = 0;
          for (let tried = 0; tried < options.tries; tried++) sum += worthOf(action, view);
          return sum;
        });
        return actions[worths.indexOf(Math.max(...worths))];
      },
    };
  },
});
