import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Parameter, SqlBuilder } from "../database/sql-builder.js";
import { STATE_COLUMNS } from "./thread-row.js";

/** Whether the row of `threads` is visible. A `keep_latest` thread outlives its expiry. */
export function isLive(builder: SqlBuilder): RawBuilder<SqlBool> {
  return sql`(expires_at is null or expires_at > ${builder.now} or keep_latest = 1)`;
}

interface InThread {
  thread: Buffer;
}
interface InSlot extends InThread {
  slot: Buffer;
}
interface InLine extends InThread {
  line: Buffer;
}
interface Page extends InLine {
  belowSeq: number;
  limit: number;
}

const ENTRY_COLUMNS = ["e.part", "e.seq", "e.checksum", "e.body"] as const;

/** The statements that read threads. */
export function readQueries(builder: SqlBuilder) {
  const { kysely } = builder;
  const threadOf = (p: Parameter<InThread>) => p((input) => input.thread);
  const thread = (p: Parameter<InThread>) => kysely.selectFrom("threads").where("thread", "=", threadOf(p));
  const entries = (p: Parameter<InThread>) => kysely.selectFrom("entries").where("thread", "=", threadOf(p));
  const inLine = (p: Parameter<InLine>) =>
    entries(p)
      .where(
        "line",
        "=",
        p((input) => input.line),
      )
      .orderBy("seq", "desc");
  const entryCount = (p: Parameter<InThread>) =>
    sql<number>`${entries(p).select((eb) => eb.fn.countAll().as("total"))}`;
  const live = sql<number>`case when ${isLive(builder)} then 1 else 0 end`.as("live");

  /** The thread and one slot in a single statement, so that they are of one moment. */
  const slotWithThread = <Input extends InThread>(slot: (p: Parameter<Input>) => RawBuilder<Buffer>) => {
    const variant = (counted: boolean) =>
      builder.prepare((p: Parameter<Input>) =>
        kysely
          .selectFrom("threads as t")
          .leftJoin("entries as e", (join) =>
            join.on("e.thread", "=", threadOf(p)).onRef("e.thread", "=", "t.thread").on("e.slot", "=", slot(p)),
          )
          .select([...STATE_COLUMNS, ...ENTRY_COLUMNS])
          // Once, not with each of what may be thousands of writes.
          .select(sql<string | null>`case when e.part is null or e.part = 0 then metadata end`.as("metadata"))
          .select((counted ? entryCount(p) : sql<number>`entry_count`).as("entries_found"))
          .where("t.thread", "=", threadOf(p))
          .where(isLive(builder)),
      );
    return { plain: variant(false), counted: variant(true) };
  };

  const page = (oneLine: boolean) =>
    builder.prepare((p: Parameter<Page>) => {
      const checkpoints = oneLine ? inLine(p) : entries(p).where("line", "is not", null).orderBy("seq", "desc");
      const slots = checkpoints
        .select("slot")
        .where(
          "seq",
          "<",
          p((input) => input.belowSeq),
        )
        .limit(p((input) => input.limit));
      // SQLite keeps the order of a cross join. Left to choose, it makes the page again for each entry of the thread.
      return kysely
        .selectFrom(slots.as("page"))
        .crossJoin("entries as e")
        .where("e.thread", "=", threadOf(p))
        .whereRef("e.slot", "=", "page.slot")
        .select([...ENTRY_COLUMNS, "e.slot"]);
    });
  const packs = (p: Parameter<InThread>) =>
    kysely.selectFrom("pieces").select(["id", "checksum", "body"]).where("thread", "=", threadOf(p));

  return {
    thread: builder.prepare((p: Parameter<InThread>) => thread(p).selectAll().select(live)),
    lockedThread: builder.prepare((p: Parameter<InThread>) =>
      builder.dialect.lock(
        thread(p)
          .selectAll()
          .select([live, builder.now.as("now")]),
      ),
    ),
    epoch: builder.prepare((p: Parameter<InThread>) => thread(p).select("epoch").where(isLive(builder))),
    newest: slotWithThread<InLine>((p) => sql`${inLine(p).select("slot").limit(sql.lit(1))}`),
    named: slotWithThread<InSlot>((p) => p((input) => input.slot)),
    slot: builder.prepare((p: Parameter<InSlot>) =>
      entries(p)
        .select(["part", "seq", "checksum", "body"])
        .where(
          "slot",
          "=",
          p((input) => input.slot),
        ),
    ),
    allEntries: builder.prepare((p: Parameter<InThread>) =>
      entries(p).select(["slot", "part", "seq", "checksum", "body"]),
    ),
    pageOfLine: page(true),
    pageOfThread: page(false),
    packsFrom: builder.prepare((p: Parameter<InThread & { from: number; below: number }>) =>
      packs(p)
        .where(
          "id",
          ">=",
          p((input) => input.from),
        )
        .where(
          "id",
          "<",
          p((input) => input.below),
        ),
    ),
    packs: builder.prepareList(
      ({ id }: InThread & { id: number }) => id,
      (ids, first) => packs(first).where("id", "in", ids),
    ),
  };
}

export type ReadQueries = ReturnType<typeof readQueries>;
