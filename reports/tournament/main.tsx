import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { capitalized, countOf, describeMatchup } from "../../tournaments/statistics/wording.ts";
import type { ReplayData, ReportData } from "../html/data.ts";
import { Snippet } from "../page/controls.tsx";
import { mount } from "../page/mount.tsx";
import { Findings, Page } from "../page/page.tsx";
import { useView } from "../page/view.ts";
import { Player } from "../replay/player.tsx";
import { ChangesSection } from "./changes.tsx";
import { Colours } from "./colours.ts";
import { BalanceSection, ComparisonsSection, hasBalance } from "./comparisons.tsx";
import { Exploration, openReport } from "./exploration.ts";
import { LengthsSection } from "./lengths.tsx";
import { FaultsSection, MatchupsSection } from "./matchups.tsx";
import { PlacesSection } from "./places.tsx";
import { reelOf, ReplaysSection } from "./replays.tsx";
import { ResultsSection } from "./results.tsx";
import { StandingsSection } from "./standings.tsx";
import { titleOf } from "./title.ts";

function ReportPage({ data }: { data: ReportData }): VNode {
  const at = new Exploration(useMemo(() => openReport(data), [data]), useView());
  const { summary, changes } = data;
  const { arena, matchups, standings, findings, flags } = summary;
  const { duration, heatMaps, tallies } = arena.presentation;
  const section = (id: string, title: string, content: VNode) => ({ id, title, content });
  return (
    <Page
      kind={changes ? "Before and after" : "Tournament report"}
      title={titleOf(summary)}
      facts={[
        `${countOf(matchups.length, "matchup")} of ${countOf(summary.rounds, "round")}`,
        `${countOf(summary.totalRounds, "round")} in all`,
        `seed ${summary.seed}`,
        `digest ${summary.digest.slice(0, 12)}`,
      ]}
      sections={[
        changes && section("changes", "What changed", <ChangesSection at={at} changes={changes} />),
        section(
          "findings",
          "Findings",
          <Findings findings={findings} cautions={flags.map(({ text }) => text)} />,
        ),
        section("standings", "Standings", <StandingsSection at={at} />),
        summary.faults.length > 0 && section("faults", "Faults", <FaultsSection at={at} />),
        section("results", "Results", <ResultsSection at={at} />),
        hasBalance(summary) && section("balance", "Balance", <BalanceSection at={at} />),
        !!duration && section("lengths", "Round lengths", <LengthsSection at={at} />),
        !!(heatMaps || tallies) &&
        section("places", heatMaps ? "Heat maps" : "Tallies", <PlacesSection at={at} />),
        at.hasReplays && section("replays", "Replays", <ReplaysSection at={at} />),
        standings.some(({ differences }) => differences.length > 0) &&
        section("comparisons", "Comparisons", <ComparisonsSection at={at} />),
        section("matchups", "Matchups", <MatchupsSection at={at} />),
        section("experiment", "Experiment", <ExperimentSection {...data} />),
      ]}
    />
  );
}

function ExperimentSection({ command, experiment, sources, paper, summary }: ReportData): VNode {
  return (
    <>
      <Snippet title="The command that reproduces it" text={command} />
      <p class="muted">
        The same results have the same digest: <code>{summary.digest}</code>
      </p>
      <Snippet title="Methods" text={paper.methods} prose />
      <Snippet title="Experiment" text={experiment} extension="yaml" />
      <details>
        <summary>The standings as Markdown and LaTeX</summary>
        <Snippet title="Standings as Markdown" text={paper.markdown} extension="md" />
        <Snippet title="Standings as LaTeX" text={paper.latex} extension="tex" />
      </details>
      {sources.length > 0 && (
        <details>
          <summary>The files that it names</summary>
          {sources.map(({ name, text }) => <Snippet key={name} title={name} text={text} />)}
        </details>
      )}
    </>
  );
}

function ReplayPage({ data: { arena, seed, entrants, shown } }: { data: ReplayData }): VNode {
  const colours = new Colours(entrants);
  const [{ round }] = shown[0].replays.rounds;
  const reels = shown.map(({ matchup, replays }) =>
    reelOf(arena, colours, matchup, replays, round)
  );
  return (
    <Page
      kind="Replay"
      title={`${capitalized(arena.name)}: ${describeMatchup(shown[0].matchup)}`}
      facts={[`seed ${seed}`]}
      sections={[
        {
          id: "replays",
          title: `Round ${round}`,
          content: <Player reels={reels} />,
        },
      ]}
    />
  );
}

mount<ReportData | ReplayData>(({ data }) =>
  data.kind === "report" ? <ReportPage data={data} /> : <ReplayPage data={data} />
);
