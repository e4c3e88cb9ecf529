import type { Board, Recorder, Tone } from "../recorder.ts";
import type { Mark } from "./marks.ts";
import type { DuelState } from "./state.ts";
import { listOf, ownerOf, placeOf, PLACES, playerUnit } from "./units.ts";

export const PLAYER_NAMES: readonly string[] = ["First player", "Second player"];

const WIDTH = 21;
const HEIGHT = 15;
export const BOARD: Board = { width: WIDTH, height: HEIGHT };
const ROW = 5;
const CARD = { width: 3.8, height: 2.1 };
const SHOWN_MARKS: readonly Mark[] = ["guarding", "shielded", "stunned", "veiled", "silenced"];

/** The figures of one unit, and the text that each of its lines shows. */
interface Drawn {
  readonly shapes: readonly number[];
  readonly lines: readonly number[];
  texts: readonly string[];
}

/** Draws a duel's state: the first player below, the second above, each with two rows of places. */
export class Tabletop {
  readonly #state: DuelState;
  readonly #recorder: Recorder;
  readonly #drawn = new Map<number, Drawn>();
  readonly #blow: number;
  /** The set of units that have changed since they were last shown. */
  #touched = 0;

  constructor(state: DuelState, recorder: Recorder) {
    this.#state = state;
    this.#recorder = recorder;
    recorder.add({
      shape: "box",
      x: WIDTH / 2,
      y: HEIGHT / 2,
      width: WIDTH - 1,
      height: 0.04,
      tone: "muted",
      glyph: "-",
    });
    for (const player of [0, 1]) this.#drawn.set(playerUnit(player), this.#addPlayer(player));
    for (const unit of listOf(state.freePlaces(0) | state.freePlaces(1))) {
      this.#drawn.set(unit, this.#addPlace(unit));
    }
    this.#blow = recorder.add({
      shape: "diamond",
      x: 0,
      y: 0,
      width: 0.8,
      tone: "danger",
      hidden: true,
    });
    this.touch(playerUnit(0), playerUnit(1));
  }

  touch(...units: number[]): void {
    for (const unit of units) this.#touched |= 1 << unit;
  }

  /** Brings the picture up to date. */
  show(): void {
    const recorder = this.#recorder;
    for (const unit of listOf(this.#touched)) {
      const drawn = this.#drawn.get(unit)!;
      const texts = placeOf(unit) === PLACES
        ? this.#playerTexts(ownerOf(unit))
        : this.#monsterTexts(unit);
      if (!texts[0] !== !drawn.texts[0]) {
        for (const shape of drawn.shapes) {
          recorder.change(shape, recorder.now, { hidden: !texts[0] });
        }
      }
      texts.forEach((text, line) => {
        if (text !== drawn.texts[line]) recorder.change(drawn.lines[line], recorder.now, { text });
      });
      drawn.texts = texts;
    }
    this.#touched = 0;
  }

  /** Shows a blow that flies from one unit to another, and moves time on to its landing. */
  strike(unit: number, target: number, seconds: number): void {
    const recorder = this.#recorder;
    const [from, to] = [centreOf(unit), centreOf(target)];
    recorder.move(this.#blow, recorder.now, from.x, from.y);
    recorder.change(this.#blow, recorder.now, { hidden: false });
    recorder.now += seconds;
    recorder.move(this.#blow, recorder.now, to.x, to.y);
    recorder.change(this.#blow, recorder.now, { hidden: true });
    this.touch(unit);
  }

  #addPlayer(player: number): Drawn {
    const { x, y } = centreOf(playerUnit(player));
    this.#recorder.add({ shape: "circle", x: 1.1, y, width: 1, seat: player });
    const outward = player === 0 ? 1 : -1;
    const lines = [
      this.#addText(x, y, WIDTH - 4, 0.6, "ink"),
      this.#addText(x, y + outward, WIDTH - 1, 0.45, "ink"),
    ];
    return { shapes: [], lines, texts: ["", ""] };
  }

  #addPlace(unit: number): Drawn {
    const { x, y } = centreOf(unit);
    const edge = { shape: "box", x, y, ...CARD, hidden: true, glyph: " " } as const;
    const face = { ...edge, width: CARD.width - 0.16, height: CARD.height - 0.16 };
    const shapes = [
      this.#recorder.add({ ...edge, seat: ownerOf(unit) }),
      this.#recorder.add({ ...face, tone: "floor" }),
    ];
    const width = CARD.width - 0.4;
    const lines = [
      this.#addText(x, y - 0.6, width, 0.48, "ink"),
      this.#addText(x, y + 0.05, width, 0.65, "ink"),
      this.#addText(x, y + 0.66, width, 0.36, "ink"),
    ];
    return { shapes, lines, texts: ["", "", ""] };
  }

  #addText(x: number, y: number, width: number, height: number, tone: Tone): number {
    return this.#recorder.add({ shape: "text", x, y, width, height, tone, text: "" });
  }

  #playerTexts(player: number): string[] {
    const state = this.#state;
    const life = `life ${state.health[playerUnit(player)]}`;
    const parts = [
      PLAYER_NAMES[player],
      life,
      ...this.#marksOf(playerUnit(player)),
      `mana ${state.players[player].mana}/${state.players[player].gauge}`,
      `deck ${state.players[player].deckSize}`,
    ];
    const hand = state.players[player].cardsInHand().map((card) => card.data.name);
    return [parts.join(" · "), hand.length > 0 ? `Hand: ${hand.join(", ")}` : "Empty hand"];
  }

  #monsterTexts(unit: number): string[] {
    const state = this.#state;
    if ((state.marks.present & 1 << unit) === 0) return ["", "", ""];
    const card = state.cardAt(unit);
    // What an ability did on arrival shows in the marks.
    const lasting = state.triggers[unit] === 0
      ? []
      : card.on.flat().filter(({ data }) => data.trigger !== "summoned");
    const traits = [...this.#marksOf(unit), ...lasting.map(({ data }) => data.name)];
    return [card.data.name, `${state.attack[unit]} / ${state.health[unit]}`, traits.join(", ")];
  }

  #marksOf(unit: number): string[] {
    return SHOWN_MARKS.filter((mark) => this.#state.marks.has(unit, mark));
  }
}

function centreOf(unit: number): { x: number; y: number } {
  const place = placeOf(unit);
  const outward = ownerOf(unit) === 0 ? 1 : -1;
  if (place === PLACES) return { x: WIDTH / 2, y: HEIGHT / 2 + outward * 5.7 };
  return {
    x: 2.5 + 4 * (place % ROW),
    y: HEIGHT / 2 + outward * (1.35 + 2.3 * Math.floor(place / ROW)),
  };
}
