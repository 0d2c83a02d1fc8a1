import { randomBytes } from "node:crypto";
import { ThreadkeepError } from "@threadkeep/core";
import { type RawBuilder, sql as raw, type SqlBool } from "kysely";
import type { Driver, Failure } from "./driver.js";
import { marked, type Retrier } from "./retrier.js";
import type { Parameter, SqlBuilder } from "./sql-builder.js";
import type { Statement, Steps } from "./statement.js";

/** A row of `receipts` that serves one commit at a time. Its counter is 0 until the row exists. */
interface Lane {
  readonly id: Buffer;
  counter: number;
}

/** Far longer than any commit stays in doubt. A process that outlives its lane's row only writes it again. */
const STALE_MS = 24 * 3_600_000;
/** Bounds one sweep's transaction. */
const SWEEP_ROWS = 1024;
/** The counter of a lane whose commit was given up. */
const SHUT = -2;
/** After these the server is known to have rolled back. */
const ROLLED_BACK = new Set<Failure["kind"]>(["transient", "duplicate", "stopped"]);

/**
 * Commits exactly once where an answer can be lost. Every commit also moves a lane's counter from n to n + 1.
 * After a lost answer the lane is shut instead, unless it has moved. Only one of the two can ever happen, even if the
 * commit is still on its way, so the counter then tells which did. A shut lane's row stays until it is swept.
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
      const committed = await attempt([this.#statements.advance(lane), ...statements]);
      if (committed) lane.counter++;
      return committed;
    });
  }

  transaction<Value>(steps: () => Steps<Value>): Promise<Value> {
    return this.#once<Value>(async (lane, committing) => {
      const receipt = this.#statements.advance(lane);
      let moved = false;
      // The receipt rides with the first list of statements, which spares a round trip.
      function* withReceipt(): Steps<Value> {
        const inner = marked(steps);
        let next = inner.next([]);
        if (next.done) return next.value;
        const results = yield [receipt, ...next.value];
        for (next = inner.next(results.slice(1)); !next.done; ) next = inner.next(yield next.value);
        moved = true;
        committing(next.value);
        return next.value;
      }
      const value = await this.#driver.transaction(withReceipt());
      if (moved) lane.counter++;
      return value;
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
    const spent = this.#idle.splice(0).filter((lane) => lane.counter > 0);
    if (spent.length === 0) return;
    try {
      await this.#driver.batch(this.#statements.remove(spent.map(({ id }) => id)));
    } catch {}
  }

  /** `attempt` calls `committing` with its result before a commit can leave. */
  async #once<Value>(attempt: (lane: Lane, committing: (value: Value) => void) => Promise<Value>): Promise<Value> {
    let lane = this.#idle.pop() ?? newLane();
    let inDoubt: { value: Value } | undefined;
    const committing = (value: Value) => {
      inDoubt = { value };
    };
    try {
      const value = await this.#retrier.run(async () => {
        if (inDoubt) {
          if (await this.#settle(lane)) return inDoubt.value;
          lane = newLane();
        }
        inDoubt = undefined;
        try {
          return await attempt(lane, committing);
        } catch (error) {
          const kind = this.#retrier.kindOf(error);
          if (kind !== "lost" && kind !== undefined) inDoubt = undefined;
          // The server may still hold the lane's row locked, or have another count than ours.
          if (kind !== undefined && !ROLLED_BACK.has(kind) && !inDoubt) lane = newLane();
          throw error;
        }
      });
      inDoubt = undefined;
      return value;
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
    await this.#driver.batch([this.#statements.shut(lane)]);
    const [row] = await this.#driver.query(this.#statements.counter(lane));
    const committed = row?.counter === lane.counter + 1;
    if (committed) lane.counter++;
    return committed;
  }
}

const newLane = (): Lane => ({ id: randomBytes(16), counter: 0 });

function receiptStatements(sql: SqlBuilder) {
  // Without the tests' clock offset, which must not age a lane that is in use.
  const { now, onDuplicate, incoming } = sql.dialect;
  const { kysely } = sql;
  const table = raw.table("receipts");
  const counter = raw`${table}.counter`;
  const isStale = raw<SqlBool>`touched_at < ${now} - ${raw.lit(STALE_MS)}`;
  const removal = (ids: RawBuilder<never>) => kysely.deleteFrom("receipts").where("lane", "in", ids);
  /** Gives a lane's row, even a missing one, the count `to`, or `instead` if it meets a condition. */
  const move = (
    to: (lane: Lane) => number,
    unless: (p: Parameter<Lane>) => RawBuilder<unknown>,
    instead: RawBuilder<unknown>,
  ) =>
    sql.prepare((p: Parameter<Lane>) =>
      sql.raw(raw`insert into ${table} (lane, counter, touched_at) values (${p((lane) => lane.id)}, ${p(to)}, ${now})
        ${onDuplicate("lane")} touched_at = ${incoming("touched_at")},
        counter = case when ${unless(p)} then ${instead} else ${incoming("counter")} end`),
    );
  return {
    // Only a commit that was given up finds its lane shut. The overflow stops it, and costs the others no guard.
    advance: move(
      (lane) => lane.counter + 1,
      () => raw`${counter} = ${raw.lit(SHUT)}`,
      raw`${counter} - 9223372036854775807`,
    ),
    shut: move(
      () => SHUT,
      (p) => raw`${counter} > ${p((lane) => lane.counter)}`,
      counter,
    ),
    counter: sql.prepare((p: Parameter<Lane>) =>
      sql.raw(raw<{ counter: number }>`select counter from ${table} where lane = ${p((lane) => lane.id)}`),
    ),
    stale: sql.prepare(() => kysely.selectFrom("receipts").select("lane").where(isStale).limit(SWEEP_ROWS)),
    remove: sql.prepareKeys(removal),
    removeStale: sql.prepareKeys((ids) => removal(ids).where(isStale)),
  };
}
