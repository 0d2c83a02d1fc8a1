// The files beside this test were written by storage format 1, and are never written again: if it fails, users' data
// no longer opens. Mend the code or add a migration.
import { copyFileSync, readFileSync } from "node:fs";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { forLangGraph } from "@threadkeep/langgraph";
import { runSql, testSetups } from "@threadkeep/test-databases";
import { describe, expect, it, onTestFinished } from "vitest";
import { approval, chat, delta, large, OPTIONS, on, values, WRITTEN_AT } from "./application.mjs";

const MINUTE = 60_000;
const fixture = (name) => new URL(`format-1.${name}`, import.meta.url);
const contents = ({ messages = [] }) => messages.map(({ content }) => content).join(", ");

async function collect(iterable) {
  const all = [];
  for await (const value of iterable) all.push(value);
  return all;
}

/** Opens a database at the time of the fixtures, after `load` has filled it. */
async function openLoaded(setup, load = async (_target) => {}) {
  const { target, drop } = await setup.create();
  onTestFinished(drop);
  await load(target);
  let offset = WRITTEN_AT + MINUTE - Date.now();
  const keep = await (await import(setup.driver)).open(target, { ...OPTIONS, clockOffset: () => offset });
  onTestFinished(() => keep.close());
  return { keep, advance: (minutes) => (offset += minutes * MINUTE) };
}

async function expectThreads(keep) {
  const persistence = forLangGraph(keep);
  const threads = (await keep.threads.list()).map(({ id, owner }) => `${id} ${owner}`);
  expect(threads).toEqual(["plain null", "trimmed null", "delta null", "approval bob", "chat alice"]);
  expect(await keep.threads.list({ owner: "alice", metadata: { team: "sales" } })).toHaveLength(1);

  const history = await collect(chat(persistence).getStateHistory(on("chat")));
  expect(history.map((state) => contents(state.values)).reverse()).toEqual([
    ...["", "one", "one, re: one"],
    ...["one, re: one", "one, re: one, two", "one, re: one, two, re: two"],
    ...["one, re: one", "one, re: one, fork", "one, re: one, fork, re: fork"],
  ]);
  expect(history[2].parentConfig).toEqual(history[5].parentConfig);
  const { messages } = await chat(persistence).invoke({ messages: ["more"] }, on("chat"));
  expect(contents({ messages })).toBe("one, re: one, fork, re: fork, more, re: more");
  expect(messages.slice(0, 2)).toEqual([expect.any(HumanMessage), expect.any(AIMessage)]);

  const repeated = [];
  const waiting = approval(persistence, (n) => repeated.push(n));
  const { tasks } = await waiting.getState(on("approval"));
  expect(tasks.flatMap(({ interrupts }) => interrupts)).toMatchObject([{ value: "Go on?" }]);
  const { log } = await waiting.invoke(new Command({ resume: "yes" }), on("approval"));
  expect([log, repeated]).toEqual([["answer: yes", "work 1", "work 2"], []]);

  for (const id of ["delta", "trimmed"]) {
    expect((await delta(persistence).invoke({ log: ["d"] }, on(id))).log).toEqual(["a", 1, "b", 3, "c", 5, "d", 7]);
  }

  const plain = await collect(keep.checkpointer.list({ threadId: "plain" }));
  expect(plain).toMatchObject([
    { id: "2", parentId: "1", values: { ...large(), list: large().list.slice(1) }, writes: [] },
    { id: "1", parentId: null, values: large(), writes: [{ taskId: "task", channel: "out" }] },
  ]);
  expect(plain[1].writes[0].value).toStrictEqual(values());
}

async function expectItems(keep) {
  const search = async (options) =>
    (await keep.store.search(["users"], { ...options, refreshTtl: false })).map(({ key, score }) => [key, score]);
  expect(await keep.store.listNamespaces()).toEqual([["kinds"], ["users", "alice"], ["users", "밥"]]);
  expect((await keep.store.get(["kinds"], "all")).value).toStrictEqual(values());
  expect(await keep.store.get(["users", "밥"], "rex")).toMatchObject({ version: 2, expiresAt: null });
  expect(await search({ query: "cat" })).toEqual([
    ["tom", expect.closeTo(1)],
    ["rex", expect.closeTo(0.64)],
  ]);
  expect(await search({ query: "GARDEN", mode: "text" })).toEqual([["rex", expect.any(Number)]]);
  expect(await search({ filter: { kind: "cat", age: { $lt: 5 } } })).toEqual([["tom", undefined]]);
  expect(await keep.store.reindex()).toBe(0);
}

/** `chat` is deleted after an hour, `delta` trimmed after two, and the item `tom` goes after three. */
async function expectExpiry(keep, advance) {
  for (const [minutes, threads, items] of [
    [55, 0, 0],
    [10, 1, 0],
    [60, 1, 0],
    [60, 0, 1],
  ]) {
    advance(minutes);
    expect(await keep.sweep()).toEqual({ threads, items, done: true });
  }
  expect(await keep.threads.get("chat")).toBeNull();
  const history = await collect(delta(forLangGraph(keep)).getStateHistory(on("delta")));
  expect(history.map((state) => state.values.log.length)).toEqual([8]);
}

async function expectWhole({ keep, advance }) {
  expect(await keep.check()).toEqual({ threads: 5, checkpoints: 25, items: 3, problems: [] });
  expect(await collect(keep.checkpointer.list())).toHaveLength(25);
  await expectThreads(keep);
  await expectItems(keep);
  await expectExpiry(keep, advance);
  expect((await keep.check()).problems).toEqual([]);
}

describe.each(testSetups())("storage format 1 on $name", (setup) => {
  it("opens a stored database whole", async () => {
    const driver = setup.driver.replace("@threadkeep/", "");
    const load = async (target) => {
      if (driver === "sqlite") copyFileSync(fixture("sqlite"), target);
      else await runSql(target, readFileSync(fixture(`${driver}.sql`), "utf8"));
    };
    await expectWhole(await openLoaded(setup, load));
  });

  it("restores a stored export whole", async () => {
    const opened = await openLoaded(setup);
    const lines = readFileSync(fixture("jsonl"), "utf8").trimEnd().split("\n");
    await opened.keep.restore(lines.map((line) => JSON.parse(line)));
    await expectWhole(opened);
  });
});
