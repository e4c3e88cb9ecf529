import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../tournaments/statistics/wording.ts";
import { gridOf } from "../../tournaments/tracks/counts.ts";
import type { Point } from "../../tournaments/tracks/drawing.ts";
import type { Scenery } from "../html/data.ts";
import { type Pane, PaneFigure } from "../page/figure.tsx";
import { show } from "../page/numbers.ts";
import { shade, type Theme } from "../page/theme.ts";
import { Painter } from "../replay/paint.ts";
import { sentences } from "./exploration.ts";
import type { Heat } from "./heat.ts";

const TALLEST_MAP = 420;
const MOST_AGENTS = 12;
/** This share of the squares may be hotter than the colours reach, so that a few wash out no others. */
const PAST_THE_SCALE = 0.02;
const PER_ROUND = { label: "per round" };

interface HeatProps {
  readonly title: string;
  readonly note: string;
  readonly scenery: Scenery;
  readonly layers: readonly Heat[];
  watch(place: Point): Promise<boolean>;
}

/** One heat map on its board, or one for each agent on a shared scale. */
export function HeatFigure({ title, note, scenery, layers, watch }: HeatProps): VNode {
  const [missed, setMissed] = useState<Heat>();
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
    })).sort((a, b) => b.weight - a.weight);
  const watchable = shown.length === 1 && shown[0].agent === undefined;
  const goTo = async (place: Point): Promise<void> =>
    setMissed(await watch(place) ? undefined : shown[0]);
  const goToHottest = (): void => {
    const [{ x, y }] = squaresOf(shown[0]);
    goTo([x, y]);
  };
  const panes = (shown.length > 0 ? shown : [undefined]).map((layer): Pane => ({
    title: layer?.agent && `${layer.agent} (${countOf(layer.rounds, "round")})`,
    inputs: [layer, scenery],
    draw(canvas, options) {
      const painter = new Painter(canvas, board, { ...options, height: TALLEST_MAP });
      for (const square of squaresOf(layer)) {
        painter.box(square, shade(options.theme.heat, square.weight / most));
      }
      for (const wall of walls) painter.figure(wall);
      canvas.style.cursor = watchable ? "pointer" : "";
      canvas.onclick = ({ offsetX, offsetY }) => {
        const scale = board.width / canvas.clientWidth;
        if (watchable) goTo([board.left + offsetX * scale, board.top + offsetY * scale]);
      };
    },
    sheet: () => ({
      columns: [{ label: "x" }, { label: "y" }, { label: PER_ROUND.label, measure: PER_ROUND }],
      rows: squaresOf(layer).map((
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
    <PaneFigure
      title={title}
      note={
        <>
          {sentences(note, rest)}
          {watchable && most > 0 && (
            <>
              {" "}Click a square for the nearest such moment in the replays, or{" "}
              <button type="button" class="link" onClick={goToHottest}>watch the hottest</button>.
              <b role="status">{missed === shown[0] && " No replay in this report has one."}</b>
            </>
          )}
        </>
      }
      panes={panes}
      keyFor={keyFor}
      small
    />
  );
}
