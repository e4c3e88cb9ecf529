import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import type { Kit } from "../../agents/kit.ts";
import { InputError } from "../../arenas/errors.ts";
import type { Setting, Source } from "../../arenas/settings.ts";
import { countOf } from "../statistics/wording.ts";

/** One way of reading a file. */
export interface Reader<Result> {
  /** What `--as` calls it. */
  readonly kind: string;
  read(): Promise<Result>;
}

/** Every built-in kit. */
export function builtInKits(): Promise<Kit[]> {
  return Promise.all(Object.values(BUILT_IN_KITS).map((load) => load()));
}

/** A reader for each file that the kits' rules, equipment and options take. Each describes it. */
export function dataReaders(source: Source, kits: readonly Kit[]): Reader<string>[] {
  return kits.flatMap(({ arena, agents }) => {
    const declared = [
      arena.rules,
      ...arena.sides.map(({ equipment }) => equipment),
      ...agents.map(({ options }) => options),
    ];
    const settings = new Map(declared.flatMap((each) => Object.entries<Setting>({ ...each })));
    return [...settings].flatMap(([kind, setting]) => {
      if (setting.type !== "file") return [];
      const read = async (): Promise<string> => {
        await setting.read(source);
        return `a "${kind}" file for the arena "${arena.name}"`;
      };
      return [{ kind, read }];
    });
  });
}

/** A reader of real players' results, for each kit that has a player to calibrate. */
export function observedReaders(source: Source, kits: readonly Kit[]): Reader<string>[] {
  return kits.flatMap(({ arena: { sides, player, metrics } }) => {
    const name = sides.find((side) => side.name === player)?.rank.metric ?? "";
    const read = async (): Promise<string> => {
      const { readObserved } = await import("../tuning/observed.ts");
      const { length } = readObserved(source, { name, ...metrics[name] });
      return `an "observed" ${metrics[name].label} for ${countOf(length, "level")}`;
    };
    return Object.hasOwn(metrics, name) ? [{ kind: "observed", read }] : [];
  });
}

/**
 * What the first reader that accepts a file makes of it. If none does, the error is that of the
 * `likely` kind, or else of the reader that got furthest.
 */
export async function firstToAccept<Result>(
  readers: readonly Reader<Result>[],
  likely?: string,
): Promise<Result> {
  const refusals: { kind: string; error: InputError }[] = [];
  for (const { kind, read } of readers) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push({ kind, error });
    }
  }
  // A complaint with no line is about the whole, and so comes after every line was accepted.
  const reach = ({ error }: typeof refusals[number]): number => error.place?.line ?? 1.5;
  const { kind, error } = refusals.find(({ kind }) => kind === likely) ??
    refusals.reduce((best, next) => reach(next) > reach(best) ? next : best);
  const others = new Set(refusals.map((refusal) => refusal.kind).filter((other) => other !== kind));
  if (others.size === 0) throw error;
  const guess = `It was read as "${kind}". If it is not, pass --as ${[...others].join(", or ")}.`;
  const hint = [error.hint, guess].filter(Boolean).join("\n  ");
  throw new InputError(error.problem, { place: error.place, hint });
}
