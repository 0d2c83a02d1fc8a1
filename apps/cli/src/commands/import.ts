import { setFlagsFromString } from "node:v8";
import type { Keep } from "@threadkeep/core";
import type { Command } from "commander";
import { Failure, MISUSED } from "../failure.js";
import type { Tally } from "../import/importer.js";
import type { OfficialSource } from "../import/official-source.js";
import { openPostgresSource } from "../import/postgres-source.js";
import { openSqliteSource } from "../import/sqlite-source.js";
import type { Invocation } from "../invocation.js";
import { type Location, locate } from "../location.js";
import { importDriver } from "../optional-packages.js";
import { describeProblem } from "../show/problems.js";
import { counted, formatBytes, table, threadsAndItems } from "../terminal/format.js";

interface ImportOptions {
  sourceSchema?: string;
  sourceTablePrefix: string;
  keepIds?: boolean;
}

interface Report extends Tally {
  from: string[];
  bytes: { source: number; targetBefore: number; targetAfter: number };
}

const DEFAULT_PREFIX = "threadkeep_";

export function addImport(program: Command, cli: Invocation): void {
  program
    .command("import")
    .description("bring in a database of SqliteSaver, PostgresSaver, PostgresStore or Threadkeep")
    .argument("<source>", "its path or URL; it is only read, and may be the same as --db")
    .option("--source-schema <name>", "the Postgres schema that holds the source's tables")
    .option("--source-table-prefix <prefix>", "the table prefix of a Threadkeep source", DEFAULT_PREFIX)
    .option("--keep-ids", 'leave the thread id "42.0" as it is, where SqliteSaver meant the number 42')
    .action(async (text: string, options: ImportOptions) => {
      const from = locate(text, "The source");
      const to = cli.location();
      if (options.sourceSchema !== undefined && from.driver !== "postgres") {
        throw new Failure("--source-schema is for a Postgres source only.", MISUSED);
      }
      const { tablePrefix = DEFAULT_PREFIX, schema } = cli.tables;
      const isTarget =
        from.target === to.target && options.sourceTablePrefix === tablePrefix && options.sourceSchema === schema;
      // The source is opened first, so that a mistake in it creates no target.
      const official = await openOfficial(from, options);
      let threadkeep: Keep | undefined;
      try {
        if (!isTarget && (official?.hasThreadkeepTables ?? true)) threadkeep = await openThreadkeep(from, options);
        if (!threadkeep && !official?.kinds.length) throw new Failure(official?.unreadable[0] ?? nothingIn(from));
        const report = await cli.withKeep({ creates: true }, (keep) =>
          run(cli, keep, { official, threadkeep }, options),
        );
        cli.report(report, () => describe(report));
        const reasons = [...(official?.unreadable ?? [])];
        if (report.problems.length > 0)
          reasons.push(`The import is incomplete: ${counted(report.problems.length, "problem")}.`);
        if (reasons.length > 0) throw new Failure(reasons.join(" "));
      } finally {
        await Promise.all([official?.close(), threadkeep?.close()]);
      }
    });
}

async function openOfficial({ driver, target }: Location, options: ImportOptions): Promise<OfficialSource | undefined> {
  if (driver === "sqlite") return openSqliteSource(target, options.sourceTablePrefix);
  if (driver === "postgres") return openPostgresSource(target, options.sourceSchema, options.sourceTablePrefix);
  return undefined;
}

async function openThreadkeep({ driver, target }: Location, options: ImportOptions): Promise<Keep> {
  const { open } = await importDriver(driver);
  const tables = { tablePrefix: options.sourceTablePrefix, schema: options.sourceSchema };
  return open(target, { ...tables, migrate: false, sweeper: false });
}

function nothingIn({ driver }: Location): string {
  const hint = driver === "postgres" ? " If they are in another schema, name it with --source-schema." : "";
  return `The source has no tables of the official packages, nor of another Threadkeep database.${hint}`;
}

async function run(
  { terminal }: Invocation,
  target: Keep,
  { official, threadkeep }: { official?: OfficialSource; threadkeep?: Keep },
  { keepIds = false }: ImportOptions,
): Promise<Report> {
  // Loaded here, so that other commands start sooner.
  const [{ Importer }, { importOfficial }, { importThreadkeep }] = await Promise.all([
    import("../import/importer.js"),
    import("../import/import-official.js"),
    import("../import/import-threadkeep.js"),
  ]);
  // An import makes gigabytes of garbage, and V8 would let the heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const importer = new Importer(target);
  const targetBefore = (await target.stats()).bytes;
  let source = 0;
  // Threadkeep's tables go first: where a database has both, the official ones are what an earlier import left.
  if (threadkeep) source += await importThreadkeep(threadkeep, importer, terminal);
  if (official?.kinds.length) {
    await importOfficial(official, importer, terminal, keepIds);
    source += official.bytes;
  }
  const from = [...(threadkeep ? ["Threadkeep"] : []), ...(official?.kinds ?? [])];
  return { from, ...importer.tally, bytes: { source, targetBefore, targetAfter: (await target.stats()).bytes } };
}

function describe({ from, threads, checkpoints, items, vectors, skipped, problems, bytes }: Report): string[] {
  return [
    ...problems.map(describeProblem),
    `Imported from ${from.join(" and ")}, and verified:`,
    ...table([
      ["  Threads", threads],
      ["  Checkpoints", checkpoints],
      ["  Items", items],
      ["  Vectors", vectors],
    ]),
    ...(skipped.threads + skipped.items > 0 ? [`Skipped ${threadsAndItems(skipped)}, already there.`] : []),
    `The source takes ${formatBytes(bytes.source)}. ` +
      `The target went from ${formatBytes(bytes.targetBefore)} to ${formatBytes(bytes.targetAfter)}.`,
  ];
}
