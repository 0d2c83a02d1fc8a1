import type { Database } from "../database/database.js";
import type { Steps } from "../database/statement.js";
import type { ThreadEngine } from "../engine.js";
import { compareKeys } from "../keys.js";
import { isLive } from "../threads/read-queries.js";
import { lockThreads } from "../threads/remove.js";
import { type WriteQueries, writeQueries } from "../threads/write-queries.js";
import type { StoredThread } from "./stored-thread.js";

/** Inserts whole threads with the times that they bring. */
export class ThreadInserter {
  readonly #db: Database;
  readonly #engine: ThreadEngine;
  readonly #writes: WriteQueries;

  constructor(db: Database, engine: ThreadEngine) {
    this.#db = db;
    this.#engine = engine;
    this.#writes = writeQueries(db.sql);
  }

  /** Commits those of the threads whose id is free, and resolves to them. */
  async insert(threads: readonly StoredThread[]): Promise<Set<StoredThread>> {
    if (threads.length === 0) return new Set();
    const ids = threads.map(({ row }): string => JSON.parse(row.id));
    return this.#engine.inTurn(ids, () => this.#db.transaction(() => this.#steps(threads)));
  }

  *#steps(threads: readonly StoredThread[]): Steps<Set<StoredThread>> {
    const builder = this.#db.sql;
    const keysOf = (some: readonly StoredThread[]) => some.map(({ row }) => row.thread);
    const found = yield* lockThreads(builder, keysOf(threads), isLive(builder));
    const taken = new Set(found.filter(({ meets: live }) => live).map(({ thread }) => thread.toString("hex")));
    const free: StoredThread[] = [];
    for (const stored of threads) {
      const name = stored.row.thread.toString("hex");
      if (!taken.has(name)) free.push(stored);
      taken.add(name);
    }
    if (free.length === 0) return new Set();
    free.sort((a, b) => compareKeys(a.row.thread, b.row.thread));
    yield [
      ...this.#writes.deleteThreads(found.filter(({ meets: live }) => !live).map(({ thread }) => thread)),
      ...this.#writes.restoreThreads(free.map(({ row }) => row)),
      // A thread that has lost its own row must still be restorable.
      ...(["entries", "pieces"] as const).map((table) =>
        builder.compile(builder.kysely.deleteFrom(table).where("thread", "in", keysOf(free))),
      ),
      ...this.#writes.insertEntries(free.flatMap(({ entries }) => entries)),
      ...this.#writes.insertPacks(free.flatMap(({ packs }) => packs)),
    ];
    return new Set(free);
  }
}
