import { printable } from "../arenas/files/nearest.ts";
import type { Progress } from "../tournaments/execution/runner.ts";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/** Milliseconds between updates: on a terminal, and in a log, where each takes a line. */
const TERMINAL_PERIOD = 100;
const LOG_PERIOD = 10_000;

/** The rate is that of about the last this many milliseconds, since matchups differ in speed. */
const RATE_WINDOW = 20_000;

/** Shows a run's progress and notices on standard error. */
export interface ProgressBar extends Disposable {
  /** To be spread into the options of a run. */
  readonly hooks: { onProgress(progress: Progress): void; onNotice(text: string): void };
}

/** One line such as `[######   ] 61%  54,900 of 90,000 rounds  21,300/s  2 s left`. */
export function progressLine({ done, total }: Progress, rate: number, width: number): string {
  const share = total > 0 ? done / total : 1;
  const filled = Math.floor(share * BAR_WIDTH);
  const figures = [
    `${Math.floor(share * 100)}%`.padStart(4),
    `${grouped(done)} of ${grouped(total)} rounds`,
    ...rate > 0
      ? [
        `${rate < 10 ? rate.toFixed(1) : grouped(Number(rate.toPrecision(3)))}/s`,
        `${duration((total - done) / rate)} left`,
      ]
      : [],
  ].join("  ");
  const whole = `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${figures}`;
  return whole.length < width ? whole : figures.trim().slice(0, Math.max(0, width - 1));
}

/** A bar that is drawn in place on a terminal. Elsewhere a long run prints a line now and then. */
export function progressBar(): ProgressBar {
  const isTerminal = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";
  const period = isTerminal ? TERMINAL_PERIOD : LOG_PERIOD;
  const write = (text: string): number => Deno.stderr.writeSync(new TextEncoder().encode(text));
  const samples: { time: number; done: number }[] = [];
  let isDrawn = false;
  const erase = (): void => {
    if (isDrawn) write(CLEAR_LINE);
    isDrawn = false;
  };

  const onProgress = (progress: Progress): void => {
    const { done, total } = progress;
    const time = performance.now();
    if (done >= total) return erase();
    if (samples.length === 0) samples.push({ time, done });
    if (time - samples.at(-1)!.time < period) return;
    samples.push({ time, done });
    while (time - samples[1].time > RATE_WINDOW) samples.shift();
    const rate = (done - samples[0].done) / (time - samples[0].time) * 1000;
    if (!isTerminal) return console.error(progressLine(progress, rate, 80).replace(/^[█░ ]+/, ""));
    write(CLEAR_LINE + progressLine(progress, rate, terminalWidth()));
    isDrawn = true;
  };
  const onNotice = (text: string): void => {
    erase();
    console.error(printable(text));
  };
  return { hooks: { onProgress, onNotice }, [Symbol.dispose]: erase };
}

function terminalWidth(): number {
  return Deno.consoleSize().columns || 80;
}

/** Locale formatting would load its data, which takes longer than a small run. */
function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
