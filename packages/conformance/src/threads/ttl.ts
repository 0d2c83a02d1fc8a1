import type { Config, OpenOptions } from "@threadkeep/core";
import { expect } from "vitest";
import { logOf, logStep } from "../checkpointer/writes.js";
import { expectError, expectExpiry } from "../harness/assertions.js";
import { listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";

/** Options with this `checkpointer.ttl` block. */
export function threadTtl(ttl: NonNullable<Config["checkpointer"]>["ttl"]): OpenOptions {
  return { config: { checkpointer: { ttl } } };
}

const HOUR = threadTtl({ default_ttl: 60 });

export const threadTtlTests: Section = (test) => {
  test("without a policy a thread never expires", async ({ open, advance }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    advance(50_000_000);
    expect(await keep.sweep()).toEqual({ threads: 0, items: 0, done: true });
    expect(await turnsOf(keep, "t")).toEqual(["a"]);
  });

  test("a thread lives its whole TTL, and is then invisible to every read, unswept", async ({ open, advance }) => {
    const keep = await open(HOUR);
    const run = keep.checkpointer.run("t");
    for (const id of ["a", "b"]) await logStep(run, id);
    advance(59.7);
    expect((await keep.sweep()).threads).toBe(0);
    expect(await listed(keep, { threadId: "t" })).toEqual(["b", "a"]);
    advance(0.3 + 0.6);
    for (const reader of [keep, await open()]) {
      expect(await reader.checkpointer.get({ threadId: "t" })).toBeNull();
      expect(await reader.checkpointer.get({ threadId: "t", checkpointId: "a" })).toBeNull();
      expect(await reader.checkpointer.run("t").get()).toBeNull();
      expect([await listed(reader, {}), await listed(reader, { threadId: "t" })]).toEqual([[], []]);
      expect(await logOf(reader, "t")).toEqual([undefined]);
      expect(await reader.threads.get("t")).toBeNull();
      expect([await reader.threads.list(), await reader.threads.count()]).toEqual([[], 0]);
      expect(await reader.threads.prune(["t"])).toBe(0);
      await expectError(reader.threads.update("t", { ttl: null }), "thread_deleted");
      await expectError(reader.threads.copy("t", "copy"), "thread_deleted");
    }
  });

  test("a TTL may be fractional, and a long one is at most a minute late", async ({ open, advance }) => {
    const keep = await open();
    await say(keep, "short", ["a"], { ttl: 0.5 });
    await say(keep, "long", ["a"], { ttl: 100_000 });
    expect(await threadIds(keep)).toEqual(["long", "short"]);
    advance(0.51);
    expect(await threadIds(keep)).toEqual(["long"]);
    advance(100_000.5);
    expect(await threadIds(keep)).toEqual([]);
  });

  test("every kind of write restarts the timer, and no read does", async ({ open, advance, now }) => {
    const keep = await open(HOUR);
    const run = keep.checkpointer.run("t");
    const writes = [
      () => run.put({ id: "a", values: {} }),
      () => run.putWrites({ checkpointId: "a", taskId: "x", writes: [{ channel: "c", value: 1 }] }),
      () => run.put({ namespace: "sub", values: {} }),
      () => keep.checkpointer.put({ threadId: "t", values: {} }),
    ];
    for (const write of writes) {
      advance(40);
      await write();
      expectExpiry((await keep.threads.get("t"))?.expiresAt, now(), 60);
    }
    advance(40);
    await Promise.all([keep.checkpointer.run("t").get(), listed(keep, {}), keep.threads.copy("t", "copy")]);
    await keep.threads.prune(["t"]);
    advance(21);
    expect(await keep.threads.get("t")).toBeNull();
  });

  test("expire_from creation is a fixed window, for every instance", async ({ open, advance }) => {
    const [keep, other] = [await open(threadTtl({ default_ttl: 60, expire_from: "creation" })), await open(HOUR)];
    await say(keep, "t", ["a"]);
    advance(50);
    await say(keep, "t", ["b"]);
    await say(other, "t", ["c"]);
    expect(await turnsOf(keep, "t")).toEqual(["a", "b", "c"]);
    advance(11);
    expect(await keep.threads.get("t")).toBeNull();
  });

  test("a thread keeps the TTL it was created with, whatever a later writer's config", async ({
    open,
    advance,
    now,
  }) => {
    const [none, hour, minute] = [await open(), await open(HOUR), await open(threadTtl({ default_ttl: 1 }))];
    await say(none, "forever", ["a"]);
    await say(hour, "hour", ["a"]);
    for (const writer of [none, minute]) {
      advance(30);
      for (const id of ["forever", "hour"]) await say(writer, id, ["b"]);
      expect((await hour.threads.get("forever"))?.expiresAt).toBeNull();
      expectExpiry((await hour.threads.get("hour"))?.expiresAt, now(), 60);
    }
    advance(61);
    expect((await none.sweep()).threads).toBe(1);
    expect(await threadIds(minute)).toEqual(["forever"]);
  });

  test("a run or an update sets a thread's own TTL, which later turns keep", async ({ open, advance, now }) => {
    const [keep, other] = [await open(HOUR), await open(HOUR)];
    const settings = [
      (ttl: number | null) => say(other, "t", ["set"], { ttl }),
      (ttl: number | null) => other.threads.update("t", { ttl }),
    ];
    for (const set of settings) {
      for (const ttl of [600, null, 20]) {
        await set(ttl);
        advance(10);
        await say(keep, "t", ["next"]);
        const expiresAt = (await keep.threads.get("t"))?.expiresAt;
        if (ttl === null) expect(expiresAt).toBeNull();
        else expectExpiry(expiresAt, now(), ttl);
      }
    }
  });

  test("new input on an expired id starts an empty thread under today's policy", async ({ open, advance, now }) => {
    const keep = await open(HOUR);
    for (const id of ["run", "created", "copied"]) {
      await say(keep.scope({ owner: "alice" }), id, ["a", "b"], { ttl: 5, metadata: { old: true } });
    }
    advance(6);
    await say(keep, "run", ["a"]);
    await keep.threads.create("created");
    await keep.threads.copy("run", "copied");
    expect((await keep.sweep()).threads).toBe(0);
    expect(await listed(await open(), {})).toEqual(["a", "a"]);
    expect(await turnsOf(keep, "run")).toEqual(["a"]);
    expect(await keep.stats()).toMatchObject({ threads: 3, checkpoints: 2 });
    for (const thread of await keep.threads.list()) {
      expect([thread.owner, thread.metadata]).toEqual([null, {}]);
      expectExpiry(thread.expiresAt, now(), 60);
    }
  });

  test("a run whose thread expires fails with thread_deleted, swept or not", async ({ open, advance }) => {
    const keep = await open(HOUR);
    for (const swept of [false, true]) {
      await say(keep, "t", ["a"]);
      const run = keep.checkpointer.run("t");
      await run.get();
      advance(61);
      if (swept) await keep.sweep();
      await expectError(run.put({ values: {} }), "thread_deleted");
      expect(await threadIds(keep)).toEqual([]);
    }
  });

  test("keep_latest stays readable, is trimmed once, and rests until the next write", async ({
    open,
    advance,
    now,
  }) => {
    const [keep, sweeper] = [await open(threadTtl({ default_ttl: 60, strategy: "keep_latest" })), await open(HOUR)];
    await say(keep, "t", ["a", "b", "c"]);
    advance(61);
    expect([await turnsOf(sweeper, "t"), await threadIds(sweeper)]).toEqual([["a", "b", "c"], ["t"]]);
    expect((await sweeper.sweep()).threads).toBe(1);
    expect([await listed(keep, {}), await turnsOf(keep, "t")]).toEqual([["c"], ["a", "b", "c"]]);
    expect((await keep.threads.get("t"))?.expiresAt).toBeNull();
    advance(600);
    expect((await sweeper.sweep()).threads).toBe(0);
    await say(sweeper, "t", ["d"]);
    expectExpiry((await keep.threads.get("t"))?.expiresAt, now(), 60);
    advance(61);
    await sweeper.sweep();
    expect([await listed(keep, {}), await turnsOf(keep, "t")]).toEqual([["d"], ["a", "b", "c", "d"]]);
  });

  test("a keep_latest thread that is continued before the sweep keeps its history", async ({ open, advance }) => {
    const keep = await open();
    await keep.threads.create("t", { ttl: 60, strategy: "keep_latest" });
    await say(keep, "t", ["a", "b"]);
    advance(61);
    await say(keep, "t", ["c"]);
    expect((await keep.sweep()).threads).toBe(0);
    expect(await listed(keep, {})).toEqual(["c", "b", "a"]);
  });

  test("a thread keeps its own strategy, which update can change", async ({ open, advance }) => {
    const [deleting, keeping] = [await open(HOUR), await open(threadTtl({ default_ttl: 60, strategy: "keep_latest" }))];
    for (const id of ["deleted", "changed"]) {
      await say(deleting, id, ["a"]);
      await say(keeping, id, ["b"]);
    }
    await deleting.threads.update("changed", { strategy: "keep_latest" });
    advance(61);
    expect((await keeping.sweep()).threads).toBe(2);
    expect([await threadIds(keeping), await listed(keeping, {})]).toEqual([["changed"], ["b"]]);
  });
};
