import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Fields, prepareInsert, properties } from "../database/inserts.js";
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
const NEW_THREAD_COLUMNS = Object.keys(THREAD_TABLES.threads.columns).filter(
  (name): name is keyof NewThreadRow => !TIME_COLUMNS.includes(name),
);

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

  const insertRows = <Name extends keyof typeof THREAD_TABLES>(table: Name, sizeOf: (row: Tables[Name]) => number) => {
    const fields: Fields<Tables[Name]> = properties(Object.keys(THREAD_TABLES[table].columns));
    return prepareInsert(builder, table, { fields, sizeOf });
  };
  const deleteThreads = (table: keyof typeof THREAD_TABLES) =>
    builder.prepareKeys((threads) => kysely.deleteFrom(table).where("thread", "in", threads));
  const deletes = [deleteThreads("entries"), deleteThreads("pieces"), deleteThreads("threads")];

  return {
    /** Applies only if the thread is live and nobody has written since `before`. */
    advance(change: Advance): Statement {
      const { before, after } = change;
      const settled = SETTING_COLUMNS.every((column) => before[column] === after[column]);
      const statement = !settled ? advanceAll : after.ttl ? advanceTimer : advanceProgress;
      return { ...statement(change), guard: true };
    },
    /** Inserts threads that are created now. */
    insertThreads: prepareInsert(builder, "threads", {
      fields: { ...properties(NEW_THREAD_COLUMNS), expires_at: (row: NewThreadRow) => lifetimeOf(row) },
      derive: ({ expires_at: lifetime }) => ({
        created_at: now,
        updated_at: now,
        expires_at: sql`${now} + ${lifetime}`,
      }),
      sizeOf: (row: NewThreadRow) => rowLength(row),
    }),
    /** Inserts threads with the times that they bring. */
    restoreThreads: insertRows("threads", rowLength),
    insertEntries: insertRows("entries", bodyLength),
    insertPacks: insertRows("pieces", bodyLength),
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
