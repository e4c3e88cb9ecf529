import type { VNode } from "preact";
import { dependsOnMachine } from "../../tournaments/results.ts";
import { describeMatchup, labelOf } from "../../tournaments/statistics/wording.ts";
import { titleOf } from "../page/numbers.ts";
import { type Cell, cellsOf, type Column, columnsOf } from "../page/sheet.ts";
import { TableFigure } from "../page/table.tsx";
import { type Exploring, sentences } from "./exploration.ts";
import { Filters, MetricSelect } from "./filters.tsx";

const FLAG_WORDS = new Map([
  ["faults", "faults"],
  ["timeouts", "timeouts"],
  ["identical", "identical rounds"],
]);

function WatchButton(
  { at, matchup, round }: Exploring & { matchup: number; round?: number },
): VNode {
  const label = `Watch ${describeMatchup(at.summary.matchups[matchup])}`;
  return (
    <button
      type="button"
      class="link"
      aria-label={label}
      onClick={() => at.watch(matchup, round)}
    >
      Watch
    </button>
  );
}

/** A row for each matchup. */
export function MatchupsSection({ at }: Exploring): VNode {
  const { arena, matchups, flags, dimensions } = at.summary;
  const shown = at.matchupsIn(at.where);
  const rules = dimensions.filter(({ kind }) => kind === "vary").map(({ name }) => name);
  const derived = Object.entries(arena.derived);
  const marks = matchups.map((): Set<string> => new Set());
  for (const { kind, matchups } of flags) {
    for (const index of FLAG_WORDS.has(kind) ? matchups : []) {
      marks[index].add(FLAG_WORDS.get(kind)!);
    }
  }
  const flagged = shown.some((index) => marks[index].size > 0);
  const columns: Column[] = [
    { label: "number" },
    ...[...arena.sides, ...rules].map((label) => ({ label })),
    ...derived.map(([, measure]) => ({
      label: titleOf(measure),
      measure: { label: measure.label },
    })),
    ...columnsOf(at.measure),
    ...flagged ? [{ label: "flags" }] : [],
  ];
  const rows = shown.map((index): Cell[] => {
    const { entrants, vary } = matchups[index];
    return [
      index,
      ...arena.sides.map((side) => entrants[side]),
      ...rules.map((name) => typeof vary[name] === "number" ? vary[name] : labelOf(vary[name])),
      ...derived.map(([name]) => matchups[index].derived[name] ?? null),
      ...cellsOf(at.valueOf(matchups[index])),
      ...flagged ? [[...marks[index]].join(", ")] : [],
    ];
  });
  return (
    <>
      <Filters at={at}>
        <MetricSelect at={at} />
      </Filters>
      <TableFigure
        title="Each matchup"
        limit={15}
        sheet={at.hasReplays
          ? { columns: [...columns, { label: "replays" }], rows: rows.map((row) => [...row, null]) }
          : { columns, rows }}
        exported={{ columns, rows }}
        present={(row, column) =>
          column === columns.length ? <WatchButton at={at} matchup={shown[row]} /> : undefined}
        note={sentences(
          arena.roundRobin && at.metric === "payoff" &&
            `The win rate is that of ${arena.sides[0]}.`,
          "A matchup whose rounds are identical is one observation, and has no interval.",
        )}
      />
    </>
  );
}

/** A row for each fault. */
export function FaultsSection({ at }: Exploring): VNode {
  const { matchups, faults } = at.summary;
  const all = faults.flatMap(({ matchup, faults, withdrawal }) =>
    faults.map((fault) => ({
      ...fault,
      matchup,
      withdrawn: withdrawal?.round === fault.round,
      held: at.report.replays[matchup].rounds.some(({ round }) => round === fault.round),
    }))
  );
  const labels = ["entrant", "seat", "matchup", "round", "kind", "cause"];
  const rows = all.map((fault): Cell[] => [
    fault.entrant,
    fault.seatName,
    `${fault.matchup}: ${describeMatchup(matchups[fault.matchup])}`,
    fault.round,
    `${fault.kind}${dependsOnMachine(fault) ? "*" : ""}${fault.withdrawn ? ", withdrawn" : ""}`,
    fault.cause,
  ]);
  const present = (row: number, column: number): VNode | undefined => {
    const { cause, detail, held, matchup, round } = all[row];
    return labels[column] !== "cause" ? undefined : (
      <div class="cause">
        {cause} {held && <WatchButton at={at} matchup={matchup} round={round} />}
        {detail && (
          <details>
            <summary>Details</summary>
            <pre tabIndex={0}>{detail}</pre>
          </details>
        )}
      </div>
    );
  };
  return (
    <TableFigure
      title="Each fault"
      limit={10}
      sheet={{ columns: labels.map((label) => ({ label })), rows }}
      present={present}
      note={
        <>
          A fault is the offender's loss, and so is every round after it is withdrawn.{" "}
          {all.some(dependsOnMachine) && "A fault marked * may not recur on another machine. "}
          To play one again: <code>{replayCommand(all[0].matchup, all[0].round)} --again</code>
        </>
      }
    />
  );
}

export function replayCommand(matchup: number, round: number): string {
  return `skirmish replay --matchup ${matchup} --round ${round}`;
}
