import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { countOf } from "../../tournaments/statistics/wording.ts";
import { Select } from "../page/controls.tsx";
import { Figure } from "../page/figure.tsx";
import { type Exploring, sentences } from "./exploration.ts";
import { Filters } from "./filters.tsx";
import { addUp, type Tally, watchNear } from "./heat.ts";
import { HeatFigure } from "./heat_figure.tsx";

/** Heat maps and tallies, from the recorded rounds of the matchups in view. */
export function PlacesSection({ at }: Exploring): VNode {
  const { heatMaps = {}, tallies: tallyTitles = {} } = at.summary.arena.presentation;
  const { boards, tallies, rounds, unmapped } = useMemo(() => addUp(at), [at.where.join()]);
  const board = boards.find(({ label }) => label === at.view.get("board")) ?? boards[0];
  const scope = at.describe(at.where);
  const maps = Object.entries(heatMaps).map(([name, title]) => ({
    name,
    title,
    layers: board?.heat.filter(({ map }) => map === name) ?? [],
  })).filter(() => board);
  const figureOf = ({ name, title, layers }: typeof maps[number]): VNode => (
    <HeatFigure
      key={title}
      title={title}
      scenery={board.scenery}
      layers={layers}
      watch={(place) => watchNear(at, board, name, place)}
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
