import { Cube, measureOf } from "../../tournaments/statistics/cube.ts";
import type { Figures, Summary, Where } from "../../tournaments/statistics/summary.ts";
import { listOf, metricOf, playerSide } from "../../tournaments/statistics/wording.ts";
import type { ReportData } from "../html/data.ts";
import type { Colour, Measure, Value } from "../page/plot.ts";
import type { View } from "../page/view.ts";
import { Colours, spreadOver } from "./colours.ts";

/** A report's data with its look-ups, which are made once. */
export interface Report extends ReportData {
  readonly cube: Cube;
  readonly colours: Colours;
}

export function openReport(data: ReportData): Report {
  const { summary, entrants } = data;
  return { ...data, cube: new Cube(summary), colours: new Colours(entrants, summary.standings) };
}

/** One value of a dimension, as a chart shows it. */
export interface Group {
  readonly name: string;
  readonly colour: Colour;
  readonly where: Where;
}

/** The part of a run that the reader has chosen to look at. Dimensions are named by index. */
export class Exploration {
  readonly report: Report;
  readonly summary: Summary;
  readonly view: View;
  /** The metrics to choose from, and the one chosen. */
  readonly metrics: readonly string[];
  readonly metric: string;
  readonly measure: Measure;
  /** The filters. */
  readonly where: Where;
  /** The dimensions that have several values. */
  readonly varied: readonly number[];
  /** Those of them that are not filtered. */
  readonly free: readonly number[];

  constructor(report: Report, view: View) {
    const { summary } = report;
    const { arena, dimensions, headline } = summary;
    this.report = report;
    this.summary = summary;
    this.view = view;
    this.metrics = [...new Set([headline, ...Object.keys(arena.metrics)])];
    this.metric = this.metrics.find((name) => name === view.get("metric")) ?? headline;
    this.measure = metricOf(arena, this.metric);
    this.where = dimensions.map(({ name, labels }) => {
      const wanted = view.get(`only.${name}`);
      return wanted !== undefined && labels.includes(wanted) ? labels.indexOf(wanted) : null;
    });
    this.varied = [...dimensions.keys()].filter((index) => dimensions[index].values.length > 1);
    this.free = this.varied.filter((index) => this.where[index] === null);
  }

  /** The lists of entrants that are not filtered, those that oppose the player first. */
  get freeLists(): number[] {
    const { dimensions, arena } = this.summary;
    const isPlayer = (index: number): number => Number(dimensions[index].name === arena.player);
    return this.free.filter((index) => dimensions[index].kind === "entrant")
      .sort((a, b) => isPlayer(a) - isPlayer(b));
  }

  valueOf(figures: Figures | undefined): Value {
    if (!figures) return { mean: null };
    return measureOf(figures, this.metric, playerSide(this.summary.arena));
  }

  /**
   * Where a chart along `axes` stands in the other dimensions: at the filters, with the rest pooled.
   * A summary of many dimensions lacks most pools, and the rest then take their first value.
   */
  baseFor(axes: readonly number[]): Where {
    const base = this.where.map((value, index) => axes.includes(index) ? null : value);
    const rest = this.varied.filter((index) => !axes.includes(index) && base[index] === null);
    // Each axis takes another value, since nobody meets itself in a round robin.
    const probe = base.map((value, index) =>
      axes.includes(index) ? axes.indexOf(index) % 2 : value
    );
    if (this.varied.length <= 4 || this.report.cube.get(probe)) return base;
    const { dimensions } = this.summary;
    const first = (index: number): number => Number(dimensions[index].kind === "opponent");
    return base.map((value, index) => rest.includes(index) ? first(index) : value);
  }

  /** "For hero casual, pooled over level." It is empty if `axes` are all the dimensions. */
  describe(base: Where, axes: readonly number[] = []): string {
    const { dimensions } = this.summary;
    const rest = this.varied.filter((index) => !axes.includes(index));
    const fixed = rest.filter((index) => base[index] !== null)
      .map((index) => `${dimensions[index].name} ${dimensions[index].labels[base[index]!]}`);
    const pooled = listOf(
      rest.filter((index) => base[index] === null).map((index) => dimensions[index].name),
    );
    if (fixed.length === 0) return pooled && `Pooled over ${pooled}.`;
    return `For ${listOf(fixed)}${pooled && `, pooled over ${pooled}`}.`;
  }

  /** Each value of a dimension, in `base`. With no dimension, `base` itself is the one group. */
  groups(dimension: number | undefined, base: Where): Group[] {
    const { dimensions } = this.summary;
    if (dimension === undefined) return [this.#onlyGroup(base)];
    const { kind, name, labels } = dimensions[dimension];
    const groups = labels.map((label, index) => ({
      name: kind === "vary" ? `${name} ${label}` : label,
      colour: "muted" as Colour,
      where: base.with(dimension, index),
    }));
    if (kind === "vary") spreadOver(groups).forEach((group, index) => group.colour = index);
    else {
      const list = this.summary.arena.roundRobin ?? name;
      for (const group of groups) group.colour = this.report.colours.of(list, group.name);
    }
    return groups;
  }

  /** The groups that get a line of their own, and a sentence to say so if that is not all. */
  lines(dimension: number | undefined, base: Where): { groups: Group[]; note: string } {
    const all = this.groups(dimension, base);
    const groups = all.length === 1 ? all : all.filter(({ colour }) => colour !== "muted");
    const note = groups.length === all.length
      ? ""
      : `Of ${all.length}, ${groups.length} that span the range are drawn; filter to see any other.`;
    return { groups, note };
  }

  /** The indexes of the matchups in `where`. A round robin's entrant may have either seat. */
  matchupsIn(where: Where): number[] {
    const { matchups, arena } = this.summary;
    const fits = (place: Where): boolean =>
      where.every((value, index) => value === null || place[index] === value);
    return [...matchups.keys()].filter((index) => {
      const place = matchups[index].where;
      return fits(place) || !!arena.roundRobin && fits([place[1], place[0], ...place.slice(2)]);
    });
  }

  /** False if the arena draws nothing. */
  get hasReplays(): boolean {
    const { replays, replayLimits } = this.report;
    return replayLimits.leftOut > 0 || replays.some(({ rounds }) => rounds.length > 0);
  }

  /** What a click on a chart does: it shows a replay from the place that it stands for. */
  watchOnPick<Pick extends unknown[]>(
    whereOf: (...pick: Pick) => Where,
  ): ((...pick: Pick) => void) | undefined {
    return this.hasReplays ? (...pick) => this.watch(this.exampleOf(whereOf(...pick))) : undefined;
  }

  /** A matchup in `where` to watch: the middle one of those that have replays. */
  exampleOf(where: Where): number | undefined {
    const { matchups, dimensions } = this.summary;
    const offCentre = (index: number): number =>
      dimensions.reduce(
        (sum, { labels }, at) => sum + Math.abs(matchups[index].where[at]! - (labels.length >> 1)),
        0,
      );
    const all = this.matchupsIn(where).sort((a, b) => offCentre(a) - offCentre(b));
    return all.find((index) => this.report.replays[index].rounds.length > 0) ?? all[0];
  }

  /** Takes the reader to a matchup's replays. */
  watch(matchup: number | undefined, round?: number, time?: number): void {
    if (matchup === undefined) return;
    this.view.set({ section: "replays", matchup, round, beside: undefined, time });
  }

  #onlyGroup(where: Where): Group {
    const lists = this.summary.dimensions.flatMap(({ kind, name, labels }, index) => {
      const label = labels[where[index] ?? (labels.length === 1 ? 0 : -1)];
      return kind === "entrant" && label !== undefined ? [{ list: name, label }] : [];
    });
    const last = lists.at(-1);
    return {
      name: lists.map(({ label }) => label).join(" vs ") || "all",
      colour: last ? this.report.colours.of(last.list, last.label) : "ink",
      where,
    };
  }
}

/** What the sections of the report are given. */
export interface Exploring {
  readonly at: Exploration;
}

/** Joins sentences, of which some may be missing. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
