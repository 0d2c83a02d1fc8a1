import { parseTree } from "@threadkeep/core/internal";
import { type Expression, type SqlBool, sql } from "kysely";
import { type Steps, select } from "../database/statement.js";
import type { ThreadParts } from "./parts.js";
import { isLive } from "./read-queries.js";
import type { Access, ThreadName, ThreadRow } from "./thread-row.js";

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

/** Removes those of some threads that still meet a condition once they are locked, and resolves to their number. */
export async function deleteWhere(
  { db, writes, memories }: ThreadParts,
  threads: readonly Buffer[],
  condition: Expression<SqlBool>,
): Promise<number> {
  if (threads.length === 0) return 0;
  // The condition is read, not searched by, so that every database locks by the primary key and in its order.
  const query = db.sql.kysely
    .selectFrom("threads")
    .select(["thread", "id", sql<number>`case when ${condition} then 1 else 0 end`.as("due")])
    .where("thread", "in", threads)
    .orderBy("thread");
  const removed = await db.transaction(function* () {
    const rows = (yield* select(db.sql.compile(db.sql.dialect.lock(query)))).filter((row) => row.due);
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
