import type { Keep, OpenOptions } from "@threadkeep/core";
import { migrationScript, type NamingOptions, openKeep } from "@threadkeep/sql";
import { ddl, dialect } from "./dialect.js";
import { createDriver, type Target } from "./driver.js";

export * from "@threadkeep/core";
export { createDriver, type Target };

/**
 * Opens a SQLite database, creating and migrating it if need be, and starts the sweeper.
 * `close()` leaves a `Database` of your own open.
 *
 * @example
 * await using keep = await open("agent.db", { config: "langgraph.json" });
 */
export function open(target: Target, options?: OpenOptions): Promise<Keep> {
  return openKeep(() => createDriver(target, options), options);
}

/** The SQL that creates Threadkeep's tables, for running by hand. It can be run again. */
export function migrationSql(options?: NamingOptions): string {
  // As `open` does: without it a new file never shrinks.
  return `pragma auto_vacuum = incremental;\n\n${migrationScript(dialect, ddl, options)}`;
}
