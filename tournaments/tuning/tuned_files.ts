import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stringify } from "yaml";
import { isMapping } from "../../arenas/files/document.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import { shortPath } from "../read_source.ts";
import { playerSide } from "../statistics/wording.ts";
import { levelKeyOf, playerListOf } from "./casts.ts";
import type { Job } from "./job.ts";
import type { Fit } from "./tuning.ts";

const DEFAULT_PLAYER_NAME = "calibrated";

/**
 * Writes a fit as experiments that are ready for `run`, and a calibrated player as an entrant.
 * `suffix` tells apart the files of several fits.
 */
export async function writeTunedFiles(
  job: Job,
  fit: Fit,
  folder: string,
  suffix: string,
): Promise<Fit["files"]> {
  if (fit.values.length === 0) return {};
  mkdirSync(folder, { recursive: true });
  const write = (name: string, comment: string, contents: JsonObject): string => {
    let path = join(folder, `${name}${suffix}.yaml`);
    // The user's own experiment may have this very name.
    if (resolve(path) === resolve(job.experiment.file ?? ".")) {
      path = path.replace(/yaml$/, "2.yaml");
    }
    const yaml = stringify(contents, { aliasDuplicateObjects: false });
    writeFileSync(path, `# ${comment.replace(/\s/g, " ")}\n${yaml}`);
    return shortPath(path);
  };
  const tuned = tunedExperiment(job, fit, folder);
  const differs = fit.levels.some(({ free }) => free?.measured);
  const free = differs ? withFreeSpeeds(job, fit, tuned) : undefined;
  const player = job.wishes.calibration ? await calibratedPlayer(job, fit, tuned) : undefined;
  return {
    tuned: write("tuned", fit.headline, tuned),
    free: free && write("free-speeds", "Each level has a speed of its own.", free),
    player: player && write(fileNameOf(String(player.name)), fit.headline, player),
  };
}

/** The experiment with the fitted values set, and narrowed to this fit's opponent and rules. */
function tunedExperiment({ experiment, wishes }: Job, fit: Fit, folder: string): JsonObject {
  const { plan } = experiment;
  const { tune: _, ...whole } = experiment.withValues(fit.rules, folder);
  const entrants = Object.entries(whole.entrants as JsonObject).map(([list, written]) => {
    const names = plan.entrants.filter((each) => each.list === list).map(({ name }) => name);
    const kept = (index: number): boolean =>
      list === playerListOf(plan) || fit.entrants[list][0].name === names[index];
    return [list, ([written].flat() as Json[]).filter((_, index) => kept(index))];
  });
  const varied = Object.entries((whole.vary ?? {}) as Record<string, Json[]>).map((
    [key, values],
  ) => [
    key,
    values.filter((_, index) =>
      key === levelKeyOf(plan) || plan.vary[key][index] === fit.vary[key]
    ),
  ]);
  const vary = Object.fromEntries(varied);
  const levels = wishes.targets.flatMap(({ level }) => level ?? []);
  if (!plan.stages && levels.length > 0) {
    const key = levelKeyOf(plan)!;
    vary[key] = [...new Set<number>([...vary[key] ?? [], ...levels])].sort((a, b) => a - b);
  }
  const narrowed = { ...whole, entrants: Object.fromEntries(entrants), vary };
  return Object.keys(vary).length > 0 ? narrowed : { ...narrowed, vary: undefined };
}

/** The tuned experiment with a stage for each level, which sets that level's speed. */
function withFreeSpeeds(job: Job, fit: Fit, tuned: JsonObject): JsonObject {
  const rulesOf = (level: number): JsonObject => {
    const speed = fit.levels.find((each) => each.level === level)?.free?.speed;
    return speed === undefined ? {} : job.rulesForSpeed(speed);
  };
  if (tuned.stages) {
    const stages = (tuned.stages as JsonObject[]).map((stage, index) => (
      { ...stage, rules: { ...stage.rules as JsonObject, ...rulesOf(index + 1) } }
    ));
    return { ...tuned, stages };
  }
  const key = levelKeyOf(job.experiment.plan)!;
  const { [key]: levels = [], ...vary } = (tuned.vary ?? {}) as Record<string, number[]>;
  const stages = levels.map((level) => ({ rules: { [key]: level, ...rulesOf(level) } }));
  return { ...tuned, vary: Object.keys(vary).length > 0 ? vary : undefined, stages };
}

/** The one player with its fitted traits, as an entrant. A mix cannot be saved as one. */
async function calibratedPlayer(
  { experiment, wishes, cast }: Job,
  fit: Fit,
  tuned: JsonObject,
): Promise<JsonObject | undefined> {
  const [written, other] =
    (tuned.entrants as Record<string, Json[]>)[playerListOf(experiment.plan)];
  if (other !== undefined) return undefined;
  const { recipe } = await experiment.derive(cast.parts[0][0].matchup, { set: fit.rules });
  const [member] = recipe.lineups[playerSide(experiment.plan.arena)].members;
  const { name: _, ...entrant } = (isMapping(written) ? written : { agent: written }) as JsonObject;
  const numbers = Object.entries(member.options).filter(([, value]) => typeof value === "number");
  return {
    name: wishes.block.saveAs ?? DEFAULT_PLAYER_NAME,
    ...entrant,
    options: { ...entrant.options as JsonObject, ...Object.fromEntries(numbers) },
  };
}

/** A name without what a file system or an entrant's `+` would read as something else. */
function fileNameOf(name: string): string {
  const plain = name.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60);
  return /^(tuned|free-speeds|-*)$/i.test(plain) ? `${plain}player` : plain;
}
