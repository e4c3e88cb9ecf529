/** Lines of agents' own output that are shown, and characters of each. */
const MOST_LINES = 40;
const LONGEST_LINE = 500;

/** Passes on the first lines that agents print, since a million rounds' worth would help nobody. */
export function outputFilter(onNotice: (text: string) => void): (text: string) => void {
  let shown = 0;
  return (text) => {
    if (shown > MOST_LINES) return;
    for (const line of text.split(/\r?\n/).filter(Boolean)) {
      if (shown++ === MOST_LINES) return onNotice("Agents print more, which is not shown.");
      onNotice(`agent: ${line.slice(0, LONGEST_LINE)}`);
    }
  };
}
