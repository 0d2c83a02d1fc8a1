import { type ExportRecord, LIMITS, ThreadkeepError, type ThreadRecord } from "@threadkeep/core";
import { checkCount, checkName, checkRecord, invalidInput, isPlainObject, parseTree } from "@threadkeep/core/internal";
import { keyOf } from "../keys.js";
import { THREAD_TABLES } from "../schema/thread-tables.js";
import { newToken, type ThreadRow, UNCOUNTED } from "../threads/thread-row.js";
import type { StoredThread } from "./stored-thread.js";

/** The storage format whose rows an export holds. */
export const EXPORT_FORMAT = 1;

/** The columns that a record names or that are made anew. The others are its `counters`. */
const OWN_COLUMNS = [
  ...(["thread", "id", "owner", "owner_key", "metadata", "created_at", "updated_at", "expires_at"] as const),
  ...(["ttl", "keep_latest", "fixed_expiry", "incarnation", "epoch", "stamp"] as const),
];
type Counter = Exclude<keyof ThreadRow, (typeof OWN_COLUMNS)[number]>;
const COUNTERS = Object.keys(THREAD_TABLES.threads.columns).filter(
  (name): name is Counter => !(OWN_COLUMNS as string[]).includes(name),
);

/** The last time that a `Date` holds. */
const LATEST_MS = 8.64e15;
/** Leaves a counter room to grow within a safe integer. */
const LARGEST_COUNTER = 2 ** 52;
const INT = 2 ** 31;
const TEXT_BYTES = 6 * 1024 * 1024;

/** Refuses a first record, `undefined` if there is none, that starts no export which this version can restore. */
export function checkExportStart(record: unknown): void {
  if (record === undefined) throw invalidInput("There is nothing to restore: the export is empty.");
  if (!isPlainObject(record) || record.type !== "start") {
    throw invalidInput("This is not the start of a Threadkeep export.");
  }
  if (checkCount(record.format, "format", 1) !== EXPORT_FORMAT) {
    throw new ThreadkeepError("schema_mismatch", `This version restores format ${EXPORT_FORMAT} only. Upgrade it.`);
  }
}

/** A thread's record, then those of its content. */
export function* toRecords({ row, entries, packs }: StoredThread): Generator<ExportRecord> {
  yield {
    type: "thread",
    id: parseTree(row.id) as string,
    owner: row.owner === null ? null : (parseTree(row.owner) as string),
    metadata: row.metadata,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    expiresAt: row.expires_at,
    ttlMs: row.ttl,
    strategy: row.keep_latest ? "keep_latest" : "delete",
    expireFrom: row.fixed_expiry ? "creation" : "last_write",
    counters: Object.fromEntries(COUNTERS.map((name) => [name, row[name]])),
    rows: packs.length + entries.length,
  };
  for (const { id, checksum, body } of packs) yield { type: "piece", id, checksum, body };
  for (const { slot, part, seq, line, checksum, body } of entries) {
    yield { type: "entry", slot: slot.toString("hex"), part, seq, line: line?.toString("hex") ?? null, checksum, body };
  }
}

/** The thread of a record from outside, still without content. Fresh tokens void what any process remembers of it. */
export function fromThreadRecord(record: ThreadRecord): StoredThread {
  const id = checkName(record.id, "id");
  const owner = record.owner === null ? null : checkName(record.owner, "owner");
  const counters = checkRecord(record.counters, "counters");
  const checkCounter = (name: Counter) =>
    integer(counters[name], name, 0, name === "at_most" ? UNCOUNTED : LARGEST_COUNTER);
  integer(record.rows, "rows", 0, LARGEST_COUNTER);
  const row: ThreadRow = {
    ...(Object.fromEntries(COUNTERS.map((name) => [name, checkCounter(name)])) as Record<Counter, number>),
    thread: keyOf(id),
    id: JSON.stringify(id),
    owner: owner === null ? null : JSON.stringify(owner),
    owner_key: owner === null ? null : keyOf(owner),
    metadata: text(record.metadata, "metadata"),
    created_at: integer(record.createdAt, "createdAt", 0, LATEST_MS),
    updated_at: integer(record.updatedAt, "updatedAt", 0, LATEST_MS),
    expires_at: record.expiresAt === null ? null : integer(record.expiresAt, "expiresAt", 0, LATEST_MS),
    ttl: record.ttlMs === null ? null : integer(record.ttlMs, "ttlMs", 0, LIMITS.ttlMinutes * 60_000),
    keep_latest: choice(record.strategy, "strategy", ["delete", "keep_latest"]),
    fixed_expiry: choice(record.expireFrom, "expireFrom", ["last_write", "creation"]),
    incarnation: newToken(),
    epoch: newToken(),
    stamp: newToken(),
  };
  return { row, entries: [], packs: [] };
}

/** Adds a piece or entry from outside to its thread. */
export function addContent(stored: StoredThread, record: ExportRecord & { type: "piece" | "entry" }): void {
  const { thread, next_piece, next_seq } = stored.row;
  const common = {
    thread,
    checksum: integer(record.checksum, "checksum", -INT, INT - 1),
    body: text(record.body, "body"),
  };
  if (record.type === "piece") {
    stored.packs.push({ ...common, id: integer(record.id, "id", 1, next_piece - 1) });
    return;
  }
  stored.entries.push({
    ...common,
    slot: key(record.slot, "slot"),
    part: integer(record.part, "part", -INT, next_seq - 1),
    seq: integer(record.seq, "seq", 1, next_seq - 1),
    line: record.line === null ? null : record.line === "" ? Buffer.alloc(0) : key(record.line, "line"),
  });
}

function integer(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalidInput(`${name} must be a whole number from ${least} to ${most}.`);
}

function text(value: unknown, name: string): string {
  if (typeof value === "string" && Buffer.byteLength(value) <= TEXT_BYTES && value.isWellFormed()) return value;
  throw invalidInput(`${name} must be well-formed text of at most 6 MiB.`);
}

function key(value: unknown, name: string): Buffer {
  if (typeof value === "string" && /^[0-9a-f]{32}$/.test(value)) return Buffer.from(value, "hex");
  throw invalidInput(`${name} must be 32 hexadecimal digits.`);
}

function choice(value: string, name: string, choices: readonly string[]): number {
  if (choices.includes(value)) return choices.indexOf(value);
  throw invalidInput(`${name} must be ${choices.join(" or ")}.`);
}
