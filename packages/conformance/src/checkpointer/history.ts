import { expect } from "vitest";
import { collect, expectError, range } from "../harness/assertions.js";
import { type Chat, listed, say } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

export const historyTests: Section = (test) => {
  test("a long history comes whole, in order, from any point", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const run = writer.checkpointer.run("t");
    const ids = range(700).map((n) => noise(n, 8));
    await Promise.all(ids.map((id, n) => run.put({ id, values: { n }, metadata: { n } })));
    const newestFirst = ids.toReversed();
    const all = await collect(reader.checkpointer.list({ threadId: "t" }));
    expect(all.map(({ id, values }) => [id, values.n])).toEqual(newestFirst.map((id, at) => [id, 699 - at]));
    const page = await listed(reader, { threadId: "t", before: newestFirst[99], limit: 333 });
    expect(page).toEqual(newestFirst.slice(100, 433));
    const rare = await listed(reader, { threadId: "t", filter: { n: { $in: [0, 1, 350, 699] } }, limit: 3 });
    expect(rare).toEqual([ids[699], ids[350], ids[1]]);
    expect(await listed(reader, { threadId: "t", limit: 0 })).toEqual([]);
  });

  test("the first entry of a long history does not load the rest", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await Promise.all(range(700).map((n) => run.put({ values: { n } })));
    const history = (await open()).checkpointer.list({ threadId: "t" });
    expect((await history.next()).value.values).toEqual({ n: 699 });
    await keep.threads.delete("t");
    expect((await collect(history)).length).toBeLessThan(350);
  });

  test("a history being read neither repeats nor skips when the thread grows", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await Promise.all(range(300).map((n) => run.put({ values: { n } })));
    const seen = [];
    for await (const { values } of keep.checkpointer.list({ threadId: "t" })) {
      if (seen.push(values.n) % 50 === 1) await run.put({ values: { n: "new" } });
    }
    expect(seen).toEqual(range(300).reverse());
  });

  test("a history being read survives a prune without an error or a wrong state", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await Promise.all(range(200).map((n) => run.put({ id: String(n), values: { text: noise(n, 800) } })));
    for await (const { id, values } of (await open()).checkpointer.list({ threadId: "t" })) {
      expect(values).toEqual({ text: noise(id, 800) });
      if (id === "198") await keep.threads.prune(["t"], { keep: 3 });
    }
  });

  test("before follows commit order, and compares ids only when it names no checkpoint", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["d", "b", "f", "a"]);
    expect(await listed(keep, { threadId: "t", before: "a" })).toEqual(["f", "b", "d"]);
    expect(await listed(keep, { threadId: "t", namespace: "", before: "f" })).toEqual(["b", "d"]);
    expect(await listed(keep, { threadId: "t", before: "d" })).toEqual([]);
    expect(await listed(keep, { threadId: "t", before: "e" })).toEqual(["a", "b", "d"]);
  });

  test("list narrows by namespace and checkpoint id", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    for (const [namespace, id] of Object.entries({ "": "r", sub: "s", "sub|deep": "d" })) {
      await run.put({ namespace, id, values: {} });
    }
    await run.put({ id: "r2", values: {} });
    expect(await listed(keep, { threadId: "t" })).toEqual(["r2", "d", "s", "r"]);
    expect(await listed(keep, { threadId: "t", namespace: "" })).toEqual(["r2", "r"]);
    expect(await listed(keep, { threadId: "t", namespace: "sub" })).toEqual(["s"]);
    expect(await listed(keep, { threadId: "t", checkpointId: "d" })).toEqual(["d"]);
    expect(await listed(keep, { threadId: "t", namespace: "", checkpointId: "r" })).toEqual(["r"]);
    expect(await listed(keep, { threadId: "t", namespace: "", checkpointId: "d" })).toEqual([]);
    expect(await listed(keep, { threadId: "missing" })).toEqual([]);
  });

  test("without a thread id, threads come one after another, the most recently created first", async ({ open }) => {
    const keep = await open();
    await say(keep, "old", ["o1"]);
    await say(keep, "new", ["n1", "n2"]);
    await say(keep, "old", ["o2"]);
    expect(await listed(keep, {})).toEqual(["n2", "n1", "o2", "o1"]);
    expect(await listed(keep, { limit: 3 })).toEqual(["n2", "n1", "o2"]);
    await Promise.all(range(150).map((n) => say(keep, n, [`c${n}`])));
    const all = await collect(keep.checkpointer.list<Chat>());
    expect([all.length, new Set(all.map(({ id }) => id)).size]).toEqual([154, 154]);
  });

  test("a run's metadata finds its checkpoints and thread, and is not checkpoint metadata", async ({ open }) => {
    const [keep, reader] = [await open(), await open()];
    const run = keep.checkpointer.run("t", { metadata: { user_id: "alice", source: "run", run_id: "1" } });
    await run.put({ id: "a", values: {} });
    await run.put({ id: "b", values: {}, metadata: { source: "loop" } });
    await say(keep, "t", ["c"], { metadata: { run_id: "2" } });
    await say(keep, "other", ["x"], { metadata: { user_id: "bob" } });
    expect(await listed(reader, { filter: { user_id: "alice", run_id: "1" } })).toEqual(["b", "a"]);
    expect(await listed(reader, { filter: { run_id: "2" } })).toEqual(["c"]);
    expect(await listed(reader, { filter: { source: "run", run_id: "1" } })).toEqual(["a"]);
    const all = await collect(reader.checkpointer.list({ threadId: "t" }));
    expect(all.map(({ metadata }) => metadata)).toEqual([{}, { source: "loop" }, {}]);
    expect((await reader.threads.get("t"))?.metadata).toEqual({ user_id: "alice", source: "run", run_id: "2" });
  });

  test("filters on metadata mean what they mean in the store", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await run.put({ id: "number", values: {}, metadata: { n: 30, deep: { at: new Date(5) } } });
    await run.put({ id: "text", values: {}, metadata: { n: "30", note: "a\0b" } });
    const found = (filter: Record<string, unknown>) => listed(keep, { threadId: "t", filter });
    expect(await found({ n: 30 })).toEqual(["number"]);
    expect(await found({ n: { $gt: 25 } })).toEqual(["number"]);
    expect(await found({ "deep.at": { $gte: new Date(5) } })).toEqual(["number"]);
    expect(await found({ note: "a\0b" })).toEqual(["text"]);
    expect(await found({ note: { $ne: "a\0b" } })).toEqual(["number"]);
    expect(await found({ n: { $in: [] } })).toEqual([]);
  });

  test("a filter or option that could widen a listing is invalid_input", async ({ open }) => {
    const keep = await open();
    const faults = [{ filter: { tenant: undefined } }, { filter: { n: { $gte_: 1 } } }, { thread_id: "t" }];
    for (const options of [...faults, { limit: -1 }, { limit: 1.5 }]) {
      await expectError(() => listed(keep, options as never), "invalid_input");
    }
  });
};
