import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { type ServerKind, urlVariable } from "./kinds.js";

const run = promisify(execFile);

export const IS_ROOT = process.getuid?.() === 0;

/** A server's program is neither installed nor to be had from conda-forge. */
export class ServerMissingError extends Error {}

interface Source {
  readonly program: string;
  readonly fits?: (path: string) => Promise<boolean>;
  readonly conda?: readonly string[];
  readonly advice: string;
}

const SOURCES: Readonly<Record<ServerKind, Source>> = {
  postgres: {
    program: "postgres",
    fits: hasPgvector,
    conda: ["postgresql", "pgvector"],
    advice: "Install Postgres with pgvector, or micromamba",
  },
  pgbouncer: { program: "pgbouncer", advice: "Install PgBouncer (`apt-get install pgbouncer`)" },
  mysql: {
    program: "mysqld",
    // MariaDB installs itself under this name too.
    fits: async (path) => !(await run(path, ["--no-defaults", "--version"])).stdout.includes("MariaDB"),
    conda: ["mysql-server"],
    advice: "Install MySQL 8.4 or later, or micromamba",
  },
  mariadb: { program: "mariadbd", advice: "Install MariaDB (`apt-get install mariadb-server-core`)" },
};

/** The path of a server's program: an installed one, or else conda-forge's, which is installed on first use. */
export async function findServer(kind: ServerKind): Promise<string> {
  const { program, fits, conda, advice } = SOURCES[kind];
  for (const path of installed(program)) {
    if (!fits || (await fits(path).catch(() => false))) return path;
  }
  const prefix = conda && (await condaPrefix(kind, conda));
  if (prefix) return join(prefix, "bin", program);
  throw new ServerMissingError(`${advice}, or set ${urlVariable(kind)} to a running server.`);
}

/** Every copy of a program on the PATH, or where Debian puts servers. */
export function installed(program: string): string[] {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const directories = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    ...versions.map((version) => join(debian, version, "bin")),
  ];
  const paths = directories.map((directory) => join(directory, program)).filter((path) => existsSync(path));
  return [...new Set(paths.map((path) => realpathSync(path)))];
}

async function hasPgvector(postgres: string): Promise<boolean> {
  const { stdout } = await run(join(dirname(postgres), "pg_config"), ["--sharedir"]);
  return existsSync(join(stdout.trim(), "extension", "vector.control"));
}

/** Servers do not run as root, and no other user may read root's home. */
function cacheDirectory(): string {
  const base = IS_ROOT ? "/var/cache" : (process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"));
  return process.env.THREADKEEP_TEST_CACHE || join(base, "threadkeep-test");
}

/** A directory outside the checkout that holds these conda-forge packages, or `undefined` without micromamba. */
export async function condaPrefix(name: string, packages: readonly string[]): Promise<string | undefined> {
  const prefix = join(cacheDirectory(), name);
  const marker = join(prefix, "installed");
  if (existsSync(marker)) return prefix;
  const [micromamba] = installed("micromamba");
  if (!micromamba) return undefined;

  console.error(`Installing ${packages.join(" and ")} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  await run(micromamba, ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  writeFileSync(marker, "");
  return prefix;
}
