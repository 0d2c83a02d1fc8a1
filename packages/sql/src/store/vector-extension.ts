import type { Database } from "../database/database.js";

/** Installs the database's vector extension if this role can. Searches are correct without it, so nothing fails. */
export async function installVectorExtension(db: Database): Promise<void> {
  const { sql } = db;
  const { find, install } = sql.dialect.vectorExtension ?? {};
  if (!find || !install) return;
  try {
    if ((await db.query(sql.compile(sql.raw(find)))).length === 0) await db.query(sql.compile(sql.raw(install)));
  } catch {}
}
