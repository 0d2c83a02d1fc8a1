import { loadPolicy } from "@threadkeep/core/internal";
import type { Command } from "commander";
import { Failure, messageOf } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { describeProblem } from "../show/problems.js";
import { counted } from "../terminal/format.js";

export function addCheck(program: Command, cli: Invocation): void {
  program
    .command("check")
    .description("verify the config, and that every checkpoint and item can be read")
    .action(() =>
      cli.withKeep({}, async (keep) => {
        const config = cli.configPath ?? null;
        // Opening has checked the rest. An application may pass its own embedder, so this is no failure.
        await loadPolicy(cli.configPath).catch((error) => cli.terminal.note(`warning: ${messageOf(error)}`));
        const total = cli.terminal.streams.stderr.isTTY ? await keep.stats() : { threads: 0, items: 0 };
        const result = await keep.check({
          onProgress: (read) => cli.terminal.progress("Checking", read, total.threads + total.items),
        });
        const { threads, checkpoints, items, problems } = result;
        cli.report({ config, ...result }, () => [
          config ? `${config} is valid.` : "There is no langgraph.json here, so no config was checked.",
          `Read ${counted(threads, "thread")}, ${counted(checkpoints, "checkpoint")} and ${counted(items, "item")}.`,
          ...problems.map(describeProblem),
        ]);
        if (problems.length > 0) throw new Failure(`Found ${counted(problems.length, "problem")}.`);
      }),
    );
}
