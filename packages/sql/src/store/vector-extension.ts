import type { RawBuilder } from "kysely";
import type { Database } from "../database/database.js";
import { ITEM_PARTS } from "./item-row.js";

/**
 * Installs the database's vector extension, and gives the column its type while the table is still empty.
 * Searches are correct without either, so nothing fails if this role may not.
 */
export async function installVectorExtension(db: Database): Promise<void> {
  const { sql } = db;
  const { find, install, conversion } = sql.dialect.vectorExtension ?? {};
  if (!find || !install) return;
  const compile = <Row>(query: RawBuilder<Row>) => sql.compile(sql.raw(query));
  try {
    const look = async () => (await db.query(compile(find)))[0];
    const found = (await look()) ?? (await db.query(compile(install)).then(look));
    const steps = found && conversion?.(ITEM_PARTS, "embedding", found.place);
    if (!steps || (await db.query(compile(steps.isDue))).length === 0) return;
    const anyPart = sql.compile(sql.kysely.selectFrom("item_parts").select("part").limit(1));
    if ((await db.query(anyPart)).length > 0) return;
    await db.transaction(function* () {
      const results = yield [...steps.convert.map(compile), anyPart];
      // A snapshot from before the rewrite, such as a backup's, would not see the rows.
      if (results.at(-1)?.rows.length) throw new Error("The table is no longer empty.");
    });
  } catch {}
}
