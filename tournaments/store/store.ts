import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { DatabaseSync, SQLInputValue, SQLOutputValue, StatementSync } from "node:sqlite";
import { InputError } from "../../arenas/errors.ts";
import { RunError } from "../execution/errors.ts";
import type { Batch, KeptTrack } from "../execution/job.ts";
import type { Span } from "../execution/spans.ts";
import type { Plan } from "../plan.ts";
import type { Fault } from "../results.ts";
import { packPieces, unpackColumns } from "./columns.ts";
import { checksumOf, closeAfterWriting, openChecked, openForWriting, TABLES } from "./database.ts";
import { parseShared, stringifyShared } from "./sharing.ts";
import { type Shard, WHOLE } from "./shards.ts";

/** A batch as the store keeps it, apart from its tracks. */
export type StoredBatch = Omit<Batch, "tracks">;

/** The batches that overlap a span. They never overlap each other, so one at most starts before. */
const OVERLAPPING = `FROM batches WHERE key = ?1 AND first < ?3 AND first + count > ?2
  AND first >= coalesce((SELECT max(first) FROM batches WHERE key = ?1 AND first <= ?2), 0)
  ORDER BY first`;

/** One SQLite file: the latest plan, and every batch that was played in it, by matchup key. */
export class Store implements Disposable {
  /** "" for a temporary store. */
  readonly file: string;
  readonly #database: DatabaseSync;
  readonly #close: () => void;
  readonly #statements = new Map<string, StatementSync>();

  private constructor(file: string, database: DatabaseSync, close: () => void) {
    this.file = file;
    this.#database = database;
    this.#close = close;
  }

  /** Opens a stored run. Throws an `InputError` if there is none, or it is damaged. */
  static read(file: string): Store {
    const database = existsSync(file) ? openChecked(file) : undefined;
    if (database) return new Store(file, database, () => database.close());
    throw new InputError("there is no stored run here", {
      place: { file: dirname(file) },
      hint: 'Give the folder that "skirmish run" wrote to.',
    });
  }

  /** Opens or creates a store, as its only writer. With no file it is a temporary one. */
  static write(file: string = ""): Store {
    const lock = file ? takeLock(file) : undefined;
    try {
      if (file && existsSync(file)) openChecked(file)?.close();
      const database = writing(file, () => openForWriting(file));
      return new Store(file, database, () => {
        closeAfterWriting(database);
        lock?.close();
      });
    } catch (error) {
      lock?.close();
      throw error;
    }
  }

  /** The plan that was last kept, and the share of it that this store is for. */
  kept(): { plan: Plan; shard: Shard } | undefined {
    const [row] = this.#rows<{ shard: number; shards: number; json: string }>("SELECT * FROM plan");
    if (!row) return undefined;
    return { plan: parseShared(row.json) as Plan, shard: { index: row.shard, count: row.shards } };
  }

  keep(plan: Plan, shard: Shard = WHOLE): void {
    this.#transact(() => {
      this.#database.exec("DELETE FROM plan");
      this.#insert("plan", [shard.index, shard.count, stringifyShared(plan)]);
    });
  }

  /** Stores a batch whole or not at all. Rounds that are already here stay; returns the new ones. */
  add(key: string, batch: Batch): number {
    return this.#transact(() => {
      let added = 0;
      for (const gap of this.gaps(key, batch)) {
        const { first, count, fault, data } = partOf(batch, gap);
        this.#insert("batches", [key, first, count, fault ? JSON.stringify(fault) : null, data]);
        added += count;
      }
      for (const { round, drawn, data } of batch.tracks) {
        this.#insert("tracks", [key, round, Number(drawn), data]);
      }
      return added;
    });
  }

  /** Deletes all that is stored under a key. */
  forget(key: string): void {
    this.#transact(() => {
      this.#statement("DELETE FROM batches WHERE key = ?").run(key);
      this.#statement("DELETE FROM tracks WHERE key = ?").run(key);
    });
  }

  /** The parts of a span that are not stored, in order. */
  gaps(key: string, { first, count }: Span): Span[] {
    const end = first + count;
    const stored = this.#rows<Span>(`SELECT first, count ${OVERLAPPING}`, key, first, end);
    const gaps: Span[] = [];
    for (const next of [...stored, { first: end, count: 0 }]) {
      if (next.first > first) gaps.push({ first, count: next.first - first });
      first = next.first + next.count;
    }
    return gaps;
  }

  /** The batches that hold any of a span, in order. */
  batches(key: string, { first, count }: Span): StoredBatch[] {
    const query = `SELECT first, count, fault, data ${OVERLAPPING}`;
    return this.#rows<Span & { fault: string | null; data: Uint8Array }>(
      query,
      key,
      first,
      first + count,
    ).map((row) => ({ ...row, fault: row.fault ? JSON.parse(row.fault) : undefined }));
  }

  /** Every fault that was seen, in round order. Some may come after a withdrawal. */
  faults(key: string): Fault[] {
    const query = "SELECT fault FROM batches WHERE key = ? AND fault IS NOT NULL ORDER BY first";
    return this.#rows<{ fault: string }>(query, key).map(({ fault }) => JSON.parse(fault));
  }

  /** The rounds that have a track, in order. */
  tracked(key: string): Omit<KeptTrack, "data">[] {
    const query = "SELECT round, drawn FROM tracks WHERE key = ? ORDER BY round";
    return this.#rows<{ round: number; drawn: number }>(query, key)
      .map(({ round, drawn }) => ({ round, drawn: drawn === 1 }));
  }

  /** Their numbers alone, which the index gives without a page being read for each. */
  trackedRounds(key: string): number[] {
    const query = "SELECT round FROM tracks WHERE key = ? ORDER BY round";
    return this.#rows<{ round: number }>(query, key).map(({ round }) => round);
  }

  track(key: string, round: number): Uint8Array {
    const query = "SELECT data FROM tracks WHERE key = ? AND round = ?";
    return this.#rows<{ data: Uint8Array | null }>(query, key, round)[0]?.data ?? new Uint8Array();
  }

  [Symbol.dispose](): void {
    if (this.#database.isOpen) this.#close();
  }

  #insert(table: keyof typeof TABLES, values: SQLOutputValue[]): void {
    const marks = TABLES[table].map(() => "?");
    this.#statement(`INSERT OR REPLACE INTO ${table} VALUES (?, ${marks})`)
      .run(checksumOf(values), ...values);
  }

  #transact<Result>(work: () => Result): Result {
    const database = this.#database;
    return writing(this.file, () => {
      database.exec("BEGIN IMMEDIATE");
      try {
        const result = work();
        database.exec("COMMIT");
        return result;
      } finally {
        if (database.isTransaction) database.exec("ROLLBACK");
      }
    });
  }

  #rows<Row>(query: string, ...values: SQLInputValue[]): Row[] {
    return this.#statement(query).all(...values) as Row[];
  }

  #statement(query: string): StatementSync {
    let statement = this.#statements.get(query);
    if (!statement) this.#statements.set(query, statement = this.#database.prepare(query));
    return statement;
  }
}

function partOf(batch: StoredBatch, { first, count }: Span): StoredBatch {
  if (count === batch.count) return batch;
  const columns = unpackColumns(batch.data, batch.count);
  const data = packPieces([{ columns, skip: first - batch.first, count }]);
  const fault = batch.fault?.round === first + count - 1 ? batch.fault : undefined;
  return { first, count, data, fault };
}

/** The system lets go of the lock however the process ends, so none is ever stale. */
function takeLock(file: string): Deno.FsFile {
  const folder = dirname(file);
  try {
    Deno.mkdirSync(folder, { recursive: true });
    const lock = Deno.openSync(`${file}.lock`, { create: true, write: true });
    if (lock.tryLockSync(true)) return lock;
    lock.close();
  } catch (error) {
    throw new InputError(`cannot write in this folder: ${(error as Error).message}`, {
      place: { file: folder },
    });
  }
  throw new InputError("another run is using this folder", {
    place: { file: folder },
    hint: "Wait for it to end, or give --out another folder.",
  });
}

function writing<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SQLITE_ERROR") throw error;
    throw new RunError(
      `cannot write ${file || "the temporary store"}: ${(error as Error).message}\n` +
        "  The rounds stored so far are safe. Once there is room, the same command goes on.",
    );
  }
}
