import { once, type Reclaim, type Steps } from "@threadkeep/sql";
import Sqlite from "better-sqlite3";

/** How long one step works. A page can take a hundred times as long as another, since SQLite searches its free list. */
const STEP_MS = 2;
const PAGES_AT_ONCE = 16;
/** Fewer free pages than this are not worth three syncs; the next writes use them. */
const SPARE_PAGES: Record<Reclaim, number> = { large: 128, all: 16, scrub: 0 };
const INCREMENTAL = 2;

const numberOf = (db: Sqlite.Database, pragma: string) => Number(db.pragma(pragma, { simple: true }));

/** Gives some free pages back to the file system, and says whether more are left. */
export function reclaimStep(db: Sqlite.Database, what: Reclaim): boolean {
  const free = numberOf(db, "freelist_count");
  if (free < SPARE_PAGES[what]) return false;
  if (free > 0 && numberOf(db, "auto_vacuum") === INCREMENTAL) {
    if (db.transaction(() => vacuumAwhile(db)).immediate()) return true;
  }
  // The file shrinks, and the log forgets, only at a checkpoint. If a reader stands in its way, a later one does it.
  const blocked = numberOf(db, "wal_checkpoint(truncate)") === 1;
  if (blocked && what === "scrub") throw new Sqlite.SqliteError("The log is in use.", "SQLITE_BUSY");
  return false;
}

/** Says whether free pages are left. */
function vacuumAwhile(db: Sqlite.Database): boolean {
  const end = performance.now() + STEP_MS;
  do {
    db.exec(`pragma incremental_vacuum(${PAGES_AT_ONCE})`);
    if (numberOf(db, "freelist_count") === 0) return false;
  } while (performance.now() < end);
  return true;
}

/**
 * `secure_delete` misses the copy that a row can leave behind when it moves to another page. Emptying a table
 * zeroes all of its pages. VACUUM would do too, but may renumber the rows of the application's own tables.
 */
export function* rewriteTables(tables: readonly string[]): Steps<void> {
  for (const name of tables) {
    const table = `main."${name.replaceAll('"', '""')}"`;
    yield [
      `create table temp.threadkeep_copy as select * from ${table}`,
      `delete from ${table}`,
      `insert into ${table} select * from temp.threadkeep_copy`,
      "drop table temp.threadkeep_copy",
    ].map(once);
  }
}

/** What the tables and their indexes take. */
export function bytesOf(db: Sqlite.Database, tables: readonly string[]): number {
  const trees = db.prepare("select name, tbl_name from sqlite_schema where rootpage > 0").raw().all() as string[][];
  const ours = trees.filter(([, table]) => tables.includes(table as string));
  // `dbstat` reads every page, so it is asked only where the file holds other tables too.
  if (ours.length === trees.length) {
    return (numberOf(db, "page_count") - numberOf(db, "freelist_count")) * numberOf(db, "page_size");
  }
  const sizeOf = db.prepare("select pgsize from dbstat where aggregate = true and name = ?").pluck();
  return ours.reduce((total, [name]) => total + Number(sizeOf.get(name)), 0);
}
