import type { Command } from "commander";
import { wholeNumber } from "../arguments.js";
import { Failure, MISUSED, messageOf } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { importDriver, importOptional } from "../optional-packages.js";

interface Address {
  port?: number;
  host?: string;
}

type ServerPackage = typeof import("@threadkeep/server");

const DEFAULT_DATABASE = "threadkeep.db";
/** A chain of causes may be a loop. */
const MOST_CAUSES = 5;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function addServe(program: Command, cli: Invocation): void {
  program
    .command("serve")
    .description(`serve the graphs of langgraph.json to the LangGraph SDK (--db defaults to ${DEFAULT_DATABASE})`)
    .option("--port <port>", "the port to listen on; 0 takes a free one (default: 2024)", wholeNumber(0, 65_535))
    .option("--host <host>", "the address to listen on (default: 127.0.0.1)")
    .option("--allow-host <names...>", "other names that requests may call the server by")
    .action(async ({ allowHost: allowedHosts, ...address }: Address & { allowHost?: string[] }) => {
      const config = cli.configPath;
      if (config === undefined) {
        throw new Failure("There is no langgraph.json here to serve. Name one with --config.", MISUSED);
      }
      const { serve, prepareProcess } = await importOptional<ServerPackage>("@threadkeep/server");
      // The config's `env` may hold THREADKEEP_URL, and the embedder's key.
      await prepareProcess(config);
      const { driver, target } = cli.location(process.env.THREADKEEP_URL ?? DEFAULT_DATABASE);
      const { open } = await importDriver(driver);
      const onError = (error: unknown) => cli.terminal.note(...logLines(error));
      const keep = await open(target, { ...cli.tables, config, onError });
      try {
        const server = await serve({ ...address, allowedHosts, keep, config, onError });
        const stopped = stopSignal();
        cli.report({ url: server.url }, () => [`Serving at ${server.url}`]);
        await stopped;
        cli.terminal.note("Stopping once the runs under way have ended. A second signal stops at once.");
        await server.close();
      } finally {
        await keep.close();
      }
    });
}

/** A failure with its causes, and where the first of them was thrown. Clients are told neither. */
function logLines(error: unknown): string[] {
  const lines = [`warning: ${messageOf(error)}`];
  let origin = error;
  while (origin instanceof Error && origin.cause !== undefined && lines.length <= MOST_CAUSES) {
    origin = origin.cause;
    lines.push(`cause: ${messageOf(origin)}`);
  }
  const frames = origin instanceof Error ? origin.stack?.match(/^ +at .*/gm) : undefined;
  return [...lines, ...(frames ?? [])];
}

/** Resolves at the first signal. The next one finds no listener, so it ends the process. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
