import { ThreadkeepError } from "@threadkeep/core";
import { parseTree, type Tree } from "@threadkeep/core/internal";
import { checksumOf, keyOf } from "../keys.js";
import type { Tables } from "../schema/tables.js";
import { corrupt, type Node } from "./pieces/format.js";
import type { Packer } from "./pieces/packer.js";

/** A row of the `entries` table, as it is read. */
export type EntryRow = Pick<Tables["entries"], "part" | "seq" | "checksum" | "body">;

/** A checkpoint whose values are trees, or the nodes that stand for them. */
export interface CheckpointEntry {
  namespace: string;
  id: string;
  parentId: string | null;
  /** The approximate length of the values as text, which tells a reader how much to fetch at once. */
  size: number;
  replayed: readonly string[];
  origin: readonly [rootId: string, lasting: boolean] | null;
  metadata: Tree;
  runMetadata: Tree;
  extra: Tree;
  values: ReadonlyMap<string, Tree>;
}

/** A pending write whose value is a tree, or the node that stands for it. */
export interface WriteEntry {
  taskId: string;
  taskPath: string;
  index: number;
  channel: string;
  value: Tree;
}

/** One call's writes. */
export interface TaskWrites {
  checkpointId: string;
  taskId: string;
  taskPath: string;
  replace: boolean;
  writes: readonly Pick<WriteEntry, "index" | "channel" | "value">[];
}

/** What rebuilds a channel. */
export interface HistoryEntry {
  seed?: Node;
  writes: WriteEntry[];
}

/** All that is stored under one checkpoint id. */
export interface Slot {
  /** Of the checkpoint if there is one, else of the last row. */
  seq: number;
  checkpoint?: CheckpointEntry;
  /** For a trimmed checkpoint: the history of replayed channels up to it, its own writes not included. */
  trimmed?: Map<string, HistoryEntry>;
  writes: WriteEntry[];
}

/** Keeps a row under 6 MiB at three bytes a character, with room for one more record. */
const BODY_LENGTH = 1024 * 1024;
const ROOT_LINE = Buffer.alloc(0);

export function slotKey(namespace: string, checkpointId: string): Buffer {
  return keyOf(namespace, checkpointId);
}

export function lineKey(namespace: string): Buffer {
  return namespace === "" ? ROOT_LINE : keyOf(namespace);
}

export function entryRow(part: number, seq: number, body: string): EntryRow {
  return { part, seq, checksum: checksumOf(body, seq ^ (part << 8)), body };
}

/** Whether a row is as it was written. */
export function isIntact(row: EntryRow): boolean {
  return row.checksum === entryRow(row.part, row.seq, row.body).checksum;
}

export function checkpointBody(entry: CheckpointEntry, packer: Packer): string {
  const head = JSON.stringify([entry.namespace, entry.id, entry.parentId, entry.size, entry.replayed, entry.origin]);
  let body = `${head.slice(0, -1)},${packer.inline(entry.metadata)},${packer.shared(entry.runMetadata)}`;
  body += `,${packer.inline(entry.extra)}`;
  for (const [channel, tree] of entry.values) body += `,${JSON.stringify(channel)},${packer.shared(tree)}`;
  if (body.length > BODY_LENGTH) {
    throw new ThreadkeepError("too_large", "A checkpoint has too many channels. Keep them as a map in one channel.");
  }
  return `${body}]`;
}

export function writesBodies({ taskId, taskPath, replace, writes }: TaskWrites, packer: Packer): string[] {
  const records = writes.map(
    (write) => `[${write.index},${JSON.stringify(write.channel)},${packer.inline(write.value)}]`,
  );
  const head = JSON.stringify([taskId, taskPath, replace ? 1 : 0]).slice(0, -1);
  return split(records).map((part) => `${head},${part}]`);
}

export function trimmedBodies(histories: ReadonlyMap<string, HistoryEntry>): string[] {
  const records = [...histories].flatMap(([channel, { seed, writes }]) => [
    seed === undefined ? [channel] : [channel, seed],
    ...writes.map((write) => [channel, write.value, write.taskId, write.taskPath, write.index]),
  ]);
  return split(records.map((record) => JSON.stringify(record))).map((part) => `[${part}]`);
}

function split(records: readonly string[]): string[] {
  const parts: string[] = [];
  let part = "";
  for (const record of records) {
    part += part === "" ? record : `,${record}`;
    if (part.length < BODY_LENGTH) continue;
    parts.push(part);
    part = "";
  }
  return part === "" ? parts : [...parts, part];
}

type CheckpointBody = [string, string, string | null, number, string[], CheckpointEntry["origin"], ...Node[]];
type WritesBody = [taskId: string, taskPath: string, replace: 0 | 1, ...writes: [number, string, Node][]];
type TrimmedBody = [channel: string, value?: Node, taskId?: string, taskPath?: string, index?: number][];

/** Reads the rows of one slot. Writes are only ever appended, so which of them count is settled here. */
export function parseSlot(rows: EntryRow[]): Slot {
  const slot: Slot = { seq: 0, writes: [] };
  const writes = new Map<string, WriteEntry>();
  for (const row of rows.sort((a, b) => Math.abs(a.part) - Math.abs(b.part))) {
    const body: unknown = isIntact(row) ? parseTree(row.body) : undefined;
    if (!Array.isArray(body)) throw corrupt("one of its steps is damaged");
    if (!slot.checkpoint) slot.seq = row.part === 0 ? row.seq : Math.max(slot.seq, row.seq);
    if (row.part === 0) slot.checkpoint = parseCheckpoint(body as CheckpointBody);
    else if (row.part < 0) slot.trimmed = parseTrimmed(body as TrimmedBody, slot.trimmed ?? new Map());
    else {
      const [taskId, taskPath, replace, ...records] = body as WritesBody;
      for (const [index, channel, value] of records) {
        const key = `${index} ${taskId}`;
        if (replace || !writes.has(key)) writes.set(key, { taskId, taskPath, index, channel, value });
      }
    }
  }
  slot.writes = [...writes.values()].sort(
    (a, b) => byCodePoint(a.taskPath, b.taskPath) || byCodePoint(a.taskId, b.taskId) || a.index - b.index,
  );
  return slot;
}

/** Rows by their slot, whose key is given as Latin-1 text. */
export function groupBySlot<Row extends { slot: Buffer }>(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = row.slot.toString("latin1");
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

/** The key that {@link groupBySlot} files a checkpoint under. */
export function slotName(namespace: string, checkpointId: string): string {
  return slotKey(namespace, checkpointId).toString("latin1");
}

function parseCheckpoint(body: CheckpointBody): CheckpointEntry {
  const [namespace, id, parentId, size, replayed, origin, metadata = null, runMetadata = null, extra = null] = body;
  const values = new Map<string, Node>();
  for (let at = 9; at < body.length; at += 2) values.set(body[at] as string, body[at + 1] as Node);
  return { namespace, id, parentId, size, replayed, origin, metadata, runMetadata, extra, values };
}

function parseTrimmed(body: TrimmedBody, histories: Map<string, HistoryEntry>): Map<string, HistoryEntry> {
  for (const [channel, value, taskId, taskPath = "", index = 0] of body) {
    if (taskId !== undefined)
      histories.get(channel)?.writes.push({ taskId, taskPath, index, channel, value: value ?? null });
    else histories.set(channel, value === undefined ? { writes: [] } : { seed: value, writes: [] });
  }
  return histories;
}

/** Unlike `<`, puts a character beyond U+FFFF after all others, as runtimes order a step's writes. */
function byCodePoint(a: string, b: string): number {
  if (a === b) return 0;
  for (let at = 0; ; at++) {
    const difference = (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
    if (difference !== 0) return difference;
  }
}
