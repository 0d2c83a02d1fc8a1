import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Parameter, SqlBuilder } from "../database/sql-builder.js";
import type { SqlValue, Statement } from "../database/statement.js";
import type { Tables } from "../schema/tables.js";
import { THREAD_TABLES } from "../schema/thread-tables.js";
import { isLive } from "./read-queries.js";
import { lifetimeOf, type NewThreadRow, PROGRESS_COLUMNS, rowLength, type ThreadState } from "./thread-row.js";

/** A thread's state before and after a write. */
export interface Advance {
  thread: Buffer;
  before: ThreadState;
  after: ThreadState;
}

/** Further from now than any expiry. */
const BEYOND_MS = 2 ** 50;
const SETTING_COLUMNS = ["metadata", "ttl", "at_most"] as const;
const TIME_COLUMNS: readonly string[] = ["created_at", "updated_at", "expires_at"];
const NEW_THREAD_COLUMNS = Object.keys(THREAD_TABLES.threads.columns).filter((name) => !TIME_COLUMNS.includes(name));

/** How far off the stored expiry must be to stay as it is. */
function leastRemaining({ before, after }: Advance): number {
  if (before.ttl !== after.ttl) return BEYOND_MS;
  return after.fixed_expiry ? -BEYOND_MS : (after.ttl ?? 0);
}

function parameters<Input, Row extends Record<Name, SqlValue>, Name extends keyof Row & string>(
  p: Parameter<Input>,
  names: readonly Name[],
  rowOf: (input: Input) => Row,
): { [Column in Name]: RawBuilder<Row[Column]> } {
  const entries = names.map((name) => [name, p((input) => rowOf(input)[name])]);
  return Object.fromEntries(entries);
}

/** The statements that write threads. */
export function writeQueries(builder: SqlBuilder) {
  const { kysely, now } = builder;
  const itself = <Row>(row: Row): Row => row;
  const bodyLength = (row: { body: string }): number => row.body.length;

  // Naming an indexed column rewrites its index entry on SQLite, so a write names only those that it may change.
  const advance = (expiry: boolean, settings: boolean) =>
    builder.prepare((p: Parameter<Advance>) => {
      const timer = builder.either<number | null>(
        sql`expires_at >= ${now} + ${p(leastRemaining)}`,
        sql`expires_at`,
        sql`${now} + ${p(({ after }) => lifetimeOf(after))}`,
      );
      return kysely
        .updateTable("threads")
        .set({ ...parameters(p, PROGRESS_COLUMNS, ({ after }) => after), updated_at: now })
        .set({
          ...(expiry && { expires_at: timer }),
          ...(settings && parameters(p, SETTING_COLUMNS, ({ after }) => after)),
        })
        .where(sql<SqlBool>`thread = ${p((input) => input.thread)} and stamp = ${p(({ before }) => before.stamp)}`)
        .where(isLive(builder));
    });
  const advanceProgress = advance(false, false);
  const advanceTimer = advance(true, false);
  const advanceAll = advance(true, true);

  const deleteThreads = (table: keyof typeof THREAD_TABLES) =>
    builder.prepareRows((rows: Parameter<Buffer>[]) =>
      kysely.deleteFrom(table).where(
        "thread",
        "in",
        rows.map((p) => p(itself)),
      ),
    );
  const deletes = [deleteThreads("entries"), deleteThreads("pieces"), deleteThreads("threads")];

  return {
    /** Applies only if the thread is live and nobody has written since `before`. */
    advance(change: Advance): Statement {
      const { before, after } = change;
      const settled = SETTING_COLUMNS.every((column) => before[column] === after[column]);
      const statement = !settled ? advanceAll : after.ttl ? advanceTimer : advanceProgress;
      return { ...statement(change), guard: true };
    },
    insertThreads: builder.prepareRows(
      (rows: Parameter<NewThreadRow>[]) =>
        kysely.insertInto("threads").values(
          rows.map((p) => ({
            ...parameters(p, NEW_THREAD_COLUMNS as (keyof NewThreadRow)[], itself),
            created_at: now,
            updated_at: now,
            expires_at: sql<number | null>`${now} + ${p(lifetimeOf)}`,
          })),
        ),
      rowLength,
    ),
    insertEntries: builder.prepareRows(
      (rows: Parameter<Tables["entries"]>[]) =>
        kysely
          .insertInto("entries")
          .values(
            rows.map((p) => parameters(p, ["thread", "slot", "part", "seq", "line", "checksum", "body"], itself)),
          ),
      bodyLength,
    ),
    insertPacks: builder.prepareRows(
      (rows: Parameter<Tables["pieces"]>[]) =>
        kysely
          .insertInto("pieces")
          .values(rows.map((p) => parameters(p, ["thread", "id", "checksum", "body"], itself))),
      bodyLength,
    ),
    deleteCheckpoint: builder.prepare((p: Parameter<{ thread: Buffer; slot: Buffer }>) =>
      kysely
        .deleteFrom("entries")
        .where(sql<SqlBool>`thread = ${p((row) => row.thread)} and slot = ${p((row) => row.slot)} and part = 0`),
    ),
    /** Removes every row of threads that the caller has locked. */
    deleteThreads: (threads: readonly Buffer[]): Statement[] => deletes.flatMap((statements) => statements(threads)),
  };
}

export type WriteQueries = ReturnType<typeof writeQueries>;
