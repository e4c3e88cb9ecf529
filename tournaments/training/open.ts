import { Environment, type SeatChoice } from "../../agents/environment.ts";
import { InputError } from "../../arenas/errors.ts";
import type { View } from "../../arenas/game.ts";
import { assemble } from "../assemble.ts";
import {
  type ExperimentInput,
  planExperiment,
  type PlanOptions,
} from "../experiments/experiment.ts";
import type { Plan } from "../plan.ts";
import { sandboxFlags } from "../plugins/grants.ts";
import { GuestProcess } from "../plugins/guest_process.ts";
import { referencesIn } from "../plugins/references.ts";
import { matchupAt, type Service } from "./serve.ts";

/** What to train on. */
export interface EnvironmentOptions extends PlanOptions, SeatChoice {
  /** An index into the experiment's matchups; the first, if left out. */
  readonly matchup?: number;
}

/** One seat of one of an experiment's matchups, to be played step by step in this process. */
export async function openEnvironment<SeatView extends View = View>(
  experiment?: ExperimentInput,
  options: EnvironmentOptions = {},
): Promise<Environment<SeatView>> {
  const { recipe } = matchupAt((await planStages(experiment, options)).matchups, options.matchup);
  if (referencesIn(recipe).length > 0) {
    throw new InputError(
      "this matchup has a plug-in or a command, which need a process of their own",
      {
        hint:
          'Use "skirmish env", or import the plug-in yourself and seat it in a new Environment.',
      },
    );
  }
  return new Environment(await assemble(recipe), options);
}

/** Answers a trainer on this process's standard input and output, until the input ends. */
export async function serveEnvironment(
  experiment?: ExperimentInput,
  options: EnvironmentOptions = {},
): Promise<void> {
  const { arena, matchups } = await planStages(experiment, options);
  const { side, seat, matchup = 0, grants } = options;
  const service: Service = { arena: arena.name, choice: { side, seat }, matchup };
  await using guest = new GuestProcess(sandboxFlags(matchups, grants), { attached: true });
  const module = import.meta.resolve("./serve.ts");
  await guest.ask({ module, name: "serve", args: [matchups, service] }, Infinity);
}

async function planStages(experiment: ExperimentInput, options: PlanOptions): Promise<Plan> {
  const plan = await planExperiment(experiment, options);
  if (!plan.campaign) return plan;
  throw new InputError("a campaign cannot be played step by step", {
    hint: 'Without "campaign", each stage is a matchup to choose from.',
  });
}
