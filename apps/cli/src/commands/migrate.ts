import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { importDriver } from "../optional-packages.js";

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
