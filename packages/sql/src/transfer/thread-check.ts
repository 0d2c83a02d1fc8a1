import { ThreadkeepError } from "@threadkeep/core";
import { isPlainObject } from "@threadkeep/core/internal";
import { keyOf } from "../keys.js";
import type { Tables } from "../schema/tables.js";
import { type CheckpointEntry, groupBySlot, lineKey, parseSlot, slotKey, type WriteEntry } from "../threads/entry.js";
import { corrupt } from "../threads/pieces/format.js";
import { toThread } from "../threads/thread-row.js";
import { NodeCheck } from "./node-check.js";
import type { StoredThread } from "./stored-thread.js";

const isText = (value: unknown) => typeof value === "string";

function expectSteps(areSound: boolean): void {
  if (!areSound) throw corrupt("one of its steps is malformed");
}

/** Why a thread's rows cannot be read or written on, or `undefined` if they can. */
export function problemOf(stored: StoredThread): string | undefined {
  try {
    checkRow(stored);
    checkEntries(stored);
    return undefined;
  } catch (error) {
    // Rows from outside may have any shape, which the parsers of stored rows do not expect.
    return (error instanceof ThreadkeepError ? error : corrupt("one of its steps is malformed")).message;
  }
}

function checkRow({ row }: StoredThread): void {
  const { id, owner, metadata } = toThread(row);
  const ownerFits = owner === null ? row.owner_key === null : row.owner_key?.equals(keyOf(owner));
  const countersFit = row.turn_revision <= row.revision && row.next_seq > row.head_seq && row.next_piece > 0;
  if (!row.thread.equals(keyOf(id)) || !ownerFits || !countersFit || !isPlainObject(metadata)) {
    throw corrupt("its own row is damaged");
  }
}

function checkEntries({ row, entries, packs }: StoredThread): void {
  const nodes = new NodeCheck(packs);
  const checkWrite = ({ taskId, taskPath, index, channel, value }: WriteEntry) => {
    expectSteps([taskId, taskPath, channel].every(isText) && Number.isSafeInteger(index));
    nodes.value(value);
  };
  const checkpointSeqs = new Set<number>();
  let headSeq = 0;
  for (const rows of groupBySlot(entries).values()) {
    expectSteps(new Set(rows.map(({ part }) => part)).size === rows.length);
    const { checkpoint, trimmed, writes, seq } = parseSlot(rows);
    for (const entry of rows) expectSteps(entry.seq < row.next_seq && isFiledRightly(entry, checkpoint));
    writes.forEach(checkWrite);
    for (const history of trimmed?.values() ?? []) {
      nodes.value(history.seed ?? null);
      history.writes.forEach(checkWrite);
    }
    if (!checkpoint) continue;
    checkCheckpoint(checkpoint, nodes);
    expectSteps(!checkpointSeqs.has(seq));
    checkpointSeqs.add(seq);
    if (checkpoint.namespace === "") headSeq = Math.max(headSeq, seq);
  }
  if (entries.length !== row.entry_count || checkpointSeqs.size !== row.checkpoint_count || headSeq !== row.head_seq) {
    throw corrupt("some of its steps are missing");
  }
}

function isFiledRightly(
  { slot, part, seq, line }: Tables["entries"],
  checkpoint: CheckpointEntry | undefined,
): boolean {
  if (part !== 0 || !checkpoint) return line === null && (part < 0 || part === seq);
  return (
    slot.equals(slotKey(checkpoint.namespace, checkpoint.id)) && line?.equals(lineKey(checkpoint.namespace)) === true
  );
}

function checkCheckpoint(checkpoint: CheckpointEntry, nodes: NodeCheck): void {
  const { namespace, id, parentId, size, replayed, origin, runMetadata, values } = checkpoint;
  const names = [namespace, id, parentId === null ? "" : parentId, origin === null ? "" : origin[0], ...values.keys()];
  expectSteps(names.every(isText) && replayed.every(isText) && Number.isSafeInteger(size) && size >= 0);
  expectSteps(origin === null || Array.isArray(origin));
  nodes.object(checkpoint.metadata);
  if (runMetadata !== null) nodes.object(runMetadata);
  for (const node of [checkpoint.extra, ...values.values()]) nodes.value(node);
}
