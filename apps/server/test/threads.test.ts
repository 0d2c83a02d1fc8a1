import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it } from "vitest";
import { approval, chat, graphOf } from "./app/graphs.js";
import { embedded, listening, refusal, say, texts } from "./support.js";

const idsOf = (threads) => threads.map((thread) => thread.thread_id);

describe.each(testSetups())("threads through the SDK, on $name", (setup) => {
  it("creates, updates, copies, prunes and deletes", async () => {
    const { threads, runs } = (await listening({ keep: { setup } })).client;
    const id = "support/민지 #1";
    const created = await threads.create({ threadId: id, metadata: { topic: "a" } });
    expect(created).toMatchObject({ thread_id: id, metadata: { topic: "a" }, status: "idle", values: null });
    expect(await refusal(threads.create({ threadId: id }))).toMatchObject({ status: 409, error: "conflict" });
    expect(await threads.create({ threadId: id, ifExists: "do_nothing", metadata: { topic: "b" } })).toEqual(created);
    expect((await threads.update(id, { metadata: { pinned: true } })).metadata).toEqual({ topic: "a", pinned: true });
    expect(await threads.update(id, { metadata: { n: 1 }, returnMinimal: true })).toBeUndefined();

    await runs.wait(id, "chat", say("one"));
    const copy = await threads.copy(id);
    await runs.wait(copy.thread_id, "chat", say("two"));
    expect(texts((await threads.get(id)).values)).toEqual(["one", "echo: one"]);
    expect(await threads.getHistory(copy.thread_id)).toHaveLength(6);

    expect(await threads.prune([copy.thread_id], { strategy: "keep_latest" })).toEqual({ pruned_count: 1 });
    const [only, ...rest] = await threads.getHistory(copy.thread_id);
    expect([texts(only.values), rest]).toEqual([["one", "echo: one", "two", "echo: two"], []]);
    expect(await threads.prune([copy.thread_id, copy.thread_id, "absent"])).toEqual({ pruned_count: 1 });
    await threads.delete(id);
    expect(await threads.count()).toBe(0);
    for (const call of ["get", "getState", "getHistory", "copy", "update", "delete"]) {
      expect(await refusal(threads[call](id)), call).toMatchObject({ status: 404 });
    }
  });

  it("expires threads as langgraph.json and each call say", async () => {
    const { keep, client, pass } = await listening({ keep: { setup } });
    const { threads, runs } = client;
    const live = async () => idsOf(await threads.search()).sort();
    const ttls = { usual: undefined, short: 5, raised: 5, never: null, trimmed: { ttl: 5, strategy: "keep_latest" } };
    for (const [threadId, ttl] of Object.entries(ttls)) {
      await threads.create({ threadId, ttl });
      await runs.wait(threadId, "chat", say("hi"));
    }
    await threads.update("raised", { ttl: 120 });

    pass(10);
    expect(await live()).toEqual(["never", "raised", "trimmed", "usual"]);
    expect(await refusal(runs.wait("short", "chat", say("again")))).toMatchObject({ status: 404 });
    pass(60);
    await keep.sweep();
    expect(await live()).toEqual(["never", "raised", "trimmed"]);
    expect((await threads.getHistory("trimmed")).map((state) => texts(state.values))).toEqual([["hi", "echo: hi"]]);
  });
});

it.each(["search", "100%", "a%2Fb", "%25", "a/runs/b", "?x=1#", " ", "..."])(
  "takes %j as a thread's id",
  async (id) => {
    const { keep, client } = await listening();
    await client.runs.wait(id, "chat", { ...say("hi"), ifNotExists: "create" });
    expect((await keep.threads.list()).map((thread) => thread.id)).toEqual([id]);
    expect(texts((await client.threads.get(id)).values)).toEqual(["hi", "echo: hi"]);
  },
);

it.each([".", ".."])("refuses %j as a thread's id, which a URL would drop", async (threadId) => {
  const { client } = await embedded();
  expect(await refusal(client.threads.create({ threadId }))).toMatchObject({ status: 422, error: "invalid_input" });
});

describe("searching threads", () => {
  it("filters, sorts, pages and selects", async () => {
    const { client, pass } = await listening();
    const { threads, runs } = client;
    for (const threadId of ["b", "c", "a", "d"]) {
      await threads.create({ threadId, metadata: { even: "bd".includes(threadId) } });
      pass(1);
    }
    await runs.wait("c", "approval", { input: { log: [] } });
    const search = async (query) => idsOf(await threads.search(query)).join("");

    expect(await search({})).toBe("dacb");
    expect(await search({ limit: 2, offset: 1 })).toBe("ac");
    expect(await search({ metadata: { even: true } })).toBe("db");
    expect(await search({ sortOrder: "asc" })).toBe("bcad");
    expect(await search({ sortBy: "thread_id", sortOrder: "asc", offset: 1, limit: 2 })).toBe("bc");
    expect(await search({ sortBy: "updated_at", limit: 1 })).toBe("c");
    expect(await search({ ids: ["b", "a", "absent"] })).toBe("ab");
    expect(await search({ ids: ["b", "a"], metadata: { even: true } })).toBe("b");
    expect(await search({ ids: [] })).toBe("");
    expect(await search({ status: "interrupted" })).toBe("c");
    expect(await search({ values: { log: ["drafted"] } })).toBe("c");
    expect(await threads.search({ limit: 1, select: ["thread_id"] })).toEqual([{ thread_id: "d" }]);
    const counts = [{}, { metadata: { even: true } }, { status: "idle" }].map((query) => threads.count(query));
    expect(await Promise.all(counts)).toEqual([4, 2, 3]);
  });

  it("reads past one page of the database", async () => {
    const { keep, client } = await embedded();
    const ids = Array.from({ length: 2100 }, (_, index) => String(index).padStart(4, "0"));
    await Promise.all(ids.map((id) => keep.threads.create(id)));
    const sorted = await client.threads.search({ sortBy: "thread_id", sortOrder: "asc", offset: 1500, limit: 2 });
    expect(idsOf(sorted)).toEqual(["1500", "1501"]);
    const listed = (await keep.threads.list({ limit: 2100 })).map((thread) => thread.id);
    expect(idsOf(await client.threads.search({ offset: 2095 }))).toEqual(listed.slice(2095));
    expect(await client.threads.count({ status: "idle" })).toBe(2100);
  });
});

describe("a thread's state", () => {
  it("is read, paged, updated and forked", async () => {
    const { threads, runs } = (await listening()).client;
    await threads.create({ threadId: "t" });
    expect(await threads.getState("t")).toMatchObject({ values: {}, next: [], checkpoint: null });
    await runs.wait("t", "chat", say("one"));
    const first = await threads.getState("t");
    await runs.wait("t", "chat", say("two"));

    expect(first.values.messages.map((message) => message.type)).toEqual(["human", "ai"]);
    expect(await threads.getState("t", first.checkpoint)).toEqual(first);
    expect(await threads.getState("t", first.checkpoint.checkpoint_id)).toEqual(first);
    const steps = async (options) => (await threads.getHistory("t", options)).map((state) => state.metadata.step);
    expect(await steps({ limit: 2 })).toEqual([4, 3]);
    expect(await steps({ before: { configurable: first.checkpoint } })).toEqual([0, -1]);
    expect(await steps({ before: first.checkpoint })).toEqual([0, -1]);
    expect(await steps({ metadata: { source: "input" } })).toEqual([2, -1]);

    const edit = { values: say("edit").input, checkpoint: first.checkpoint, asNode: "node" };
    const { configurable } = await threads.updateState("t", edit);
    const forked = await threads.getState("t");
    expect(forked).toMatchObject({ checkpoint: configurable, parent_checkpoint: first.checkpoint });
    expect(texts(forked.values)).toEqual(["one", "echo: one", "edit"]);
    const again = await runs.wait("t", "chat", { ...say("other"), checkpointId: first.checkpoint.checkpoint_id });
    expect(texts(again)).toEqual(["one", "echo: one", "other", "echo: other"]);
  });

  it("is not replaced by a call that names a missing checkpoint or node", async () => {
    const { threads, runs } = (await listening()).client;
    await runs.wait("t", "chat", { ...say("one"), ifNotExists: "create" });
    const before = await threads.getState("t");
    const calls = [
      threads.getState("t", "absent"),
      threads.updateState("t", { values: {}, checkpointId: "absent" }),
      runs.wait("t", "chat", { ...say("two"), checkpointId: "absent" }),
      runs.wait("t", "chat", { ...say("two"), config: { configurable: { checkpoint_id: "absent" } } }),
      threads.updateState("t", { values: {}, asNode: "absent" }),
    ];
    expect((await Promise.all(calls.map(refusal))).map(({ status }) => status)).toEqual([404, 404, 404, 404, 422]);
    expect(await threads.getState("t")).toEqual(before);
  });

  it("shows a subgraph that waits", async () => {
    const { threads, runs } = (await embedded({ graphs: { outer: graphOf(approval.compile()) } })).client;
    await runs.wait("t", "outer", { input: { log: [] }, ifNotExists: "create" });
    const [task] = (await threads.getState("t")).tasks;
    expect((await threads.getState("t", task.checkpoint, { subgraphs: true })).next).toEqual(["ask"]);
    const [deep] = (await threads.getState("t", undefined, { subgraphs: true })).tasks;
    expect(deep.state.values).toEqual({ log: ["drafted"] });
  });

  it("belongs to the only graph when the thread names none", async () => {
    const { threads } = (await embedded({ graphs: { chat } })).client;
    await threads.create({ threadId: "t" });
    await threads.updateState("t", { values: say("hi").input, asNode: "node" });
    expect(texts((await threads.getState("t")).values)).toEqual(["hi"]);
  });

  it("is never passed off as empty when its graph is not served", async () => {
    const { keep, client } = await embedded();
    const checkpointId = await keep.checkpointer.put({ threadId: "t", values: { n: 1 } });
    const writes = [{ channel: "__interrupt__", value: { value: "sure?" } }];
    await keep.checkpointer.putWrites({ threadId: "t", checkpointId, taskId: "task", writes });

    const interrupts = { task: [{ value: "sure?" }] };
    expect(await client.threads.get("t")).toMatchObject({ values: null, status: "interrupted", interrupts });
    for (const call of ["getState", "getHistory"]) {
      expect((await refusal(client.threads[call]("t"))).message).toContain("no JavaScript graphs");
    }
  });
});
