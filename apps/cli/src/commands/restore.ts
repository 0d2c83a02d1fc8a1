import { open } from "node:fs/promises";
import type { Problem } from "@threadkeep/core";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { fromJsonLines } from "../json-lines.js";
import { describeProblem, failIfAny } from "../show/problems.js";
import { clipped, threadsAndItems } from "../terminal/format.js";

export function addRestore(program: Command, cli: Invocation): void {
  program
    .command("restore")
    .description("add the threads and items of an export; what is already there stays as it is")
    .argument("[file]", "an export, or - for standard input", "-")
    .action(async (file: string) => {
      // A missing --db is reported before standard input is waited for.
      cli.location();
      const handle = file === "-" ? undefined : await open(file);
      const stats = await handle?.stat();
      const input = handle?.createReadStream() ?? cli.terminal.streams.stdin;
      async function* chunks() {
        let read = 0;
        for await (const chunk of input) {
          read += chunk.length;
          cli.terminal.progress("Restoring", read, stats?.isFile() ? stats.size : undefined);
          yield chunk;
        }
      }
      try {
        // Read first, so that a file that is no export creates no database.
        const records = await startedExport(fromJsonLines(chunks()));
        const problems: Problem[] = [];
        const result = await cli.withKeep({ creates: true }, (keep) =>
          keep.restore(records, { onDamaged: (problem) => problems.push(problem) }),
        );
        const skipped = { threads: result.skippedThreads.length, items: result.skippedItems };
        const names = skipped.threads > 0 ? `: ${clipped(result.skippedThreads.join(", "), 200)}` : ".";
        cli.report({ ...result, problems }, () => [
          `Restored ${threadsAndItems(result)}.`,
          ...(skipped.threads + skipped.items > 0
            ? [`Skipped ${threadsAndItems(skipped)}, already there${names}`]
            : []),
          ...problems.map(describeProblem),
        ]);
        failIfAny(problems);
      } finally {
        await handle?.close();
      }
    });
}

/** Reads and checks the first record, and resolves to all of them. */
async function startedExport(records: AsyncGenerator<unknown>): Promise<AsyncIterable<unknown>> {
  const { checkExportStart } = await import("@threadkeep/sql");
  const { value: first } = await records.next();
  checkExportStart(first);
  return (async function* () {
    yield first;
    yield* records;
  })();
}
