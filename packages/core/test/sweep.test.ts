import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { ThreadkeepError } from "../src/index.js";
import { loadPolicy, scheduleSweeps, sweepInBatches } from "../src/internal.js";

const MINUTE = 60_000;
const NOTHING = { threads: 0, items: 0, done: true };
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function schedule({ threads, items, sweep = async () => NOTHING, ...callbacks }) {
  const policy = await loadPolicy({
    checkpointer: { ttl: { sweep_interval_minutes: threads } },
    store: { ttl: { sweep_interval_minutes: items } },
  });
  const stopping = new AbortController();
  const spy = vi.fn(sweep);
  const ended = scheduleSweeps({ policy, signal: stopping.signal, sweep: spy, ...callbacks });
  const passes = (target) => spy.mock.calls.filter(([targets]) => targets[target]).length;
  return { passes, ended, stop: () => stopping.abort() };
}

describe("the sweep schedule", () => {
  it("catches up within a second, then keeps each interval", async () => {
    vi.spyOn(Math, "random").mockReturnValue(0);
    const onSweep = vi.fn();
    const { passes } = await schedule({ threads: 2, items: 7, onSweep });
    await vi.advanceTimersByTimeAsync(1000);
    expect([passes("threads"), passes("items")]).toEqual([1, 1]);
    expect(onSweep.mock.calls).toEqual([[NOTHING]]);
    await vi.advanceTimersByTimeAsync(21 * MINUTE);
    expect([passes("threads"), passes("items")]).toEqual([11, 4]);
  });

  it("sweeps threads by default, and items only with their interval", async () => {
    const { passes } = await schedule({});
    await vi.advanceTimersByTimeAsync(11 * MINUTE);
    expect([passes("threads"), passes("items")]).toEqual([3, 0]);
  });

  it("keeps an interval that is too long for one timer", async () => {
    const days = 24 * 60;
    const { passes } = await schedule({ threads: 100 * days });
    await vi.advanceTimersByTimeAsync(89 * days * MINUTE);
    expect(passes("threads")).toBe(1);
    await vi.advanceTimersByTimeAsync(12 * days * MINUTE);
    expect(passes("threads")).toBe(2);
  });

  it("never overlaps a pass that outlasts the interval", async () => {
    let running = 0;
    let most = 0;
    const sweep = async () => {
      most = Math.max(most, ++running);
      await sleep(500);
      running--;
      return NOTHING;
    };
    const { passes } = await schedule({ threads: 0.0001, items: 0.0002, sweep });
    await vi.advanceTimersByTimeAsync(5000);
    expect(most).toBe(1);
    expect(Math.min(passes("threads"), passes("items"))).toBeGreaterThan(3);
  });

  it("reports a failed pass and carries on", async () => {
    const known = new ThreadkeepError("corrupt", "Damaged.");
    const unknown = new Error("Other.");
    const sweep = vi.fn().mockRejectedValueOnce(known).mockRejectedValueOnce(unknown).mockResolvedValue(NOTHING);
    const [onError, onSweep] = [vi.fn(), vi.fn()];
    await schedule({ threads: 1, sweep, onError, onSweep });
    await vi.advanceTimersByTimeAsync(2.5 * MINUTE);
    expect(onError.mock.calls).toMatchObject([[known], [{ code: "unavailable", cause: unknown }]]);
    expect(onSweep).toHaveBeenCalledOnce();
  });

  it.each([
    ["there is no onError", undefined],
    ["onError rejects", () => Promise.reject(new Error("Again."))],
  ])("warns of a callback that throws when %s, and carries on", async (_, onError) => {
    const warn = vi.spyOn(process, "emitWarning").mockReturnValue();
    const cause = new Error("Mine.");
    const onSweep = () => {
      throw cause;
    };
    await schedule({ threads: 1, onSweep, onError });
    await vi.advanceTimersByTimeAsync(1.5 * MINUTE);
    expect(warn.mock.calls.map(([error]) => error.cause)).toEqual([cause, cause]);
  });

  it("ends only after the pass under way, and leaves no timer", async () => {
    const { passes, stop, ended } = await schedule({ threads: 1, sweep: () => sleep(5000).then(() => NOTHING) });
    const onEnd = vi.fn();
    ended.then(onEnd);
    await vi.advanceTimersByTimeAsync(2000);
    stop();
    await vi.advanceTimersByTimeAsync(1000);
    expect(onEnd).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(3001);
    expect(onEnd).toHaveBeenCalled();
    expect([passes("threads"), vi.getTimerCount()]).toEqual([1, 0]);
  });
});

describe("a pass", () => {
  async function pass({ backlog, fixedMs = 1, eachMs = 0.01, limit = Infinity, abortAfter = Infinity }) {
    const stopping = new AbortController();
    const batches = [];
    const start = performance.now();
    const batch = async (most) => {
      const count = Math.min(most, backlog);
      backlog -= count;
      const ms = Math.ceil(fixedMs + count * eachMs);
      await sleep(ms);
      if (batches.push({ count, ms }) === abortAfter) stopping.abort();
      return { count, more: backlog > 0 };
    };
    const result = sweepInBatches(batch, { limit, signal: stopping.signal, background: false });
    await vi.runAllTimersAsync();
    return { result: await result, batches, elapsedMs: performance.now() - start };
  }

  it("removes everything in short batches, and leaves most of the time to others", async () => {
    const { result, batches, elapsedMs } = await pass({ backlog: 50_000 });
    expect(result).toEqual({ count: 50_000, done: true });
    expect(Math.max(...batches.map(({ ms }) => ms))).toBeLessThanOrEqual(5);
    expect(batches.reduce((sum, { ms }) => sum + ms, 0) / elapsedMs).toBeLessThan(0.4);
  });

  it("uses large batches where round trips are the cost", async () => {
    const { batches } = await pass({ backlog: 50_000, fixedMs: 20 });
    expect(batches.length).toBeLessThan(70);
  });

  it("waits for live calls to end before a batch, but not for ever", async () => {
    const gapWhenBusyFor = async (busyMs) => {
      const starts = [];
      const batch = async () => ({ count: 1, more: starts.push(performance.now()) < 2 });
      const isBusy = () => performance.now() < starts[0] + busyMs;
      const { signal } = new AbortController();
      const result = sweepInBatches(batch, { limit: Infinity, signal, background: false, isBusy });
      await vi.runAllTimersAsync();
      await result;
      return starts[1] - starts[0];
    };
    expect(await gapWhenBusyFor(0)).toBeLessThan(2);
    expect(await gapWhenBusyFor(10)).toBe(10);
    expect(await gapWhenBusyFor(Infinity)).toBeLessThan(30);
  });

  it("stops at its limit, and is done only if nothing is left", async () => {
    expect((await pass({ backlog: 500, limit: 123 })).result).toEqual({ count: 123, done: false });
    expect((await pass({ backlog: 123, limit: 123 })).result).toEqual({ count: 123, done: true });
  });

  it("ends after the batch during which it is aborted", async () => {
    const { result, batches } = await pass({ backlog: 5000, abortAfter: 2 });
    expect(batches).toHaveLength(2);
    expect(result).toEqual({ count: batches[0].count + batches[1].count, done: false });
  });
});
