import { planExperiment } from "../../tournaments/experiments/experiment.ts";
import type { Row } from "../row.ts";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function command(feature: string, input: string, args: readonly string[]): Row {
  return {
    feature,
    via: "command",
    input,
    async measure(bench) {
      // The first start may compile the source.
      await bench.skirmish([...args, "--help"]);
      return { count: 1, seconds: (await bench.skirmish(args)).seconds };
    },
  };
}

function planning(input: string, ...given: Parameters<typeof planExperiment>): Row {
  return {
    feature: "planning",
    via: "library",
    input,
    unit: "matchups",
    measure: (bench) => bench.repeat(async () => (await planExperiment(...given)).matchups.length),
  };
}

export const rows: Row[] = [
  command("start-up", "--help", ["--help"]),
  command("start-up", "list agents", ["list", "agents"]),
  command("start-up", "run, 90 matchups of 1 round", ["run", "--rounds", "1"]),
  planning("the default tournament"),
  planning("1,800 matchups", { vary: { level: upTo(10), lives: upTo(10) } }),
];
