import type { ChannelHistory, Run, Scope } from "@threadkeep/core";
import { expect } from "vitest";
import { collect, expectError, expectSame, range } from "../harness/assertions.js";
import { listed, say } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

/** Stores a checkpoint whose `log` channel is replayed, and the write that follows it. */
export async function logStep(run: Run, id: string, seed?: unknown): Promise<void> {
  await run.put({ id, values: seed === undefined ? {} : { log: seed }, replayed: ["log"] });
  await run.putWrites({ checkpointId: id, taskId: "task", writes: [{ channel: "log", value: `after ${id}` }] });
}

/** The seed of a thread's `log` channel, then the values written to it. */
export async function logOf(scope: Scope, threadId: string, checkpointId?: string): Promise<unknown[]> {
  const ref = checkpointId ? { threadId, checkpointId } : { threadId };
  const history: ChannelHistory | undefined = (await scope.checkpointer.channelHistory(ref, ["log"])).get("log");
  return [history?.seed, ...(history?.writes.map(({ value }) => value) ?? [])];
}

const at = { threadId: "t", checkpointId: "a" };

export const writeTests: Section = (test) => {
  test("writes come back with their checkpoint, from get and from list", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    await say(writer, "t", ["a", "b"]);
    const writes = [
      { channel: "bytes", value: Uint8Array.of(255, 0, 128) },
      { channel: "nothing", value: undefined },
    ];
    await writer.checkpointer.putWrites({ ...at, taskId: "task", taskPath: "path", writes });
    const expected = writes.map((write, index) => ({ taskId: "task", taskPath: "path", index, ...write }));
    expect((await reader.checkpointer.get(at))?.writes).toStrictEqual(expected);
    const history = await collect(reader.checkpointer.list({ threadId: "t" }));
    expect(history.map((checkpoint) => checkpoint.writes)).toStrictEqual([[], expected]);
  });

  test("an instance that has read a checkpoint sees writes added to it", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["a"]);
    for (const n of range(4)) {
      const [writer, reader] = n % 2 ? [first, second] : [second, first];
      await writer.checkpointer.putWrites({ ...at, taskId: `task${n}`, writes: [{ channel: "n", value: n }] });
      expect((await reader.checkpointer.get({ threadId: "t" }))?.writes.map(({ value }) => value)).toEqual(
        range(n + 1),
      );
    }
  });

  test("writes may arrive before their checkpoint, and even before their thread", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    await writer.checkpointer.putWrites({ ...at, taskId: "task", writes: [{ channel: "c", value: noise(1, 2000) }] });
    expect(await reader.checkpointer.get({ threadId: "t" })).toBeNull();
    expect(await listed(reader, {})).toEqual([]);
    await writer.checkpointer.put({ threadId: "t", id: "a", values: {} });
    for (const keep of [writer, reader]) {
      expect((await keep.checkpointer.get({ threadId: "t" }))?.writes).toMatchObject([{ value: noise(1, 2000) }]);
    }
  });

  test("writes are ordered by task path, task id and index, by code point", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    await say(writer, "t", ["a"]);
    // U+FF5E comes before an emoji by code point, and after it by UTF-16 unit.
    const names = ["B", "a", "a ", "～", "🧵"];
    const ordered = names.flatMap((taskPath) =>
      names.flatMap((name) => [-3, 2, 10].map((index) => ({ taskPath, taskId: `${name}\0${taskPath}`, index }))),
    );
    await Promise.all(
      ordered
        .toReversed()
        .map(({ index, ...task }) =>
          writer.checkpointer.putWrites({ ...at, ...task, writes: [{ channel: "c", value: 0, index }] }),
        ),
    );
    for (const keep of [writer, reader]) expect((await keep.checkpointer.get(at))?.writes).toMatchObject(ordered);
  });

  test("the first write to an index stays, unless a later one replaces it", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["a"]);
    const task = (...values: string[]) => ({
      ...at,
      taskId: "task",
      writes: values.map((value) => ({ channel: "c", value })),
    });
    const stored = async () => (await first.checkpointer.get(at))?.writes.map(({ value }) => value);
    await first.checkpointer.putWrites(task("first"));
    await second.checkpointer.putWrites(task("second", "extra"));
    expect(await stored()).toEqual(["first", "extra"]);
    await second.checkpointer.putWrites({ ...task("third"), replace: true });
    expect(await stored()).toEqual(["third", "extra"]);
    const twice = ["x", "y"].map((value) => ({ channel: "c", value, index: 0 }));
    await first.checkpointer.putWrites({ ...task(), writes: twice, replace: true });
    expect(await stored()).toEqual(["y", "extra"]);
  });

  test("writes belong to one namespace and are captured at the call", async ({ open }) => {
    const { checkpointer } = await open();
    for (const namespace of ["", "sub"]) await checkpointer.put({ threadId: "t", namespace, id: "a", values: {} });
    const value = { list: [1] };
    const stored = checkpointer.putWrites({ ...at, namespace: "sub", taskId: "x", writes: [{ channel: "c", value }] });
    value.list.push(2);
    await stored;
    expect((await checkpointer.get(at))?.writes).toEqual([]);
    expectSame((await checkpointer.get({ ...at, namespace: "sub" }))?.writes[0]?.value, { list: [1] });
  });

  test("channelHistory gives the nearest ancestor's value and the writes since", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const run = writer.checkpointer.run("t");
    for (const [id, seed] of [["a"], ["b", "old"], ["c", "seed"], ["d"], ["e"]] as const) await logStep(run, id, seed);
    for (const keep of [writer, reader]) {
      expect(await logOf(keep, "t")).toEqual(["seed", "after c", "after d"]);
      expect(await logOf(keep, "t", "c")).toEqual(["old", "after b"]);
      expect(await logOf(keep, "t", "b")).toEqual([undefined, "after a"]);
      expect(await logOf(keep, "t", "a")).toEqual([undefined]);
      expect(await logOf(keep, "missing")).toEqual([undefined]);
    }
  });

  test("channelHistory follows parents, not the order of commits, and keeps channels apart", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await run.put({ id: "a", values: { other: 0 } });
    await run.putWrites({ checkpointId: "a", taskId: "task", writes: [{ channel: "other", value: 1 }] });
    for (const id of ["b", "abandoned", "abandoned too"]) await logStep(run, id);
    await run.put({ id: "fork", parentId: "b", values: {}, replayed: ["log"] });
    const history = await (await open()).checkpointer.channelHistory({ threadId: "t" }, ["log", "other", "unknown"]);
    expect(Object.fromEntries(history)).toMatchObject({
      log: { writes: [{ channel: "log", value: "after b" }] },
      other: { seed: 0, writes: [{ channel: "other", value: 1 }] },
      unknown: { writes: [] },
    });
    expect(history.get("log")).not.toHaveProperty("seed");
  });

  test("channelHistory walks a long line, and finds a line that loops corrupt", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    await Promise.all(range(400).map((n) => logStep(run, String(n))));
    expect(await logOf(await open(), "t")).toEqual([undefined, ...range(399).map((n) => `after ${n}`)]);
    await keep.checkpointer.put({ threadId: "loop", id: "a", parentId: "b", values: {}, replayed: ["log"] });
    await keep.checkpointer.put({ threadId: "loop", id: "b", parentId: "a", values: {}, replayed: ["log"] });
    await expectError(logOf(keep, "loop"), "corrupt");
  });
};
