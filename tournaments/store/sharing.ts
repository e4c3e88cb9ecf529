/** Text up to this long is written wherever it occurs. */
const SHORT_TEXT = 80;

/**
 * Plain data as JSON in which what is shared, such as the map of a thousand matchups, stands once.
 * It is a list of nodes that ends with the root; within a node, `[n]` stands for node `n`.
 */
export function stringifyShared(root: object): string {
  const nodes: unknown[] = [];
  const numbers = new Map<unknown, number>();
  const refer = (value: unknown): unknown => {
    const isLong = typeof value === "string" && value.length > SHORT_TEXT;
    if (!isLong && (typeof value !== "object" || !value)) return value;
    if (!numbers.has(value)) numbers.set(value, nodes.push(mapChildren(value, refer)) - 1);
    return [numbers.get(value)];
  };
  refer(root);
  return JSON.stringify(nodes);
}

/** Reads what `stringifyShared` wrote. What was shared is shared again. */
export function parseShared(text: string): unknown {
  const nodes: unknown[] = JSON.parse(text);
  const follow = (value: unknown): unknown => Array.isArray(value) ? nodes[value[0]] : value;
  nodes.forEach((node, index) => nodes[index] = mapChildren(node, follow));
  return nodes.at(-1);
}

function mapChildren(node: unknown, change: (child: unknown) => unknown): unknown {
  if (typeof node !== "object" || !node) return node;
  if (Array.isArray(node)) return node.map((child) => change(child));
  return Object.fromEntries(Object.entries(node).map(([key, child]) => [key, change(child)]));
}
