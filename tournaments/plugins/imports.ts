import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { InputError, type Place } from "../../arenas/errors.ts";
import { shortPath } from "../read_source.ts";

/** What `deno info --json` says of a module graph, as far as it is read here. */
interface Graph {
  readonly modules: readonly {
    readonly specifier: string;
    readonly error?: string;
    readonly dependencies?: readonly Dependency[];
  }[];
  readonly npmPackages?: Readonly<Record<string, unknown>>;
}

interface Dependency {
  readonly specifier: string;
  readonly isDynamic?: boolean;
  /** Left out of an import of types alone. */
  readonly code?: {
    readonly specifier?: string;
    readonly span: { readonly start: { readonly line: number; readonly character: number } };
  };
}

const HOW_TO_IMPORT = 'A plug-in can import "skirmish", its own files by relative path, ' +
  '"npm:name@version" and "node:name".';

/** The library is hashed by its arenas' versions, so the walk stops at it. */
const LIBRARY = new URL("../../mod.ts", import.meta.url).href;
const EMPTY = "data:text/javascript,";
const IMPORT_MAP = JSON.stringify({ imports: { skirmish: EMPTY, [LIBRARY]: EMPTY } });

/** Every local module and npm package that a module imports. None of its code is run. */
export async function importsOf(path: string): Promise<{ paths: string[]; packages: string[] }> {
  const entry = pathToFileURL(path).href;
  const graph = await graphOf(entry, shortPath(path));
  const modules = new Map(graph.modules.map((module) => [module.specifier, module]));
  const found = new Set([entry]);
  for (const url of found) {
    const { error, dependencies = [] } = modules.get(url) ?? {};
    const file = shortPath(fileURLToPath(url));
    if (error) throw parseError(error, file);
    for (const { specifier, code, isDynamic } of dependencies) {
      const target = code?.specifier ?? "";
      if (!code || /^(npm|node|data):/.test(target)) continue;
      const { line, character } = code.span.start;
      const place = { file, line: line + 1, column: character + 1 };
      const missing = modules.get(target)?.error?.startsWith("Module not found");
      if (target.startsWith("file:") && !missing) found.add(target);
      else if (!isDynamic) throw importError(specifier, place, missing);
    }
  }
  const paths = [...found].map((url) => fileURLToPath(url));
  return { paths, packages: Object.keys(graph.npmPackages ?? {}).sort() };
}

async function graphOf(entry: string, file: string): Promise<Graph> {
  const importMap = `--import-map=data:application/json,${encodeURIComponent(IMPORT_MAP)}`;
  const flags = ["--json", "--no-config", "--no-lock", "--no-remote", "--node-modules-dir=none"];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["info", ...flags, importMap, entry],
  }).output();
  const decoder = new TextDecoder();
  if (!success) throw parseError(decoder.decode(stderr), file);
  const graph: Graph = JSON.parse(decoder.decode(stdout));
  const lost = graph.modules.find(({ specifier, error }) => error && specifier.startsWith("npm:"));
  if (lost) throw parseError(lost.error!, file);
  return graph;
}

function importError(specifier: string, place: Place, missing?: boolean): InputError {
  const problem = `cannot import ${JSON.stringify(specifier)}`;
  return missing
    ? new InputError(`${problem}: there is no such file`, { place })
    : new InputError(problem, { place, hint: HOW_TO_IMPORT });
}

function parseError(report: string, file: string): InputError {
  const text = stripVTControlCharacters(report).trim().replace(/^error: /, "");
  const [, line, column] = text.match(/ at file:\S+:(\d+):(\d+)/)?.map(Number) ?? [];
  const problem = text.split("\n")[0].replace(/ at file:.*/, "");
  return new InputError(problem, { place: { file, line, column } });
}
