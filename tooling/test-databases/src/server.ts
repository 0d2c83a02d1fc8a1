import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { findServer } from "./binaries.js";
import { runSql } from "./database.js";
import type { ServerKind } from "./kinds.js";
import { freePort } from "./ports.js";
import { RECIPES } from "./recipes.js";
import { ServerProcess } from "./server-process.js";

/** A throwaway server on loopback. It is removed when this process ends, however that happens. */
export interface Server {
  readonly kind: ServerKind;
  /** Logs in as a superuser. It stays the same across restarts. */
  readonly url: string;
  /** Crashes the server. Its data stays for `restart`. */
  kill(): Promise<void>;
  /** Shuts the server down if it is running, starts it again and waits until it answers. */
  restart(): Promise<void>;
  /** Ends the server and removes its data. */
  stop(): Promise<void>;
}

/** Options of {@link startServer}. */
export interface ServerOptions {
  /** For PgBouncer, the URL of the Postgres to serve. Without it, PgBouncer gets a Postgres of its own. */
  upstream?: string | undefined;
  /** How many connections it takes, in place of its default. */
  connections?: number | undefined;
  /** More arguments for the server's program, such as `--ssl=on`. */
  args?: readonly string[];
}

const START_TIMEOUT_MS = 120_000;
const POLL_MS = 50;

/** Starts a new, empty server. Rejects with a `ServerMissingError` if its program cannot be had. */
export async function startServer(kind: ServerKind, options: ServerOptions = {}): Promise<Server> {
  const program = await findServer(kind);
  const port = await freePort();
  const ownUpstream = kind === "pgbouncer" && !options.upstream ? await startServer("postgres") : undefined;
  const upstream = options.upstream ?? ownUpstream?.url;
  const process = new ServerProcess();
  const password = randomBytes(12).toString("hex");
  const recipe = RECIPES[kind]({ ...options, program, directory: process.directory, port, password, upstream });
  const failure = (cause?: unknown) => new Error(`${kind} did not start:\n${process.output}`, { cause });

  const server: Server = {
    kind,
    url: recipe.url,
    kill: () => process.end(recipe.crashSignal),
    async restart() {
      await process.end(recipe.stopSignal);
      void process.run(program, [...recipe.args, ...(options.args ?? [])], recipe.crashSignal);
      for (const deadline = Date.now() + START_TIMEOUT_MS; ; await setTimeout(POLL_MS)) {
        try {
          await runSql(recipe.url, "select 1");
          return;
        } catch (error) {
          if (!process.running || Date.now() > deadline) throw failure(error);
        }
      }
    },
    async stop() {
      await server.kill();
      await process.remove();
      await ownUpstream?.stop();
    },
  };

  try {
    for (const [path, text] of Object.entries(recipe.files)) process.write(path, text);
    if (recipe.initialize) {
      const [initializer, ...args] = recipe.initialize;
      if ((await process.run(initializer, args, "SIGKILL")) !== 0) throw failure();
    }
    await server.restart();
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}
