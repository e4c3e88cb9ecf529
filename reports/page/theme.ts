import type { Tone } from "../../arenas/recorder.ts";
import type { Colour } from "./plot.ts";

/** Every colour of a page. The style sheet reads `colours` as custom properties. */
export interface Theme {
  readonly name: "light" | "dark";
  readonly colours: Readonly<Record<Tone | "page" | "panel" | "rule" | "accent", string>>;
  /** After Okabe and Ito, then Paul Tol: these stay apart for colour-blind readers. */
  readonly palette: readonly string[];
  /** From least to most. */
  readonly ramp: readonly string[];
  /** From below the centre to above it. */
  readonly diverging: readonly string[];
  readonly heat: readonly string[];
}

const hex = (codes: string): string[] => codes.split(" ").map((code) => `#${code}`);

export const LIGHT: Theme = {
  name: "light",
  colours: {
    page: "#ffffff",
    panel: "#f5f6f8",
    rule: "#dfe2e7",
    accent: "#0b5cad",
    ink: "#1b1f24",
    muted: "#5a6370",
    wall: "#c3c9d3",
    floor: "#f7f8fa",
    item: "#8b95a5",
    prize: "#c98a00",
    danger: "#e0524d",
    good: "#1f5f6b",
  },
  palette: hex("0072b2 d55e00 009e73 cc79a7 e69f00 332288 56b4e9 882255 8a8a2a 555555"),
  ramp: hex("f1f6fb bcd7ec 6aaad4 2a72b2 0b3069"),
  diverging: hex("a84a06 f0ae66 f4f4f2 86b8dc 1a5c9e"),
  heat: hex("fff1c2 fdc161 f2782f c62a2f 6b0a35"),
};

export const DARK: Theme = {
  name: "dark",
  colours: {
    page: "#12151a",
    panel: "#1b2028",
    rule: "#2f3743",
    accent: "#7cb8f5",
    ink: "#e7eaee",
    muted: "#a0aab8",
    wall: "#3b4554",
    floor: "#181c23",
    item: "#8b95a5",
    prize: "#f2c14e",
    danger: "#e0524d",
    good: "#8fd3dc",
  },
  palette: hex("3d9be0 f07a2e 1fbf92 e090bf f0b429 9a8cf0 a5dcfa c8507f c2c25a b0b0b0"),
  ramp: hex("19222f 1c4068 2a6fab 66aadb cfe6f7"),
  diverging: hex("f5a85a 96561c 23272e 27608f 8cc4f0"),
  heat: hex("3a1c42 8a2a5c d8503f f89c3a fde9a0"),
};

export const FONT = '-apple-system, "Segoe UI", Roboto, "Liberation Sans", Arial, sans-serif';

export function colourOf(theme: Theme, colour: Colour): string {
  const { palette, colours } = theme;
  return typeof colour === "number" ? palette[colour % palette.length] : colours[colour];
}

/** `colour` is `#rrggbb`, and `opacity` runs from 0 to 1. */
export function translucent(colour: string, opacity: number): string {
  return colour + Math.round(opacity * 255).toString(16).padStart(2, "0");
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The colour at `share`, from 0 to 1, along evenly spaced stops. */
export function shade(stops: readonly string[], share: number): string {
  const place = Math.max(0, Math.min(1, share || 0)) * (stops.length - 1);
  const index = Math.min(stops.length - 2, Math.floor(place));
  const to = channelsOf(stops[index + 1]);
  const mixed = channelsOf(stops[index]).map((from, channel) =>
    Math.round(from + (to[channel] - from) * (place - index)).toString(16).padStart(2, "0")
  );
  return `#${mixed.join("")}`;
}

/** Black or white, whichever reads better on `background`. */
export function inkOn(background: string): string {
  const [red, green, blue] = channelsOf(background).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 ? "#000000" : "#ffffff";
}
