import type { Keep, Scope } from "@threadkeep/core";
import { expect } from "vitest";
import { collect, outcomeOf, range } from "../harness/assertions.js";
import { listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";

type Call = (scope: Scope, threadId: string) => Promise<unknown>;

const ALICE = { owner: "alice" };

const put = (scope: Scope, threadId: string, id: string) => scope.checkpointer.put({ threadId, id, values: {} });

const CHANGES: Record<string, Call> = {
  put: (scope, id) => put(scope, id, "new"),
  create: ({ threads }, id) => threads.create(id, { metadata: { by: "create" } }),
  update: ({ threads }, id) => threads.update(id, { metadata: { by: "update" } }),
  "copy to": ({ threads }, id) => threads.copy("source", id),
  "copy from": ({ threads }, id) => threads.copy(id, `${id} copied`),
  prune: ({ threads }, id) => threads.prune([id]),
  delete: ({ threads }, id) => threads.delete(id),
};

async function stateOf(keep: Keep, threadId: string): Promise<unknown> {
  return {
    metadata: (await keep.threads.get(threadId))?.metadata,
    checkpoints: await listed(keep, { threadId }),
    copied: await listed(keep, { threadId: `${threadId} copied` }),
  };
}

export const orderTests: Section = (test) => {
  for (const [firstName, first] of Object.entries(CHANGES)) {
    test(`${firstName} and the change after it end alike, awaited or not`, async ({ open }) => {
      const keep = await open();
      await say(keep, "source", ["x", "y"]);
      for (const [secondName, second] of Object.entries(CHANGES)) {
        for (const history of [[], ["a", "b"]]) {
          const name = `${secondName} on ${history.length} checkpoints`;
          const [awaited, hasty] = [`${name}, awaited`, `${name}, hasty`];
          await Promise.all([say(keep, awaited, history), say(keep, hasty, history)]);
          const expected = [await outcomeOf(first(keep, awaited)), await outcomeOf(second(keep, awaited))];
          const outcomes = await Promise.all([first(keep, hasty), second(keep, hasty)].map(outcomeOf));
          expect([outcomes, await stateOf(keep, hasty)], name).toEqual([expected, await stateOf(keep, awaited)]);
        }
      }
    });
  }

  test("a delete parts the writes before it from those after it", async ({ open }) => {
    const keep = await open();
    const before = put(keep, "t", "before");
    const calls = [keep.threads.delete("t"), put(keep, "t", "after"), before.then(() => put(keep, "t", "chained"))];
    await Promise.all(calls);
    expect(await listed(keep, { threadId: "t" })).toEqual(["chained", "after"]);
  });

  test("after a delete that is not awaited, a new run starts afresh and an old one fails", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const old = keep.checkpointer.run("t");
    await old.put({ values: {} });
    const calls = [keep.threads.delete("t"), old.put({ values: {} }), say(keep, "t", ["b"])];
    expect(await Promise.all(calls.map(outcomeOf))).toEqual(["ok", "thread_deleted", "ok"]);
    expect(await turnsOf(keep, "t")).toEqual(["b"]);
  });

  test("a run that writes without pause does not hold up a delete for good", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    const write = async () => {
      for (;;) await run.put({ values: {} });
    };
    expect(await Promise.all([write(), keep.threads.delete("t")].map(outcomeOf))).toEqual(["thread_deleted", "ok"]);
  });

  test("a write follows the prune of several threads that was called before it", async ({ open }) => {
    const keep = await open();
    const ids = range(3).map(String);
    await Promise.all(ids.map((id) => say(keep, id, ["a", "b"])));
    expect(await Promise.all([keep.threads.prune(ids), put(keep, "2", "c")])).toEqual([3, "c"]);
    expect(await listed(keep, { threadId: "2" })).toEqual(["c", "b"]);
  });

  test("a restore follows a delete that is not awaited", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const records = await collect(keep.export());
    await Promise.all([put(keep, "t", "b"), keep.threads.delete("t"), keep.restore(records)]);
    expect(await listed(keep, { threadId: "t" })).toEqual(["a"]);
  });

  test("each of many erases follows the writes before it", async ({ open }) => {
    const keep = await open();
    const owners = range(50).map((n) => ({ owner: `owner ${n}` }));
    const writes = owners.map((owner) => put(keep.scope(owner), owner.owner, "a"));
    const erased = await Promise.all(owners.toReversed().map((owner) => keep.erase(owner)));
    await Promise.all(writes);
    expect([erased.map(({ threads }) => threads), await threadIds(keep)]).toEqual([owners.map(() => 1), []]);
  });

  test("erase removes what its owner wrote before it, and spares what they write after it", async ({ open }) => {
    const keep = await open();
    const alice = keep.scope(ALICE);
    await Promise.all([say(alice, "old", ["a"]), say(alice, "reused", ["a"])]);
    const before = [put(alice, "put before", "a"), alice.threads.create("created before")];
    const erased = keep.erase(ALICE);
    const after = [put(alice, "put after", "a"), alice.threads.create("created after"), say(alice, "reused", ["b"])];
    await Promise.all([...before, erased, ...after]);
    expect((await threadIds(keep)).sort()).toEqual(["created after", "put after", "reused"]);
    expect([(await erased).threads, await turnsOf(keep, "reused")]).toEqual([4, ["b"]]);
  });
};
