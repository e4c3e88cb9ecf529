import type { Source } from "../settings.ts";

/**
 * Tells a spreadsheet from YAML or JSON by its content, since people save either under any
 * extension. A spreadsheet has a cell that is just `heading`, or else no list or mapping at all.
 */
export function isSpreadsheet({ text }: Source, heading: string): boolean {
  const cell = new RegExp(
    `(^|[,;\\t|]) {0,80}"? {0,80}${heading} {0,80}"? {0,80}([,;\\t|]|$)`,
    "im",
  );
  const content = text.replace(/^\ufeff/, "").replace(/^#.*/gm, "");
  return cell.test(content) || !/:|^[-[{]/m.test(content);
}
