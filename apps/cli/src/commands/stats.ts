import type { ExpiryCounts, Stats } from "@threadkeep/core";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { clipped, formatBytes, formatTime, table, threadsAndItems } from "../terminal/format.js";

const CHART_WIDTH = 20;
const PERIODS: Record<keyof ExpiryCounts, string> = {
  expired: "expired, not swept",
  withinHour: "within an hour",
  withinDay: "within a day",
  withinWeek: "within a week",
  withinMonth: "within a month",
  later: "later",
  never: "never",
};

export function addStats(program: Command, cli: Invocation): void {
  program
    .command("stats")
    .description("show counts, sizes, the largest threads and what expires when")
    .action(() =>
      cli.withKeep({}, async (keep) => {
        const stats = await keep.stats();
        cli.report(stats, () => [...totals(stats), "", ...expiryChart(stats.expiry), ...largestThreads(stats)]);
      }),
    );
}

function totals({ threads, checkpoints, items, bytes, lastSweep }: Stats): string[] {
  return [
    ...table([
      ["Threads", threads],
      ["Checkpoints", checkpoints],
      ["Items", items],
      ["On disk", formatBytes(bytes)],
    ]),
    `Last sweep: ${lastSweep ? `${formatTime(lastSweep.at)}, ${threadsAndItems(lastSweep)}` : "none"}`,
  ];
}

function expiryChart({ threads, items }: Stats["expiry"]): string[] {
  const bar = (counts: ExpiryCounts, period: keyof ExpiryCounts) => [
    counts[period],
    "█".repeat(Math.ceil((CHART_WIDTH * counts[period]) / Math.max(1, ...Object.values(counts)))),
  ];
  const periods = Object.entries(PERIODS) as [keyof ExpiryCounts, string][];
  return table([
    ["EXPIRES", "THREADS", "", "ITEMS", ""],
    ...periods.map(([period, label]) => [label, ...bar(threads, period), ...bar(items, period)]),
  ]);
}

function largestThreads({ largestThreads: threads }: Stats): string[] {
  if (threads.length === 0) return [];
  const rows = threads.map(({ id, checkpoints, size }) => [clipped(id, 80), checkpoints, size]);
  return ["", ...table([["LARGEST THREADS", "CHECKPOINTS", "CHARACTERS"], ...rows])];
}
