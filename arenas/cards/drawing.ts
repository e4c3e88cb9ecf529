import type { Recorder } from "../recorder.ts";
import { describeAbility } from "./briefing.ts";
import type { DuelEvent } from "./events.ts";
import { MARKS } from "./marks.ts";
import type { Setup } from "./setup.ts";
import { DRAWN, DuelState, OUT_OF_TURNS } from "./state.ts";
import { BOARD, PLAYER_NAMES, Tabletop } from "./tabletop.ts";
import { ownerOf, placeOf, PLACES, playerUnit } from "./units.ts";

/** The seconds for which a replay dwells on each step. */
const BEAT = 0.8;

/** Returns the function that takes down each of a duel's events. */
export function recordDuel(setup: Setup, recorder: Recorder): (event: DuelEvent) => void {
  recorder.board(BOARD);
  const draw = recorder.drawn === false ? undefined : drawDuel(setup, recorder);
  return (event) => {
    if (event[0] === "fire") recorder.tally("abilities", setup.abilities[event[2]].data.name);
    draw?.(event);
  };
}

/** Follows a duel on a state of its own, from the events alone. A replay shows both hands. */
function drawDuel(setup: Setup, recorder: Recorder): (event: DuelEvent) => void {
  const state = new DuelState(setup);
  const table = new Tabletop(state, recorder);
  const nameOf = (unit: number): string =>
    placeOf(unit) === PLACES ? PLAYER_NAMES[ownerOf(unit)] : state.cardAt(unit).data.name;
  const entryName = (player: number, entry: number): string =>
    setup.decks[player].cards[entry].data.name;
  const say = (text: string): void => recorder.caption(recorder.now, text);
  const step = (text: string): void => {
    table.show();
    recorder.now += BEAT;
    say(text);
  };
  /** True between the playing of a card and its arrival, which then needs no caption. */
  let playing = false;

  return (event) => {
    state.apply(event);
    const [kind, subject, value] = event;
    const player = PLAYER_NAMES[subject];
    switch (kind) {
      case "startTurn":
        step(`Turn ${state.turn}: ${player} to play.`);
        recorder.readout("turns", recorder.now, state.turn);
        return table.touch(playerUnit(0), playerUnit(1));
      case "playCard":
        playing = true;
        step(`${player} plays ${entryName(subject, value)}.`);
        return table.touch(playerUnit(subject));
      case "summon":
        if (!playing) say(`${nameOf(subject)} is summoned.`);
        playing = false;
        return table.touch(subject);
      case "declareAttack":
        step(`${nameOf(subject)} attacks ${nameOf(value)}.`);
        return table.strike(subject, value, BEAT / 2);
      case "fire": {
        const { data } = setup.abilities[value];
        return step(`${data.name}: ${describeAbility(data)}`);
      }
      case "die":
        say(`${nameOf(subject)} dies.`);
        return table.touch(subject);
      case "unmark":
        if (MARKS[value] === "shielded") say(`${nameOf(subject)} loses a shield.`);
        return table.touch(subject);
      case "changeHealth":
      case "changeAttack":
      case "mark":
        return table.touch(subject);
      case "burn":
        say(`${player} has a full hand, and loses ${entryName(subject, value)}.`);
        return table.touch(playerUnit(subject));
      case "discard":
        say(`${player} discards ${entryName(subject, value)}.`);
        return table.touch(playerUnit(subject));
      case "tire":
        return say(`${player} has no card left to draw.`);
      case "draw":
      case "setGauge":
      case "setMana":
        return table.touch(playerUnit(subject));
      case "pass":
        return table.show();
      case "cutChain":
        return say(`The chain of abilities is cut at ${nameOf(subject)}.`);
      case "end":
        return step(
          subject === DRAWN
            ? "Both players fall."
            : subject === OUT_OF_TURNS
            ? "The turns have run out."
            : `${player} wins.`,
        );
    }
  };
}
