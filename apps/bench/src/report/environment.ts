import { createRequire } from "node:module";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import Sqlite from "better-sqlite3";
import { query, type Servers, serverOf } from "../harness/place.js";

const PEERS = ["langgraph", "langgraph-checkpoint-sqlite", "langgraph-checkpoint-postgres"];

const SETTINGS = {
  postgres: `select current_setting('server_version') as version, current_setting('fsync') as fsync,
    current_setting('synchronous_commit') as synchronous_commit, current_setting('shared_buffers') as shared_buffers,
    (select datcollate from pg_database where datname = 'template1') as collation,
    (select default_version from pg_available_extensions where name = 'vector') as pgvector`,
  mysql: `select version() as version, @@innodb_flush_log_at_trx_commit as innodb_flush_log_at_trx_commit,
    @@log_bin as log_bin, @@sync_binlog as sync_binlog, @@innodb_buffer_pool_size as innodb_buffer_pool_size`,
};

/** The machine, the versions and the settings that decide durability. */
export async function describeEnvironment(servers: Servers): Promise<Record<string, string>> {
  const require = createRequire(import.meta.url);
  const memory = new Sqlite(":memory:");
  const environment: Record<string, string> = {
    Machine: `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`,
    Node: process.versions.node,
    "Official packages": PEERS.map((name) => `${name} ${require(`@langchain/${name}/package.json`).version}`).join(
      ", ",
    ),
    SQLite: String(memory.prepare("select sqlite_version()").pluck().get()),
  };
  memory.close();
  for (const [database, name] of [
    ["postgres", "Postgres"],
    ["mysql", "MySQL"],
  ] as const) {
    if (!servers[database]) continue;
    const [{ version, ...settings } = {}] = await query<Record<string, unknown>>(
      serverOf(servers, database),
      SETTINGS[database],
    );
    environment[name] = [version, ...Object.entries(settings).map((setting) => setting.join(" "))].join(", ");
  }
  return environment;
}
