/** A user's files that decide results. Only `hashes` belongs in a matchup's key. */
export interface FileSet {
  /** Where they lie on this machine: the deepest folder that holds them all. */
  readonly folder: string;
  /** The SHA-256 of each file, by its path from `folder`, with forward slashes. */
  readonly hashes: Readonly<Record<string, string>>;
}

/** A user's module: an agent, an arena or script verbs. */
export interface PluginReference {
  readonly kind: "plugin";
  /** The module's path from `files.folder`. */
  readonly entry: string;
  /** The module, every local module that it imports, and the `files` listed for it. */
  readonly files: FileSet;
  /** The npm packages that it imports, as `name@version`. */
  readonly packages: readonly string[];
}

/** A program that plays by the JSON-lines protocol. */
export interface CommandReference {
  readonly kind: "command";
  /** What faults and replays call it. */
  readonly name: string;
  readonly command: readonly string[];
  /** Where it runs, as a path from `files.folder`: the experiment's folder. */
  readonly directory: string;
  /** With no hashes nothing says what the program does, so its rounds must not be reused. */
  readonly files: FileSet;
}

type Visit = (files: FileSet) => FileSet;

/** The parts of a recipe that hold users' data, in which nothing may pass for a reference. */
const DATA = new Set(["rules", "stages", "options", "equipment", "script"]);

/** Where each file of a set lies on this machine. */
export function pathsOf({ folder, hashes }: FileSet): string[] {
  return Object.keys(hashes).map((name) => `${folder}/${name}`);
}

/** True for a path that names a plug-in. */
export function isModulePath(path: string): boolean {
  return /\.(m?[jt]s|[jt]sx)$/i.test(path);
}

/** Every plug-in and command that plain data, such as a recipe, refers to. */
export function referencesIn(value: unknown): (PluginReference | CommandReference)[] {
  if (isReference(value)) return [value];
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, item]) => DATA.has(key) ? [] : referencesIn(item));
}

/** The same recipe with its files elsewhere. With `() => ""` it is fit to be hashed for a key. */
export function relocated<Value>(value: Value, folderOf: (files: FileSet) => string): Value {
  return mapFiles(value, (files) => ({ ...files, folder: folderOf(files) })) as Value;
}

function mapFiles(value: unknown, visit: Visit): unknown {
  if (isReference(value)) return { ...value, files: visit(value.files) };
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map((item) => mapFiles(item, visit));
  const entries = Object.entries(value).map((
    [key, item],
  ) => [key, DATA.has(key) ? item : mapFiles(item, visit)]);
  return Object.fromEntries(entries);
}

function isReference(value: unknown): value is PluginReference | CommandReference {
  const { kind, files } = Object(value);
  return (kind === "plugin" || kind === "command") && typeof files?.folder === "string";
}
