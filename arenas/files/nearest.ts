import { distance } from "fastest-levenshtein";

/** Longer names are cut in messages, and are no typing slip. */
const LONGEST_NAME = 80;
const MOST_LISTED = 16;

/** A user's value as a message shows it: quoted, cut short, and with no control characters. */
export function quote(value: unknown): string {
  const text = typeof value === "number" ? String(value) : JSON.stringify(value) ?? "nothing";
  return printable(text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME)}…` : text)
    .replaceAll("\u00a0", "\\u00a0");
}

/** Spells out control characters, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The name that `wrong` was most likely meant to be, if any is close. Letter case is ignored. */
export function nearest(wrong: string, names: Iterable<string>): string | undefined {
  if (wrong.length > LONGEST_NAME) return undefined;
  const typed = wrong.toLowerCase();
  let best: string | undefined;
  let fewestEdits = Infinity;
  for (const name of names) {
    const valid = name.toLowerCase();
    const edits = distance(typed, valid);
    const close = edits <= Math.min(Math.max(2, valid.length / 3), valid.length / 2) ||
      (Math.min(typed.length, valid.length) >= 4 &&
        (valid.includes(typed) || typed.includes(valid)));
    if (close && edits < fewestEdits) [best, fewestEdits] = [name, edits];
  }
  return best;
}

/** The hint for an unknown name: the nearest valid one, or else what there is to choose from. */
export function suggest(wrong: string, names: Iterable<string>): string {
  const all = [...names];
  const meant = nearest(wrong, all);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  if (all.length === 0) return "There are none.";
  const rest = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : "";
  return `Choose from ${all.slice(0, MOST_LISTED).map(quote).join(", ")}${rest}.`;
}
