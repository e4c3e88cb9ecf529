/// <reference lib="dom" />
import { widthOf } from "./charts/common.ts";
import { download } from "./controls.tsx";
import { type Key, outlineOf } from "./legend.tsx";
import { colourOf, FONT, LIGHT } from "./theme.ts";

/** Pixels to each of the page's, which gives about 400 to the inch across a printed column. */
export const SHARPNESS = 3;
/** The width of an exported picture, in the page's pixels. */
export const PICTURE_WIDTH = 900;
export const MOST_PANELS_ACROSS = 3;
const MARGIN = 12;
const LINE = 22;
const RAMP_WIDTH = 140;

/** One part of a picture, drawn in the light theme at `SHARPNESS`. */
export interface Tile {
  readonly title?: string;
  readonly canvas: HTMLCanvasElement;
}

/** Saves tiles side by side as a PNG, below their key. It has no title: a paper gives its own. */
export function savePicture(title: string, tiles: readonly Tile[], key: Key): void {
  const across = Math.min(tiles.length, MOST_PANELS_ACROSS);
  const head = tiles[0].title ? LINE : 0;
  const tileWidth = Math.max(...tiles.map(({ canvas }) => canvas.width)) / SHARPNESS + MARGIN;
  const tileHeight = Math.max(...tiles.map(({ canvas }) => canvas.height)) / SHARPNESS + head;
  const width = across * tileWidth + MARGIN;
  const picture = document.createElement("canvas");
  const pen = picture.getContext("2d")!;
  // The key is drawn twice: first to learn its height, since sizing a canvas clears it.
  const top = drawKey(pen, key, width);
  picture.width = width * SHARPNESS;
  picture.height = (top + Math.ceil(tiles.length / across) * (tileHeight + MARGIN)) * SHARPNESS;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = LIGHT.colours.page;
  pen.fillRect(0, 0, picture.width, picture.height);
  drawKey(pen, key, width);
  tiles.forEach(({ title = "", canvas }, index) => {
    const x = MARGIN + index % across * tileWidth;
    const y = top + Math.floor(index / across) * (tileHeight + MARGIN);
    pen.font = `600 13px ${FONT}`;
    pen.fillStyle = LIGHT.colours.ink;
    pen.fillText(title, x, y + LINE / 2, tileWidth - MARGIN);
    pen.drawImage(canvas, x, y + head, canvas.width / SHARPNESS, canvas.height / SHARPNESS);
  });
  picture.toBlob((blob) => blob && download(title, "png", blob));
}

/** Returns where the room below the key begins. */
function drawKey(pen: CanvasRenderingContext2D, { marks = [], ramp }: Key, width: number): number {
  let [x, y] = [MARGIN, MARGIN + LINE / 2];
  pen.font = `12px ${FONT}`;
  pen.textBaseline = "middle";
  const write = (text: string, gap: number): void => {
    pen.fillStyle = LIGHT.colours.ink;
    pen.fillText(text, x, y, width - x - MARGIN);
    x += widthOf(text) + gap;
  };
  for (const mark of marks) {
    if (x > MARGIN && x + 17 + widthOf(mark.name) > width - MARGIN) [x, y] = [MARGIN, y + LINE];
    const outline = new Path2D();
    outline.addPath(new Path2D(outlineOf(mark)), { e: x, f: y - 6 });
    pen.fillStyle = colourOf(LIGHT, mark.colour);
    pen.fill(outline);
    x += 17;
    write(mark.name, 18);
  }
  if (ramp) {
    write(`${ramp.label}: ${ramp.from}`, 6);
    const gradient = pen.createLinearGradient(x, 0, x + RAMP_WIDTH, 0);
    ramp.stops.forEach((stop, index, all) => gradient.addColorStop(index / (all.length - 1), stop));
    pen.fillStyle = gradient;
    pen.fillRect(x, y - 5, RAMP_WIDTH, 10);
    x += RAMP_WIDTH + 6;
    write(ramp.to, 0);
  }
  return x > MARGIN ? y + LINE / 2 + 4 : MARGIN;
}
