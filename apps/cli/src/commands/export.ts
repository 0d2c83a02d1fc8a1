import { pipeline } from "node:stream/promises";
import type { ExportSelection, Problem } from "@threadkeep/core";
import { type Command, Option } from "commander";
import { namespace } from "../arguments.js";
import { requireThreads } from "../find-thread.js";
import type { Invocation } from "../invocation.js";
import { toJsonLines } from "../json-lines.js";
import { writeNewFile } from "../new-file.js";
import { describeProblem, failIfAny } from "../show/problems.js";
import { threadsAndItems } from "../terminal/format.js";

export function addExport(program: Command, cli: Invocation): void {
  program
    .command("export")
    .description("write threads and items as JSON Lines: all of them, or one user's")
    .argument("[file]", "a new file, or - for standard output", "-")
    .option("--owner <owner>", "only the threads of this owner")
    .addOption(new Option("--threads <ids...>", "only these threads").conflicts("owner"))
    .option("--namespace <prefix>", "only the items under this prefix, as users/alice", namespace)
    .action((file: string, share: ExportSelection) =>
      cli.withKeep({}, async (keep) => {
        await requireThreads(keep, (share.threads ?? []).map(String));
        const { stdout } = cli.terminal.streams;
        const counts = { threads: 0, items: 0 };
        const problems: Problem[] = [];
        const selection = Object.keys(share).length > 0 ? share : undefined;
        async function* records() {
          for await (const record of keep.export(selection, { onDamaged: (problem) => problems.push(problem) })) {
            if (record.type === "thread") counts.threads++;
            if (record.type === "item") counts.items++;
            if (file !== "-" || !stdout.isTTY) cli.terminal.progress("Exporting", counts.threads + counts.items);
            yield record;
          }
        }
        const summary = () => [`Exported ${threadsAndItems(counts)}.`, ...problems.map(describeProblem)];
        if (file === "-") {
          await pipeline(toJsonLines(records()), stdout, { end: false });
          cli.terminal.note(...summary());
        } else {
          await writeNewFile(file, toJsonLines(records()));
          cli.report({ ...counts, problems }, summary);
        }
        failIfAny(problems);
      }),
    );
}
