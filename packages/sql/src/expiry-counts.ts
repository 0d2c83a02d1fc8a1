import type { ExpiryCounts } from "@threadkeep/core";
import { sql } from "kysely";
import type { Database } from "./database/database.js";

const HOUR_MS = 3_600_000;
const BOUNDS = { expired: 0, withinHour: 1, withinDay: 24, withinWeek: 7 * 24, withinMonth: 30 * 24 };

/** Counts the rows of a table by their `expires_at` column. */
export async function expiryCounts(db: Database, table: string): Promise<ExpiryCounts> {
  const cases = Object.entries(BOUNDS).map(
    ([name, hours]) => sql`when expires_at - ${db.sql.now} <= ${sql.lit(hours * HOUR_MS)} then ${sql.lit(name)}`,
  );
  const query = sql<{ bucket: keyof ExpiryCounts; total: number }>`
    select bucket, count(*) as total from (
      select case when expires_at is null then 'never' ${sql.join(cases, sql` `)} else 'later' end as bucket
      from ${sql.table(table)}
    ) as buckets group by bucket`;
  const counts = { expired: 0, withinHour: 0, withinDay: 0, withinWeek: 0, withinMonth: 0, later: 0, never: 0 };
  const rows = await db.query(db.sql.compile(db.sql.raw(query)));
  for (const { bucket, total } of rows) counts[bucket] = total;
  return counts;
}
