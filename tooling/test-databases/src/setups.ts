import { ServerMissingError } from "./binaries.js";
import { createDatabase, createSqliteDatabase, type TestDatabase } from "./database.js";
import { SERVER_KINDS, type ServerKind, urlVariable } from "./kinds.js";
import { type Server, type ServerOptions, startServer } from "./server.js";

export type SetupName = "sqlite" | ServerKind;

/** One kind of database that tests run on. */
export interface Setup {
  readonly name: SetupName;
  /** The package whose `open` takes this setup's targets. */
  readonly driver: (typeof DRIVERS)[SetupName];
  /** The server, which all test files share. SQLite has none. */
  readonly serverUrl: string | undefined;
  /** A fresh, empty database. */
  create(): Promise<TestDatabase>;
}

const DRIVERS = {
  sqlite: "@threadkeep/sqlite",
  postgres: "@threadkeep/postgres",
  pgbouncer: "@threadkeep/postgres",
  mysql: "@threadkeep/mysql",
  mariadb: "@threadkeep/mysql",
} as const;

const ALL: readonly SetupName[] = ["sqlite", ...SERVER_KINDS];

function selected(): SetupName[] {
  const names = process.env.THREADKEEP_TEST_DATABASES?.split(/[\s,]+/).filter(Boolean) ?? [];
  const unknown = names.find((name) => !ALL.includes(name as SetupName));
  if (unknown) throw new Error(`THREADKEEP_TEST_DATABASES names "${unknown}". It takes: ${ALL.join(", ")}.`);
  return ALL.filter((name) => names.length === 0 || names.includes(name));
}

/**
 * The setups of this run, or those among `names`.
 *
 * @example
 * describe.each(testSetups())("$name", (setup) => {
 *   it("opens", async ({ onTestFinished }) => {
 *     const { target, drop } = await setup.create();
 *     onTestFinished(drop);
 *     const { open } = await import(setup.driver);
 *     await (await open(target)).close();
 *   });
 * });
 */
export function testSetups(...names: SetupName[]): Setup[] {
  return selected()
    .filter((name) => names.length === 0 || names.includes(name))
    .flatMap((name): Setup[] => {
      const driver = DRIVERS[name];
      if (name === "sqlite") return [{ name, driver, serverUrl: undefined, create: createSqliteDatabase }];
      const serverUrl = process.env[urlVariable(name)];
      return serverUrl ? [{ name, driver, serverUrl, create: () => createDatabase(serverUrl) }] : [];
    });
}

/** The servers that {@link provideServers} started. */
export interface ProvidedServers {
  /** One line for each server that could not be had, saying how to get it. */
  readonly missing: readonly string[];
  stop(): Promise<void>;
}

/** Starts each selected server that the environment has no URL for, and puts its URL there for {@link testSetups}. */
export async function provideServers(
  kinds: readonly ServerKind[] = SERVER_KINDS,
  options: Pick<ServerOptions, "connections"> = {},
): Promise<ProvidedServers> {
  const servers: Server[] = [];
  const missing: string[] = [];
  const wanted = selected();

  async function provide(kind: ServerKind): Promise<void> {
    if (!kinds.includes(kind) || !wanted.includes(kind) || process.env[urlVariable(kind)]) return;
    try {
      const server = await startServer(kind, {
        ...options,
        upstream: process.env[urlVariable("postgres")] || undefined,
      });
      servers.push(server);
      process.env[urlVariable(kind)] = server.url;
    } catch (error) {
      if (!(error instanceof ServerMissingError)) throw error;
      missing.push(`${kind}: ${error.message}`);
    }
  }

  async function stop(): Promise<void> {
    for (const server of servers) delete process.env[urlVariable(server.kind)];
    await Promise.all(servers.map((server) => server.stop()));
  }

  const starting = [provide("postgres").then(() => provide("pgbouncer")), provide("mysql"), provide("mariadb")];
  const failed = (await Promise.allSettled(starting)).find((outcome) => outcome.status === "rejected");
  if (!failed) return { missing, stop };
  await stop();
  throw failed.reason;
}
