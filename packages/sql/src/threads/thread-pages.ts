import type { Thread } from "@threadkeep/core";
import { type SqlBool, sql } from "kysely";
import type { Database } from "../database/database.js";
import { isLive } from "./read-queries.js";
import { PUBLIC_COLUMNS, type ThreadRow, toThread } from "./thread-row.js";

/** A place in the order of threads. */
export type Position = Pick<ThreadRow, "created_at" | "ordinal" | "thread">;

/** Which threads to read. */
export interface ThreadSelection {
  ownerKey: Buffer | null;
  matches?: ((metadata: unknown) => boolean) | undefined;
}

const LARGEST_PAGE = 500;

/** A thread's `createdAt` does not say where it stands within its millisecond, and it may be deleted between pages. */
const positions = new WeakMap<object, Position>();

/** The position of a thread that {@link readThreads} gave. */
export function positionOf(thread: object): Position | undefined {
  return positions.get(thread);
}

/** The live threads of an owner, or of everyone. */
export function selectThreads(db: Database, ownerKey: Buffer | null) {
  const live = db.sql.kysely.selectFrom("threads").where(isLive(db.sql));
  return ownerKey ? live.where("owner_key", "=", ownerKey) : live;
}

/** Threads after a position, the most recently created first. `wanted` sizes the first page. */
export async function* readThreads(
  db: Database,
  { ownerKey, matches }: ThreadSelection,
  after: Position | undefined,
  wanted = LARGEST_PAGE,
): AsyncGenerator<Thread> {
  const all = selectThreads(db, ownerKey)
    .select([...PUBLIC_COLUMNS, "ordinal", "thread"])
    .orderBy("created_at", "desc")
    .orderBy("ordinal", "desc")
    .orderBy("thread", "desc");
  for (let limit = Math.min(wanted, LARGEST_PAGE); ; limit = Math.min(limit * 4, LARGEST_PAGE)) {
    const query = after
      ? all.where("created_at", "<=", after.created_at).where(
          sql<SqlBool>`(created_at < ${after.created_at} or ordinal < ${after.ordinal}
            or (ordinal = ${after.ordinal} and thread < ${after.thread}))`,
        )
      : all;
    const rows = await db.query(db.sql.compile(query.limit(sql.lit(limit))));
    for (const row of rows) {
      after = { created_at: row.created_at, ordinal: row.ordinal, thread: row.thread };
      const thread = toThread(row);
      if (matches && !matches(thread.metadata)) continue;
      positions.set(thread, after);
      yield thread;
    }
    if (rows.length < limit) return;
  }
}
