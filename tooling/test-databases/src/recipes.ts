import { dirname, join } from "node:path";
import { installed } from "./binaries.js";
import type { ServerKind } from "./kinds.js";

/** Where one server lives. */
export interface Site {
  readonly program: string;
  readonly directory: string;
  readonly port: number;
  readonly password: string;
  /** The Postgres that a PgBouncer serves. */
  readonly upstream?: string | undefined;
  readonly connections?: number | undefined;
}

/** How to run one server. It sets what its site names, and leaves every other setting at its default. */
export interface Recipe {
  readonly url: string;
  /** Text to write first, by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly initialize?: readonly [program: string, ...args: string[]];
  readonly args: readonly string[];
  /** Ends the server in good order, without waiting for its clients. */
  readonly stopSignal: NodeJS.Signals;
  /** Ends all of its processes at once, with nothing flushed. */
  readonly crashSignal: NodeJS.Signals;
}

const USER = "threadkeep";
export const HOST = "127.0.0.1";

const connectionLimit = (connections?: number) => (connections ? [`--max-connections=${connections}`] : []);

function postgres({ program, directory, port, password, connections }: Site): Recipe {
  const data = join(directory, "data");
  const passwordFile = join(directory, "password");
  const login = [`--username=${USER}`, `--pwfile=${passwordFile}`, "--auth=scram-sha-256"];
  return {
    url: `postgres://${USER}:${password}@${HOST}:${port}/postgres`,
    files: { [passwordFile]: password },
    initialize: [join(dirname(program), "initdb"), data, ...login, "--encoding=UTF8", "--locale=C", "--no-sync"],
    args: ["-D", data, "-h", HOST, "-p", String(port), "-k", "", ...connectionLimit(connections)],
    stopSignal: "SIGINT",
    // SIGKILL would end only the postmaster, and leave its backends running.
    crashSignal: "SIGQUIT",
  };
}

function pgbouncer({ directory, port, upstream = "", connections }: Site): Recipe {
  const url = new URL(upstream);
  const user = decodeURIComponent(url.username);
  const usersFile = join(directory, "users.txt");
  const configFile = join(directory, "pgbouncer.ini");
  const config = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port || 5432}`,
    "[pgbouncer]",
    "pool_mode = transaction",
    `listen_addr = ${HOST}`,
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    `auth_file = ${usersFile}`,
    // Lets in the roles that tests create.
    `auth_user = ${user}`,
    ...(connections ? [`max_client_conn = ${connections}`] : []),
  ];
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const users = `${quoted(user)} ${quoted(decodeURIComponent(url.password))}\n`;
  url.host = `${HOST}:${port}`;
  url.search = "";
  return {
    url: url.href,
    files: { [configFile]: `${config.join("\n")}\n`, [usersFile]: users },
    args: [configFile],
    stopSignal: "SIGTERM",
    crashSignal: "SIGKILL",
  };
}

function mysqlFamily({ directory, port, password, connections }: Site) {
  const initFile = join(directory, "login.sql");
  const login = [
    `create user if not exists ${USER} identified by '${password}';`,
    `grant all on *.* to ${USER} with grant option;`,
    "create database if not exists test;",
  ];
  const data = ["--no-defaults", `--datadir=${join(directory, "data")}`, `--tmpdir=${directory}`];
  const address = [`--bind-address=${HOST}`, `--port=${port}`, `--socket=${join(directory, "socket")}`];
  return {
    data,
    url: `mysql://${USER}:${password}@${HOST}:${port}/test`,
    files: { [initFile]: `${login.join("\n")}\n` },
    args: [...data, ...address, `--init-file=${initFile}`, ...connectionLimit(connections)],
    stopSignal: "SIGTERM",
    crashSignal: "SIGKILL",
  } as const;
}

function mysql(site: Site): Recipe {
  const { data, url, args, ...recipe } = mysqlFamily(site);
  return {
    ...recipe,
    // Without TLS, MySQL's default login needs the server's key. On loopback nobody can swap it.
    url: `${url}?allowPublicKeyRetrieval=true`,
    initialize: [site.program, ...data, "--initialize"],
    // The X plugin would listen on one fixed port of every interface.
    args: [...args, "--mysqlx=OFF"],
  };
}

function mariadb(site: Site): Recipe {
  const { data, ...recipe } = mysqlFamily(site);
  const [installer = "mariadb-install-db"] = installed("mariadb-install-db");
  return { ...recipe, initialize: [installer, ...data, "--skip-test-db", "--skip-name-resolve"] };
}

export const RECIPES: Readonly<Record<ServerKind, (site: Site) => Recipe>> = { postgres, pgbouncer, mysql, mariadb };
