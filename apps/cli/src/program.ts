import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { addCheck } from "./commands/check.js";
import { addErase } from "./commands/erase.js";
import { addSweep, addTtl } from "./commands/expiry.js";
import { addExport } from "./commands/export.js";
import { addImport } from "./commands/import.js";
import { addMigrate } from "./commands/migrate.js";
import { addRestore } from "./commands/restore.js";
import { addServe } from "./commands/serve.js";
import { addStats } from "./commands/stats.js";
import { addStore } from "./commands/store.js";
import { addThreads } from "./commands/threads.js";
import { FAILED, Failure, MISUSED, messageOf } from "./failure.js";
import { type GlobalOptions, Invocation } from "./invocation.js";
import { type Streams, Terminal } from "./terminal/terminal.js";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

const COMMANDS = [
  addImport,
  addMigrate,
  addCheck,
  addStats,
  addThreads,
  addStore,
  addSweep,
  addTtl,
  addErase,
  addExport,
  addRestore,
  addServe,
];

const EXAMPLES = `
Examples:
  threadkeep import checkpoints.db --db agent.db
  threadkeep threads show chat-1 --db agent.db
  THREADKEEP_URL=postgres://app@localhost/app threadkeep sweep

Exit status: 0 done, 1 failed or done only in part, 2 the command line is wrong.`;

/** Runs one command line and resolves to its exit status. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = new Command("threadkeep")
    .description("Inspect, maintain and move the threads and items of a Threadkeep database.")
    .version(version)
    .addOption(new Option("--db <path or URL>", "a SQLite file, postgres://… or mysql://…").env("THREADKEEP_URL"))
    .option("--config <path>", "the langgraph.json to read (default: ./langgraph.json, if there is one)")
    .option("--table-prefix <prefix>", "start of every table's name (default: threadkeep_)")
    .option("--schema <name>", "the Postgres schema that holds the tables")
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => terminal.note(...text.trimEnd().split("\n")),
    })
    .exitOverride();
  const invocation = new Invocation(terminal, () => program.opts<GlobalOptions>());
  for (const add of COMMANDS) add(program, invocation);

  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : MISUSED;
    terminal.note(`error: ${messageOf(error)}`);
    if (error instanceof Failure) return error.status;
    // Some messages point to their cause, such as what a user's module threw.
    const cause = (error as Error | undefined)?.cause;
    if (cause && /\bcause\b/.test(messageOf(error))) terminal.note(`cause: ${messageOf(cause)}`);
    return FAILED;
  }
}
