import { parseTree } from "@threadkeep/core/internal";
import { type Expression, type SqlBool, sql } from "kysely";
import type { Parameter, SqlBuilder } from "../database/sql-builder.js";
import { type Steps, select } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import type { ThreadParts } from "./parts.js";
import { isLive } from "./read-queries.js";
import type { Access, ThreadName, ThreadRow } from "./thread-row.js";

type LockedThread = Pick<ThreadRow, "thread" | "id"> & { meets: number };

/** Locks a thread and resolves to its row, or `null` if it is not there. One that has expired is removed on the way. */
export function* lockThread(parts: ThreadParts, name: ThreadName, access: Access): Steps<ThreadRow | null> {
  const [row] = yield* select(parts.reads.lockedThread({ thread: name.key }));
  if (row && !row.live) yield parts.writes.deleteThreads([name.key]);
  const thread = row?.live ? row : null;
  access.check(thread);
  return thread;
}

/** Removes one thread, and resolves to whether there was one. */
export async function deleteThread(parts: ThreadParts, name: ThreadName, access: Access): Promise<boolean> {
  const existed = await parts.db.transaction(function* () {
    if (!(yield* lockThread(parts, name, access))) return false;
    yield parts.writes.deleteThreads([name.key]);
    return true;
  });
  parts.memories.forget(name.id);
  return existed;
}

/** Locks those of some threads that exist, in the order of their keys, and tells of each whether it meets a condition. */
export function* lockThreads(
  builder: SqlBuilder,
  threads: readonly Buffer[],
  condition: Expression<SqlBool>,
): Steps<LockedThread[]> {
  // One statement for each, since a sharded database locks only within a shard. The condition is read, not searched
  // by, so that every database locks by the primary key.
  const lock = builder.prepare((p: Parameter<Buffer>) =>
    builder.dialect.lock(
      builder.kysely
        .selectFrom("threads")
        .select(["thread", "id", sql<number>`case when ${condition} then 1 else 0 end`.as("meets")])
        .where(sql<SqlBool>`thread = ${p((thread) => thread)}`),
    ),
  );
  const results = yield threads.toSorted(compareKeys).map(lock);
  return results.flatMap(({ rows }) => rows as LockedThread[]);
}

/** Removes those of some threads that still meet a condition once they are locked, and resolves to their number. */
export async function deleteWhere(
  { db, writes, memories }: ThreadParts,
  threads: readonly Buffer[],
  condition: Expression<SqlBool>,
): Promise<number> {
  if (threads.length === 0) return 0;
  const removed = await db.transaction(function* () {
    const rows = (yield* lockThreads(db.sql, threads, condition)).filter((row) => row.meets);
    if (rows.length > 0) yield writes.deleteThreads(rows.map((row) => row.thread));
    return rows;
  });
  for (const { id } of removed) memories.forget(parseTree(id) as string);
  return removed.length;
}

/** Removes those of some threads that have expired. */
export function purgeExpired(parts: ThreadParts, threads: readonly Buffer[]): Promise<number> {
  return deleteWhere(parts, threads, sql`not ${isLive(parts.db.sql)}`);
}
