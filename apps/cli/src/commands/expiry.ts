import type { Command } from "commander";
import { wholeNumber } from "../arguments.js";
import { Failure, MISUSED } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { threadsAndItems } from "../terminal/format.js";

export function addSweep(program: Command, cli: Invocation): void {
  program
    .command("sweep")
    .description("remove what has expired and trim threads, as the background sweeper does")
    .option("--limit <count>", "most threads, and most items, to remove or trim", wholeNumber(1))
    .option("--dry-run", "only count what has expired")
    .action(({ limit, dryRun }: { limit?: number; dryRun?: boolean }) =>
      cli.withKeep({}, async (keep) => {
        if (dryRun) {
          const { threads, items } = (await keep.stats()).expiry;
          const capped = (count: number) => Math.min(count, limit ?? count);
          const due = { threads: capped(threads.expired), items: capped(items.expired), dryRun };
          return cli.report(due, () => [`Would sweep ${threadsAndItems(due)} that have expired.`]);
        }
        const swept = await keep.sweep({ limit });
        cli.report(swept, () => [
          `Swept ${threadsAndItems(swept)}.${swept.done ? "" : " More is left: run it again."}`,
        ]);
      }),
    );
}

export function addTtl(program: Command, cli: Invocation): void {
  program
    .command("ttl")
    .description("manage expiry")
    .command("apply")
    .description("give the configured TTL, counted from now, to what was created without one")
    .option("--dry-run", "only count what would get a TTL")
    .action(({ dryRun = false }: { dryRun?: boolean }) => {
      if (cli.configPath === undefined) {
        throw new Failure("There is no langgraph.json here to take the TTL from. Name one with --config.", MISUSED);
      }
      return cli.withKeep({}, async (keep) => {
        const counts = await keep.applyTtl({ dryRun });
        cli.report({ ...counts, dryRun }, () => [
          `${dryRun ? "Would give" : "Gave"} a TTL to ${threadsAndItems(counts)}.`,
        ]);
      });
    });
}
