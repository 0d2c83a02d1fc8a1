import type { Keep, Share } from "@threadkeep/core";
import type { Command } from "commander";
import { formatNamespace, namespace, wholeNumber, yesOption } from "../arguments.js";
import { Failure, MISUSED } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { importDriver } from "../optional-packages.js";
import { counted, threadsAndItems } from "../terminal/format.js";

export function addMigrate(program: Command, cli: Invocation): void {
  program
    .command("migrate")
    .description("create the tables, or bring them up to date")
    .option("--sql", "print the SQL for an empty database, without connecting")
    .action(async ({ sql }: { sql?: boolean }) => {
      if (sql) {
        const text = (await importDriver(cli.location().driver)).migrationSql(cli.tables);
        return cli.report({ sql: text }, () => text.trimEnd().split("\n"));
      }
      await cli.withKeep({ creates: true }, async () => {});
      cli.report({ migrated: true }, () => ["The tables are up to date."]);
    });
}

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

export function addErase(program: Command, cli: Invocation): void {
  program
    .command("erase")
    .description("remove all of one user's threads and items")
    .option("--owner <owner>", "the threads of this owner")
    .option("--namespace <prefix>", "the items under this prefix, as users/alice", namespace)
    .addOption(yesOption())
    .action(({ yes, ...share }: Share & { yes?: boolean }) => {
      if (Object.keys(share).length === 0) {
        throw new Failure("Say what to erase: --owner, --namespace or both.", MISUSED);
      }
      return cli.withKeep({}, async (keep) => {
        if (!yes) await cli.terminal.confirm(`This removes ${await describeShare(keep, share)}.`);
        const erased = await keep.erase(share);
        cli.report(erased, () => [`Erased ${threadsAndItems(erased)}.`]);
      });
    });
}

/** What a share holds, in words. */
export async function describeShare(keep: Keep, { owner, namespace }: Share): Promise<string> {
  const parts: string[] = [];
  if (owner !== undefined) parts.push(`${counted(await keep.threads.count({ owner }), "thread")} of ${owner}`);
  for await (const record of namespace ? keep.export({ namespace }, { onDamaged: () => {} }) : []) {
    if (record.type === "end") parts.push(`${counted(record.items, "item")} under ${formatNamespace(namespace ?? [])}`);
  }
  return parts.join(" and ");
}
