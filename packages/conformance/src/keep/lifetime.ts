import { expect } from "vitest";
import { expectError, outcomeOf, range } from "../harness/assertions.js";
import { listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

export const lifetimeTests: Section = (test) => {
  test("migrate: false refuses an empty database, which eight instances then set up at once", async (fixture) => {
    const open = await fixture.freshDatabase();
    await expectError(open({ migrate: false }), "schema_mismatch");
    const instances = await Promise.all(range(8).map(() => open()));
    await Promise.all(instances.map((keep, n) => say(keep, n, ["a"])));
    expect(await threadIds(await open({ migrate: false }))).toHaveLength(8);
  });

  test("a bad config is invalid_config, and names its key", async ({ open }) => {
    const config = { checkpointer: { ttl: { defualt_ttl: 5 } } } as never;
    expect((await expectError(open({ config }), "invalid_config")).message).toContain("defualt_ttl");
  });

  test("close waits for the writes under way, and they are kept", async ({ open }) => {
    const keep = await open();
    const writes: Promise<unknown>[] = range(40).flatMap((n) => [
      keep.checkpointer.put({ threadId: n % 10, values: { text: noise(n, 2000) } }),
      keep.store.put(["items"], `key${n}`, { n }),
    ]);
    writes.push(keep.store.update<number>(["counter"], "key", async () => 1));
    const outcomes = Promise.all(writes.map(outcomeOf));
    await keep.close();
    expect(await (await open()).stats()).toMatchObject({ threads: 10, checkpoints: 40, items: 41 });
    expect(await outcomes).toEqual(writes.map(() => "ok"));
  });

  test("close ends a sweep under way without an error", async ({ open, advance }) => {
    const keep = await open();
    await Promise.all(range(50).map((n) => keep.threads.create(n, { ttl: 5 })));
    advance(6);
    const sweep = keep.sweep();
    await keep.close();
    const left = (await (await open()).stats()).threads;
    expect((await sweep).threads).toBe(50 - left);
  });

  test("close lets an erase under way finish, over many batches", async ({ open }) => {
    const keep = await open();
    const share = { owner: "alice", namespace: ["alice"] };
    const { threads, store } = keep.scope(share);
    await Promise.all(range(300).flatMap((n) => [threads.create(n), store.put(share.namespace, `key${n}`, {})]));
    const [erased] = await Promise.all([keep.erase(share), keep.close()]);
    expect(erased).toEqual({ threads: 300, items: 300 });
    expect(await (await open()).stats()).toMatchObject({ threads: 0, items: 0 });
  });

  test("every call after close is refused, and other instances carry on", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    await say(keep, "t", ["a"]);
    const { checkpointer, threads, store } = keep;
    const [run, scope] = [checkpointer.run("t"), keep.scope({ owner: "alice" })];
    await run.get();
    await Promise.all([keep.close(), keep[Symbol.asyncDispose]()]);
    await keep.close();
    const calls = [
      () => run.get(),
      () => run.put({ values: {} }),
      () => checkpointer.get({ threadId: "t" }),
      () => checkpointer.put({ threadId: "t", values: {} }),
      () => checkpointer.putWrites({ threadId: "t", checkpointId: "a", taskId: "x", writes: [] }),
      () => checkpointer.channelHistory({ threadId: "t" }, ["turns"]),
      () => listed(keep, {}),
      () => threads.get("t"),
      () => threads.list(),
      () => threads.count(),
      () => threads.create("u"),
      () => threads.update("t", { ttl: 1 }),
      () => threads.copy("t", "u"),
      () => threads.prune(["t"]),
      () => threads.delete("t"),
      () => scope.threads.list(),
      () => store.get(["a"], "key"),
      () => store.put(["a"], "key", {}),
      () => store.update(["a"], "key", () => ({})),
      () => store.delete(["a"], "key"),
      () => store.search([]),
      () => store.listNamespaces(),
      () => store.deleteNamespace(["a"]),
      () => store.batch([{ type: "get", namespace: ["a"], key: "key" }]),
      () => keep.erase({ owner: "alice" }),
      () => keep.sweep(),
      () => keep.applyTtl(),
      () => keep.stats(),
    ];
    for (const call of calls) await expectError(call, "closed");
    expect(await turnsOf(other, "t")).toEqual(["a"]);
  });
};
