/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface FittedProps {
  /** What a screen reader says of the picture. */
  readonly label: string;
  /** It is drawn again when one of these changes, and when its width does. */
  readonly inputs: readonly unknown[];
  /** Sizes and draws the canvas, and may return what undoes that. */
  draw(canvas: HTMLCanvasElement, width: number): void | (() => void);
}

/** A canvas that is drawn to the width of its place on the page. A wider drawing scrolls. */
export function Fitted({ label, inputs, draw }: FittedProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const box = canvas.current!.parentElement!;
    let undo: void | (() => void);
    let drawnWidth = 0;
    const fit = (): void => {
      const width = box.clientWidth;
      if (width === 0 || width === drawnWidth) return;
      drawnWidth = width;
      undo?.();
      undo = draw(canvas.current!, width);
      // The keyboard must reach whatever scrolls.
      if (box.scrollWidth > width) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    };
    fit();
    // Drawing changes the box's height, which an observer may not do in its own turn.
    let frame = 0;
    const observer = new ResizeObserver(() =>
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        fit();
      })
    );
    observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      undo?.();
    };
  }, [...inputs]);
  return (
    <div class="fitted">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
