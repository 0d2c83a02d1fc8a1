import { randomBytes } from "node:crypto";
import { ThreadkeepError } from "@threadkeep/core";
import type { Driver } from "./driver.js";
import { marked, type Retrier } from "./retrier.js";
import type { Parameter, SqlBuilder } from "./sql-builder.js";
import type { Result, Statement, Steps } from "./statement.js";

/** A row of `receipts` that serves one commit at a time. Its counter is 0 until the row exists. */
interface Lane {
  readonly id: Buffer;
  counter: number;
}

type Move = { lane: Lane; to: number };

/** Far longer than any commit stays in doubt. A process that outlives its lane only takes a new one. */
const STALE_MS = 24 * 3_600_000;
/** Bounds one sweep's transaction. */
const SWEEP_ROWS = 1024;

/** An attempt that committed nothing, because its lane's row was swept or the database was restored. */
const LANE_GONE = Symbol("lane gone");

/**
 * Commits exactly once where an answer can be lost. Every commit also moves a lane's counter from n to n + 1.
 * After a lost answer the lane is moved from n to n + 2 instead. Only one of the two moves can ever commit, even if
 * the first is still on its way, so the counter then tells which did.
 */
export class Receipts {
  readonly #driver: Driver;
  readonly #retrier: Retrier;
  readonly #statements: ReturnType<typeof receiptStatements>;
  readonly #idle: Lane[] = [];

  constructor(driver: Driver, retrier: Retrier, sql: SqlBuilder) {
    this.#driver = driver;
    this.#retrier = retrier;
    this.#statements = receiptStatements(sql);
  }

  /** `attempt` commits the statements it is given, and resolves to `false` if a guard or a duplicate key stopped it. */
  batch(statements: readonly Statement[], attempt: (all: Statement[]) => Promise<boolean>): Promise<boolean> {
    return this.#once<boolean>(async (lane, committing) => {
      committing(true);
      if (await attempt([this.#move(lane, 1), ...statements])) {
        lane.counter++;
        return true;
      }
      return lane.counter === 0 || (await this.#counterOf(lane)) === lane.counter ? false : LANE_GONE;
    });
  }

  transaction<Value>(steps: () => Steps<Value>): Promise<Value> {
    return this.#once<Value>(async (lane, committing) => {
      const receipt = this.#move(lane, 1);
      let moved = false;
      // The receipt rides with the first list of statements, which spares a round trip.
      function* withReceipt(): Steps<Value> {
        const inner = marked(steps);
        let next = inner.next([]);
        if (next.done) return next.value;
        const [first, ...results] = yield [receipt, ...next.value];
        if ((first as Result).changed !== 1) throw LANE_GONE;
        for (next = inner.next(results); !next.done; ) next = inner.next(yield next.value);
        moved = true;
        committing(next.value);
        return next.value;
      }
      try {
        const value = await this.#driver.transaction(withReceipt());
        if (moved) lane.counter++;
        return value;
      } catch (error) {
        if (error === LANE_GONE) return LANE_GONE;
        throw error;
      }
    });
  }

  /** Removes the lanes of processes that ended without closing. */
  async sweep(): Promise<void> {
    const stale = await this.#retrier.run(() => this.#driver.query(this.#statements.stale(undefined)));
    const removals = this.#statements.removeStale(stale.map(({ lane }) => lane));
    if (removals.length > 0) await this.#retrier.run(() => this.#driver.batch(removals));
  }

  /** Removes this process's lanes. If that fails, a later sweep does it. */
  async close(): Promise<void> {
    const written = this.#idle.splice(0).filter((lane) => lane.counter > 0);
    if (written.length === 0) return;
    try {
      await this.#driver.batch(this.#statements.remove(written.map(({ id }) => id)));
    } catch {}
  }

  /** `attempt` calls `committing` with its result before a commit can leave. */
  async #once<Value>(
    attempt: (lane: Lane, committing: (value: Value) => void) => Promise<Value | typeof LANE_GONE>,
  ): Promise<Value> {
    let lane = this.#idle.pop() ?? newLane();
    let inDoubt: { value: Value } | undefined;
    const committing = (value: Value) => {
      inDoubt = { value };
    };
    try {
      return await this.#retrier.run(async () => {
        if (inDoubt && (await this.#settle(lane))) {
          const { value } = inDoubt;
          inDoubt = undefined;
          return value;
        }
        for (; ; lane = newLane()) {
          inDoubt = undefined;
          try {
            const outcome = await attempt(lane, committing);
            inDoubt = undefined;
            if (outcome !== LANE_GONE) return outcome;
          } catch (error) {
            const kind = this.#retrier.kindOf(error);
            if (kind !== "lost" && kind !== undefined) inDoubt = undefined;
            // The server may not have noticed yet, and would keep the lane's row locked until it does.
            if (kind === "lost" && !inDoubt) lane = newLane();
            throw error;
          }
        }
      });
    } catch (error) {
      if (!inDoubt) throw error;
      const { message, cause } = error as ThreadkeepError;
      throw new ThreadkeepError("unavailable", `${message} The write may or may not have been committed.`, { cause });
    } finally {
      if (!inDoubt) this.#idle.push(lane);
    }
  }

  /** Whether the commit in doubt happened. If it did not, it never will. */
  async #settle(lane: Lane): Promise<boolean> {
    try {
      await this.#driver.batch([this.#move(lane, 2)]);
    } catch (error) {
      if (this.#retrier.kindOf(error) !== "duplicate") throw error;
    }
    const before = lane.counter;
    lane.counter = await this.#counterOf(lane);
    // Any other count means that the row was gone or behind, and then the commit's own guard failed too.
    return lane.counter === before + 1;
  }

  async #counterOf(lane: Lane): Promise<number> {
    const [row] = await this.#driver.query(this.#statements.counter(lane.id));
    return row?.counter ?? 0;
  }

  #move(lane: Lane, by: number): Statement {
    const move = { lane, to: lane.counter + by };
    return lane.counter === 0 ? this.#statements.create(move) : { ...this.#statements.advance(move), guard: true };
  }
}

const newLane = (): Lane => ({ id: randomBytes(16), counter: 0 });

function receiptStatements(sql: SqlBuilder) {
  // Without the tests' clock offset, which must not age a lane that is in use.
  const { now } = sql.dialect;
  const { kysely } = sql;
  const staleBefore = (query: ReturnType<typeof kysely.deleteFrom<"receipts">>) =>
    query.where((eb) => eb("touched_at", "<", eb(now, "-", STALE_MS)));
  const removal = (ids: Parameter<Buffer>[]) =>
    kysely.deleteFrom("receipts").where(
      "lane",
      "in",
      ids.map((p) => p((id) => id)),
    );
  return {
    create: sql.prepare((p: Parameter<Move>) =>
      kysely
        .insertInto("receipts")
        .values({ lane: p(({ lane }) => lane.id), counter: p(({ to }) => to), touched_at: now }),
    ),
    advance: sql.prepare((p: Parameter<Move>) =>
      kysely
        .updateTable("receipts")
        .set({ counter: p(({ to }) => to), touched_at: now })
        .where((eb) => eb.and({ lane: p(({ lane }) => lane.id), counter: p(({ lane }) => lane.counter) })),
    ),
    counter: sql.prepare((p: Parameter<Buffer>) =>
      kysely
        .selectFrom("receipts")
        .select("counter")
        .where((eb) => eb.and({ lane: p((id) => id) })),
    ),
    stale: sql.prepare(() =>
      kysely
        .selectFrom("receipts")
        .select("lane")
        .where((eb) => eb("touched_at", "<", eb(now, "-", STALE_MS)))
        .limit(SWEEP_ROWS),
    ),
    remove: sql.prepareRows(removal),
    removeStale: sql.prepareRows((ids: Parameter<Buffer>[]) => staleBefore(removal(ids))),
  };
}
