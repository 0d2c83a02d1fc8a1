import { buffer } from "node:stream/consumers";
import type { ListNamespacesOptions, SearchItem, SearchOptions } from "@threadkeep/core";
import { type Command, Option } from "commander";
import { formatNamespace, jsonObject, namespace, ttl, wholeNumber, yesOption } from "../arguments.js";
import { Failure, MISUSED } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { describeShare } from "../show/share.js";
import { clipped, counted, formatTime, table } from "../terminal/format.js";
import { oneLine, plainValue } from "../terminal/plain-value.js";

const NAMESPACE_HELP = `labels, as users/alice or '["users","alice"]'`;

export function addStore(program: Command, cli: Invocation): void {
  const store = program.command("store").description("read and change items");

  store
    .command("get")
    .description("print an item, without restarting its timer")
    .argument("<namespace>", NAMESPACE_HELP, namespace)
    .argument("<key>")
    .action((labels: string[], key: string) =>
      cli.withKeep({}, async (keep) => {
        const item = await keep.store.get(labels, key, { refreshTtl: false });
        if (!item) throw noItem(labels, key);
        cli.report(item, () => [
          `Version ${item.version}, updated ${formatTime(item.updatedAt)}, expires ${formatTime(item.expiresAt)}`,
          ...JSON.stringify(plainValue(item.value), null, 2).split("\n"),
        ]);
      }),
    );

  store
    .command("put")
    .description("create or replace an item")
    .argument("<namespace>", NAMESPACE_HELP, namespace)
    .argument("<key>")
    .argument("<value>", "JSON, or - to read it from standard input")
    .option("--ttl <minutes>", 'its lifetime, or "never" (default: its own, or the configured one)', ttl)
    .option("--no-index", "embed nothing")
    .action(
      async (labels: string[], key: string, text: string, options: { ttl?: number | "never"; index: boolean }) => {
        const value = parseValue(text === "-" ? await buffer(cli.terminal.streams.stdin) : Buffer.from(text));
        await cli.withKeep({ creates: true, embeds: options.index }, (keep) =>
          keep.store.put(labels, key, value, {
            ttl: options.ttl === "never" ? null : options.ttl,
            index: options.index ? undefined : false,
          }),
        );
        cli.report({ namespace: labels, key }, () => [`Stored ${formatNamespace(labels)} ${key}.`]);
      },
    );

  store
    .command("search")
    .description("find items, without restarting their timers")
    .argument("[prefix]", `${NAMESPACE_HELP} (default: everything)`, namespace)
    .option("--filter <json>", `match fields, as '{"score":{"$gt":3}}'`, jsonObject)
    .option("--query <text>", "rank by this text")
    .addOption(new Option("--mode <mode>", "how --query ranks").choices(["vector", "text", "hybrid"]))
    .option("--limit <count>", "most items to print", wholeNumber(1), 20)
    .option("--offset <count>", "items to pass over", wholeNumber(0))
    .action((prefix: string[] | undefined, options: SearchOptions) =>
      cli.withKeep({ embeds: options.query !== undefined && options.mode !== "text" }, async (keep) => {
        const items = await keep.store.search(prefix ?? [], { ...options, refreshTtl: false });
        cli.report(items, () => itemTable(items));
      }),
    );

  store
    .command("namespaces")
    .description("list the namespaces that hold items")
    .argument("[prefix]", "labels that they start with; * stands for any one", namespace)
    .option("--suffix <labels>", "labels that they end with", namespace)
    .option("--max-depth <count>", "cut them to this many labels", wholeNumber(1))
    .option("--limit <count>", "most namespaces to print", wholeNumber(1), 100)
    .option("--offset <count>", "namespaces to pass over", wholeNumber(0))
    .action((prefix: string[] | undefined, options: ListNamespacesOptions) =>
      cli.withKeep({}, async (keep) => {
        const namespaces = await keep.store.listNamespaces(prefix ? { ...options, prefix } : options);
        cli.report(namespaces, () => namespaces.map(formatNamespace));
      }),
    );

  store
    .command("delete")
    .description("remove an item, or with --all every item under a prefix")
    .argument("<namespace>", NAMESPACE_HELP, namespace)
    .argument("[key]")
    .option("--all", "every item under the namespace, in place of a key")
    .addOption(yesOption())
    .action((labels: string[], key: string | undefined, { all = false, yes }: { all?: boolean; yes?: boolean }) => {
      if (all === (key !== undefined)) throw new Failure("Give either a key or --all.", MISUSED);
      return cli.withKeep({}, async (keep) => {
        let items = 1;
        if (key === undefined) {
          if (!yes) await cli.terminal.confirm(`This removes ${await describeShare(keep, { namespace: labels })}.`);
          items = await keep.store.deleteNamespace(labels);
        } else {
          // An item that is too damaged to read can still be deleted.
          const found = await keep.store.get(labels, key, { refreshTtl: false }).catch(() => true);
          if (!found) throw noItem(labels, key);
          await keep.store.delete(labels, key);
        }
        cli.report({ items }, () => [`Deleted ${counted(items, "item")}.`]);
      });
    });
}

function noItem(labels: readonly string[], key: string): Failure {
  return new Failure(`There is no item ${JSON.stringify(key)} in ${formatNamespace(labels)}.`);
}

function parseValue(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Failure(`The value must be JSON in UTF-8, such as '{"language":"ko"}'.`, MISUSED);
  }
}

function itemTable(items: readonly SearchItem[]): string[] {
  if (items.length === 0) return ["No items."];
  const scored = items.some(({ score }) => score !== undefined);
  return table([
    [...(scored ? ["SCORE"] : []), "NAMESPACE", "KEY", "UPDATED", "EXPIRES", "VALUE"],
    ...items.map((item) => [
      ...(scored ? [item.score?.toFixed(3) ?? ""] : []),
      formatNamespace(item.namespace),
      item.key,
      formatTime(item.updatedAt),
      formatTime(item.expiresAt),
      clipped(oneLine(item.value), 60),
    ]),
  ]);
}
