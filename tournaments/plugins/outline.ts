/** The keys that lead from a plug-in to one of its functions. */
export type Route = readonly (string | number)[];

const MARKER = "\0function";
/** Declarations lie no deeper than this, and whatever else a plug-in holds may be circular. */
const DEEPEST = 12;

/** A value as plain data, with each function replaced by a marker that says where it was. */
export function outlineOf(value: unknown, route: Route = [], within: unknown[] = []): unknown {
  if (typeof value === "function") return { [MARKER]: route };
  if (typeof value !== "object" || value === null) return value;
  if (route.length > DEEPEST || within.includes(value) || ArrayBuffer.isView(value)) return null;
  const inner = (item: unknown, key: string | number): unknown =>
    outlineOf(item, [...route, key], [...within, value]);
  if (Array.isArray(value)) return value.map(inner);
  // An instance of a class has its methods on its prototype.
  const methods = ["create", "inspect", "body", "read", "of"].filter((key) => key in value);
  const keys = [...new Set([...Object.keys(value), ...methods])];
  return Object.fromEntries(keys.map((key) => [key, inner(Reflect.get(value, key), key)]));
}

/** Turns an outline's markers into functions that hand their calls to `invoke`. */
export function standInOf(
  outline: unknown,
  invoke: (route: Route, args: unknown[]) => Promise<unknown>,
): unknown {
  if (typeof outline !== "object" || outline === null) return outline;
  if (Array.isArray(outline)) return outline.map((item) => standInOf(item, invoke));
  if (MARKER in outline) return (...args: unknown[]) => invoke(outline[MARKER] as Route, args);
  const entries = Object.entries(outline).map(([key, item]) => [key, standInOf(item, invoke)]);
  return Object.fromEntries(entries);
}
