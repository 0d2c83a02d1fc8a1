import { type Result, type Steps, select } from "../database/statement.js";
import type { Tables } from "../schema/tables.js";
import { entryRow, groupBySlot, type HistoryEntry, parseSlot, type Slot, trimmedBodies } from "./entry.js";
import type { ThreadParts } from "./parts.js";
import { corrupt, type Node, type PackRow, packOf, packRow, parsePack } from "./pieces/format.js";
import { newToken, type ThreadRow } from "./thread-row.js";
import { planTrim } from "./trim-plan.js";

/** Keys in one DELETE. */
const KEYS = 500;

/** Trims a thread that the caller has locked to `keep` root checkpoints, and resolves to the number removed in all. */
export function* trim(parts: ThreadParts, row: ThreadRow, keep: number, clearExpiry = false): Steps<number> {
  const changes: Partial<ThreadRow> = row.checkpoint_count > keep ? yield* removeHistory(parts, row, keep) : {};
  const { sql } = parts.db;
  const at_most = Math.min(keep, row.checkpoint_count, row.at_most);
  // A new stamp makes every writer plan again, so prunes that find nothing to do must not starve a run.
  if (changes.epoch === undefined && !clearExpiry && (changes.at_most ?? at_most) === row.at_most) return 0;
  const update = sql.kysely
    .updateTable("threads")
    .set({ at_most, stamp: newToken(), ...changes, ...(clearExpiry && { expires_at: null }) })
    .where("thread", "=", row.thread);
  yield [sql.compile(update)];
  return row.checkpoint_count - (changes.checkpoint_count ?? row.checkpoint_count);
}

function* removeHistory(parts: ThreadParts, row: ThreadRow, keep: number): Steps<Partial<ThreadRow>> {
  const { thread } = row;
  const { sql } = parts.db;
  const rows = yield* select(parts.reads.allEntries({ thread }));
  // Counting again below would hide the loss.
  if (rows.length !== row.entry_count) throw corrupt("some of its steps are missing");
  const groups = groupBySlot(rows);
  const slots = new Map([...groups].map(([name, group]) => [name, parseSlot(group)]));
  const { kept, histories, rootCount } = planTrim(slots, keep, row.run_start);
  const checkpoint_count = [...kept].filter((slot) => slot.checkpoint).length;
  if (checkpoint_count === row.checkpoint_count) return { at_most: rootCount };

  const removed: Buffer[] = [];
  const emptied: Buffer[] = [];
  const added: Tables["entries"][] = [];
  const nodes: Node[][] = [];
  for (const [name, slot] of slots) {
    const key = Buffer.from(name, "latin1");
    const history = histories.get(name);
    if (kept.has(slot)) nodes.push(nodesIn(slot));
    else if (!history) removed.push(key);
    else {
      emptied.push(key);
      nodes.push(nodesIn({ ...slot, checkpoint: undefined, trimmed: history }));
      for (const [at, body] of trimmedBodies(history).entries()) {
        added.push({ thread, slot: key, line: null, ...entryRow(-1 - at, slot.seq, body) });
      }
    }
  }
  const entries = sql.kysely.deleteFrom("entries").where("thread", "=", thread);
  const deleted = yield [
    ...inGroups(removed).map((keys) => sql.compile(entries.where("slot", "in", keys))),
    ...inGroups(emptied).map((keys) => sql.compile(entries.where("slot", "in", keys).where("part", "<=", 0))),
  ];
  if (added.length > 0) yield parts.writes.insertEntries(added);
  return {
    at_most: rootCount,
    epoch: newToken(),
    checkpoint_count,
    entry_count: deleted.reduce((count, { changed }) => count - changed, rows.length + added.length),
    piece_size: yield* removeUnusedPieces(parts, row, nodes.flat()),
  };
}

function nodesIn({ checkpoint, trimmed, writes }: Omit<Slot, "seq">): Node[] {
  const ofHistory = ({ seed, writes }: HistoryEntry): Node[] => [seed ?? null, ...writes.map(({ value }) => value)];
  return [
    ...(checkpoint
      ? [checkpoint.metadata, checkpoint.runMetadata, checkpoint.extra, ...checkpoint.values.values()]
      : []),
    ...[{ writes }, ...(trimmed?.values() ?? [])].flatMap(ofHistory),
  ];
}

/** Deletes the packs that no node reaches and blanks the unreached pieces of the rest. Resolves to the size left. */
function* removeUnusedPieces(parts: ThreadParts, { thread }: ThreadRow, roots: Node[]): Steps<number> {
  const { sql } = parts.db;
  const packs = new Map<number, { pieces: readonly Node[]; used: Set<number> }>();
  const standalone = new Set<number>();
  for (let pending = roots; pending.length > 0; ) {
    const waiting: (readonly Node[])[] = [];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (typeof node !== "object" || node === null) continue;
      const id = packOf(node);
      const pack = packs.get(id);
      if (id === 0) for (const child of node) pending.push(child);
      else if (node.length === 1) standalone.add(id);
      else if (!pack) waiting.push(node);
      else if (!pack.used.has(node[1] as number)) {
        pack.used.add(node[1] as number);
        pending.push(pack.pieces[node[1] as number] ?? null);
      }
    }
    const ids = [...new Set(waiting.map(packOf))];
    const results = ids.length > 0 ? yield parts.reads.packs(ids.map((id) => ({ thread, id }))) : [];
    for (const row of (results as Result<PackRow>[]).flatMap(({ rows }) => rows)) {
      packs.set(row.id, { pieces: parsePack(row), used: new Set() });
    }
    if (ids.some((id) => !packs.has(id))) throw corrupt("some of its content is missing");
    pending = waiting;
  }

  const rewritten = [...packs]
    .filter(([, { pieces, used }]) => pieces.some((piece, offset) => piece !== null && !used.has(offset)))
    .map(([id, { pieces, used }]) => {
      const body = JSON.stringify(pieces.map((piece, offset) => (used.has(offset) ? piece : null)));
      return { thread, ...packRow(id, body) };
    });
  for (const { id } of rewritten) packs.delete(id);
  const all = sql.kysely.selectFrom("pieces").where("thread", "=", thread);
  const ids = (yield* select(sql.compile(all.select("id")))).map(({ id }) => id);
  const unused = ids.filter((id) => !packs.has(id) && !standalone.has(id));
  const pieces = sql.kysely.deleteFrom("pieces").where("thread", "=", thread);
  const results = yield [
    ...inGroups(unused).map((keys) => sql.compile(pieces.where("id", "in", keys))),
    ...parts.writes.insertPacks(rewritten),
    sql.compile(all.select((eb) => eb.fn.sum(eb.fn("length", ["body"])).as("size"))),
  ];
  return Number((results.at(-1) as Result<{ size: number | null }>).rows[0]?.size ?? 0);
}

function inGroups<Key>(keys: readonly Key[]): Key[][] {
  return Array.from({ length: Math.ceil(keys.length / KEYS) }, (_, at) => keys.slice(at * KEYS, (at + 1) * KEYS));
}
