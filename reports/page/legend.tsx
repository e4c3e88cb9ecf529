/// <reference lib="dom" />
import type { VNode } from "preact";
import { markerOf } from "./charts/common.ts";
import { scaleOf } from "./charts/matrix.ts";
import { showTick, titleOf } from "./numbers.ts";
import type { Colour, Plot } from "./plot.ts";
import { colourOf, type Theme } from "./theme.ts";
import { useView } from "./view.ts";

/** What a figure's colours mean: named marks, or a ramp between two values. */
export interface Key {
  readonly marks?: readonly Mark[];
  readonly ramp?: { label: string; from: string; to: string; stops: readonly string[] };
}

interface Mark {
  readonly name: string;
  readonly colour: Colour;
  readonly shape?: "block" | "line" | "dashed";
}

/** Outlines in a square of side 12. */
const OUTLINES: Readonly<Record<string, string>> = {
  circle: "M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  rect: "M1.5 1.5h9v9h-9z",
  triangle: "M6 1l5.5 10h-11z",
  rectRot: "M6 0l6 6-6 6-6-6z",
  block: "M0 0h12v12h-12z",
  line: "M0 4.5h12v3h-12z",
  dashed: "M0 4.5h4.5v3h-4.5zM7.5 4.5h4.5v3h-4.5z",
};

export function outlineOf({ colour, shape }: Omit<Mark, "name">): string {
  return OUTLINES[shape ?? markerOf(colour) as string];
}

export function keyOf(plots: readonly Plot[], theme: Theme): Key {
  const [first] = plots;
  if (first?.kind === "matrix") {
    const { least, most, stops } = scaleOf(first, theme);
    const [from, to] = [least, most].map((end) => showTick(+end.toPrecision(3), first.measure));
    return least < most ? { ramp: { label: titleOf(first.measure), from, to, stops } } : {};
  }
  const marks = plots.flatMap((plot): Mark[] => {
    if (plot.kind === "bars" && plot.parts.length > 1) {
      return plot.parts.map((part) => ({ ...part, shape: "block" }));
    }
    return plot.kind !== "bands" ? [] : plot.series.map(({ name, colour, line }) => ({
      name,
      colour,
      shape: line === "dashed" ? line : line === "plain" || line === "steps" ? "line" : undefined,
    }));
  });
  return { marks: [...new Map(marks.map((mark) => [mark.name, mark])).values()] };
}

/** A name, after the mark that stands for it in charts. */
export function Marked({ name, ...mark }: Mark): VNode {
  const { theme } = useView();
  return (
    <span class="marked">
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={outlineOf(mark)} fill={colourOf(theme, mark.colour)} />
      </svg>
      {name}
    </span>
  );
}

export function Legend({ marks = [], ramp }: Key): VNode | null {
  if (marks.length === 0 && !ramp) return null;
  return (
    <div class="legend">
      {marks.map((mark) => <Marked key={mark.name} {...mark} />)}
      {ramp && (
        <span class="ramp">
          {ramp.label}: {ramp.from}
          <i style={{ background: `linear-gradient(to right, ${ramp.stops.join()})` }} />
          {ramp.to}
        </span>
      )}
    </div>
  );
}
