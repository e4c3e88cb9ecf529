import type { Game, View } from "../game.ts";
import type { Random } from "../random.ts";
import { attackerOf, type DuelMove, END_TURN, FIRST_PLAY, targetOf } from "./actions.ts";
import type { CardData } from "./data.ts";
import type { Duel } from "./duel.ts";
import { boardOf, listOf, placeOf, PLACES, playerUnit } from "./units.ts";

/** A monster on a board. */
export interface DuelMonster {
  /** From 0 to 9. It keeps its place for life. */
  readonly place: number;
  readonly card: string;
  readonly attack: number;
  readonly health: number;
  /** Empty once it is silenced. */
  readonly abilities: readonly string[];
  readonly ready: boolean;
  readonly guarding: boolean;
  readonly shielded: boolean;
  readonly stunned: boolean;
  readonly veiled: boolean;
}

/** What both players know about one of them. */
export interface DuelPlayer {
  readonly life: number;
  readonly shielded: boolean;
  readonly gauge: number;
  readonly mana: number;
  readonly handSize: number;
  readonly deckSize: number;
  /** The times that they have drawn from an empty deck. */
  readonly fatigue: number;
  readonly board: readonly DuelMonster[];
}

const ONLY_END: readonly number[] = Object.freeze([END_TURN]);

/** What one player sees. Each part is built when it is asked for. */
export class DuelView implements View<number> {
  /** 0 for the first player, 1 for the second. */
  readonly seat: number;
  readonly #duel: Duel;

  constructor(duel: Duel, seat: number) {
    this.#duel = duel;
    this.seat = seat;
  }

  get legal(): readonly number[] {
    return this.#duel.state.active === this.seat ? this.#duel.legal() : ONLY_END;
  }

  /** The legal actions, in words. */
  get moves(): readonly DuelMove[] {
    return this.legal.map((action): DuelMove => {
      if (action === END_TURN) return { action, type: "end" };
      if (action >= FIRST_PLAY) {
        const { name } = this.#duel.state.setup.cards[action - FIRST_PLAY].data;
        return { action, type: "play", card: name };
      }
      const target = targetOf(action) === PLACES ? "player" : targetOf(action);
      return { action, type: "attack", place: attackerOf(action), target };
    });
  }

  /** Counted from 1 over both players. */
  get turn(): number {
    return this.#duel.state.turn;
  }

  get hand(): readonly CardData[] {
    return this.#duel.state.players[this.seat].cardsInHand().map((card) => card.data);
  }

  get me(): DuelPlayer {
    return this.#player(this.seat);
  }

  get opponent(): DuelPlayer {
    return this.#player(1 - this.seat);
  }

  imagine(random: Random, into?: Game<number>): Game<number> {
    return this.#duel.imagine(this.seat, random, into);
  }

  toJSON(): object {
    const { legal, moves, seat, turn, hand, me, opponent } = this;
    return { legal, moves, seat, turn, hand, me, opponent };
  }

  #player(player: number): DuelPlayer {
    const { state } = this.#duel;
    const { marks } = state;
    return {
      life: state.health[playerUnit(player)],
      shielded: marks.has(playerUnit(player), "shielded"),
      gauge: state.players[player].gauge,
      mana: state.players[player].mana,
      handSize: state.players[player].handSize,
      deckSize: state.players[player].deckSize,
      fatigue: state.players[player].fatigue,
      board: listOf(state.marks.present & boardOf(player)).map((unit) => ({
        place: placeOf(unit),
        card: state.cardAt(unit).data.name,
        attack: state.attack[unit],
        health: state.health[unit],
        abilities: marks.has(unit, "silenced") ? [] : state.cardAt(unit).data.abilities ?? [],
        ready: marks.has(unit, "ready"),
        guarding: marks.has(unit, "guarding"),
        shielded: marks.has(unit, "shielded"),
        stunned: marks.has(unit, "stunned"),
        veiled: marks.has(unit, "veiled"),
      })),
    };
  }
}
