import type { Keep, Thread, ThreadQuery } from "@threadkeep/core";
import type { Command } from "commander";
import { jsonObject, wholeNumber, yesOption } from "../arguments.js";
import { Failure, MISUSED } from "../failure.js";
import { findThread, requireThreads } from "../find-thread.js";
import type { Invocation } from "../invocation.js";
import { drawTree, readHistory } from "../show/history.js";
import { describeState, readState } from "../show/state.js";
import { clipped, counted, formatTime, table } from "../terminal/format.js";
import { oneLine } from "../terminal/plain-value.js";

const PAGE_SIZE = 500;

export function addThreads(program: Command, cli: Invocation): void {
  const threads = program.command("threads").description("find, read, trim and remove threads");

  withQuery(threads.command("list"))
    .description("list threads, the most recently created first")
    .option("--limit <count>", "most threads to print", wholeNumber(1), 50)
    .option("--after <id>", "start after this thread, the last of the page before")
    .action(({ after, ...options }: ThreadQuery & { limit: number; after?: string }) =>
      cli.withKeep({}, async (keep) => {
        const page = await keep.threads.list(
          after === undefined ? options : { ...options, after: await findThread(keep, after) },
        );
        cli.report(page, () => threadTable(page));
        if (page.length === options.limit) cli.terminal.note(`For the next page, add --after ${page.at(-1)?.id}`);
      }),
    );

  threads
    .command("show")
    .description("draw a thread's checkpoints with their forks, and print its conversation")
    .argument("<id>")
    .option("--checkpoint <id>", "print the state at this checkpoint (default: the newest)")
    .option("--subgraph <namespace>", "show this checkpoint namespace in place of the root", "")
    .option("--limit <count>", "most checkpoints to draw, from the newest", wholeNumber(1), 50)
    .action((id: string, options: { checkpoint?: string; subgraph: string; limit: number }) =>
      cli.withKeep({}, async (keep) => {
        const thread = await findThread(keep, id);
        const line = { threadId: id, namespace: options.subgraph };
        const state = await readState(keep.checkpointer, { ...line, checkpointId: options.checkpoint });
        if (!state && (options.checkpoint !== undefined || options.subgraph !== "")) {
          throw new Failure(`Thread ${JSON.stringify(id)} has no such checkpoint.`);
        }
        const history = await readHistory(keep.checkpointer, line, options.limit);
        cli.report({ thread, ...history, state }, () => [
          ...threadTable([thread]),
          "",
          ...drawTree(history, state?.checkpointId),
          ...(state ? describeState(state) : []),
        ]);
      }),
    );

  withSelection(threads.command("prune"))
    .description("trim threads to their newest checkpoints; their state stays")
    .option("--all", "every thread")
    .option("--keep <count>", "checkpoints to keep", wholeNumber(1), 1)
    .action((named: string[], { keep: kept, ...selection }: Selection & { keep: number }) =>
      cli.withKeep({}, async (keep) => {
        const ids = await select(keep, named, selection);
        const history = `all but the newest ${counted(kept, "checkpoint")} of ${describeThreads(ids)}`;
        if (mustAsk(ids, named, selection)) await cli.terminal.confirm(`This removes ${history}.`);
        let checkpoints = 0;
        for (let done = 0; done < ids.length; done += PAGE_SIZE) {
          cli.terminal.progress("Pruning", done, ids.length);
          checkpoints += await keep.threads.prune(ids.slice(done, done + PAGE_SIZE), { keep: kept });
        }
        cli.report({ threads: ids.length, checkpoints }, () => [
          `Removed ${counted(checkpoints, "checkpoint")} from ${counted(ids.length, "thread")}.`,
        ]);
      }),
    );

  withSelection(threads.command("delete"))
    .description("remove threads")
    .action((named: string[], selection: Selection) =>
      cli.withKeep({}, async (keep) => {
        const ids = await select(keep, named, selection);
        if (mustAsk(ids, named, selection)) await cli.terminal.confirm(`This removes ${describeThreads(ids)}.`);
        for (const [done, id] of ids.entries()) {
          cli.terminal.progress("Deleting", done, ids.length);
          await keep.threads.delete(id);
        }
        cli.report({ threads: ids.length }, () => [`Deleted ${counted(ids.length, "thread")}.`]);
      }),
    );
}

type Selection = ThreadQuery & { all?: boolean; yes?: boolean };

function withQuery(command: Command): Command {
  return command
    .option("--owner <owner>", "the threads of this owner")
    .option("--metadata <json>", `the threads whose metadata match, as '{"team":"sales"}'`, jsonObject);
}

function withSelection(command: Command): Command {
  return withQuery(command).argument("[ids...]").addOption(yesOption());
}

/** The ids that a command reaches, fixed before it asks, so that it removes only what was agreed to. */
async function select(keep: Keep, named: string[], { all = false, yes: _, ...query }: Selection): Promise<string[]> {
  const ways = [named.length > 0, all, Object.keys(query).length > 0].filter(Boolean);
  if (ways.length !== 1) throw new Failure("Choose the threads in one way: by id, or with options.", MISUSED);
  await requireThreads(keep, named);
  if (named.length > 0) return [...new Set(named)];
  const ids: string[] = [];
  for (let after: Thread | undefined; ; ) {
    const page = await keep.threads.list({ ...query, limit: PAGE_SIZE, after });
    ids.push(...page.map(({ id }) => id));
    after = page[PAGE_SIZE - 1];
    if (!after) return ids;
  }
}

function describeThreads(ids: readonly string[]): string {
  return `${counted(ids.length, "thread")} (${clipped(ids.slice(0, 100).join(", "), 200)})`;
}

function threadTable(threads: readonly Thread[]): string[] {
  if (threads.length === 0) return ["No threads."];
  return table([
    ["THREAD", "OWNER", "CREATED", "UPDATED", "EXPIRES", "METADATA"],
    ...threads.map((thread) => [
      thread.id,
      thread.owner ?? "-",
      formatTime(thread.createdAt),
      formatTime(thread.updatedAt),
      formatTime(thread.expiresAt),
      clipped(oneLine(thread.metadata), 60),
    ]),
  ]);
}

/** Whoever names a single thread has said what they mean. */
function mustAsk(ids: readonly string[], named: readonly string[], { yes }: Selection): boolean {
  return !yes && ids.length > 0 && named.length !== 1;
}
