import type { VNode } from "preact";
import { capitalized, countOf, formatEstimate } from "../../tournaments/statistics/wording.ts";
import { speedWords } from "../../tournaments/tuning/phrases.ts";
import type { Fit } from "../../tournaments/tuning/tuning.ts";
import { commandText } from "../command_text.ts";
import { Select, Snippet } from "../page/controls.tsx";
import { mount } from "../page/mount.tsx";
import { Findings, Page } from "../page/page.tsx";
import { TableFigure } from "../page/table.tsx";
import { useView } from "../page/view.ts";
import { Answer } from "./answer.tsx";
import type { TuningData } from "./render.ts";
import { Responses } from "./responses.tsx";
import { Sliders } from "./sliders.tsx";
import { Speeds } from "./speeds.tsx";

function TuningPage({ data: tuning }: { data: TuningData }): VNode {
  const view = useView();
  const { fits } = tuning;
  const fit = fits[Number(view.get("fit")) - 1] ?? fits[0];
  const props = { tuning, fit };
  const measured = fit.levels.length > 0;
  const setsSpeeds = fits.some(({ levels }) =>
    levels.some(({ free, speed, before }) => free || speed !== before.speed)
  );
  const chooser = fits.length > 1 && (
    <div class="controls">
      <Select
        label="Fit"
        value={String(fits.indexOf(fit) + 1)}
        options={fits.map(({ name, verdict }, index) => [`${index + 1}`, `${name} (${verdict})`])}
        onChange={(fit) => view.set({ fit, values: undefined })}
      />
    </div>
  );
  return (
    <Page
      kind={tuning.calibration ? "Calibration report" : "Tuning report"}
      title={`${capitalized(tuning.arena)}: ${fit.name}`}
      facts={[tuning.metric.label, countOf(tuning.rounds, "round"), `seed ${tuning.seed}`]}
      sections={[
        {
          id: "findings",
          title: "Findings",
          content: (
            <>
              {chooser}
              <Verdict fit={fit} />
            </>
          ),
        },
        measured && { id: "answer", title: "The answer", content: <Answer {...props} /> },
        fit.curves.length > 0 &&
        { id: "response", title: "Response", content: <Responses {...props} /> },
        measured && { id: "sliders", title: "What if", content: <Sliders {...props} /> },
        setsSpeeds &&
        {
          id: "speeds",
          title: capitalized(speedWords(tuning.speed).many),
          content: <Speeds tuning={tuning} />,
        },
        { id: "experiment", title: "The experiment", content: <Experiment tuning={tuning} /> },
      ]}
    />
  );
}

function Verdict({ fit: { headline, reasons, remarks, wholeGame } }: { fit: Fit }): VNode {
  const whole = wholeGame && formatEstimate(wholeGame, { kind: "rate" });
  const game = whole ? [`The whole game is won ${whole} of the time.`] : [];
  return <Findings findings={[headline, ...reasons, ...game, ...remarks]} />;
}

function Experiment({ tuning: { addedRules, command, source } }: { tuning: TuningData }): VNode {
  return (
    <>
      {addedRules.length > 0 && (
        <TableFigure
          title="Rules that the original game does not have"
          note="The answer holds for the game as it was simulated, with these."
          sheet={{
            columns: [{ label: "rule" }, { label: "value" }, { label: "meaning" }],
            rows: addedRules.map(({ name, value, description }) => [name, value, description]),
          }}
        />
      )}
      <Snippet title="Command" text={commandText(command)} />
      <Snippet title="Experiment" extension="yaml" text={source} />
    </>
  );
}

mount(TuningPage);
