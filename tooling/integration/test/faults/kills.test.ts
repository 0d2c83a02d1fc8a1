import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { listed, outcomeOf, Random, range, say, threadIds, turnsOf } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import { countingGraph, resumeAndCheck } from "./processes/counting-graph.mjs";
import { LANES } from "./processes/ledger.mjs";
import { faultTest, scaled, tablesWithData } from "./support.js";

const HOUR_MS = 3_600_000;

/**
 * Starts a process on a job and kills it at a random point of the job's work, again and again. After each kill
 * `verify` gets the highest count that each lane has had acknowledged, and the process's other messages.
 */
async function killRepeatedly({ setup, start, count }, job, kills, verify, parametersOf = (_) => ({})) {
  const random = new Random(`${setup.name} ${job}`);
  const acknowledged = {};
  let workMs: number | undefined;
  for (const number of range(kills)) {
    const child = start("victim", { job, number, ...parametersOf(number) });
    const said = { imported: [], migrating: [] };
    let working = false;
    for (const [type, messages] of Object.entries(said)) child.on(type, (message) => messages.push(message));
    child.on("acknowledged", (message) => {
      acknowledged[message.lane] = message.count;
      count("writes acknowledged before a kill");
    });
    child.on("began", () => {
      working = true;
    });
    child.on("ended", ({ ms }) => {
      [working, workMs] = [false, ms];
    });
    // A whole round now and then tells how long the work takes, and lets a warm process be hit too.
    if (workMs === undefined || random.below(4) === 0) await child.next("ended");
    if (!working) await child.next("began");
    await setTimeout((workMs * random.below(100)) / 100);
    expect(await child.kill()).toBeUndefined();
    count(`kill -9: ${job}`);
    count("kills that landed inside the work", Number(working));
    await verify({ acknowledged, ...said });
  }
}

/** A server may still be making the killed process's last commit, which then stops this run once. */
async function despiteLateCommit(call) {
  if ((await outcomeOf(call())) !== "ok") await call();
}

async function expectWhole(keep, acknowledged) {
  for (const [lane, count] of Object.entries(acknowledged)) {
    expect(await LANES[lane].read(keep), lane).toBeGreaterThanOrEqual(count);
    await despiteLateCommit(() => LANES[lane].write(keep));
  }
}

faultTest("killed writers lose no acknowledged write and tear none", async (context) => {
  const keep = await context.open({ cacheBytes: 1 });
  await killRepeatedly(context, "writer", scaled(2, 80), ({ acknowledged }) => expectWhole(keep, acknowledged));
  expect((await keep.check()).problems).toEqual([]);
});

faultTest("a graph that is killed resumes, and no node's result is lost or doubled", async (context) => {
  const { forLangGraph } = await import(`${context.setup.driver}/langgraph`);
  const keep = await context.open();
  const graph = countingGraph(forLangGraph(keep));
  const verify = ({ acknowledged }) =>
    despiteLateCommit(async () => {
      const turns = await resumeAndCheck(graph, { configurable: { thread_id: "t" } });
      expect(turns).toBeGreaterThanOrEqual(acknowledged.t);
    });
  const parametersOf = (number) => ({ durability: ["async", "sync", "exit"][number % 3] });
  await killRepeatedly(context, "graph", scaled(1, 15), verify, parametersOf);
  expect((await keep.check()).problems).toEqual([]);
});

faultTest("killed sweepers harm nothing live and leave nothing half removed", async (context) => {
  let clockOffset = 0;
  const keep = await context.open({ cacheBytes: 1, clockOffset: () => clockOffset });
  await keep.threads.create("a", { ttl: 1, strategy: "keep_latest" });
  await keep.threads.create("b", { ttl: 1_000_000 });
  const verify = async ({ acknowledged }) => {
    await expectWhole(keep, acknowledged);
    expect((await keep.check()).problems).toEqual([]);
    clockOffset += HOUR_MS;
  };
  await killRepeatedly(context, "sweeper", scaled(1, 35), verify, () => ({ clockOffset }));
  await keep.sweep();
  expect(await keep.stats()).toMatchObject({ threads: 3, items: 0 });
  for (const id of ["a", "b", "c"]) await keep.threads.delete(id);
  expect(await tablesWithData(context.setup, context.target)).toEqual([]);
});

faultTest("killed prunes change no kept state", async (context) => {
  const keep = await context.open({ cacheBytes: 1 });
  await killRepeatedly(context, "prune", scaled(1, 40), async ({ acknowledged }) => {
    await expectWhole(keep, acknowledged);
    expect((await keep.check()).problems).toEqual([]);
  });
});

faultTest(
  "a killed import leaves each thread whole or absent, and is finished by running it again",
  async (context) => {
    const directory = await mkdtemp(join(tmpdir(), "threadkeep-import-"));
    context.onTestFinished(() => rm(directory, { recursive: true, force: true }));
    const source = join(directory, "official.db");
    const checkpointer = SqliteSaver.fromConnString(source);
    const [threads, turns] = [8, 2];
    const official = countingGraph({ checkpointer });
    for (const n of range(threads * turns))
      await official.invoke({}, { configurable: { thread_id: `t${n % threads}` } });
    const checkpoints = checkpointer.db.prepare("select count(*) from checkpoints").pluck().get();
    const stateOf = async (graph, thread_id) => (await graph.getState({ configurable: { thread_id } })).values;
    const states = await Promise.all(range(threads).map((n) => stateOf(official, `t${n}`)));
    checkpointer.db.close();

    const { forLangGraph } = await import(`${context.setup.driver}/langgraph`);
    const keep = await context.open();
    const graph = countingGraph(forLangGraph(keep));
    const verify = async ({ imported }) => {
      expect(new Set(imported.map((message) => message.checkpoints))).toEqual(new Set([checkpoints]));
      for (const threadId of await threadIds(keep)) {
        const found = [(await listed(keep, { threadId })).length, await stateOf(graph, threadId)];
        // The process deletes the threads between its rounds, and the server may have just finished one such delete.
        if (await keep.threads.get(threadId)) expect(found).toEqual([checkpoints / threads, states[threadId.slice(1)]]);
      }
    };
    await killRepeatedly(context, "import", scaled(2, 10), verify, () => ({ source }));
  },
);

faultTest("a killed migration is finished by the next open", async (context) => {
  await killRepeatedly(context, "migration", scaled(1, 20), async ({ migrating }) => {
    const { tablePrefix, target } = migrating.at(-1);
    const keep = await context.open({ tablePrefix }, target);
    await say(keep, "t", ["a"]);
    await keep.store.put(["a"], "key", { text: "word" });
    expect([await turnsOf(keep, "t"), (await keep.sweep()).done]).toEqual([["a"], true]);
    expect(await keep.store.search([], { query: "word" })).toHaveLength(1);
    await keep.close();
  });
});
