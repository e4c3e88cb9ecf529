/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Fitted } from "../page/fitted.tsx";
import { Marked } from "../page/legend.tsx";
import { colourOf } from "../page/theme.ts";
import { useView } from "../page/view.ts";
import type { Film } from "./film.ts";
import { Painter } from "./paint.ts";
import { describeNote, showReading } from "./result.ts";

const TALLEST_BOARD = 540;

/** One round to be watched. */
export interface Reel {
  readonly title: string;
  /** `Replays.tracks`, and which of them it is. */
  readonly tracks: string;
  readonly index: number;
  readonly seats: readonly { name: string; agent: string; colour: number }[];
  /** How the stored round ended, in words. */
  readonly result: string;
}

interface ScreenProps {
  readonly reel: Reel;
  readonly film: Film;
  readonly time: number;
  /** False to leave the agents' notes off the board. */
  readonly noted: boolean;
  seek(time: number): void;
}

/** One moment of one round: the board, its readouts, its seats, and what happens when. */
export function Screen({ reel, film, time, noted, seek }: ScreenProps): VNode {
  const { theme } = useView();
  const { board, figures, notes, readouts, stage } = film.at(time);
  const inkOf = (seat?: number): string => colourOf(theme, reel.seats[seat!]?.colour ?? "ink");
  const draw = (canvas: HTMLCanvasElement, width: number): void => {
    const size = { width, height: TALLEST_BOARD, sharpness: devicePixelRatio };
    const painter = new Painter(canvas, board, { theme, ...size });
    for (const figure of figures) painter.figure(figure, inkOf(figure.seat));
    for (const figure of noted ? figures : []) {
      const note = figure.leads && !figure.faded && notes.get(figure.seat!);
      if (note) painter.note(figure, note, inkOf(figure.seat));
    }
  };
  const shown = film.stages > 1 ? [["stage", stage] as const, ...readouts] : [...readouts];
  return (
    <div class="screen" role="group" aria-label={reel.title}>
      <h3>{reel.title}</h3>
      <Fitted
        label={`The board of ${reel.title}`}
        inputs={[film, time, theme, noted]}
        draw={draw}
      />
      <div class="side">
        <dl class="readouts">
          {shown.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{showReading(value)}</dd>
            </div>
          ))}
        </dl>
        <ul class="seats" tabIndex={0} aria-label="Seats">
          {reel.seats.map(({ name, agent, colour }, seat) => (
            <li key={seat}>
              <Marked name={`${name}: ${agent}`} colour={colour} shape="block" />
              <span class="muted">{describeNote(notes.get(seat))}</span>
            </li>
          ))}
        </ul>
        {film.captions.length > 0 && <Events film={film} time={time} seek={seek} />}
        <p class="result">
          <b>Stored result:</b> {reel.result}
        </p>
      </div>
    </div>
  );
}

function Events({ film, time, seek }: Pick<ScreenProps, "film" | "time" | "seek">): VNode {
  const list = useRef<HTMLOListElement>(null);
  const latest = film.captions.findLastIndex((caption) => caption.time <= time);
  useLayoutEffect(() => {
    const box = list.current!;
    const item = box.children[latest] as HTMLElement | undefined;
    box.scrollTop = item ? item.offsetTop - box.clientHeight / 2 : 0;
  }, [latest]);
  return (
    <ol class="events" ref={list} aria-label="Events">
      {film.captions.map(({ time, value }, index) => (
        <li key={index} class={index > latest ? "muted" : undefined}>
          <button
            type="button"
            aria-current={index === latest}
            onClick={() =>
              seek(time)}
          >
            <time>{time.toFixed(1)} s</time> {value}
          </button>
        </li>
      ))}
    </ol>
  );
}
