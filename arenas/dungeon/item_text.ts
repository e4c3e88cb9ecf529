import type { Loot } from "./loot.ts";

const CELLS_A_WORD = 32;

/** The items that are left, a character to a cell. Few change between turns, so it keeps pieces. */
export class ItemText {
  readonly #pieces: string[] = [];
  /** The words that each piece was written from. */
  readonly #gems: number[] = [];
  readonly #swords: number[] = [];
  #text = "";

  of({ items, stage: { tiles } }: Loot): string {
    let changed = false;
    for (let piece = 0; piece * CELLS_A_WORD < tiles.length; piece++) {
      const gems = items[2 * piece];
      const swords = items[2 * piece + 1];
      if (gems === this.#gems[piece] && swords === this.#swords[piece]) continue;
      const cells = Math.min(CELLS_A_WORD, tiles.length - piece * CELLS_A_WORD);
      this.#pieces[piece] = textOf(gems, swords, cells);
      this.#gems[piece] = gems;
      this.#swords[piece] = swords;
      changed = true;
    }
    return changed ? this.#text = this.#pieces.join("") : this.#text;
  }
}

function textOf(gems: number, swords: number, cells: number): string {
  let text = "";
  for (let cell = 0; cell < cells; cell++) {
    text += gems >> cell & 1 ? "." : swords >> cell & 1 ? "s" : " ";
  }
  return text;
}
