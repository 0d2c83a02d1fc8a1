import {
  type ListThreadsOptions,
  type Thread,
  type ThreadId,
  ThreadkeepError,
  type ThreadQuery,
  type ThreadSettings,
  type Threads,
} from "@threadkeep/core";
import {
  capture,
  checkCount,
  checkName,
  checkOptions,
  checkRecord,
  checkThreadId,
  checkTtl,
  compileFilter,
  invalidInput,
  revive,
  threadDeleted,
} from "@threadkeep/core/internal";
import { sql } from "kysely";
import { type Steps, select } from "../database/statement.js";
import { keyOf } from "../keys.js";
import { THREAD_TABLES } from "../schema/thread-tables.js";
import type { CallOrder } from "./call-order.js";
import type { ThreadParts } from "./parts.js";
import { deleteThread, lockThread } from "./remove.js";
import { type Position, positionOf, readThreads, selectThreads, type ThreadSelection } from "./thread-pages.js";
import {
  type Access,
  lifetimeOf,
  mergeMetadata,
  type NewThreadRow,
  newThreadRow,
  newToken,
  type ThreadName,
  type ThreadRow,
  threadName,
  toThread,
} from "./thread-row.js";
import { trim } from "./trim.js";

type Settle = (row: NewThreadRow) => Pick<ThreadRow, "metadata" | "ttl" | "keep_latest">;

/** `keep.threads`, or a scope's. */
export class SqlThreads implements Threads {
  readonly #parts: ThreadParts;
  readonly #order: CallOrder;
  readonly #access: Access;

  constructor(parts: ThreadParts, order: CallOrder, access: Access) {
    this.#parts = parts;
    this.#order = order;
    this.#access = access;
  }

  get(id: ThreadId): Promise<Thread | null> {
    const { calls, db, reads } = this.#parts;
    return calls.run(async () => {
      const name = threadName(id);
      await this.#order.caughtUp(name.id, this.#access.owner);
      const [row] = await db.query(reads.thread({ thread: name.key }));
      this.#access.check(row?.live ? row : null);
      return row?.live ? toThread(row) : null;
    });
  }

  list(options: ListThreadsOptions = {}): Promise<Thread[]> {
    return this.#parts.calls.run(async () => {
      const { limit = 100, after } = checkOptions(options, ["owner", "metadata", "limit", "after"], "threads.list");
      const selection = this.#selection(options);
      const threads: Thread[] = [];
      if (checkCount(limit, "limit") === 0 || !selection) return threads;
      const position = after === undefined ? undefined : await this.#position(after);
      for await (const thread of readThreads(this.#parts.db, selection, position, limit)) {
        if (threads.push(thread) === limit) break;
      }
      return threads;
    });
  }

  count(query: ThreadQuery = {}): Promise<number> {
    const { calls, db } = this.#parts;
    return calls.run(async () => {
      const selection = this.#selection(checkOptions(query, ["owner", "metadata"], "threads.count"));
      if (!selection) return 0;
      if (selection.matches) {
        let count = 0;
        for await (const _ of readThreads(db, selection, undefined)) count++;
        return count;
      }
      const total = selectThreads(db, selection.ownerKey).select((eb) => eb.fn.countAll<number>().as("total"));
      return (await db.query(db.sql.compile(total)))[0]?.total ?? 0;
    });
  }

  create(id: ThreadId, settings: ThreadSettings = {}): Promise<Thread> {
    const { calls, db, policy, creations } = this.#parts;
    return calls.run(async () => {
      const name = threadName(id);
      const row = { ...newThreadRow(name, policy.threads), ...this.#access.ownerColumns };
      const settled = { ...row, ...checkSettings(settings, "threads.create")(row) };
      this.#access.check(null);
      return this.#change([name], async () => {
        if (await creations.submit(settled)) return db.read(() => this.#reread(name));
        // The id is taken, though perhaps by a thread that has expired.
        return db.transaction(() => this.#insert(name, settled));
      });
    });
  }

  update(id: ThreadId, settings: ThreadSettings): Promise<Thread> {
    return this.#parts.calls.run(async () => {
      const name = threadName(id);
      const settle = checkSettings(settings, "threads.update");
      const restartsTimer = settings.ttl !== undefined;
      return this.#change([name], () => this.#parts.db.transaction(() => this.#update(name, settle, restartsTimer)));
    });
  }

  copy(from: ThreadId, to: ThreadId): Promise<Thread> {
    return this.#parts.calls.run(async () => {
      const [source, target] = [threadName(from), threadName(to)];
      return this.#change([source, target], () => this.#parts.db.transaction(() => this.#copy(source, target)));
    });
  }

  prune(ids: readonly ThreadId[], options: { keep?: number } = {}): Promise<number> {
    const parts = this.#parts;
    const access = this.#access;
    return parts.calls.run(async () => {
      const { keep = 1 } = checkOptions(options, ["keep"], "threads.prune");
      checkCount(keep, "keep", 1);
      if (!Array.isArray(ids)) throw invalidInput("threads.prune takes an array of thread ids.");
      const threadIds = Array.from(ids, checkThreadId);
      // One thread outside the scope refuses the whole call, before anything is trimmed.
      const allowed = this.#order.changeEach(access.owner === null ? [] : threadIds, access.owner, async (id) => {
        const [row] = await parts.db.query(parts.reads.thread({ thread: keyOf(id) }));
        access.check(row?.live ? row : null);
      });
      const trimmed = this.#order.changeEach(threadIds, access.owner, async (id) => {
        await allowed;
        const count = await parts.db.transaction(function* () {
          const row = yield* lockThread(parts, threadName(id), access);
          return row ? yield* trim(parts, row, keep) : 0;
        });
        parts.memories.forget(id);
        return count;
      });
      const [counts] = await Promise.all([trimmed, allowed]);
      const removed = counts.reduce((sum, count) => sum + count, 0);
      if (removed > 0) await parts.db.reclaim("large");
      return removed;
    });
  }

  delete(id: ThreadId): Promise<void> {
    return this.#parts.calls.run(async () => {
      const name = threadName(id);
      const existed = await this.#change([name], () => deleteThread(this.#parts, name, this.#access));
      if (existed) await this.#parts.db.reclaim("large");
    });
  }

  #change<Value>(names: readonly ThreadName[], work: () => Promise<Value>): Promise<Value> {
    const ids = names.map(({ id }) => id);
    return this.#order.change(ids, this.#access.owner, work);
  }

  /** `null` where the query and the scope have no thread in common. */
  #selection(query: ThreadQuery): ThreadSelection | null {
    const owner = "owner" in query ? checkName(query.owner, "owner") : this.#access.owner;
    const matches = query.metadata === undefined ? undefined : compileFilter(query.metadata);
    if (this.#access.reachesNothing || owner !== (this.#access.owner ?? owner)) return null;
    return { ownerKey: owner === null ? null : keyOf(owner), matches };
  }

  async #position(after: Pick<Thread, "id" | "createdAt">): Promise<Position> {
    const known = positionOf(checkRecord(after, "after"));
    if (known) return known;
    const created_at = new Date(after.createdAt).getTime();
    if (Number.isNaN(created_at)) throw invalidInput("after must be a thread, with its id and createdAt.");
    const thread = threadName(after.id).key;
    const [row] = await this.#parts.db.query(this.#parts.reads.thread({ thread }));
    // Of a copy of a deleted thread only the millisecond is known. Repeating a thread beats skipping one.
    return { created_at, thread, ordinal: row?.created_at === created_at ? row.ordinal : Number.MAX_SAFE_INTEGER };
  }

  *#insert(name: ThreadName, row: NewThreadRow): Steps<Thread> {
    if (yield* lockThread(this.#parts, name, this.#access)) {
      throw new ThreadkeepError("conflict", "A thread with this id already exists. Choose another id.");
    }
    yield this.#parts.writes.insertThreads([row]);
    return yield* this.#reread(name);
  }

  *#update(name: ThreadName, settle: Settle, restartsTimer: boolean): Steps<Thread> {
    const builder = this.#parts.db.sql;
    const row = yield* lockThread(this.#parts, name, this.#access);
    if (!row) throw threadDeleted();
    const settled = settle(row);
    // Otherwise `delete` on a `keep_latest` thread that is past its expiry would remove it on the spot.
    const restarts = restartsTimer || settled.keep_latest !== row.keep_latest;
    const expires_at = sql<number | null>`${builder.now} + ${lifetimeOf({ ...row, ...settled })}`;
    const update = builder.kysely
      .updateTable("threads")
      .set({ ...settled, stamp: newToken(), updated_at: builder.now, ...(restarts && { expires_at }) })
      .where("thread", "=", name.key);
    yield [builder.compile(update)];
    return yield* this.#reread(name);
  }

  *#copy(source: ThreadName, target: ThreadName): Steps<Thread> {
    const { db, policy } = this.#parts;
    const row = yield* lockThread(this.#parts, source, this.#access);
    if (!row) throw threadDeleted();
    const { thread, id, ordinal, incarnation, epoch, stamp } = newThreadRow(target, policy.threads);
    const copy = yield* this.#insert(target, { ...row, thread, id, ordinal, incarnation, epoch, stamp });
    yield (["entries", "pieces"] as const).map((table) => {
      const columns = Object.keys(THREAD_TABLES[table].columns).map((column) => sql.ref(column));
      const query = sql`insert into ${sql.table(table)} (${sql.join(columns)})
        select ${sql.join([thread, ...columns.slice(1)])} from ${sql.table(table)} where thread = ${source.key}`;
      return db.sql.compile(db.sql.raw(query));
    });
    return copy;
  }

  *#reread(name: ThreadName): Steps<Thread> {
    const [row] = yield* select(this.#parts.reads.thread({ thread: name.key }));
    if (!row || !this.#access.allows(row)) throw threadDeleted();
    return toThread(row);
  }
}

/** Checks and captures settings, and returns what lays them over a row. */
function checkSettings(settings: ThreadSettings, what: string): Settle {
  const { strategy, metadata } = checkOptions(settings, ["ttl", "strategy", "metadata"], what);
  const ttl = checkTtl(settings.ttl);
  if (strategy !== undefined && strategy !== "delete" && strategy !== "keep_latest") {
    throw invalidInput('strategy must be "delete" or "keep_latest".');
  }
  const patch = metadata === undefined ? undefined : capture(checkRecord(metadata, "metadata"), { name: "metadata" });
  return (row) => ({
    metadata: patch ? mergeMetadata(row.metadata, revive(patch) as object) : row.metadata,
    ttl: ttl === undefined ? row.ttl : (ttl ?? 0),
    keep_latest: strategy === undefined ? row.keep_latest : Number(strategy === "keep_latest"),
  });
}
