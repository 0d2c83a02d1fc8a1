import type { Thread } from "@threadkeep/core";
import { expect } from "vitest";
import { logOf, logStep } from "../checkpointer/writes.js";
import { collect, expectError, expectExpiry, outcomeOf, range } from "../harness/assertions.js";
import { AWKWARD_NAMES, listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import { MINUTE, type Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

export const threadTests: Section = (test) => {
  test("a first checkpoint makes a thread, and a write moves only updatedAt", async ({ open, advance, now }) => {
    const [keep, reader] = [await open(), await open()];
    expect(await reader.threads.get("t")).toBeNull();
    advance(600);
    await say(keep, "t", ["a"]);
    const made = await reader.threads.get("t");
    const date = expect.any(Date);
    expect(made).toEqual({ id: "t", owner: null, metadata: {}, createdAt: date, updatedAt: date, expiresAt: null });
    expect(Math.abs(Number(made?.createdAt) - now())).toBeLessThan(MINUTE);
    advance(10);
    await say(keep, "t", ["b"]);
    const continued = await reader.threads.get("t");
    expect(continued?.createdAt).toEqual(made?.createdAt);
    expect(Number(continued?.updatedAt) - Number(made?.updatedAt)).toBeGreaterThanOrEqual(10 * MINUTE);
  });

  test("create makes an empty thread once, which a run then continues", async ({ open, now }) => {
    const [first, second] = [await open(), await open()];
    const made = await first.threads.create("t", { ttl: 60, metadata: { title: "x" } });
    expect(await second.threads.get("t")).toEqual(made);
    expectExpiry(made.expiresAt, now(), 60);
    expect(await turnsOf(second, "t")).toBeUndefined();
    await expectError(second.threads.create("t"), "conflict");
    await say(second, "t", ["a"]);
    expect(await first.threads.get("t")).toMatchObject({ createdAt: made.createdAt, metadata: { title: "x" } });
    const racing = await Promise.all(range(8).map((n) => outcomeOf((n % 2 ? first : second).threads.create("u"))));
    expect(racing.sort()).toEqual([...Array(7).fill("conflict"), "ok"]);
  });

  test("update merges metadata key by key, also at once from two instances", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await first.threads.create("t", { metadata: { kept: 1, nested: { old: true } } });
    const updated = await second.threads.update("t", { metadata: { nested: { new: true } } });
    expect(updated.metadata).toEqual({ kept: 1, nested: { new: true } });
    await Promise.all(range(12).map((n) => (n % 2 ? first : second).threads.update("t", { metadata: { [n]: n } })));
    expect((await first.threads.get("t"))?.metadata).toEqual({ ...range(12), ...updated.metadata });
  });

  test("update refuses a missing thread and bad settings", async ({ open }) => {
    const keep = await open();
    await expectError(keep.threads.update("missing", { ttl: 5 }), "thread_deleted");
    const made = await keep.threads.create("t");
    for (const settings of [{ ttl: 0 }, { ttl: "5" }, { strategy: "keep" }, { metadata: [] }, { tll: 5 }]) {
      await expectError(() => keep.threads.update("t", settings as never), "invalid_input");
    }
    expect(await keep.threads.list()).toEqual([made]);
  });

  test("list pages through every thread once, the most recently created first", async ({ open }) => {
    const keep = await open();
    await Promise.all(range(130).map((n) => keep.threads.create(`burst${n}`)));
    for (const id of ["x", "z", "y"]) await keep.threads.create(id);
    await say(keep, "x", ["a later write does not move it"]);
    const all = await threadIds(keep);
    expect([all.slice(0, 3), new Set(all).size]).toEqual([["y", "z", "x"], 133]);
    expect(await keep.threads.list()).toHaveLength(100);
    const paged: Thread[] = [];
    for (const _ of range(20)) paged.push(...(await keep.threads.list({ limit: 7, after: paged.at(-1) })));
    expect(paged.map(({ id }) => id)).toEqual(all);
  });

  test("a page follows on from a thread that has since been deleted, skipping none", async ({ open }) => {
    const keep = await open();
    await Promise.all(range(40).map((n) => keep.threads.create(n)));
    const all = await threadIds(keep);
    const seen: string[] = [];
    let page = await keep.threads.list({ limit: 7 });
    while (page.length > 0) {
      seen.push(...page.map(({ id }) => id));
      await Promise.all(page.map(({ id }) => keep.threads.delete(id)));
      page = await keep.threads.list({ limit: 7, after: page.at(-1) });
    }
    expect(seen).toEqual(all);
  });

  test("list and count select by owner, exactly", async ({ open }) => {
    const keep = await open();
    await keep.threads.create("nobody's");
    await Promise.all(AWKWARD_NAMES.map((owner, n) => keep.scope({ owner }).threads.create(n)));
    for (const [n, owner] of AWKWARD_NAMES.entries()) {
      expect(await keep.threads.list({ owner })).toMatchObject([{ id: String(n), owner }]);
    }
    expect(await keep.threads.count({ owner: "a" })).toBe(1);
    expect(await keep.threads.count()).toBe(AWKWARD_NAMES.length + 1);
  });

  test("list and count select by metadata, however rare the match", async ({ open }) => {
    const keep = await open();
    await keep.scope({ owner: "alice" }).threads.create("oldest", { metadata: { n: -1, tag: "rare" } });
    await Promise.all(range(600).map((n) => keep.threads.create(n, { metadata: { n } })));
    await keep.threads.create("newest", { metadata: { tag: "rare" } });
    const rare = await keep.threads.list({ metadata: { tag: "rare" }, limit: 2 });
    expect(rare.map(({ id }) => id)).toEqual(["newest", "oldest"]);
    expect(await keep.threads.list({ metadata: { tag: "rare" }, after: rare[0] })).toEqual([rare[1]]);
    expect(await keep.threads.list({ metadata: { tag: "rare" }, owner: "alice" })).toEqual([rare[1]]);
    expect(await keep.threads.count({ metadata: { n: { $gte: 50 } } })).toBe(550);
  });

  test("a query that could widen a listing is invalid_input", async ({ open }) => {
    const { threads } = await open();
    const faults = [
      { owner: undefined },
      { owner: "" },
      { owner: null },
      { onwer: "a" },
      { metadata: { a: undefined } },
    ];
    for (const query of faults as never[]) {
      await expectError(() => threads.list(query), "invalid_input");
      await expectError(() => threads.count(query), "invalid_input");
    }
  });

  test("copy takes the whole history, owner and TTL, and then stands alone", async ({ open, now }) => {
    const [keep, other] = [await open(), await open()];
    const run = keep.scope({ owner: "alice" }).checkpointer.run("t", { ttl: 60, metadata: { title: "x" } });
    for (const id of ["a", "b", "c"]) await logStep(run, id);
    await run.put({ namespace: "sub", id: "s", values: { text: noise(1, 5000) } });
    await run.put({ id: "fork", parentId: "b", values: { text: noise(2, 5000) }, replayed: ["log"] });
    const original = await collect(keep.checkpointer.list({ threadId: "t" }));
    const copy = await other.threads.copy("t", "copy");
    expect(copy).toMatchObject({ id: "copy", owner: "alice", metadata: { title: "x" } });
    expectExpiry(copy.expiresAt, now(), 60);
    await run.put({ id: "only in the source", values: {} });
    await keep.threads.delete("t");
    const copied = await collect(keep.checkpointer.list({ threadId: "copy" }));
    expect(copied).toEqual(original.map((checkpoint) => ({ ...checkpoint, threadId: "copy" })));
    expect(await logOf(keep, "copy")).toEqual([undefined, "after a", "after b"]);
    await say(keep, "copy", ["next"]);
    expect(await listed(other, { threadId: "copy", limit: 2 })).toEqual(["next", "fork"]);
  });

  test("copy refuses a missing source and an id in use", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    await say(keep, "taken", ["b"]);
    await expectError(keep.threads.copy("missing", "new"), "thread_deleted");
    await expectError(keep.threads.copy("t", "taken"), "conflict");
    await expectError(keep.threads.copy("t", "t"), "conflict");
    expect([await threadIds(keep), await turnsOf(keep, "taken")]).toEqual([["taken", "t"], ["b"]]);
  });

  test("a copy of a thread that is being written is one of its states", async ({ open }) => {
    const [writer, copier] = [await open(), await open()];
    const texts = range(25).map((n) => noise(n, 400));
    await say(writer, "t", texts.slice(0, 1));
    const writing = say(writer, "t", texts.slice(1));
    for (const n of range(6)) await copier.threads.copy("t", n);
    await writing;
    for (const n of range(6)) {
      const turns = (await turnsOf(writer, n)) ?? [];
      expect(turns).toEqual(texts.slice(0, Math.max(turns.length, 1)));
      expect(await listed(writer, { threadId: n })).toEqual(turns.toReversed());
    }
  });

  test("delete removes one thread whole, and may be repeated", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    const run = keep.checkpointer.run("t");
    await logStep(run, "a");
    await run.put({ namespace: "sub", values: {} });
    await say(keep, "t2", ["stays"]);
    await Promise.all([other.threads.delete("t"), other.threads.delete("t"), keep.threads.delete("missing")]);
    expect(await listed(keep, {})).toEqual(["stays"]);
    await say(keep, "t", ["a"]);
    expect(await collect(other.checkpointer.list({ threadId: "t" }))).toMatchObject([{ id: "a", writes: [] }]);
  });
};
