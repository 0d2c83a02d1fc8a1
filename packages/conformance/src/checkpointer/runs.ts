import type { Run, Scope } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, outcomeOf, range } from "../harness/assertions.js";
import { type Chat, listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";

async function started(scope: Scope, checkpointId?: string): Promise<Run> {
  const run = scope.checkpointer.run("t");
  await run.get(checkpointId ? { checkpointId } : undefined);
  return run;
}

const answer = (value: string) => ({ checkpointId: "a", taskId: "task", writes: [{ channel: "answer", value }] });

export const runTests: Section = (test) => {
  test("a checkpoint's parent is what the run last read or stored in its namespace", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const run = await started(keep);
    await run.put({ id: "b", values: {} });
    await run.put({ id: "s1", namespace: "sub", values: {} });
    await run.put({ id: "c", values: {} });
    await run.put({ id: "s2", namespace: "sub", values: {} });
    await run.put({ id: "d", parentId: null, values: {} });
    const parents: Record<string, string | null> = {};
    for await (const { id, parentId } of keep.checkpointer.list({ threadId: "t" })) parents[id] = parentId;
    expect(parents).toEqual({ a: null, b: "a", c: "b", d: null, s1: null, s2: "s1" });
  });

  for (const where of ["one instance", "two instances"]) {
    test(`of two runs on ${where}, only the first to write continues`, async ({ open }) => {
      const keep = await open();
      await say(keep, "t", ["a"]);
      const loser = await started(where === "one instance" ? keep : await open());
      const winner = await started(keep);
      await winner.put({ id: "won", values: {} });
      await expectError(loser.put({ id: "lost", values: {} }), "conflict");
      await winner.put({ id: "more", values: {} });
      expect(await listed(keep, { threadId: "t" })).toEqual(["more", "won", "a"]);
    });
  }

  test("a call on a thread sees the writes that its instance has under way, chained ones too", async ({ open }) => {
    const keep = await open();
    const headOf = async (threadId: string) => (await keep.checkpointer.get({ threadId }))?.id;
    const calls: ((threadId: string) => Promise<unknown>)[] = [
      headOf,
      async (threadId) => (await keep.checkpointer.run(threadId).get())?.id,
      async (threadId) => (await listed(keep, { threadId }))[0],
      async (threadId) => headOf((await keep.threads.copy(threadId, "copy")).id),
    ];
    for (const [at, call] of calls.entries()) {
      const threadId = `t${at}`;
      const run = keep.checkpointer.run(threadId);
      const put = (id: string) => run.put({ id, values: {} });
      const writing = put("a")
        .then(() => put("b"))
        .then(() => put("c"));
      const [seen] = await Promise.all([call(threadId), writing]);
      expect(seen).toBe("c");
    }
    const label = (last: string) => keep.checkpointer.put({ threadId: "labelled", values: {} }, { metadata: { last } });
    const [, thread] = await Promise.all([label("a").then(() => label("b")), keep.threads.get("labelled")]);
    expect(thread?.metadata).toEqual({ last: "b" });
    await Promise.all([keep.checkpointer.put({ threadId: "gone", values: {} }), keep.threads.delete("gone")]);
    expect(await keep.threads.get("gone")).toBeNull();
  });

  test("a run that writes without pause does not hold up a read for good", async ({ open }) => {
    const keep = await open();
    const run = await started(keep);
    let wasRead = false;
    const write = async () => {
      while (!wasRead) await run.put({ values: {} });
    };
    const read = () =>
      keep.checkpointer.get({ threadId: "t" }).finally(() => {
        wasRead = true;
      });
    await run.put({ values: {} });
    expect((await Promise.all([write(), read()]))[1]).not.toBeNull();
  });

  test("a run that lost stays lost, even after reading again", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const loser = await started(keep);
    await say(keep, "t", ["b"]);
    await loser.get();
    await expectError(loser.put({ values: {} }), "conflict");
    await expectError(loser.putWrites(answer("late")), "conflict");
    await expectError(loser.put({ namespace: "sub", values: {} }), "conflict");
    expect(await listed(keep, { threadId: "t" })).toEqual(["b", "a"]);
  });

  test("of many runs that create one thread at once, one succeeds", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    const runs = await Promise.all(range(10).map((n) => started(n % 2 ? first : second)));
    const outcomes = await Promise.all(runs.map((run, n) => outcomeOf(run.put({ id: `c${n}`, values: {} }))));
    expect(outcomes.toSorted()).toEqual([...Array(9).fill("conflict"), "ok"]);
    expect(await listed(first, { threadId: "t" })).toEqual([`c${outcomes.indexOf("ok")}`]);
  });

  test("writers that retry on conflict lose no turn", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    const texts = range(12).map(String);
    await Promise.all(
      texts.map(async (text, n) => {
        let outcome = "conflict";
        while (outcome === "conflict") outcome = await outcomeOf(say(n % 2 ? first : second, "t", [text]));
        expect(outcome).toBe("ok");
      }),
    );
    expect((await turnsOf(first, "t"))?.sort()).toEqual(texts.sort());
  });

  test("of two resumes under one task id, the loser stores nothing", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["a"]);
    const [winner, loser] = [await started(first), await started(second)];
    await winner.putWrites(answer("yes"));
    await expectError(loser.putWrites({ ...answer("no"), replace: true }), "conflict");
    expect((await second.checkpointer.get({ threadId: "t" }))?.writes).toMatchObject([{ value: "yes" }]);
  });

  test("a run that has written fails once a newer run takes over", async ({ open }) => {
    const keep = await open();
    const old = await started(keep);
    await old.put({ id: "a", values: { turns: ["a"] } });
    await say(await open(), "t", ["b"]);
    await expectError(old.put({ values: {} }), "conflict");
    expect(await turnsOf(keep, "t")).toEqual(["a", "b"]);
  });

  test("a put from outside any run stops a run in flight", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const run = await started(keep);
    await keep.checkpointer.put({ threadId: "t", id: "edit", parentId: "a", values: {} });
    await expectError(run.put({ values: {} }), "conflict");
  });

  test("a run never conflicts with its own writes, however they overlap", async ({ open }) => {
    const keep = await open();
    const run = await started(keep);
    await Promise.all(
      range(20).flatMap((n) => [
        run.putWrites({ checkpointId: `c${n}`, taskId: "task", writes: [{ channel: "n", value: n }] }),
        run.put({ id: `c${n}`, values: { n } }),
        run.put({ namespace: `sub${n}`, values: { n } }),
      ]),
    );
    const newest = await (await open()).checkpointer.get({ threadId: "t" });
    expect(newest).toMatchObject({ id: "c19", parentId: "c18", writes: [{ value: 19 }] });
    expect(await listed(keep, { threadId: "t" })).toHaveLength(40);
  });

  test("reads, copies, settings and sweeps do not stop a run", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    await say(keep, "t", ["a"]);
    const run = await started(keep);
    await started(other);
    await other.threads.update("t", { ttl: 60, metadata: { title: "x" } });
    await other.threads.copy("t", "copy");
    await other.sweep();
    await run.put({ id: "b", values: {} });
    const thread = await other.threads.get("t");
    expect(thread).toMatchObject({ metadata: { title: "x" }, expiresAt: expect.any(Date) });
  });

  test("forks do not conflict with each other, and leave their source as it was", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["a", "b"]);
    const [left, right] = [await started(first, "a"), await started(second, "a")];
    await left.put({ id: "left", values: { turns: ["a", "left"] } });
    await right.put({ id: "right", values: { turns: ["a", "right"] } });
    await left.put({ id: "left2", values: { turns: ["a", "left", "left2"] } });
    const tree = [];
    for await (const { id, parentId, values } of second.checkpointer.list<Chat>({ threadId: "t" })) {
      tree.push([id, parentId, values.turns.join()]);
    }
    expect(tree).toEqual([
      ["left2", "left", "a,left,left2"],
      ["right", "a", "a,right"],
      ["left", "a", "a,left"],
      ["b", "a", "a,b"],
      ["a", null, "a"],
    ]);
  });

  test("naming the newest checkpoint does not make a run a fork", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a", "b"]);
    const [winner, loser] = [await started(keep, "b"), await started(keep, "b")];
    await winner.put({ values: {} });
    await expectError(loser.put({ values: {} }), "conflict");
  });

  test("a fork and an ordinary turn conflict, whichever writes first", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a", "b"]);
    for (const forkFirst of [true, false]) {
      const [fork, turn] = [await started(keep, "a"), await started(keep)];
      await (forkFirst ? fork : turn).put({ values: {} });
      await expectError((forkFirst ? turn : fork).put({ values: {} }), "conflict");
    }
  });

  test("a run whose thread is deleted fails on every write, and the thread stays gone", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    await say(keep, "t", ["a", "b"]);
    const runs = [await started(keep), await started(keep), await started(keep), await started(keep, "a")] as const;
    await other.threads.delete("t");
    await expectError(runs[0].put({ values: {} }), "thread_deleted");
    await expectError(runs[1].putWrites(answer("late")), "thread_deleted");
    await expectError(runs[2].put({ namespace: "sub", values: {} }), "thread_deleted");
    await expectError(runs[3].put({ values: {} }), "thread_deleted");
    await expectError(runs[0].put({ values: {} }), "thread_deleted");
    expect(await threadIds(other)).toEqual([]);
    expect(await other.stats()).toMatchObject({ threads: 0, checkpoints: 0 });
  });

  test("all calls of a run that has failed give one error, as a runtime's parallel tasks should", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    const run = await started(keep);
    await keep.threads.delete("t");
    const calls = ["left", "right"].flatMap((namespace) => [
      run.get({ namespace }),
      run.put({ namespace, values: {} }),
    ]);
    const errors = await Promise.all(calls.map((call) => expectError(call, "thread_deleted")));
    expect(new Set(errors).size).toBe(1);
  });

  test("a run that created its thread fails too once it is deleted", async ({ open }) => {
    const keep = await open();
    const run = await started(keep);
    await run.put({ values: {} });
    await keep.threads.delete("t");
    await expectError(run.put({ values: {} }), "thread_deleted");
  });

  test("a deleted id starts an empty thread, which the old thread's runs cannot reach", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    await say(keep, "t", ["a"], { metadata: { old: true } });
    const old = await started(keep);
    await other.threads.delete("t");
    await say(other, "t", ["new"]);
    await expectError(old.put({ values: {} }), "thread_deleted");
    expect(await turnsOf(keep, "t")).toEqual(["new"]);
    expect((await keep.threads.get("t"))?.metadata).toEqual({});
  });
};
