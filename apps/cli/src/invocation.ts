import { existsSync } from "node:fs";
import type { Keep, OpenOptions } from "@threadkeep/core";
import { Failure, MISUSED } from "./failure.js";
import { type Location, locate } from "./location.js";
import { importDriver } from "./optional-packages.js";
import type { Terminal } from "./terminal/terminal.js";

/** The options that every command takes. */
export interface GlobalOptions {
  db?: string;
  config?: string;
  tablePrefix?: string;
  schema?: string;
  json?: boolean;
}

/** What a command needs of its database. By default it creates nothing and loads no embedder. */
export interface Needs {
  /** Creates or migrates the database. */
  creates?: boolean;
  /** Loads the module that `store.index.embed` names. */
  embeds?: boolean;
}

const DEFAULT_CONFIG = "langgraph.json";
/** A command passes over each thread once, so it gains little by remembering them. */
const CACHE_BYTES = 8 * 1024 * 1024;

async function embedNothing(): Promise<never> {
  throw new Failure("This command does not embed text.");
}

/** One run of the command line: its options, its terminal and the way to its database. */
export class Invocation {
  readonly #options: () => GlobalOptions;

  constructor(
    readonly terminal: Terminal,
    options: () => GlobalOptions,
  ) {
    this.#options = options;
  }

  get configPath(): string | undefined {
    return this.#options().config ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
  }

  get tables(): Pick<OpenOptions, "tablePrefix" | "schema"> {
    const { tablePrefix, schema } = this.#options();
    return { tablePrefix, schema };
  }

  location(fallback?: string): Location {
    const db = this.#options().db ?? fallback;
    if (db === undefined) throw new Failure("Name the database with --db <path or URL>, or THREADKEEP_URL.", MISUSED);
    return locate(db, "--db");
  }

  /** Does a command's work on the database, with no background sweeps, and closes it. */
  async withKeep<Value>(needs: Needs, work: (keep: Keep) => Promise<Value>): Promise<Value> {
    const { driver, target } = this.location();
    const { open } = await importDriver(driver);
    const keep = await open(target, {
      ...this.tables,
      config: this.configPath,
      embed: needs.embeds ? undefined : embedNothing,
      migrate: needs.creates ?? false,
      sweeper: false,
      cacheBytes: CACHE_BYTES,
    });
    try {
      return await work(keep);
    } finally {
      await keep.close();
    }
  }

  /** Prints a command's result: as JSON with `--json`, otherwise as the lines for people. */
  report(result: unknown, lines: () => readonly string[]): void {
    if (this.#options().json) this.terminal.printJson(result);
    else this.terminal.print(lines());
  }
}
