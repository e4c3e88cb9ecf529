import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { countOf } from "../../tournaments/statistics/wording.ts";
import { gridOf } from "../../tournaments/tracks/counts.ts";
import type { Scenery } from "../html/data.ts";
import { Select } from "../page/controls.tsx";
import { Figure, type Pane, PaneFigure } from "../page/figure.tsx";
import { show } from "../page/numbers.ts";
import { shade, type Theme } from "../page/theme.ts";
import { Painter } from "../replay/paint.ts";
import { type Exploring, sentences } from "./exploration.ts";
import { Filters } from "./filters.tsx";
import { addUp, type Heat, type Tally } from "./heat.ts";

const TALLEST_MAP = 420;
const MOST_AGENTS = 12;
/** This share of the squares may be hotter than the colours reach, so that a few wash out no others. */
const PAST_THE_SCALE = 0.02;
const PER_ROUND = { label: "per round" };

/** Heat maps and tallies, from the recorded rounds of the matchups in view. */
export function PlacesSection({ at }: Exploring): VNode {
  const { heatMaps = {}, tallies: tallyTitles = {} } = at.summary.arena.presentation;
  const { boards, tallies, rounds, unmapped } = useMemo(() => addUp(at), [at.where.join()]);
  const board = boards.find(({ label }) => label === at.view.get("board")) ?? boards[0];
  const scope = at.describe(at.where);
  const maps = Object.entries(heatMaps).map(([name, title]) => ({
    title,
    layers: board?.heat.filter(({ map }) => map === name) ?? [],
  })).filter(() => board);
  const figureOf = ({ title, layers }: typeof maps[number]): VNode => (
    <HeatFigure
      key={title}
      title={title}
      scenery={board.scenery}
      layers={layers}
      note={sentences(`From ${countOf(board.rounds, "recorded round")}.`, scope)}
    />
  );
  return (
    <>
      <Filters at={at}>
        {boards.length > 1 && (
          <Select
            label="Board"
            value={board.label}
            options={boards.map(({ label }) => [label, label])}
            onChange={(board) => at.view.set({ board })}
          />
        )}
      </Filters>
      {rounds === 0 && <p>No round here was recorded to its end.</p>}
      {unmapped > 0 && Object.keys(heatMaps).length > 0 && (
        <p>
          No heat map counts the {countOf(unmapped, "recorded round")}{" "}
          whose map changes from round to round.
        </p>
      )}
      <div class="columns">{maps.filter(({ layers }) => layers.length <= 1).map(figureOf)}</div>
      {maps.filter(({ layers }) => layers.length > 1).map(figureOf)}
      {Object.entries(rounds > 0 ? tallyTitles : {}).map(([name, title]) => (
        <TallyFigure
          key={name}
          at={at}
          title={title}
          tallies={tallies.filter((tally) => tally.name === name)}
          note={sentences(`From ${countOf(rounds, "recorded round")}.`, scope)}
        />
      ))}
    </>
  );
}

interface HeatProps {
  readonly title: string;
  readonly note: string;
  readonly scenery: Scenery;
  readonly layers: readonly Heat[];
}

function HeatFigure({ title, note, scenery, layers }: HeatProps): VNode {
  const { board, walls } = scenery;
  const { columns, square } = gridOf(board);
  const shown = layers.slice(0, MOST_AGENTS);
  const weights = shown.flatMap(({ weights }) => [...weights].filter((weight) => weight > 0))
    .sort((a, b) => b - a);
  const most = weights[Math.floor(weights.length * PAST_THE_SCALE)] ?? 0;
  const top = `${show(most, PER_ROUND)}${most < weights[0] ? " or more" : ""}`;
  const squaresOf = (layer?: Heat) =>
    [...layer?.weights.entries() ?? []].filter(([, weight]) => weight > 0).map((
      [index, weight],
    ) => ({
      x: board.left + (index % columns + 0.5) * square,
      y: board.top + (Math.floor(index / columns) + 0.5) * square,
      width: square,
      weight,
    }));
  const panes = (shown.length > 0 ? shown : [undefined]).map((layer): Pane => ({
    title: layer?.agent && `${layer.agent} (${countOf(layer.rounds, "round")})`,
    inputs: [layer, scenery],
    draw(canvas, options) {
      const painter = new Painter(canvas, board, { ...options, height: TALLEST_MAP });
      for (const square of squaresOf(layer)) {
        painter.box(square, shade(options.theme.heat, square.weight / most));
      }
      for (const wall of walls) painter.figure(wall);
    },
    sheet: () => ({
      columns: [{ label: "x" }, { label: "y" }, { label: PER_ROUND.label, measure: PER_ROUND }],
      rows: squaresOf(layer).sort((a, b) => b.weight - a.weight).map((
        { x, y, weight },
      ) => [x, y, weight]),
    }),
  }));
  const keyFor = ({ heat }: Theme) =>
    most > 0 ? { ramp: { ...PER_ROUND, from: "0", to: top, stops: heat } } : {};
  const rest = sentences(
    most === 0 && "It happened in none of them.",
    layers.length > shown.length &&
      `Of ${layers.length} agents, the first ${shown.length} are drawn; filter to see any other.`,
  );
  return (
    <PaneFigure title={title} note={sentences(note, rest)} panes={panes} keyFor={keyFor} small />
  );
}

function TallyFigure(
  { at, title, note, tallies }: Exploring & {
    title: string;
    note: string;
    tallies: readonly Tally[];
  },
): VNode {
  if (tallies.length === 0) return <p>{title}: none. {note}</p>;
  const rows = tallies.map(({ label, perRound, isAgent }) => ({
    name: label,
    colour: isAgent ? at.report.colours.ofAgent(label) ?? "muted" as const : undefined,
    values: [perRound],
  })).sort((a, b) => b.values[0] - a.values[0]);
  const byAgent = tallies.some(({ isAgent }) => isAgent);
  const measure = { label: byAgent ? "per seat and round" : "per round" };
  return (
    <Figure
      title={title}
      note={sentences(
        note,
        byAgent && "Each agent's count is divided by the seats that it filled in them.",
      )}
      plot={{
        kind: "bars",
        of: "name",
        measure,
        parts: [{ name: measure.label, colour: "good" }],
        rows,
      }}
    />
  );
}
