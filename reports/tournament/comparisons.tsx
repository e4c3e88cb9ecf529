import type { VNode } from "preact";
import type {
  EquipmentTable,
  Standings,
  Summary,
  Worth,
} from "../../tournaments/statistics/summary.ts";
import { capitalized, metricOf, PAYOFF } from "../../tournaments/statistics/wording.ts";
import { Select } from "../page/controls.tsx";
import { Figure } from "../page/figure.tsx";
import type { Colour, Measure } from "../page/plot.ts";
import { cellsOf, columnsOf } from "../page/sheet.ts";
import { TableFigure } from "../page/table.tsx";
import { type Exploring, sentences } from "./exploration.ts";

const JOINTLY = "The intervals hold jointly at 95%, and those in grey do not settle the sign.";
/** Past this many entrants, a reader picks whose variants to see. */
const MOST_WORTH_FIGURES = 6;

export function changeIn(measure: Measure, label: string = `change in ${measure.label}`): Measure {
  return { ...measure, label, difference: true };
}

export function colourIf(decided: boolean | undefined): Colour {
  return decided ? "ink" : "item";
}

/** Which entrants differ, and what each agent adds to a team. */
export function ComparisonsSection({ at }: Exploring): VNode {
  const lists = at.summary.standings.filter(({ differences }) => differences.length > 0)
    .sort((a, b) => b.rows.length - a.rows.length);
  return (
    <>{lists.map((standings) => <List key={standings.list} at={at} standings={standings} />)}</>
  );
}

function List({ at, standings }: Exploring & { standings: Standings }): VNode {
  const { list, rows, differences, cycles, contributions, better } = standings;
  const metric = metricOf(at.summary.arena, standings.metric);
  const gap = changeIn(metric, `difference in ${metric.label}`);
  const placeOf = new Map(rows.map(({ entrant }, place) => [entrant, place]));
  const neighbours = differences.filter(({ ahead, behind }) =>
    placeOf.get(behind)! - placeOf.get(ahead)! === 1
  );
  return (
    <>
      {cycles.map((cycle) => (
        <p key={cycle.join()} class="cautions">
          No single order fits: {[...cycle, cycle[0]].join(" beats ")}.
        </p>
      ))}
      <div class="columns">
        <Figure
          title={`${capitalized(list)}: each against the next`}
          note={`Differences on the same rounds, the first less the second. ${JOINTLY}`}
          plot={{
            kind: "intervals",
            of: "pair",
            measure: gap,
            reference: 0,
            rows: neighbours.map(({ ahead, behind, decided, ...value }) => ({
              name: `${ahead} − ${behind}`,
              colour: colourIf(decided),
              ...value,
            })),
          }}
        />
        {contributions.length > 0 && (
          <Figure
            title={`${capitalized(list)}: what an agent adds`}
            note={sentences(
              "Teams that have the agent, less those that lack it (added) or have another in its place",
              `(swapped). A ${better} ${metric.label} is better. ${JOINTLY}`,
            )}
            plot={{
              kind: "intervals",
              of: "agent",
              measure: changeIn(metric),
              reference: 0,
              rows: contributions.map(({ agent, basis, change: { decided, ...value } }) => ({
                name: `${agent}, ${basis}`,
                colour: decided ? at.report.colours.ofAgent(agent) ?? "ink" : colourIf(false),
                ...value,
              })),
            }}
          />
        )}
      </div>
      {differences.length > neighbours.length && (
        <TableFigure
          title={`${capitalized(list)}: every pair`}
          limit={6}
          sheet={{
            columns: [{ label: "ahead" }, { label: "behind" }, ...columnsOf(gap), {
              label: "verdict",
            }],
            rows: differences.map((pair) => [
              pair.ahead,
              pair.behind,
              ...cellsOf(pair),
              pair.decided ? "differ" : "undecided",
            ]),
          }}
        />
      )}
    </>
  );
}

export function hasBalance({ roundRobin, worths }: Summary): boolean {
  return Boolean(roundRobin || worths?.length);
}

/** What the seat, the equipment and its parts are worth. */
export function BalanceSection({ at }: Exploring): VNode {
  const { roundRobin, worths = [] } = at.summary;
  return (
    <>
      {roundRobin?.equipment.map((table) => <Equipment key={table.name} table={table} />)}
      {roundRobin && (
        <Figure
          title="The first seat's advantage"
          note="Over all matchups, each played in both seatings on the same luck. 50% is fair."
          plot={{
            kind: "intervals",
            of: "seat",
            measure: PAYOFF,
            reference: 0.5,
            rows: [{ name: "first seat", colour: "ink", ...roundRobin.firstSeat }],
          }}
        />
      )}
      {worths.length > 0 && <Worths at={at} worths={worths} />}
    </>
  );
}

function Equipment({ table }: { table: EquipmentTable }): VNode {
  const { name, labels, matrix, overall, sameAgent } = table;
  const scope = sameAgent
    ? "From matchups with the same agent on both sides."
    : "The agents differ too, so this mixes their strength in.";
  const cells = matrix.flatMap((values, row) =>
    values.map((value, column) => ({ row, column, ...value }))
  );
  return (
    <div class="columns">
      <Figure
        title={`${capitalized(name)} against ${name}`}
        note={`The row against the column, in both seatings. ${scope}`}
        plot={{
          kind: "matrix",
          measure: PAYOFF,
          rows: { label: name, names: labels },
          columns: { label: "opponent", names: labels },
          cells: cells.filter(({ mean }) => mean !== null),
          centre: 0.5,
        }}
      />
      <Figure
        title={`Each ${name} against all the others`}
        note="Bars are 95% intervals."
        plot={{
          kind: "intervals",
          of: name,
          measure: PAYOFF,
          reference: 0.5,
          rows: labels.map((name, index) => ({ name, colour: "ink", ...overall[index] })),
        }}
      />
    </div>
  );
}

function Worths({ at, worths }: Exploring & { worths: readonly Worth[] }): VNode {
  const { title, description } = at.summary.arena.variants!;
  const all = [...Map.groupBy(worths, ({ entrant }) => entrant)];
  const chosen = all.find(([entrant]) => entrant === at.view.get("worth")) ?? all[0];
  const many = all.length > MOST_WORTH_FIGURES;
  return (
    <>
      {many && (
        <div class="controls">
          <Select
            label="Entrant"
            value={chosen[0]}
            options={all.map(([entrant]) => [entrant, entrant])}
            onChange={(worth) => at.view.set({ worth })}
          />
        </div>
      )}
      <div class="columns">
        {(many ? [chosen] : all).map(([entrant, rows]) => (
          <Figure
            key={entrant}
            title={`${title}: ${entrant}`}
            note={`${description} ${JOINTLY}`}
            plot={{
              kind: "intervals",
              of: "part",
              measure: changeIn(PAYOFF, "worth"),
              reference: 0,
              rows: rows.map(({ label, decided, mean, low, high }) => (
                { name: label, colour: colourIf(decided), mean, low, high }
              )),
            }}
          />
        ))}
      </div>
    </>
  );
}
