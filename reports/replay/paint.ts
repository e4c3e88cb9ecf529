/// <reference lib="dom" />
import type { Board, Figure, Look, Note } from "../../arenas/recorder.ts";
import { FONT, inkOn, type Theme, translucent } from "../page/theme.ts";

const TURN = 2 * Math.PI;
const UP = -TURN / 4;

/** Corners, for a figure of side 2 that faces right. */
const CORNERS: Partial<Record<Figure["shape"], readonly (readonly [number, number])[]>> = {
  box: [[1, -1], [1, 1], [-1, 1], [-1, -1]],
  diamond: [[1, 0], [0, 1], [-1, 0], [0, -1]],
  triangle: [[1, 0], [-0.85, 0.9], [-0.5, 0], [-0.85, -0.9]],
};

/** Draws a board's figures on a canvas, which it sizes and clears. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #board: Required<Board>;
  readonly #theme: Theme;
  /** The canvas's pixels to a board unit, and to one of the page's. */
  readonly #scale: number;
  readonly #sharpness: number;

  /** The board is as large as fits in `width` and `height`, which are in the page's pixels. */
  constructor(
    canvas: HTMLCanvasElement,
    board: Required<Board>,
    { theme, width, height, sharpness }: {
      theme: Theme;
      width: number;
      height: number;
      sharpness: number;
    },
  ) {
    const fit = Math.min(width / board.width, height / board.height);
    this.#scale = fit * sharpness;
    this.#sharpness = sharpness;
    this.#board = board;
    this.#theme = theme;
    canvas.width = Math.max(1, Math.round(board.width * this.#scale));
    canvas.height = Math.max(1, Math.round(board.height * this.#scale));
    canvas.style.width = `${Math.floor(board.width * fit)}px`;
    this.#pen = canvas.getContext("2d")!;
    this.#pen.fillStyle = theme.colours.floor;
    this.#pen.fillRect(0, 0, canvas.width, canvas.height);
    this.#pen.textAlign = "center";
    this.#pen.textBaseline = "middle";
  }

  /** `ink` is for a figure with no tone. */
  figure(figure: Figure & Look, ink: string = this.#theme.colours.ink): void {
    const pen = this.#pen;
    const { shape, tone, faded, text } = figure;
    const colour = tone ? this.#theme.colours[tone] : ink;
    const [x, y] = this.#pixelOf(figure.x, figure.y);
    const width = Math.abs(figure.width) * this.#scale;
    const height = Math.abs(figure.height ?? figure.width) * this.#scale;
    pen.globalAlpha = faded ? 0.35 : 1;
    pen.fillStyle = pen.strokeStyle = colour;
    if (shape === "box" && figure.heading === undefined) this.box(figure, colour);
    else if (shape !== "text") this.#outline(figure, x, y, width / 2, height / 2);
    if (text) {
      const solid = shape !== "text" && shape !== "ring";
      pen.fillStyle = solid ? inkOn(colour) : colour;
      this.#write(text, x, y, shape === "text" ? height : height * 0.6, width);
    }
    pen.globalAlpha = 1;
  }

  /** Its edges are on whole pixels, so that no seam shows between neighbours. */
  box(
    { x, y, width, height = width }: Pick<Figure, "x" | "y" | "width" | "height">,
    colour: string,
  ): void {
    const [left, top] = this.#pixelOf(x - width / 2, y - height / 2).map(Math.round);
    const [right, bottom] = this.#pixelOf(x + width / 2, y + height / 2).map(Math.round);
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(
      left,
      top,
      right - left || Math.sign(width),
      bottom - top || Math.sign(height),
    );
  }

  /** Shows what a figure aims at, and what it is doing. */
  note(figure: Figure, { aim, doing }: Note, ink: string): void {
    const pen = this.#pen;
    const unit = this.#sharpness;
    const [x, y] = this.#pixelOf(figure.x, figure.y);
    if (aim) {
      const [aimX, aimY] = this.#pixelOf(...aim);
      pen.strokeStyle = ink;
      pen.lineWidth = 1.5 * unit;
      pen.setLineDash([4 * unit, 4 * unit]);
      pen.stroke(new Path2D(`M${x} ${y}L${aimX} ${aimY}`));
      pen.setLineDash([]);
      pen.lineWidth = 2 * unit;
      const arm = 5 * unit;
      pen.stroke(
        new Path2D(
          `M${aimX - arm} ${aimY - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
        ),
      );
    }
    if (doing) {
      pen.font = `${11 * unit}px ${FONT}`;
      const half = Math.min(pen.measureText(doing).width, 120 * unit) / 2 + 3 * unit;
      const centre = Math.max(half, Math.min(pen.canvas.width - half, x));
      const above = Math.max(
        8 * unit,
        y - (figure.height ?? figure.width) * this.#scale / 2 - 9 * unit,
      );
      pen.fillStyle = translucent(this.#theme.colours.page, 0.8);
      pen.fillRect(centre - half, above - 7 * unit, 2 * half, 14 * unit);
      pen.fillStyle = this.#theme.colours.ink;
      pen.fillText(doing, centre, above, 120 * unit);
    }
  }

  #outline(
    { shape, heading, tone, text }: Figure & Look,
    x: number,
    y: number,
    across: number,
    down: number,
  ): void {
    const pen = this.#pen;
    const corners = CORNERS[shape];
    pen.beginPath();
    if (corners) {
      const angle = heading ?? (shape === "triangle" ? UP : 0);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (const [u, v] of corners) {
        pen.lineTo(x + u * across * cos - v * down * sin, y + u * across * sin + v * down * cos);
      }
    } else pen.ellipse(x, y, across, down, 0, 0, TURN);
    pen.lineWidth = 1.5 * this.#sharpness;
    if (shape === "ring") pen.stroke();
    else pen.fill();
    // An edge tells an agent from a thing whose colour is near its own.
    if (!tone && shape !== "ring") {
      pen.closePath();
      pen.lineWidth = this.#sharpness;
      pen.strokeStyle = this.#theme.colours.ink;
      pen.stroke();
    }
    if (shape === "circle" && heading !== undefined && !text) {
      pen.beginPath();
      const [dx, dy] = [Math.cos(heading) * across, Math.sin(heading) * down];
      pen.ellipse(x + 0.55 * dx, y + 0.55 * dy, across / 4, down / 4, 0, 0, TURN);
      pen.fillStyle = this.#theme.colours.floor;
      pen.fill();
    }
  }

  #write(text: string, x: number, y: number, size: number, room: number): void {
    const pen = this.#pen;
    pen.font = `${size}px ${FONT}`;
    const needed = pen.measureText(text).width;
    if (needed > room) pen.font = `${size * room / needed}px ${FONT}`;
    pen.fillText(text, x, y);
  }

  #pixelOf(x: number, y: number): [number, number] {
    return [(x - this.#board.left) * this.#scale, (y - this.#board.top) * this.#scale];
  }
}
