import { ThreadkeepError } from "@threadkeep/core";
import { sql } from "kysely";
import { select } from "../database/statement.js";
import type { ThreadParts } from "./parts.js";
import { purgeExpired } from "./remove.js";
import { newToken, type ThreadRow } from "./thread-row.js";
import { trim } from "./trim.js";

type Sized = Pick<ThreadRow, "entry_count" | "piece_size">;

/** Bounds on one batch, which keep a live turn from waiting long behind it. */
export const BATCH_THREADS = 128;
const BATCH_ENTRIES = 1000;
const BATCH_SIZE = 4 * 1024 * 1024;
/** Threads are trimmed one to a transaction, so fewer make a batch. */
const TRIM_ENTRIES = 50;
/** Batches further apart than this belong to different sweeps. */
const PASS_GAP_MS = 5000;

/** The first threads, at least one, that together are small enough for a batch. */
export function fitting<Row extends Sized>(rows: Row[], overhead: (row: Row) => number = () => 0): Row[] {
  let entries = 0;
  let size = 0;
  return rows.filter((row, at) => {
    entries += row.entry_count + overhead(row);
    size += row.piece_size;
    return at === 0 || (entries <= BATCH_ENTRIES && size <= BATCH_SIZE);
  });
}

/** Expires and trims threads, a bounded batch at a time. Any number of processes may do so at once. */
export class ThreadSweep {
  readonly #parts: ThreadParts;
  /** Threads written after a pass began wait for the next, or busy ones would keep it from ending. */
  #pass: { startedAt: number; lastBatch: number } | undefined;

  constructor(parts: ThreadParts) {
    this.#parts = parts;
  }

  async batch(limit: number): Promise<{ count: number; more: boolean }> {
    const expired = await this.#expire(Math.min(limit, BATCH_THREADS));
    const keep = this.#parts.policy.threads.maxCheckpoints;
    if (expired.more || keep === null) return expired;
    const trimmed = await this.#shorten(Math.min(limit - expired.count, BATCH_THREADS), keep);
    return { count: expired.count + trimmed.count, more: trimmed.more };
  }

  async #expire(limit: number): Promise<{ count: number; more: boolean }> {
    const { db } = this.#parts;
    const due = db.sql.kysely
      .selectFrom("threads")
      .select(["thread", "keep_latest", "entry_count", "piece_size"])
      .where("expires_at", "<=", db.sql.now)
      .orderBy("expires_at")
      .limit(sql.lit(limit + 1));
    const rows = await db.query(db.sql.compile(due));
    const batch = fitting(rows.slice(0, limit), (row) => row.keep_latest * TRIM_ENTRIES);
    let count = await purgeExpired(
      this.#parts,
      batch.flatMap((row) => (row.keep_latest ? [] : row.thread)),
    );
    for (const { thread, keep_latest } of batch) if (keep_latest && (await this.#trim(thread, "expired"))) count++;
    return { count, more: rows.length > batch.length };
  }

  async #shorten(limit: number, keep: number): Promise<{ count: number; more: boolean }> {
    const { db } = this.#parts;
    const { kysely, now } = db.sql;
    const pass = this.#pass && performance.now() - this.#pass.lastBatch < PASS_GAP_MS ? this.#pass : undefined;
    const grown = kysely
      .selectFrom("threads")
      .select(["thread", "checkpoint_count", "entry_count", "piece_size", now.as("now")])
      .where("at_most", ">", keep)
      .where("updated_at", "<=", pass?.startedAt ?? Number.MAX_SAFE_INTEGER)
      .orderBy("at_most")
      .limit(sql.lit(BATCH_THREADS + 1));
    const rows = await db.query(db.sql.compile(grown));
    const short = rows.flatMap((row) => (row.checkpoint_count <= keep ? row.thread : []));
    const long = fitting(rows.filter((row) => row.checkpoint_count > keep).slice(0, limit), () => TRIM_ENTRIES);
    if (short.length > 0) {
      const counted = kysely
        .updateTable("threads")
        .set((eb) => ({ at_most: eb.ref("checkpoint_count"), stamp: newToken() }))
        .where("thread", "in", short)
        .where("checkpoint_count", "<=", keep);
      await db.batch([db.sql.compile(counted)]);
    }
    let count = 0;
    for (const { thread } of long) if (await this.#trim(thread, keep)) count++;
    const more = rows.length > BATCH_THREADS || rows.length > short.length + long.length;
    const startedAt = pass?.startedAt ?? rows[0]?.now ?? 0;
    this.#pass = more && count < limit ? { startedAt, lastBatch: performance.now() } : undefined;
    return { count, more };
  }

  /** Resolves to whether the thread counts as swept. */
  async #trim(thread: Buffer, keep: number | "expired"): Promise<boolean> {
    const parts = this.#parts;
    const { kysely, now } = parts.db.sql;
    try {
      return await parts.db.transaction(function* () {
        const [row] = yield* select(parts.reads.lockedThread({ thread }));
        if (!row) return false;
        if (keep !== "expired") return (yield* trim(parts, row, keep)) > 0;
        if (!row.keep_latest || row.expires_at === null || row.expires_at > row.now) return false;
        yield* trim(parts, row, 1, true);
        return true;
      });
    } catch (error) {
      if (!(error instanceof ThreadkeepError) || error.code !== "corrupt") throw error;
      // A damaged thread is left as it is and reported once, so that it cannot block every later sweep.
      const passOver = kysely.updateTable("threads").set({ stamp: newToken() }).where("thread", "=", thread);
      const update =
        keep === "expired"
          ? passOver.set({ expires_at: null }).where("expires_at", "<=", now).where("keep_latest", "=", 1)
          : passOver.set({ at_most: 0 });
      await parts.db.batch([parts.db.sql.compile(update)]);
      throw error;
    }
  }
}
