import type { Keep, SweepResult } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, expectExpiry, outcomeOf, range } from "../harness/assertions.js";
import { say, threadIds, turnsOf } from "../harness/conversation.js";
import { MINUTE, type Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";
import { threadTtl } from "../threads/ttl.js";

/** Makes `count` threads and as many items with one TTL. */
async function fill(keep: Keep, name: string, count: number, ttl?: number | null): Promise<void> {
  const options = ttl === undefined ? {} : { ttl };
  await Promise.all(
    range(count).flatMap((n) => [
      keep.checkpointer.put({ threadId: `${name}${n}`, values: {} }, options),
      keep.store.put([name], `key${n}`, {}, options),
    ]),
  );
}

export const upkeepTests: Section = (test) => {
  test("a sweep removes all that has expired, over many batches, and nothing else", async ({ open, advance }) => {
    const keep = await open();
    await fill(keep, "expired", 1100, 5);
    await fill(keep, "live", 2, 60);
    await fill(keep, "lasting", 1);
    advance(6);
    expect(await keep.sweep()).toEqual({ threads: 1100, items: 1100, done: true });
    expect(await keep.stats()).toMatchObject({ threads: 3, checkpoints: 3, items: 3 });
    expect(await keep.sweep()).toEqual({ threads: 0, items: 0, done: true });
  });

  test("limit, sweep_limit and signal end a sweep early, and it says so", async ({ open, advance }) => {
    const [keep, capped] = [await open(), await open(threadTtl({ sweep_limit: 3 }))];
    await fill(keep, "expired", 10, 5);
    advance(6);
    expect(await keep.sweep({ signal: AbortSignal.abort() })).toEqual({ threads: 0, items: 0, done: false });
    expect(await keep.sweep({ limit: 4 })).toEqual({ threads: 4, items: 4, done: false });
    expect(await capped.sweep()).toEqual({ threads: 3, items: 6, done: false });
    expect(await keep.sweep({ limit: 4 })).toEqual({ threads: 3, items: 0, done: true });
    for (const options of [{ limit: -1 }, { limit: "5" }, { dryRun: true }]) {
      await expectError(() => keep.sweep(options as never), "invalid_input");
    }
  });

  test("sweeps at once share the work and count each thing once", async ({ open, advance }) => {
    const instances = [await open(), await open(), await open()] as const;
    await fill(instances[0], "expired", 300, 5);
    advance(6);
    const results = await Promise.all(instances.map((keep) => keep.sweep()));
    const total = (kind: "threads" | "items") => results.reduce((sum, result) => sum + result[kind], 0);
    expect([total("threads"), total("items")]).toEqual([300, 300]);
    expect(await instances[0].stats()).toMatchObject({ threads: 0, checkpoints: 0, items: 0 });
  });

  test("a sweep spares what is written again while it runs", async ({ open, advance }) => {
    const [keep, sweeper] = [await open(), await open()];
    await fill(keep, "x", 60, 5);
    advance(6);
    const rewrite = async (n: number) => {
      await keep.store.put(["x"], `key${n}`, { n });
      expect(await outcomeOf(say(keep, `x${n}`, ["new"]))).toBe("ok");
    };
    await Promise.all([sweeper.sweep(), ...range(60).map(rewrite), sweeper.sweep()]);
    expect(await Promise.all(range(60).map((n) => turnsOf(sweeper, `x${n}`)))).toEqual(range(60).map(() => ["new"]));
    expect(await sweeper.store.search(["x"], { limit: 100 })).toHaveLength(60);
  });

  test("the background sweeper removes expired threads and items, and reports it", async ({ open, advance }) => {
    await fill(await open(), "expired", 2, 5);
    advance(6);
    const ttl = { sweep_interval_minutes: 0.0005 };
    const swept: SweepResult[] = [];
    const config = { checkpointer: { ttl }, store: { ttl } };
    const keep = await open({ config, sweeper: true, onSweep: (result) => swept.push(result) });
    const total = (kind: "threads" | "items") => swept.reduce((sum, result) => sum + result[kind], 0);
    await expect.poll(() => [total("threads"), total("items")], { timeout: 60_000 }).toEqual([2, 2]);
    expect(await keep.stats()).toMatchObject({ threads: 0, items: 0 });
  });

  test("applyTtl reaches only what was created under no policy, counting from now", async ({ open, advance, now }) => {
    const keep = await open();
    await fill(keep, "unset", 2);
    await fill(keep, "never", 1, null);
    await fill(keep, "own", 1, 6000);
    advance(600);
    expect(await keep.applyTtl()).toEqual({ threads: 0, items: 0 });
    const config = { checkpointer: { ttl: { default_ttl: 60 } }, store: { ttl: { default_ttl: 30 } } };
    const ruled = await open({ config });
    const expiries = async (name: string) => [
      (await keep.threads.get(`${name}0`))?.expiresAt,
      (await keep.store.get([name], "key0", { refreshTtl: false }))?.expiresAt,
    ];
    const own = await expiries("own");
    expect(await ruled.applyTtl({ dryRun: true })).toEqual({ threads: 2, items: 2 });
    await expectError(() => ruled.applyTtl({ dry_run: true } as never), "invalid_input");
    expect(await expiries("unset")).toEqual([null, null]);
    expect(await ruled.applyTtl()).toEqual({ threads: 2, items: 2 });
    const [thread, item] = await expiries("unset");
    expectExpiry(thread, now(), 60);
    expectExpiry(item, now(), 30);
    expect([await expiries("never"), await expiries("own")]).toEqual([[null, null], own]);
    expect(await ruled.applyTtl()).toEqual({ threads: 0, items: 0 });
    advance(20);
    await say(keep, "unset0", ["an instance that knew the thread before obeys its new TTL"]);
    expectExpiry((await keep.threads.get("unset0"))?.expiresAt, now(), 60);
  });

  test("applyTtl gives threads the policy's strategy, over many batches", async ({ open, advance }) => {
    const keep = await open();
    await Promise.all(range(1100).map((n) => keep.threads.create(n)));
    await say(keep, 0, ["a", "b"]);
    const ruled = await open(threadTtl({ default_ttl: 60, strategy: "keep_latest" }));
    expect(await ruled.applyTtl()).toEqual({ threads: 1100, items: 0 });
    advance(61);
    expect([await keep.threads.count(), await turnsOf(keep, 0)]).toEqual([1100, ["a", "b"]]);
  });

  test("applyTtl with expire_from creation still counts from now", async ({ open, advance, now }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    advance(600);
    await (await open(threadTtl({ default_ttl: 60, expire_from: "creation" }))).applyTtl();
    advance(20);
    await say(keep, "t", ["b"]);
    expectExpiry((await keep.threads.get("t"))?.expiresAt, now(), 40);
  });

  test("stats counts each thread and item under one time of expiry", async ({ open, advance }) => {
    const keep = await open();
    const day = 24 * 60;
    const ttls = { expired: 5, withinHour: 50, withinDay: 600, withinWeek: 3 * day, withinMonth: 20 * day };
    const buckets = Object.entries({ ...ttls, later: 40 * day, never: null });
    for (const [n, [name, ttl]] of buckets.entries()) await fill(keep, name, n + 1, ttl);
    advance(6);
    const counts = Object.fromEntries(buckets.map(([name], n) => [name, n + 1]));
    const stats = await (await open()).stats();
    expect(stats).toMatchObject({ threads: 28, checkpoints: 28, items: 28 });
    expect(stats.expiry).toEqual({ threads: counts, items: counts });
    expect(stats.bytes).toBeGreaterThan(0);
  });

  test("stats names the ten largest threads", async ({ open }) => {
    const keep = await open();
    for (const n of range(12)) await keep.checkpointer.put({ threadId: n, values: { text: noise(n, 5000 * (n + 1)) } });
    await say(keep, 11, ["a"]);
    const { largestThreads } = await keep.stats();
    expect(largestThreads.map(({ id }) => Number(id))).toEqual(range(12).slice(2).reverse());
    expect(largestThreads[0]?.checkpoints).toBe(2);
    expect((await threadIds(keep)).length).toBe(12);
  });

  test("stats tells of the last sweep by any instance", async ({ freshDatabase, advance, now }) => {
    const open = await freshDatabase();
    const [keep, sweeper] = [await open(), await open()];
    expect(await keep.stats()).toMatchObject({ threads: 0, items: 0, largestThreads: [], lastSweep: null });
    await fill(keep, "expired", 2, 5);
    advance(600);
    await sweeper.sweep();
    const { lastSweep } = await keep.stats();
    expect(lastSweep).toEqual({ threads: 2, items: 2, done: true, at: expect.any(Date) });
    expect(Math.abs(Number(lastSweep?.at) - now())).toBeLessThan(MINUTE);
  });
};
