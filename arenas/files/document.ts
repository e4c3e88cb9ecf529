import {
  Composer,
  CST,
  type Document as YamlDocument,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
} from "yaml";
import { InputError, type Place } from "../errors.ts";
import type { Json, JsonObject } from "../json.ts";
import type { Source } from "../settings.ts";
import { printable, quote } from "./nearest.ts";
import { checkSource, MAX_FILE_SIZE } from "./source.ts";

/** The most characters in a YAML or JSON file. */
export const MAX_DOCUMENT_SIZE = 500_000;
/** The most keys and values in a file once its aliases are written out. */
export const MAX_VALUES = 50_000;
/** The most aliases in a file. */
export const MAX_ALIASES = 1_000;
/** How deep lists and mappings may nest. */
export const MAX_DEPTH = 200;

/** Causes that the parser's own message would not lead a user to. */
const PASTING_SLIPS: readonly (readonly [RegExp, string])[] = [
  [/\u00a0/, "this is a no-break space, where YAML needs an ordinary one"],
  [/(?<=^| )\/\/ /m, 'a comment starts with "#", not with "//"'],
  [/^```/m, "this line is Markdown's fence, and no part of the data"],
];

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** Plain data that knows where each of its values was written. */
export interface Document {
  readonly value: Json;
  /** The place of the value at `path`, or of the nearest thing around it that exists. */
  placeOf(path: Path): Place;
  /** The place of the last key of `path`. */
  placeOfKey(path: Path): Place;
}

/** One reader may look at a file to tell its kind, and another then read it. */
const documents = new WeakMap<Source, Document>();

/** Reads YAML, of which JSON is a part. Throws an `InputError` with the place of any fault. */
export function readDocument(source: Source): Document {
  if (!documents.has(source)) documents.set(source, parse(source));
  return documents.get(source)!;
}

function parse(source: Source): Document {
  checkSource(source, MAX_DOCUMENT_SIZE);
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: source.name, line, column: col };
  };
  const placeOfNode = (node: unknown): Place =>
    isNode(node) && node.range ? placeAt(node.range[0]) : { file: source.name };

  const text = source.text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // The library's check for keys given twice takes quadratic time, so `plainData` makes its own.
  const [parsed, second] = new Composer({ stringKeys: true, uniqueKeys: false })
    .compose(tokensOf(text, lineCounter, placeAt), true, text.length);
  const [error] = [...parsed.errors, ...parsed.warnings];
  if (error || isScalar(parsed.contents)) {
    for (const [pattern, problem] of PASTING_SLIPS) {
      const offset = text.search(pattern);
      if (offset >= 0) throw new InputError(problem, { place: placeAt(offset) });
    }
  }
  if (error) {
    const problem = `not valid YAML or JSON: ${printable(error.message.slice(0, 200))}`;
    throw new InputError(problem, { place: placeAt(error.pos[0]) });
  }
  if (second?.contents && !(isScalar(second.contents) && second.contents.value === null)) {
    const place = placeAt(second.range[0]);
    throw new InputError("a second document starts here, and a file may hold only one", { place });
  }
  const targets = targetsOf(parsed);
  return {
    value: plainData(parsed.contents, targets, placeOfNode),
    placeOf: (path) => placeOfNode(find(parsed.contents, targets, path).value),
    placeOfKey: (path) => placeOfNode(find(parsed.contents, targets, path).key),
  };
}

/** A document for data that was never in a file. Every place in it is just `name`. */
export function documentOf(value: Json, name: string): Document {
  const placeOf = (): Place => ({ file: name });
  return { value, placeOf, placeOfKey: placeOf };
}

/** True for a mapping, as opposed to a list or a single value. */
export function isMapping(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What lies at `path` within `value`, if anything does. */
export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(
    (inner, step) => Object.hasOwn(Object(inner), step) ? Object(inner)[step] : undefined,
    value,
  );
}

const TOO_DEEP = `lists and mappings nest deeper than the limit of ${MAX_DEPTH}`;
const TOO_MANY = `with its aliases written out, the file passes the limit of ${MAX_VALUES} values`;

/** The node that each alias stands for. */
type Targets = ReadonlyMap<unknown, unknown>;

/** Parses as the library would, but stops at the first stray token or as soon as a limit is passed. */
function* tokensOf(
  text: string,
  lines: LineCounter,
  placeAt: (offset: number) => Place,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  const refuse = (problem: string): never => {
    throw new InputError(problem, { place: placeAt(parser.offset) });
  };
  let [scalars, aliases] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    const type = CST.tokenType(lexeme);
    if (type?.endsWith("scalar") && ++scalars > MAX_VALUES) refuse(TOO_MANY);
    if (type === "alias" && ++aliases > MAX_ALIASES) {
      refuse(`more aliases than the limit of ${MAX_ALIASES}`);
    }
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    // The stack also holds the document and the value at hand.
    if (parser.stack.length > MAX_DEPTH + 2) refuse(TOO_DEEP);
  }
  yield* parser.end();
}

function targetsOf(parsed: YamlDocument): Targets {
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(parsed, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

/** Writes out aliases and `<<` merges, within the limits. */
function plainData(root: unknown, targets: Targets, placeOf: (node: unknown) => Place): Json {
  let values = 0;
  let characters = 0;
  const refuse = (node: unknown, problem: string): never => {
    throw new InputError(problem, { place: placeOf(node) });
  };

  function convert(node: unknown, depth: number): Json {
    if (depth > MAX_DEPTH) refuse(node, TOO_DEEP);
    if (++values > MAX_VALUES) refuse(node, TOO_MANY);
    if (isAlias(node)) {
      const target = targets.get(node) ?? refuse(node, `no anchor is named ${quote(node.source)}`);
      return convert(target, depth);
    }
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    if (isMap(node)) {
      const entries = new Map<string, Json>();
      for (const { key, value } of node.items) {
        const name = nameOf(key);
        values++;
        if (entries.has(name)) refuse(key, `the key ${quote(name)} is given twice`);
        entries.set(name, convert(value, depth + 1));
      }
      const merged = [entries.get("<<") ?? []].flat().reverse() as JsonObject[];
      if (!merged.every(isMapping)) refuse(node, `"<<" merges only mappings`);
      entries.delete("<<");
      return Object.fromEntries([...merged.flatMap((part) => Object.entries(part)), ...entries]);
    }
    const value = isScalar(node) ? node.value : node;
    if (typeof value === "string" && (characters += value.length) > MAX_FILE_SIZE) {
      refuse(
        node,
        `with its aliases written out, the file passes the limit of ${MAX_FILE_SIZE} characters`,
      );
    }
    const plain = value === null || typeof value === "string" || typeof value === "boolean" ||
      Number.isFinite(value);
    return plain ? value as Json : refuse(node, "expected text, true, false or a finite number");
  }
  return convert(root, 0);
}

function nameOf(key: unknown): string {
  return isScalar(key) ? String(key.value) : "";
}

function find(root: unknown, targets: Targets, path: Path): { key: unknown; value: unknown } {
  let found: { key: unknown; value: unknown } = { key: root, value: root };
  for (const step of path) {
    const node = targets.get(found.value) ?? found.value;
    const next = isMap(node)
      ? node.items.find(({ key }) => nameOf(key) === String(step))
      : isSeq(node) && { key: node.items[Number(step)], value: node.items[Number(step)] };
    if (!next || !next.key) break;
    found = { key: next.key, value: next.value ?? next.key };
  }
  return found;
}
