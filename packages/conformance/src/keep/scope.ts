import { expect } from "vitest";
import { expectError, outcomeOf, range } from "../harness/assertions.js";
import { listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";

const ALICE = { owner: "alice", namespace: ["users", "alice"] };
const BOB = { owner: "bob", namespace: ["users", "bob"] };
const WIDENING = [
  { owner: "" },
  { owner: undefined },
  { owner: null },
  { namespace: [] },
  { namespace: undefined },
  { namespace: ["users", undefined] },
  { namespace: "users" },
  { ...ALICE, owner: undefined },
  { ...ALICE, namespace: [] },
  { user: "alice" },
  undefined,
] as never[];

export const scopeTests: Section = (test) => {
  test("threads that a scope creates, in any way, belong to its owner", async ({ open }) => {
    const keep = await open();
    const alice = keep.scope(ALICE);
    await say(alice, "run", ["a"]);
    await alice.checkpointer.put({ threadId: "put", values: {} });
    const writes = [{ channel: "c", value: 1 }];
    await alice.checkpointer.putWrites({ threadId: "writes", checkpointId: "a", taskId: "x", writes });
    await alice.threads.create("created");
    await alice.threads.copy("run", "copied");
    await say(keep, "run", ["the whole database may continue it"]);
    expect((await keep.threads.list()).map(({ owner }) => owner)).toEqual(Array(5).fill("alice"));
    expect(await turnsOf((await open()).scope(ALICE), "run")).toHaveLength(2);
  });

  test("another's thread, or nobody's, is forbidden on every path", async ({ open }) => {
    const keep = await open();
    await say(keep.scope(BOB), "bob's", ["a", "b"]);
    await say(keep, "nobody's", ["a", "b"]);
    const before = await keep.threads.list();
    const noTypes = { typeOf: () => undefined, named: () => undefined };
    for (const instance of [keep, await open()]) {
      const { checkpointer, threads } = instance.scope(ALICE);
      await checkpointer.put({ threadId: "alice's", values: {} });
      for (const threadId of ["bob's", "nobody's"]) {
        const writes = { checkpointId: "b", taskId: "x", writes: [{ channel: "c", value: 1 }] };
        const calls = [
          () => checkpointer.get({ threadId }),
          () => checkpointer.get({ threadId, checkpointId: "a" }),
          () => checkpointer.get({ threadId, namespace: "sub" }),
          () => checkpointer.withTypes(noTypes).get({ threadId }),
          () => checkpointer.list({ threadId }).next(),
          () => checkpointer.channelHistory({ threadId }, ["turns"]),
          () => checkpointer.put({ threadId, values: {} }),
          () => checkpointer.put({ threadId, values: {} }, { ifLatest: null }),
          () => checkpointer.putWrites({ threadId, ...writes }),
          () => checkpointer.run(threadId).get(),
          () => checkpointer.run(threadId).put({ namespace: "sub", values: {} }),
          () => checkpointer.run(threadId).putWrites(writes),
          () => threads.get(threadId),
          () => threads.create(threadId),
          () => threads.update(threadId, { ttl: 1 }),
          () => threads.copy(threadId, "stolen"),
          () => threads.copy("alice's", threadId),
          () => threads.prune([threadId]),
          () => threads.delete(threadId),
        ];
        for (const call of calls) await expectError(call, "forbidden");
      }
      await threads.delete("alice's");
    }
    expect(await keep.threads.list()).toEqual(before);
    expect(await listed(keep, {})).toEqual(["b", "a", "b", "a"]);
  });

  test("reads by two owners at once do not share an answer", async ({ open }) => {
    const keep = await open();
    await say(keep.scope(BOB), "t", ["a"]);
    const reads = [BOB, ALICE, BOB, ALICE].map((share) => outcomeOf(turnsOf(keep.scope(share), "t")));
    expect(await Promise.all(reads)).toEqual(["ok", "forbidden", "ok", "forbidden"]);
  });

  test("listings leave out other threads", async ({ open }) => {
    const keep = await open();
    const alice = keep.scope(ALICE);
    await say(alice, "hers", ["mine"], { metadata: { tag: 1 } });
    await say(keep.scope(BOB), "his", ["his"], { metadata: { tag: 1 } });
    await say(keep, "nobody's", ["nobody's"], { metadata: { tag: 1 } });
    expect([await threadIds(alice), await alice.threads.count()]).toEqual([["hers"], 1]);
    expect(await alice.threads.list({ metadata: { tag: 1 } })).toMatchObject([{ id: "hers" }]);
    expect([await listed(alice, {}), await listed(alice, { filter: { tag: 1 } })]).toEqual([["mine"], ["mine"]]);
    expect(await listed(alice, { checkpointId: "his" })).toEqual([]);
    const asked = await alice.threads.list({ owner: "bob" }).catch((error) => error.code);
    expect([[], "forbidden"]).toContainEqual(asked);
  });

  test("of two owners racing to create one id, one gets it and the other is forbidden", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    for (const threadId of range(12)) {
      const scopes = [first.scope(ALICE), (threadId % 2 ? first : second).scope(BOB)];
      const outcomes = await Promise.all(
        scopes.map(({ checkpointer }, n) => outcomeOf(checkpointer.put({ threadId, id: `by ${n}`, values: {} }))),
      );
      expect(outcomes.toSorted()).toEqual(["forbidden", "ok"]);
      const winner = outcomes.indexOf("ok");
      expect((await second.threads.get(threadId))?.owner).toBe(["alice", "bob"][winner]);
      expect(await listed(first, { threadId })).toEqual([`by ${winner}`]);
    }
  });

  test("an id that passes to another owner is closed to the old one", async ({ open, advance }) => {
    const [keep, other] = [await open(), await open()];
    const alice = keep.scope(ALICE);
    await say(alice, "t", ["hers"], { ttl: 5 });
    const run = alice.checkpointer.run("t");
    await run.get();
    advance(6);
    await say(other.scope(BOB), "t", ["his"]);
    expect(["forbidden", "thread_deleted"]).toContain(await outcomeOf(run.put({ values: {} })));
    await expectError(turnsOf(alice, "t"), "forbidden");
    await expectError(alice.checkpointer.put({ threadId: "t", values: {} }), "forbidden");
    expect(await listed(keep, {})).toEqual(["his"]);
  });

  test("a namespace outside the prefix is forbidden on every path", async ({ open }) => {
    const keep = await open();
    const { store } = keep.scope(ALICE);
    const outside = [BOB.namespace, ["users", "alice2"], ["users", "Alice"], ["users"], ["other", "users", "alice"]];
    for (const namespace of outside) {
      await keep.store.put(namespace, "key", { secret: true });
      const own = { type: "put", namespace: ALICE.namespace, key: "key", value: {} } as const;
      const calls = [
        () => store.get(namespace, "key"),
        () => store.put(namespace, "key", {}),
        () => store.update(namespace, "key", () => expect.fail("The value reached another owner.")),
        () => store.delete(namespace, "key"),
        () => store.deleteNamespace(namespace),
        () => store.batch([own, { type: "get", namespace, key: "key" }]),
        () => store.batch([own, { ...own, namespace }]),
      ];
      for (const call of calls) await expectError(call, "forbidden");
    }
    await expectError(store.search(BOB.namespace), "forbidden");
    expect((await keep.store.search([])).map(({ value }) => value)).toEqual(outside.map(() => ({ secret: true })));
  });

  test("store listings leave out other namespaces, and a * in a scope is a plain label", async ({ open }) => {
    const keep = await open();
    const { store } = keep.scope(ALICE);
    await store.put([...ALICE.namespace, "notes"], "hers", { text: "shared word" });
    for (const namespace of [["users"], [...BOB.namespace, "notes"]]) {
      await keep.store.put(namespace, "not hers", { text: "shared word" });
    }
    for (const prefix of [[], ["users"], ALICE.namespace]) {
      for (const options of [{}, { query: "word" }, { filter: { text: "shared word" } }]) {
        expect(await store.search(prefix, options)).toMatchObject([{ key: "hers" }]);
      }
    }
    for (const options of [{}, { prefix: ["users", "*"] }, { suffix: ["notes"] }]) {
      expect(await store.listNamespaces(options)).toEqual([["users", "alice", "notes"]]);
    }
    const star = keep.scope({ namespace: ["users", "*"] }).store;
    expect([await star.search([]), await star.listNamespaces()]).toEqual([[], []]);
    await expectError(star.get([...BOB.namespace, "notes"], "not hers"), "forbidden");
  });

  test("a half that is left out grants nothing", async ({ open }) => {
    const keep = await open();
    await say(keep.scope(ALICE), "hers", ["a"]);
    await say(keep, "nobody's", ["a"]);
    await keep.store.put(ALICE.namespace, "key", {});
    const [noStore, noThreads] = [keep.scope({ owner: "alice" }), keep.scope({ namespace: ALICE.namespace })];
    await expectError(noStore.store.get(ALICE.namespace, "key"), "forbidden");
    await expectError(noStore.store.put(["new"], "key", {}), "forbidden");
    for (const id of ["hers", "nobody's", "new"]) await expectError(say(noThreads, id, ["b"]), "forbidden");
    const listings = [
      noStore.store.search([]),
      noStore.store.listNamespaces(),
      threadIds(noThreads),
      listed(noThreads, {}),
    ];
    for (const found of await Promise.all(listings.map((listing) => listing.catch((error) => error.code)))) {
      expect([[], "forbidden"]).toContainEqual(found);
    }
  });

  test("a scope keeps the share it was given, whatever happens to that object", async ({ open }) => {
    const keep = await open();
    const share = structuredClone(ALICE);
    const scope = keep.scope(share);
    share.namespace.pop();
    share.owner = "bob";
    await expectError(scope.store.put(BOB.namespace, "key", {}), "forbidden");
    expect((await scope.threads.create("t")).owner).toBe("alice");
  });

  test("a share that could widen a scope or an erase is invalid_input", async ({ open }) => {
    const keep = await open();
    await say(keep.scope(ALICE), "t", ["a"]);
    await keep.store.put(ALICE.namespace, "key", {});
    for (const share of WIDENING) {
      await expectError(() => keep.scope(share), "invalid_input");
      await expectError(() => keep.erase(share), "invalid_input");
    }
    expect(await keep.stats()).toMatchObject({ threads: 1, items: 1 });
  });

  test("erase removes all of one share, expired or not, and nothing else", async ({ open, advance }) => {
    const [keep, eraser] = [await open(), await open()];
    for (const share of [ALICE, BOB, { owner: "alice ", namespace: ["users", "alice "] }]) {
      const scope = keep.scope(share);
      for (const ttl of [5, null]) {
        await say(scope, `${share.owner}${ttl}`, ["a", "b"], { ttl });
        await scope.store.put(ttl ? share.namespace : [...share.namespace, "deep"], "key", {}, { ttl });
      }
    }
    await Promise.all(range(600).map((n) => keep.scope(ALICE).threads.create(n)));
    const run = keep.scope(ALICE).checkpointer.run("alicenull");
    await run.get();
    advance(6);
    const erased = await eraser.erase(ALICE);
    expect([erased.threads >= 601, erased.items >= 1]).toEqual([true, true]);
    await expectError(run.put({ values: {} }), "thread_deleted");
    expect(await keep.stats()).toMatchObject({ threads: 4, checkpoints: 8, items: 4 });
    expect(await eraser.erase(ALICE)).toEqual({ threads: 0, items: 0 });
  });

  test("a half that is left out erases nothing", async ({ open }) => {
    const keep = await open();
    for (const share of [ALICE, BOB]) {
      await say(keep.scope(share), share.owner, ["a"]);
      await keep.store.put(share.namespace, "key", {});
    }
    await say(keep, "nobody's", ["a"]);
    expect(await keep.erase({ owner: "alice" })).toEqual({ threads: 1, items: 0 });
    expect(await keep.erase({ namespace: BOB.namespace })).toEqual({ threads: 0, items: 1 });
    expect(await keep.erase({ namespace: ["users", "*"] })).toEqual({ threads: 0, items: 0 });
    expect([await threadIds(keep), await keep.store.listNamespaces()]).toEqual([
      ["nobody's", "bob"],
      [ALICE.namespace],
    ]);
  });
};
