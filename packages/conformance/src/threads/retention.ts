import { expect } from "vitest";
import { logOf, logStep } from "../checkpointer/writes.js";
import { collect, expectError, range } from "../harness/assertions.js";
import { type Chat, listed, say, sizeOf, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

export const retentionTests: Section = (test) => {
  test("prune keeps the newest checkpoints exactly as they read, and counts the rest", async ({ open }) => {
    const [keep, pruner] = [await open(), await open()];
    const texts = range(6).map((n) => noise(n, 700));
    for (const id of ["t", "u", "untouched"]) await say(keep, id, texts);
    const interrupt = { channel: "__interrupt__", value: { question: noise(9, 900) }, index: -3 };
    await keep.checkpointer.putWrites({ threadId: "t", checkpointId: noise(5, 700), taskId: "x", writes: [interrupt] });
    const before = await collect(keep.checkpointer.list({ threadId: "t" }));
    expect(await pruner.threads.prune(["t", "u", "missing", "t"], { keep: 3 })).toBe(6);
    expect(await collect(keep.checkpointer.list({ threadId: "t" }))).toEqual(before.slice(0, 3));
    expect(await pruner.threads.prune(["t"], { keep: 3 })).toBe(0);
    expect(await pruner.threads.prune(["t"])).toBe(2);
    expect(await collect((await open()).checkpointer.list({ threadId: "t" }))).toEqual(before.slice(0, 1));
    expect(await keep.checkpointer.get({ threadId: "t", checkpointId: noise(0, 700) })).toBeNull();
    expect(await listed(keep, { threadId: "untouched" })).toHaveLength(6);
    expect((await keep.stats()).checkpoints).toBe(1 + 3 + 6);
  });

  test("prune refuses to keep nothing, and an empty list prunes nothing", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a", "b"]);
    for (const options of [{ keep: 0 }, { keep: -1 }, { keep: 1.5 }, { kepp: 5 }]) {
      await expectError(() => keep.threads.prune(["t"], options as never), "invalid_input");
    }
    await expectError(() => keep.threads.prune("t" as never), "invalid_input");
    expect(await keep.threads.prune([])).toBe(0);
    expect(await listed(keep, {})).toEqual(["b", "a"]);
  });

  test("prune frees the content that only removed checkpoints and writes used", async ({ open }) => {
    const keep = await open();
    for (const n of range(10)) {
      const run = keep.checkpointer.run("t");
      await run.get();
      const checkpointId = await run.put({ values: { kept: noise("kept", 10_000), passing: noise(n, 10_000) } });
      await run.putWrites({ checkpointId, taskId: "x", writes: [{ channel: "c", value: noise(`write${n}`, 10_000) }] });
    }
    expect(await sizeOf(keep, "t")).toBeGreaterThan(150_000);
    await keep.threads.prune(["t"]);
    expect(await sizeOf(keep, "t")).toBeLessThan(35_000);
  });

  test("content that another instance pruned away can be stored again", async ({ open }) => {
    const [keep, pruner] = [await open(), await open()];
    const values = { list: range(5).map((n) => noise(n, 3000)) };
    const run = keep.checkpointer.run("t");
    await run.put({ values });
    await run.put({ values: {} });
    await pruner.threads.prune(["t"]);
    await run.put({ values });
    expect((await (await open()).checkpointer.get({ threadId: "t" }))?.values).toEqual(values);
  });

  test("a replayed channel reads the same after every prune, and keeps growing", async ({ open }) => {
    const [keep, pruner] = [await open(), await open()];
    const expected: unknown[] = ["seed"];
    for (const n of range(9)) {
      const run = keep.checkpointer.run("t");
      await run.get();
      await logStep(run, `c${n}`, n === 0 ? "seed" : undefined);
      if (n % 3 === 2) {
        await pruner.threads.prune(["t"], { keep: n === 5 ? 2 : 1 });
        expect(await listed(keep, {})).toEqual(n === 5 ? ["c5", "c4"] : [`c${n}`]);
      }
      if (n > 0) expect(await logOf(keep, "t")).toEqual(expected);
      expected.push(`after c${n}`);
    }
    await keep.threads.copy("t", "copy");
    expect(await logOf(pruner, "copy")).toEqual(expected.slice(0, -1));
  });

  test("replayed channels of kept forks each keep their own line", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    for (const id of ["a", "b", "c"]) await logStep(run, id);
    await run.put({ id: "fork", parentId: "a", values: {}, replayed: ["log"] });
    await keep.threads.prune(["t"], { keep: 2 });
    const reader = await open();
    expect(await listed(reader, {})).toEqual(["fork", "c"]);
    expect(await logOf(reader, "t", "c")).toEqual([undefined, "after a", "after b"]);
    expect(await logOf(reader, "t", "fork")).toEqual([undefined, "after a"]);
  });

  test("what a replayed channel no longer needs is freed", async ({ open }) => {
    const keep = await open();
    for (const n of range(12)) {
      const run = keep.checkpointer.run("t");
      await run.get();
      await logStep(run, `c${n}`, n % 2 ? undefined : noise(n, 10_000));
      await keep.threads.prune(["t"]);
    }
    expect(await logOf(keep, "t")).toEqual([noise(10, 10_000), "after c10"]);
    expect(await sizeOf(keep, "t")).toBeLessThan(15_000);
  });

  test("a subgraph's checkpoints go with their root, but a lasting one keeps its newest", async ({ open }) => {
    const keep = await open();
    for (const rootId of ["r1", "r2", "r3"]) {
      const run = keep.checkpointer.run("t");
      await run.get();
      await run.put({ id: rootId, values: {} });
      await run.put({
        namespace: `task:${rootId}`,
        id: `in ${rootId}`,
        values: {},
        origin: { rootId, lasting: false },
      });
      if (rootId === "r3") break;
      await run.get({ namespace: "memory" });
      await run.put({ namespace: "memory", id: `memory ${rootId}`, values: {}, origin: { rootId, lasting: true } });
    }
    await keep.threads.prune(["t"]);
    expect(await listed(keep, {})).toEqual(["in r3", "r3", "memory r2"]);
  });

  test("a run in flight survives a prune, with the writes that came before their checkpoint", async ({ open }) => {
    const [keep, pruner] = [await open(), await open()];
    await say(keep, "t", ["a", "b"]);
    const run = keep.checkpointer.run("t");
    await run.get();
    await run.putWrites({ checkpointId: "c", taskId: "x", writes: [{ channel: "c", value: noise(1, 3000) }] });
    await run.put({ namespace: "sub", id: "s", values: {}, origin: { rootId: "c", lasting: false } });
    await pruner.threads.prune(["t"]);
    await run.put({ id: "c", values: {} });
    const newest = await pruner.checkpointer.get({ threadId: "t" });
    expect(newest).toMatchObject({ id: "c", parentId: "b", writes: [{ value: noise(1, 3000) }] });
    expect(await listed(pruner, {})).toEqual(["c", "s", "b"]);
  });

  test("a fork whose source is pruned under it never stores a smaller state", async ({ open }) => {
    const [keep, pruner] = [await open(), await open()];
    const run = keep.checkpointer.run("t");
    for (const id of ["a", "b", "c"]) await logStep(run, id);
    await run.put({ id: "unrelated", parentId: null, values: {} });
    const fork = keep.checkpointer.run("t");
    await fork.get({ checkpointId: "b" });
    await pruner.threads.prune(["t"]);
    const put = fork.put({ id: "fork", values: {}, replayed: ["log"] });
    const stored = await put.catch(() => undefined);
    if (stored) expect(await logOf(pruner, "t", "fork")).toEqual([undefined, "after a", "after b"]);
    else await expectError(put, "conflict");
  });

  test("turns and readers that race with constant pruning lose nothing", async ({ open }) => {
    const [writer, pruner, reader] = [await open(), await open(), await open({ cacheBytes: 1 })];
    const texts = range(40).map((n) => noise(n, 500));
    let writing = true;
    const repeat = async (work: () => Promise<unknown>) => {
      while (writing) await work().then(() => new Promise(setImmediate));
    };
    const write = async () => {
      for (const text of texts) {
        const run = writer.checkpointer.run("t");
        const turns = [...((await run.get<Chat>())?.values.turns ?? []), text];
        await run.put({ values: { turns, passing: noise(text, 2000) } });
      }
    };
    await Promise.all([
      write().finally(() => {
        writing = false;
      }),
      repeat(() => pruner.threads.prune(["t"])),
      repeat(async () => {
        const turns = (await turnsOf(reader, "t")) ?? [];
        expect(turns).toEqual(texts.slice(0, turns.length));
      }),
    ]);
    expect(await turnsOf(reader, "t")).toEqual(texts);
  });

  test("max_checkpoints makes sweeps trim each longer thread, again and again", async ({ open }) => {
    const [keep, sweeper] = [await open(), await open({ config: { checkpointer: { max_checkpoints: 3 } } })];
    await say(keep, "short", ["a", "b", "c"]);
    await say(keep, "long", ["a", "b", "c", "d", "e"]);
    expect((await keep.sweep()).threads).toBe(0);
    expect(await sweeper.sweep()).toEqual({ threads: 1, items: 0, done: true });
    expect(await listed(keep, {})).toEqual(["e", "d", "c", "c", "b", "a"]);
    expect((await sweeper.sweep()).threads).toBe(0);
    await say(keep, "long", ["f"]);
    await say(keep, "short", ["d"]);
    expect((await sweeper.sweep()).threads).toBe(2);
    expect(await listed(keep, {})).toEqual(["f", "e", "d", "d", "c", "b"]);
    expect(await turnsOf(keep, "long")).toEqual(["a", "b", "c", "d", "e", "f"]);
  });
};
