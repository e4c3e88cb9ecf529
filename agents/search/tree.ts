/** The node that stands for the decision at hand. No node has it as a child. */
export const ROOT = 0;

/** What `Tree.child` returns for an action that has not been tried. */
export const UNTRIED = 0;

/**
 * A search tree of fixed capacity, whose edges are a seat's action.
 *
 * Hidden cards and chance give a node different seats and legal actions on each visit, so its
 * children are found through one hash table, not kept in a list of their own.
 */
export class Tree {
  /** The playouts that went through each node. */
  readonly visits: Int32Array;
  /** The playouts that could have gone through it. */
  readonly offers: Int32Array;
  /** What its playouts came to, for the side that chose it. */
  readonly worth: Float64Array;
  readonly parent: Int32Array;
  /** The seat that chose it. */
  readonly seat: Int32Array;

  readonly #action: Int32Array;
  readonly #slots: Int32Array;
  readonly #codes = new Map<unknown, number>();
  #size = 1;

  /** `capacity` counts the nodes below the root. */
  constructor(capacity: number) {
    this.visits = new Int32Array(capacity + 1);
    this.offers = new Int32Array(capacity + 1);
    this.worth = new Float64Array(capacity + 1);
    this.parent = new Int32Array(capacity + 1);
    this.seat = new Int32Array(capacity + 1);
    this.#action = new Int32Array(capacity + 1);
    this.#slots = new Int32Array(4 << (32 - Math.clz32(capacity)));
  }

  /** Leaves only the root. */
  clear(): void {
    this.#size = 1;
    this.#slots.fill(UNTRIED);
    if (this.#codes.size > 0) this.#codes.clear();
  }

  /** The node that `seat`'s `action` leads to from `node`, or `UNTRIED`. */
  child(node: number, seat: number, action: unknown): number {
    return this.#slots[this.#slotOf(node, seat, this.codeOf(action))];
  }

  /** Adds the child for an action that has not been tried, and returns it. */
  grow(node: number, seat: number, action: unknown): number {
    const code = this.codeOf(action);
    const child = this.#size++;
    this.#slots[this.#slotOf(node, seat, code)] = child;
    this.#action[child] = code;
    this.parent[child] = node;
    this.seat[child] = seat;
    this.visits[child] = 0;
    this.offers[child] = 1;
    this.worth[child] = 0;
    return child;
  }

  #slotOf(node: number, seat: number, code: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(node, 0x2c1b3c6d) + (seat << 20) + code | 0, 0x735a2d97);
    for (let slot = (hash ^ (hash >>> 15)) & mask;; slot = (slot + 1) & mask) {
      const child = slots[slot];
      if (child === UNTRIED) return slot;
      if (this.parent[child] === node && this.#action[child] === code) {
        if (this.seat[child] === seat) return slot;
      }
    }
  }

  /** A whole number is its own code. Any other action gets a negative one, by its content. */
  codeOf(action: unknown): number {
    if (typeof action === "number" && (action & 0x7fffffff) === action) return action;
    const key = typeof action === "object" ? JSON.stringify(action) : action;
    let code = this.#codes.get(key);
    if (code === undefined) this.#codes.set(key, code = -1 - this.#codes.size);
    return code;
  }
}
