/** Consecutive rounds. */
export interface Span {
  readonly first: number;
  readonly count: number;
}

/** How many rounds some spans hold. */
export function roundsIn(spans: readonly Pick<Span, "count">[]): number {
  return spans.reduce((sum, { count }) => sum + count, 0);
}

/** Spans in order, with the empty ones dropped and those that touch made one. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.first - b.first)) {
    if (span.count <= 0) continue;
    const last = joined.at(-1);
    if (!last || last.first + last.count < span.first) joined.push(span);
    else {
      const count = Math.max(last.count, span.first + span.count - last.first);
      joined[joined.length - 1] = { first: last.first, count };
    }
  }
  return joined;
}
