import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { growthChart } from "../dist/report/chart.js";
import { CHART, fillPage, PAGE, RESULTS_PATH } from "../dist/report/page.js";
import { noResults, readResults, record } from "../dist/report/results.js";
import { figureTables, leastLeads } from "../dist/report/tables.js";
import { chat } from "../dist/scenarios/chats.js";
import { assertMessages, conversation, messageAt } from "../dist/workloads/chat.js";

const outcome = (database, contender, ms) => ({ database, contender, samples: { ms } });
const cells = (table, row) =>
  table
    .split("\n")
    [row].split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

function raced() {
  const results = noResults();
  record(results, chat.name, [
    outcome("sqlite", "threadkeep", [100, 900, 200]),
    outcome("sqlite", "official", [2000]),
    outcome("postgres", "threadkeep", [500]),
    outcome("postgres", "official", [4000]),
    outcome("mysql", "threadkeep", [1000]),
    outcome("none", "nothing", [50]),
  ]);
  return results;
}

describe("the report", () => {
  it("puts each ratio of medians beside its target, and marks a miss", () => {
    expect(cells(figureTables(raced(), [chat]), 2)).toEqual([
      ...["100-turn chat", "50 ms"],
      ...["200 ms", "2 s", "10x (≥ 8)"],
      ...["500 ms", "4 s", "8x (≥ 10, **missed**)"],
      ...["1 s", "4x (≥ 4)", "2x (≤ 1.5, **missed**)"],
    ]);
  });

  it("lists the smallest lead first", () => {
    expect([2, 3].map((row) => cells(leastLeads(raced(), [chat]), row)[2])).toEqual(["Postgres", "SQLite"]);
  });

  it("drops the earlier figures of an entrant that failed, and keeps the others", () => {
    const results = raced();
    record(results, chat.name, [{ ...outcome("sqlite", "threadkeep", [1]), error: "wrong state" }]);
    expect(results.samples["chat-100/sqlite/threadkeep"]).toBeUndefined();
    expect(results.samples["chat-100/sqlite/official"]).toEqual({ ms: [2000] });
  });

  it("in docs is the one that the saved results give (`pnpm bench --report` rewrites it)", async () => {
    const [results, page] = [await readResults(RESULTS_PATH), await readFile(PAGE, "utf8")];
    expect(page).toBe(fillPage(page, results));
    expect(await readFile(CHART, "utf8")).toBe(growthChart(results));
  });
});

describe("the chat", () => {
  it("holds about 0.35 MB of messages that compress like prose", () => {
    const messages = conversation(100);
    expect(JSON.stringify(messages).length / 1e6).toBeCloseTo(0.35, 1);
    const text = messages.map(({ content }) => content).join("");
    const ratio = text.length / gzipSync(text).length;
    expect(ratio).toBeGreaterThan(2.2);
    expect(ratio).toBeLessThan(3.2);
  });

  it("has a check that notices a missing or a changed message", () => {
    expect(() => assertMessages(conversation(1), conversation(2))).toThrow();
    const changed = Object.assign(messageAt(2), { content: "other" });
    expect(() => assertMessages(conversation(1).with(2, changed), conversation(1))).toThrow();
  });
});

describe("the command", () => {
  const bench = (...words) =>
    promisify(execFile)(process.execPath, [fileURLToPath(new URL("../dist/main.js", import.meta.url)), ...words]);

  it("runs and profiles a contender in a process of its own, and leaves only the profile", async ({
    onTestFinished,
  }) => {
    const directory = await mkdtemp(join(tmpdir(), "threadkeep-bench-"));
    onTestFinished(() => rm(directory, { recursive: true, force: true }));
    const { stdout } = await bench(
      "chat-100",
      "-d",
      "sqlite",
      "-c",
      "threadkeep",
      "--smoke",
      "--profile",
      "--data",
      directory,
    );
    expect(stdout).toContain("@langchain/langgraph");
    expect(await readdir(directory)).toEqual(["chat-100.sqlite.threadkeep.cpuprofile"]);
  });

  it("names the choices when given an unknown scenario", async () => {
    await expect(bench("chat-101")).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("chat-100") });
  });
});
