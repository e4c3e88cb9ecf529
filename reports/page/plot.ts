// A plot is plain data. Its chart, its table, its CSV and its PNG are all made from it.

/** What a number measures. An arena's `Metric` is one. */
export interface Measure {
  /** In lower case, such as "clear rate". */
  readonly label: string;
  readonly unit?: string;
  /** A `rate` shows 0.5 as 50%. An `amount`, if left out. */
  readonly kind?: "rate" | "count" | "amount";
  /** True for a change in it, which has a sign and, for a rate, is in points. */
  readonly difference?: boolean;
}

/** A figure, with its 95% interval where it has one. */
export interface Value {
  readonly mean: number | null;
  readonly low?: number | null;
  readonly high?: number | null;
}

/** A place in the palette, which also picks a marker's shape, or a colour that has a meaning. */
export type Colour = number | "ink" | "muted" | "item" | "good" | "danger" | "prize";

/** One line of a `BandPlot`. */
export interface Series {
  readonly name: string;
  readonly colour: Colour;
  readonly points: readonly (Value & { readonly x: number })[];
  /** `marked`, the default, is a line through markers. `markers` has error bars and no line. */
  readonly line?: "marked" | "plain" | "dashed" | "steps" | "markers";
}

/** A labelled line across a plot, at a value of one axis. */
export interface Guide {
  readonly axis: "x" | "y";
  readonly at: number;
  readonly label?: string;
}

/** Lines with bands. */
export interface BandPlot {
  readonly kind: "bands";
  readonly x: Measure;
  /** Replaces the label of `x` on the axis. */
  readonly xTitle?: string;
  readonly y: Measure;
  readonly series: readonly Series[];
  /** The only places that the x axis marks. A label may have several lines. */
  readonly ticks?: readonly { readonly at: number; readonly label: readonly string[] }[];
  /** The y axis reaches at least this far, so that panels can share a scale. */
  readonly range?: readonly [number, number];
  readonly guides?: readonly Guide[];
}

/** A row for each thing: a point, and its interval. */
export interface IntervalPlot {
  readonly kind: "intervals";
  /** What a row is, such as "entrant". */
  readonly of: string;
  readonly measure: Measure;
  readonly rows: readonly (Value & { readonly name: string; readonly colour: Colour })[];
  /** The value that means "no difference". */
  readonly reference?: number;
}

/** A bar for each thing, stacked if it has several parts. */
export interface BarPlot {
  readonly kind: "bars";
  readonly of: string;
  readonly measure: Measure;
  readonly parts: readonly { readonly name: string; readonly colour: Colour }[];
  readonly rows: readonly {
    readonly name: string;
    /** Replaces the colour of a lone part. */
    readonly colour?: Colour;
    readonly values: readonly (number | null)[];
  }[];
}

/** A box for each thing. */
export interface BoxPlot {
  readonly kind: "boxes";
  readonly of: string;
  readonly measure: Measure;
  readonly rows: readonly {
    readonly name: string;
    readonly colour: Colour;
    /** The 5th, 25th, 50th, 75th and 95th percentiles. */
    readonly quantiles: readonly number[];
  }[];
}

/** A grid of coloured cells. */
export interface MatrixPlot {
  readonly kind: "matrix";
  readonly measure: Measure;
  readonly rows: { readonly label: string; readonly names: readonly string[] };
  readonly columns: { readonly label: string; readonly names: readonly string[] };
  /** In reading order. */
  readonly cells: readonly (Value & { readonly row: number; readonly column: number })[];
  /** If given, colours diverge from this value. */
  readonly centre?: number;
}

export type Plot = BandPlot | IntervalPlot | BarPlot | BoxPlot | MatrixPlot;

/** What was clicked: a series and its point, or for other plots the index of a row or a cell. */
export type Picked = (index: number, series: number) => void;
