import type { RawBuilder } from "kysely";
import type { Database } from "../database/database.js";
import { ITEM_PARTS } from "./item-row.js";

/** Rewriting up to this many rows locks the table for only a moment. */
const MAX_CONVERTED_PARTS = 1000;

/**
 * Installs the database's vector extension, and gives the column its type while the table is still small.
 * Searches are correct without either, so nothing fails if this role may not.
 */
export async function installVectorExtension(db: Database): Promise<void> {
  const { sql } = db;
  const { find, install, conversion } = sql.dialect.vectorExtension ?? {};
  if (!find || !install) return;
  const compile = <Row>(query: RawBuilder<Row>) => sql.compile(sql.raw(query));
  try {
    if ((await db.query(compile(find))).length === 0) await db.query(compile(install));
    const [found] = await db.query(compile(find));
    const steps = found && conversion?.(ITEM_PARTS, "embedding", found.place);
    if (!steps || (await db.query(compile(steps.isDue))).length === 0) return;
    const beyond = sql.kysely.selectFrom("item_parts").select("part").limit(1).offset(MAX_CONVERTED_PARTS);
    if ((await db.query(sql.compile(beyond))).length === 0) await db.batch(steps.convert.map(compile));
  } catch {}
}
