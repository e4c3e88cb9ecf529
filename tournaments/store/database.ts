import { existsSync } from "node:fs";
import { DatabaseSync, type SQLOutputValue } from "node:sqlite";
import { crc32 } from "node:zlib";
import { InputError } from "../../arenas/errors.ts";
import { RunError } from "../execution/errors.ts";
import { release } from "../slab.ts";

/** Raised whenever a table, the packing of columns or the format of tracks changes. */
export const STORE_FORMAT = 1;

/** "SKRM": what tells a store from any other SQLite file. */
const APPLICATION_ID = 0x534b524d;

/** Each table's columns, in the order in which a row's checksum covers them. */
export const TABLES = {
  plan: ["shard", "shards", "json"],
  batches: ["key", "first", "count", "fault", "data"],
  tracks: ["key", "round", "drawn", "data"],
} as const;

const SCHEMA = `
  BEGIN;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${STORE_FORMAT};
  CREATE TABLE plan (checksum INTEGER, shard INTEGER, shards INTEGER, json TEXT);
  CREATE TABLE batches (
    checksum INTEGER, key TEXT, first INTEGER, count INTEGER, fault TEXT, data BLOB);
  CREATE UNIQUE INDEX batches_in_order ON batches (key, first, count);
  CREATE INDEX faults_in_order ON batches (key, first) WHERE fault IS NOT NULL;
  CREATE TABLE tracks (checksum INTEGER, key TEXT, round INTEGER, drawn INTEGER, data BLOB);
  CREATE UNIQUE INDEX tracks_in_order ON tracks (key, round);
  COMMIT;`;

/** SQLite's primary result codes for a file that is not as it was written. */
const DAMAGE_CODES = [1, 11, 26];

/** The CRC-32 of a row: of its other values as a JSON list, and then of its blob. */
export function checksumOf(values: readonly SQLOutputValue[]): number {
  const blob = values.find((value) => value instanceof Uint8Array);
  const checksum = crc32(JSON.stringify(values.filter((value) => value !== blob)));
  return blob?.length ? crc32(blob, checksum) : checksum;
}

/**
 * Opens a store that exists and checks all of it, without changing it. Returns nothing for an empty
 * file, which is what a run leaves that was killed as it began.
 */
export function openChecked(file: string): DatabaseSync | undefined {
  let database: DatabaseSync | undefined;
  try {
    // Only a writer can undo what a killed process left in a rollback journal.
    database = new DatabaseSync(file, { readOnly: !existsSync(`${file}-journal`) });
    database.exec("PRAGMA busy_timeout = 10000");
    if (valueOf(database, "SELECT count(*) FROM sqlite_schema") === 0) {
      return void database.close();
    }
    checkFormat(database, file);
    checkRows(database, file);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof InputError) throw error;
    const { errcode = 1, message } = error as Error & { errcode?: number };
    if (DAMAGE_CODES.includes(errcode & 255)) throw damaged(file, message);
    throw new RunError(`cannot read ${file}: ${message}`);
  }
}

/** Opens a store for writing, and gives an empty one its tables. "" is a temporary store. */
export function openForWriting(file: string): DatabaseSync {
  const database = new DatabaseSync(file);
  try {
    database.exec(`
      PRAGMA busy_timeout = 10000; PRAGMA page_size = 16384;
      PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL`);
    if (valueOf(database, "PRAGMA user_version") === 0) database.exec(SCHEMA);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Leaves the store as one file, which can be copied, or read where nothing can be written. */
export function closeAfterWriting(database: DatabaseSync): void {
  try {
    database.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE");
  } catch {
    // A reader has it open, or the disk is full. The log beside it keeps every batch.
  }
  database.close();
}

function checkFormat(database: DatabaseSync, file: string): void {
  if (valueOf(database, "PRAGMA application_id") !== APPLICATION_ID) {
    throw new InputError("this is not a Skirmish store", {
      place: { file },
      hint: "It was left untouched. Use another folder.",
    });
  }
  const format = Number(valueOf(database, "PRAGMA user_version"));
  if (format > STORE_FORMAT) {
    throw new InputError(
      `the store has format ${format}, and this Skirmish reads formats up to ${STORE_FORMAT}`,
      { place: { file }, hint: "It was left untouched. Update Skirmish, or use another folder." },
    );
  }
  if (format < 1) throw damaged(file, "it has no format version");
}

function checkRows(database: DatabaseSync, file: string): void {
  if (valueOf(database, "PRAGMA integrity_check(1)") !== "ok") {
    throw damaged(file, "SQLite's integrity check fails");
  }
  for (const [table, columns] of Object.entries(TABLES)) {
    for (const row of database.prepare(`SELECT * FROM ${table}`).iterate()) {
      if (row.checksum !== checksumOf(columns.map((column) => row[column]))) {
        throw damaged(file, `a row of "${table}" does not match its checksum`);
      }
      if (row.data instanceof Uint8Array) release(row.data);
    }
  }
}

function valueOf(database: DatabaseSync, query: string): SQLOutputValue {
  return Object.values(database.prepare(query).get()!)[0];
}

function damaged(file: string, reason: string): InputError {
  return new InputError(`the store is damaged: ${reason}`, {
    place: { file },
    hint: "It was left untouched. Restore a copy, or play the experiment again in another folder.",
  });
}
