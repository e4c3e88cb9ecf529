/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useView } from "../page/view.ts";
import { type Film, roundTime } from "./film.ts";
import { loadFilms } from "./load.ts";
import { type Reel, Screen } from "./screen.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_SECONDS = 0.1;
/** The view takes the time only once it has been still this long: browsers ration changes of URL. */
const SETTLING_MS = 250;

/** Plays one round, or two on one clock. Give it a new `key` with new reels. */
export function Player({ reels }: { reels: readonly Reel[] }): VNode {
  const [films, setFilms] = useState<Film[]>();
  useLayoutEffect(() => {
    Promise.all(reels.map(async ({ tracks, index }) => (await loadFilms(tracks))[index])).then(
      setFilms,
    );
  }, []);
  return films ? <Loaded reels={reels} films={films} /> : <div class="player loading" />;
}

function Loaded({ reels, films }: { reels: readonly Reel[]; films: readonly Film[] }): VNode {
  const view = useView();
  const length = Math.max(...films.map((film) => film.length));
  const within = (time: number): number => Math.max(0, Math.min(length, time));
  const linked = within(Number(view.get("time")) || 0);
  const [time, setTime] = useState(linked);
  const [playing, setPlaying] = useState(false);
  const speed = SPEEDS.find((speed) => `${speed}` === view.get("speed")) ?? 1;
  const hasNotes = films.some((film) => film.noted);
  const noted = view.get("notes") !== "off";

  // The player's own time comes back through the view later, and must not undo a newer seek.
  const sent = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (linked !== sent.current) setTime(linked);
    sent.current = undefined;
  }, [linked]);
  useLayoutEffect(() => {
    if (playing || time === linked) return;
    const timer = setTimeout(() => {
      sent.current = within(roundTime(time));
      view.set({ time: roundTime(time) });
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [time, playing]);
  useLayoutEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let request = requestAnimationFrame(function advance() {
      const elapsed = (performance.now() - last) / 1000;
      last += elapsed * 1000;
      setTime((time) => within(time + elapsed * speed));
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);
  useLayoutEffect(() => {
    if (time >= length) setPlaying(false);
  }, [time]);

  const seek = (to: number): void => {
    setPlaying(false);
    setTime(within(roundTime(to)));
  };
  const events = films.flatMap(({ captions }) => captions.map(({ time }) => time)).sort((a, b) =>
    a - b
  );
  const shift = (by: number): void =>
    view.set({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
  const actions = {
    " ": () => {
      if (time >= length) setTime(0);
      setPlaying(!playing);
    },
    ArrowLeft: () => seek(time - STEP_SECONDS),
    ArrowRight: () => seek(time + STEP_SECONDS),
    PageUp: () => seek(events.findLast((event) => event < time) ?? 0),
    PageDown: () => seek(events.find((event) => event > time) ?? length),
    Home: () => seek(0),
    End: () => seek(length),
    "+": () => shift(1),
    "-": () => shift(-1),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    // A list keeps its own keys, and a button or a checkbox its space bar.
    const own = key === " " ? "select, button, [type=checkbox]" : "select";
    if (ctrlKey || metaKey || altKey || (event.target as Element).matches(own)) return;
    if (!Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key as keyof typeof actions]();
  };
  const button = (key: keyof typeof actions, label: string, sign: string): VNode => (
    <button type="button" aria-label={label} title={label} onClick={actions[key]}>{sign}</button>
  );
  return (
    <div class="player" role="group" aria-label="Replay player" tabIndex={0} onKeyDown={onKeyDown}>
      <div class="controls transport">
        <button type="button" class="play" onClick={actions[" "]}>
          {playing ? "Pause" : "Play"}
        </button>
        <span>
          {button("PageUp", "Previous event", "«")}
          {button("ArrowLeft", "Step back", "‹")}
          {button("ArrowRight", "Step forward", "›")}
          {button("PageDown", "Next event", "»")}
        </span>
        <input
          type="range"
          aria-label="Time"
          max={length}
          step={0.01}
          value={time}
          onInput={(event) =>
            seek(event.currentTarget.valueAsNumber)}
        />
        <span class="clock">{time.toFixed(1)} / {length.toFixed(1)} s</span>
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) =>
            view.set({ speed: event.currentTarget.value })}
        >
          {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}×</option>)}
        </select>
        {hasNotes && (
          <label>
            <input
              type="checkbox"
              checked={noted}
              onChange={() => view.set({ notes: noted ? "off" : undefined })}
            />{" "}
            Aims
          </label>
        )}
      </div>
      <div class={reels.length > 1 ? "screens pair" : "screens"}>
        {reels.map((reel, index) => (
          <Screen
            key={index}
            reel={reel}
            film={films[index]}
            time={time}
            noted={noted}
            seek={seek}
          />
        ))}
      </div>
      <p class="note keys">
        {hasNotes && "A dashed line ends at the point that an agent aimed at when it last chose. "}
        Keys: <kbd>Space</kbd> plays, <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Page Up</kbd>{" "}
        <kbd>Page Down</kbd> go by events, <kbd>Home</kbd> <kbd>End</kbd> jump, <kbd>+</kbd>{" "}
        <kbd>-</kbd> change speed.
      </p>
    </div>
  );
}
