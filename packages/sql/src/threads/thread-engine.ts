import { setImmediate as nextTurn } from "node:timers/promises";
import type { Stats } from "@threadkeep/core";
import { parseTree } from "@threadkeep/core/internal";
import { type SqlBool, sql } from "kysely";
import { Batcher } from "../batcher.js";
import { execute } from "../database/statement.js";
import type { Context, ThreadEngine } from "../engine.js";
import { expiryCounts } from "../expiry-counts.js";
import { compareKeys, keyOf } from "../keys.js";
import { CallOrder } from "./call-order.js";
import { ThreadMemories } from "./memory.js";
import type { ThreadParts } from "./parts.js";
import { readQueries } from "./read-queries.js";
import { Reader } from "./reader.js";
import { deleteWhere } from "./remove.js";
import { SqlCheckpointer } from "./sql-checkpointer.js";
import { SqlThreads } from "./sql-threads.js";
import { Access, lifetimeOf, newToken, policyColumns } from "./thread-row.js";
import { BATCH_THREADS, fitting, ThreadSweep } from "./thread-sweep.js";
import { writeQueries } from "./write-queries.js";
import { Writer } from "./writer.js";

const BACKFILL_THREADS = 500;

/** Threads and their checkpoints on one database. */
export function createThreadEngine(context: Context): ThreadEngine {
  const { db } = context;
  const reads = readQueries(db.sql);
  const writes = writeQueries(db.sql);
  const parts: ThreadParts = {
    ...context,
    reads,
    writes,
    creations: new Batcher({
      async run(rows) {
        const ordered = rows.toSorted((a, b) => compareKeys(a.thread, b.thread));
        return (await db.batch(writes.insertThreads(ordered))) ? rows.map(() => true) : undefined;
      },
      concurrency: db.writers,
      sizeOf: (row) => row.metadata.length,
    }),
    reader: new Reader(db, reads),
    memories: new ThreadMemories(context.cacheBytes),
  };
  const order = new CallOrder(new Writer(parts), db.writers > 1);
  const sweep = new ThreadSweep(parts);
  return {
    view(reach) {
      const access = new Access(reach);
      return {
        checkpointer: new SqlCheckpointer(parts, order, access),
        threads: new SqlThreads(parts, order, access),
      };
    },
    sweepBatch: (limit) => sweep.batch(limit),
    erase: (owner) => order.erase(owner, () => erase(parts, keyOf(owner))),
    inTurn: (ids, work) => order.change(ids, null, work),
    applyTtl: (dryRun) => applyTtl(parts, dryRun),
    expiryCounts: () => expiryCounts(db, "threads"),
    sizes: () => sizes(parts),
  };
}

async function erase(parts: ThreadParts, ownerKey: Buffer): Promise<number> {
  const { db } = parts;
  const isOwned = sql<SqlBool>`owner_key = ${ownerKey}`;
  const owned = db.sql.kysely.selectFrom("threads").select(["thread", "entry_count", "piece_size"]).where(isOwned);
  for (let count = 0; ; ) {
    const rows = await db.query(db.sql.compile(owned.limit(sql.lit(BATCH_THREADS))));
    if (rows.length === 0) return count;
    const threads = fitting(rows).map((row) => row.thread);
    count += await deleteWhere(parts, threads, isOwned);
    await nextTurn();
  }
}

async function applyTtl({ db, policy, calls }: ThreadParts, dryRun: boolean): Promise<number> {
  if (policy.threads.ttlMs === null) return 0;
  const { kysely, now } = db.sql;
  const columns = policyColumns(policy.threads);
  const without = kysely.selectFrom("threads").select("thread").where("ttl", "is", null).orderBy("thread");
  let count = 0;
  for (let after: Buffer | undefined = Buffer.alloc(0); after; await nextTurn()) {
    calls.checkOpen("applyTtl");
    const page = without.where("thread", ">", after).limit(sql.lit(BACKFILL_THREADS));
    const threads: Buffer[] = (await db.query(db.sql.compile(page))).map((row) => row.thread);
    after = threads.at(-1);
    if (dryRun || !after) count += threads.length;
    else {
      const update = kysely
        .updateTable("threads")
        .set({ ...columns, stamp: newToken(), expires_at: sql`${now} + ${lifetimeOf(columns)}` })
        .where("thread", "in", threads)
        .where("ttl", "is", null);
      count += (await db.transaction(() => execute(db.sql.compile(update)))).changed;
    }
  }
  return count;
}

async function sizes({ db }: ThreadParts): Promise<Pick<Stats, "checkpoints" | "largestThreads">> {
  const threads = db.sql.kysely.selectFrom("threads");
  const [total] = await db.query(db.sql.compile(threads.select((eb) => eb.fn.sum("checkpoint_count").as("count"))));
  const largest = threads
    .select(["id", "checkpoint_count", "piece_size"])
    .orderBy("piece_size", "desc")
    .orderBy("entry_count", "desc");
  const rows = await db.query(db.sql.compile(largest.limit(sql.lit(10))));
  return {
    checkpoints: Number(total?.count ?? 0),
    largestThreads: rows.map((row) => ({
      id: parseTree(row.id) as string,
      checkpoints: row.checkpoint_count,
      size: row.piece_size,
    })),
  };
}
