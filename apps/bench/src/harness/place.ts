import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import mysql from "mysql2/promise";
import pg from "pg";
import type { Entrant } from "./scenario.js";

export type DatabaseKind = "sqlite" | "postgres" | "mysql" | "none";

/** Where a run may create databases. */
export interface Servers {
  /** Holds the SQLite files. It must be on a real disk, or syncing costs nothing. */
  directory: string;
  postgres?: string | undefined;
  mysql?: string | undefined;
}

/** One database. `target` is a file path or a URL. A SQLite file has its directory to itself. */
export interface Place {
  database: DatabaseKind;
  target: string;
}

/** Runs one statement on a connection of its own and returns its rows. */
export async function query<Row>({ database, target }: Place, sql: string): Promise<Row[]> {
  if (database === "sqlite") {
    const file = new Sqlite(target, { fileMustExist: true });
    try {
      const statement = file.prepare<[], Row>(sql);
      if (statement.reader) return statement.all();
      statement.run();
      return [];
    } finally {
      file.close();
    }
  }
  if (database === "postgres") {
    const client = new pg.Client(target);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const connection = await mysql.createConnection(target);
  return (await connection.query(sql).finally(() => connection.end()))[0] as Row[];
}

/** The database that a server's URL names, through which others are created and dropped. */
export function serverOf(servers: Servers, database: "postgres" | "mysql"): Place {
  const target = servers[database];
  if (!target) throw new Error(`No ${database} server was given.`);
  return { database, target };
}

export const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Starts the name of every database that a run makes. It differs by directory, so that checkouts can share a server. */
export function prefixOf({ directory }: Servers): string {
  return `bench_${digest(directory)}_`;
}

/** The place with this name, whether or not it exists. */
export function locate(servers: Servers, database: DatabaseKind, name: string): Place {
  if (database === "none") return { database, target: randomUUID() };
  if (database === "sqlite") return { database, target: join(servers.directory, name, "data.db") };
  const url = new URL(serverOf(servers, database).target);
  url.pathname = `/${name}`;
  return { database, target: url.href };
}

/** A contender named `-english` gets the kind of collation that most Postgres servers have. Others get the server's. */
export async function create(servers: Servers, { database, contender }: Entrant, name: string): Promise<Place> {
  const options = contender.endsWith("-english") ? "template template0 locale_provider icu icu_locale 'en-US'" : "";
  const place = locate(servers, database, name);
  if (database === "sqlite") await mkdir(dirname(place.target), { recursive: true });
  else if (database !== "none") await query(serverOf(servers, database), `create database ${name} ${options}`);
  return place;
}

export async function drop(servers: Servers, database: DatabaseKind, name: string): Promise<void> {
  if (database === "sqlite") await rm(join(servers.directory, name), { recursive: true, force: true });
  else if (database !== "none") await query(serverOf(servers, database), `drop database if exists ${name}`);
}

/** Removes the kept data sets, and whatever a run that was stopped left behind. */
export async function dropAll(servers: Servers): Promise<void> {
  const dropOurs = async (database: DatabaseKind, names: string[]) => {
    for (const name of names) if (name.startsWith(prefixOf(servers))) await drop(servers, database, name);
  };
  await dropOurs("sqlite", await readdir(servers.directory));
  for (const [database, sql] of [
    ["postgres", "select datname as name from pg_database"],
    ["mysql", "select schema_name as name from information_schema.schemata"],
  ] as const) {
    const rows = servers[database] ? await query<{ name: string }>(serverOf(servers, database), sql) : [];
    await dropOurs(
      database,
      rows.map(({ name }) => name),
    );
  }
}

/** What the tables and indexes take on disk, whoever wrote them. Close a SQLite file first. */
export async function diskBytes(place: Place): Promise<number> {
  if (place.database === "none") return 0;
  if (place.database === "sqlite") {
    const directory = dirname(place.target);
    const files = await Promise.all((await readdir(directory)).map((file) => stat(join(directory, file))));
    return files.reduce((sum, file) => sum + file.size, 0);
  }
  // MySQL reports the sizes that it saw when it last analyzed a table.
  if (place.database === "mysql") await analyze(place);
  const [row] = await query<{ bytes: string }>(
    place,
    place.database === "postgres"
      ? "select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables"
      : "select sum(data_length + index_length) as bytes from information_schema.tables where table_schema = database()",
  );
  return Number(row?.bytes);
}

/** Brings a server's statistics up to date, as its background work would do a while after a bulk load. */
export async function analyze(place: Place): Promise<void> {
  if (place.database === "postgres") await query(place, "vacuum analyze");
  if (place.database !== "mysql") return;
  const tables = await query<{ name: string }>(
    place,
    "select table_name as name from information_schema.tables where table_schema = database()",
  );
  await query(place, `analyze table ${tables.map(({ name }) => mysql.escapeId(name)).join(", ")}`);
}
