import type { Keep, OpenOptions } from "@threadkeep/core";
import { migrationScript, type NamingOptions, openKeep } from "@threadkeep/sql";
import { ddl, dialect } from "./dialect.js";
import { createDriver, type Target } from "./driver.js";

export * from "@threadkeep/core";
export { createDriver, type Target };

/**
 * Connects to Postgres, migrates if need be, and starts the sweeper. `close()` leaves a pool of your own open.
 *
 * @example
 * await using keep = await open("postgres://app@localhost/app", { config: "langgraph.json" });
 */
export function open(target: Target, options?: OpenOptions): Promise<Keep> {
  return openKeep(() => createDriver(target, options), options);
}

/** The SQL that creates Threadkeep's tables, for a DBA to run. It can be run again. */
export function migrationSql(options?: NamingOptions): string {
  return migrationScript(dialect, ddl, options);
}
