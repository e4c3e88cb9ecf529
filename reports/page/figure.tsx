/// <reference lib="dom" />
import type { ActiveElement, Chart, ChartEvent } from "chart.js";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { drawPlot } from "./charts/draw.ts";
import { Fitted } from "./fitted.tsx";
import { type Key, keyOf, Legend } from "./legend.tsx";
import { MOST_PANELS_ACROSS, PICTURE_WIDTH, savePicture, SHARPNESS } from "./picture.ts";
import type { Picked, Plot } from "./plot.ts";
import { type Sheet, sheetOf } from "./sheet.ts";
import { CsvButton, Table } from "./table.tsx";
import { LIGHT, type Theme } from "./theme.ts";
import { useView } from "./view.ts";

/** One of the pictures in a figure. */
export interface Pane {
  readonly title?: string;
  /** It is drawn again when one of these changes. */
  readonly inputs: readonly unknown[];
  /** `sharpness` is pixels to each of the page's. It may return what undoes the drawing. */
  draw(
    canvas: HTMLCanvasElement,
    options: { theme: Theme; width: number; sharpness: number },
  ): void | (() => void);
  sheet(): Sheet;
}

interface Titled {
  readonly title: string;
  /** How to read it, and what it is drawn from. */
  readonly note?: ComponentChildren;
}

interface PaneFigureProps extends Titled {
  readonly panes: readonly Pane[];
  /** True for pictures that can be read at a quarter of the page's width. */
  readonly small?: boolean;
  keyFor(theme: Theme): Key;
}

/** Any pictures as a numbered figure, with a key, the table behind them, a PNG and a CSV. */
export function PaneFigure(
  { title, note, panes, keyFor, small }: PaneFigureProps,
): VNode {
  const { theme } = useView();
  const [tabled, setTabled] = useState(false);
  const savePng = (): void => {
    const width = PICTURE_WIDTH / Math.min(panes.length, MOST_PANELS_ACROSS);
    const tiles = panes.map(({ title, draw }) => {
      const canvas = document.createElement("canvas");
      return { title, canvas, undo: draw(canvas, { theme: LIGHT, width, sharpness: SHARPNESS }) };
    });
    savePicture(title, tiles, keyFor(LIGHT));
    for (const { undo } of tiles) undo?.();
  };
  return (
    <figure aria-label={title}>
      <div class="heading">
        <h3>{title}</h3>
        <div class="tools">
          <button type="button" aria-expanded={tabled} onClick={() => setTabled(!tabled)}>
            Table
          </button>
          <button type="button" onClick={savePng}>PNG</button>
          <CsvButton title={title} sheet={() => joinedSheet(panes)} />
        </div>
      </div>
      <Legend {...keyFor(theme)} />
      <div class={small ? "panes small" : "panes"}>
        {panes.map((pane, index) => (
          <div key={index}>
            {pane.title && <h4>{pane.title}</h4>}
            <Fitted
              label={`${[title, pane.title].filter(Boolean).join(": ")}. Its table has the values.`}
              inputs={[theme, panes.length, ...pane.inputs]}
              draw={(canvas, width) =>
                pane.draw(canvas, { theme, width, sharpness: devicePixelRatio })}
            />
          </div>
        ))}
      </div>
      {tabled && <Table title={`${title}, as a table`} sheet={joinedSheet(panes)} />}
      {note && <figcaption>{note}</figcaption>}
    </figure>
  );
}

function joinedSheet(panes: readonly Pane[]): Sheet {
  const sheets = panes.map((pane) => pane.sheet());
  if (panes.length === 1) return sheets[0];
  const columns = sheets.map(({ columns }) => columns).reduce((a, b) =>
    b.length > a.length ? b : a
  );
  return {
    columns: [{ label: "panel" }, ...columns],
    rows: sheets.flatMap(({ rows }, pane) =>
      rows.map((row) => [panes[pane].title ?? "", ...columns.map((_, at) => row[at] ?? null)])
    ),
  };
}

/** More rows than this cannot be read, and many more would not fit a canvas. */
const MOST_ROWS = 100;

/** A plot, or as much of it as is drawn. What is drawn keeps its index. */
function drawable(plot: Plot): Plot {
  if (plot.kind === "bands") return plot;
  if (plot.kind !== "matrix") {
    return plot.rows.length > MOST_ROWS
      ? { ...plot, rows: plot.rows.slice(0, MOST_ROWS) } as Plot
      : plot;
  }
  if (plot.rows.names.length <= MOST_ROWS) return plot;
  const rows = { ...plot.rows, names: plot.rows.names.slice(0, MOST_ROWS) };
  return { ...plot, rows, cells: plot.cells.filter(({ row }) => row < MOST_ROWS) };
}

/** One chart of a figure. */
export interface Panel {
  readonly title?: string;
  readonly plot: Plot;
  readonly onPick?: Picked;
}

/** A figure of one chart, or of several of one kind side by side. */
export function Figure(
  props: Titled & (Omit<Panel, "title"> | { panels: readonly Panel[] }),
): VNode {
  const panels = "panels" in props ? props.panels : [{ plot: props.plot, onPick: props.onPick }];
  // A chart outlives the render that drew it, and must call the latest handler.
  const latest = useRef(panels);
  latest.current = panels;
  const panes = panels.map(({ title, plot, onPick }: Panel, panel): Pane => ({
    title,
    inputs: [JSON.stringify(plot), Boolean(onPick)],
    sheet: () => sheetOf(plot),
    draw(canvas, { theme, width, sharpness }) {
      const pointing = onPick && {
        onHover(_: ChartEvent, [hit]: ActiveElement[], chart: Chart): void {
          chart.canvas.style.cursor = hit ? "pointer" : "";
        },
        onClick(_: ChartEvent, [hit]: ActiveElement[]): void {
          // The handler may have this chart destroyed, which must wait until its event is over.
          if (hit) setTimeout(() => latest.current[panel].onPick?.(hit.index, hit.datasetIndex));
        },
      };
      const options = { ...pointing, devicePixelRatio: sharpness };
      const chart = drawPlot(canvas, drawable(plot), { theme, width, options });
      return () => chart.destroy();
    },
  }));
  const keyFor = (theme: Theme): Key => keyOf(panels.map(({ plot }) => plot), theme);
  const cut = panels.some(({ plot }) => drawable(plot) !== plot);
  const note = cut
    ? <>{props.note} The first {MOST_ROWS} are drawn; the table has all.</>
    : props.note;
  return <PaneFigure title={props.title} note={note} panes={panes} keyFor={keyFor} />;
}
