import { createRequire } from "node:module";
import type Sqlite from "better-sqlite3";

/** Loads sqlite-vec where it is installed and has a build. Without it, vector search is slower and just as exact. */
export function loadVectorExtension(db: Sqlite.Database): void {
  try {
    createRequire(import.meta.url)("sqlite-vec").load(db);
  } catch {}
}
