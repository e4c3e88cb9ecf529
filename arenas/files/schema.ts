import type { z } from "zod";
import { InputError } from "../errors.ts";
import { type Document, type Path, valueAt } from "./document.ts";
import { quote, suggest } from "./nearest.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  array: "a list",
  tuple: "a list",
  object: "a mapping",
  record: "a mapping",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

/**
 * Checks the value at `path` of a document against a zod schema. The first fault becomes an
 * `InputError` with its place and the nearest valid name. A message that the schema gives for a
 * check of its own, as with `refine`, is shown as it is.
 */
export function checkShape<Schema extends z.ZodType>(
  schema: Schema,
  document: Document,
  path: Path = [],
): z.output<Schema> {
  if (document.value === null) {
    throw new InputError("the file is empty", { place: document.placeOf([]) });
  }
  refusePrototypeKeys(valueAt(document.value, path), path, document);
  const keysAllowed = new Map<string, string[]>();
  const result = schema.safeParse(valueAt(document.value, path), {
    error: (issue) => {
      if (issue.code === "unrecognized_keys") {
        keysAllowed.set(issue.keys[0], Object.keys((issue.inst as z.ZodObject).shape));
      }
      return "";
    },
  });
  if (result.success) return result.data;

  const { issue, at } = likeliest(result.error.issues, path);
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    throw new InputError(`unknown key ${quote(key)}`, {
      place: document.placeOfKey([...at, key]),
      hint: suggest(key, keysAllowed.get(key) ?? []),
    });
  }
  const place = document.placeOf(at);
  if (issue.message) throw new InputError(issue.message, { place });
  const value = valueAt(document.value, at);
  if (value === undefined) throw new InputError(`${nameOf(at)} is missing`, { place });
  if (issue.code === "too_big" && Array.isArray(value)) {
    const problem = `${
      nameOf(at)
    } has ${value.length} items, more than the limit of ${issue.maximum}`;
    throw new InputError(problem, { place });
  }
  const misspelt = issue.code === "invalid_value" && typeof value === "string";
  throw new InputError(`${nameOf(at)} must be ${wanted(issue)}, not ${quote(value)}`, {
    place,
    hint: misspelt ? suggest(value, issue.values.map(String)) : undefined,
  });
}

/** zod passes over this one key without a word, so its value would go unchecked. */
function refusePrototypeKeys(value: unknown, path: Path, document: Document): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (key === "__proto__") {
      const place = document.placeOfKey([...path, key]);
      throw new InputError(`${quote(key)} cannot be a key`, { place });
    }
    if (typeof inner === "object") refusePrototypeKeys(inner, [...path, key], document);
  }
}

/** A misspelt key explains a missing one; of a union's forms, the one that fits best is meant. */
function likeliest(issues: readonly Issue[], path: Path): { issue: Issue; at: Path } {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const at = [...path, ...issue.path];
  if (issue.code === "invalid_key") return { issue: issue.issues[0], at };
  if (issue.code !== "invalid_union" || issue.message) return { issue, at };
  const forms = issue.errors.filter((form) => !isOtherKind(form));
  if (forms.length === 0) return { issue, at };
  return likeliest(forms.sort((a, b) => faultsIn(a) - faultsIn(b))[0], at);
}

function isOtherKind([{ code, path }]: readonly Issue[]): boolean {
  return (code === "invalid_type" || code === "invalid_value") && path.length === 0;
}

function faultsIn(form: readonly Issue[]): number {
  return form.reduce((sum, issue) => sum + ("keys" in issue ? issue.keys.length : 1), 0);
}

function wanted(issue: Issue): string {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[issue.expected] ?? issue.expected;
    case "invalid_value":
      return issue.values.map(quote).join(" or ");
    case "invalid_union":
      return [...new Set(issue.errors.map(([first]) => wanted(first)))].join(" or ") ||
        "one of its documented forms";
    case "too_small":
      return sized(issue.origin, `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`);
    case "too_big":
      return sized(issue.origin, `${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`);
    default:
      return "in its documented form";
  }
}

function sized(origin: string, bound: string): string {
  if (origin === "array") return `a list of ${bound}`;
  return origin === "string" ? `text with a length of ${bound}` : bound;
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return "the file";
  return typeof last === "number"
    ? `item ${last + 1} of ${nameOf(path.slice(0, -1))}`
    : quote(last);
}
