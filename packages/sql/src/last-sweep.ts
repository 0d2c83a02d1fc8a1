import type { Stats, SweepResult } from "@threadkeep/core";
import type { Database } from "./database/database.js";
import { execute } from "./database/statement.js";

const ONLY_ROW = 1;

/** Notes a sweep's result where every process can read it. */
export async function recordSweep(db: Database, { threads, items, done }: SweepResult): Promise<void> {
  const { sql } = db;
  const row = { ended_at: sql.now, thread_count: threads, item_count: items, done: Number(done) };
  await db.transaction(function* () {
    const update = sql.kysely.updateTable("sweeps").set(row).where("id", "=", ONLY_ROW);
    if ((yield* execute(sql.compile(update))).changed > 0) return;
    yield* execute(sql.compile(sql.kysely.insertInto("sweeps").values({ id: ONLY_ROW, ...row })));
  });
}

/** The last sweep by any process. */
export async function lastSweep(db: Database): Promise<Stats["lastSweep"]> {
  const [row] = await db.query(
    db.sql.compile(db.sql.kysely.selectFrom("sweeps").selectAll().where("id", "=", ONLY_ROW)),
  );
  if (!row) return null;
  return { threads: row.thread_count, items: row.item_count, done: row.done === 1, at: new Date(row.ended_at) };
}
