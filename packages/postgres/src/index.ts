import type { Keep, OpenOptions } from "@threadkeep/core";
import { migrationScript, type NamingOptions, openKeep, tableNamesOf } from "@threadkeep/sql";
import { shardingStatements } from "./citus.js";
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

/** The SQL that creates Threadkeep's tables, for a DBA to run. It can be run again. `citus` also shards them. */
export function migrationSql(options: NamingOptions & { citus?: boolean } = {}): string {
  const sharding = options.citus ? shardingStatements(tableNamesOf(options, ddl)) : [];
  return [migrationScript(dialect, ddl, options), ...sharding.map(({ sql }) => `${sql};\n`)].join("\n");
}
