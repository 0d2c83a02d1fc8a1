import type { Share } from "@threadkeep/core";
import type { Command } from "commander";
import { namespace, yesOption } from "../arguments.js";
import { Failure, MISUSED } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { describeShare } from "../show/share.js";
import { threadsAndItems } from "../terminal/format.js";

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
