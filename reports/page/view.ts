/// <reference lib="dom" />
// What the reader has chosen. It lives in the URL's fragment, so that a link shows the same view.
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import { LIGHT, type Theme } from "./theme.ts";

/** The reader's choices, and the theme that follows from them. */
export interface View {
  readonly theme: Theme;
  get(key: string): string | undefined;
  /** Changes some choices, and removes those that are undefined. `section` scrolls to that one. */
  set(changes: Readonly<Record<string, string | number | undefined>>): void;
}

export const ViewContext: Context<View> = createContext<View>({
  theme: LIGHT,
  get: () => undefined,
  set: () => {},
});

export function useView(): View {
  return useContext(ViewContext);
}
