import type { Matchup } from "../plan.ts";
import { dependsOnMachine, type Results } from "../results.ts";
import type { Flag, MatchupFaults } from "./summary.ts";
import { countOf, describeMatchup } from "./wording.ts";

/** A cause holds whatever an agent printed, and a flag is one or two lines. */
const LONGEST_CAUSE = 160;

/** The faults of each matchup that has any, with the names of those at fault. */
export function faultsOf(results: Results): MatchupFaults[] {
  const { sides } = results.plan.arena;
  return results.plan.matchups.flatMap((matchup, index) => {
    const faults = results.faults(matchup).map((fault) => ({
      ...fault,
      entrant: matchup.entrants[sides[fault.side]],
      seatName: matchup.seats[fault.seat].name,
    }));
    if (faults.length === 0) return [];
    const withdrawal = results.withdrawal(matchup);
    const entrant = withdrawal && matchup.entrants[sides[withdrawal.side]];
    return [{ matchup: index, faults, ...(entrant && { withdrawal: { ...withdrawal, entrant } }) }];
  });
}

/** One flag for each entrant that had faults. */
export function faultFlags(all: readonly MatchupFaults[], matchups: readonly Matchup[]): Flag[] {
  const each = all.flatMap(({ matchup, faults, withdrawal }) =>
    faults.map((fault) => ({ fault, matchup, withdrawn: withdrawal?.side === fault.side }))
  );
  return [...Map.groupBy(each, ({ fault }) => fault.entrant)].map(([entrant, own]) => {
    const indexes = [...new Set(own.map(({ matchup }) => matchup))];
    const withdrawals = new Set(
      own.filter(({ withdrawn }) => withdrawn).map((m) => m.matchup),
    ).size;
    const { fault, matchup } = own[0];
    const line = fault.cause.split("\n")[0].replace(/\.$/, "");
    const cause = line.length > LONGEST_CAUSE ? `${line.slice(0, LONGEST_CAUSE)}…` : line;
    const sentences = [
      `Faults: ${entrant} had ${own.length} in ${countOf(indexes.length, "matchup")}` +
      (withdrawals > 0 ? `, and was withdrawn from ${withdrawals}.` : "."),
      `The first was in round ${fault.round} of ${describeMatchup(matchups[matchup])}, where ` +
      `${fault.seatName} ${cause}.`,
      "Forfeited rounds are its losses in the standings, and are left out of all other metrics.",
    ];
    if (own.some(({ fault }) => dependsOnMachine(fault))) {
      sentences.push("Time and memory faults depend on the machine, so another run may differ.");
    }
    return { kind: "faults", text: sentences.join(" "), matchups: indexes };
  });
}
