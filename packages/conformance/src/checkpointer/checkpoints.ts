import { expect } from "vitest";
import { expectError, expectSame, outcomeOf, range } from "../harness/assertions.js";
import { AWKWARD_NAMES, listed, say, threadIds, turnsOf } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

export const checkpointTests: Section = (test) => {
  test("another instance reads every field of a checkpoint", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const fields = { id: "c", parentId: "p", values: { n: 1 }, metadata: { step: 3 }, extra: { seen: [1n] } };
    expect(await writer.checkpointer.put({ threadId: "t", ...fields })).toBe("c");
    const expected = { threadId: "t", namespace: "", writes: [], ...fields };
    expect(await reader.checkpointer.get({ threadId: "t" })).toEqual(expected);
    expect(await reader.checkpointer.get({ threadId: "t", checkpointId: "c" })).toEqual(expected);
  });

  test("a checkpoint needs only values", async ({ open }) => {
    const { checkpointer } = await open();
    const id = await checkpointer.put({ threadId: "t", values: {} });
    expect(id).toMatch(/^[0-9a-f-]{36}$/);
    const expected = { threadId: "t", namespace: "", id, parentId: null, values: {}, metadata: {}, writes: [] };
    expect(await checkpointer.get({ threadId: "t" })).toEqual(expected);
  });

  test("what is not there reads as null, and reading creates nothing", async ({ open }) => {
    const keep = await open();
    await say(keep, "t", ["a"]);
    expect(await keep.checkpointer.get({ threadId: "other" })).toBeNull();
    expect(await keep.checkpointer.run("other").get()).toBeNull();
    expect(await keep.checkpointer.get({ threadId: "t", checkpointId: "b" })).toBeNull();
    expect(await keep.checkpointer.get({ threadId: "t", namespace: "sub" })).toBeNull();
    expect(await keep.checkpointer.get({ threadId: "t", namespace: "sub", checkpointId: "a" })).toBeNull();
    expect(await threadIds(keep)).toEqual(["t"]);
  });

  test("the newest checkpoint is the last committed, whatever the ids and the clock say", async ({ open, advance }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["z"]);
    advance(-5);
    await say(second, "t", ["m"]);
    advance(-5);
    await say(first, "t", ["a"]);
    expect(await turnsOf(second, "t")).toEqual(["z", "m", "a"]);
    expect(await listed(second, { threadId: "t" })).toEqual(["a", "m", "z"]);
  });

  test("putting an id again replaces it in its place", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    await say(first, "t", ["a", "b"]);
    await second.checkpointer.put({ threadId: "t", id: "a", values: { other: true } });
    expect(await listed(first, { threadId: "t" })).toEqual(["b", "a"]);
    expect((await first.checkpointer.get({ threadId: "t", checkpointId: "a" }))?.values).toEqual({ other: true });
    expect(await turnsOf(first, "t")).toEqual(["a", "b"]);
    await second.checkpointer.put({ threadId: "t", id: "b", values: { turns: ["replaced"] } });
    expect(await turnsOf(first, "t")).toEqual(["replaced"]);
    expect((await first.stats()).checkpoints).toBe(2);
  });

  test("a channel that a checkpoint leaves out is not inherited", async ({ open }) => {
    const run = (await open()).checkpointer.run("t");
    await run.put({ values: { kept: 1, dropped: noise(1, 5000) } });
    await run.put({ values: { kept: 1, empty: undefined } });
    expectSame((await (await open()).checkpointer.get({ threadId: "t" }))?.values, { kept: 1, empty: undefined });
  });

  test("no instance reads stale state after another writes, deletes or recreates", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    const texts = range(6).map((turn) => noise(turn, 600));
    for (const [turn, text] of texts.entries()) await say(turn % 2 ? first : second, "t", [text]);
    expect(await turnsOf(second, "t")).toEqual(texts);
    await second.threads.delete("t");
    await say(second, "t", texts.toReversed());
    expect(await turnsOf(first, "t")).toEqual(texts.toReversed());
    await second.threads.delete("t");
    // The first instance has seen this content stored, and must store it again.
    await first.checkpointer.put({ threadId: "t", values: { turns: texts } });
    expect(await turnsOf(await open(), "t")).toEqual(texts);
  });

  test("values are captured at the call, and readers get copies of their own", async ({ open }) => {
    const { checkpointer } = await open();
    const make = () => ({ list: [{ text: noise(1, 900), tags: ["a"] }], bytes: Uint8Array.of(1) });
    const values = make();
    const metadata = { tags: ["a"] };
    const stored = checkpointer.put({ threadId: "t", values, metadata });
    values.list[0]?.tags.push("late");
    values.bytes[0] = 2;
    metadata.tags.push("late");
    await stored;
    for (const _ of range(2)) {
      const read = await checkpointer.get<typeof values>({ threadId: "t" });
      expectSame([read?.values, read?.metadata], [make(), { tags: ["a"] }]);
      read?.values.list[0]?.tags.push("reader");
      read?.values.bytes.fill(3);
      Object.assign(read?.metadata ?? {}, { tags: [] });
    }
  });

  test("ifLatest writes only on top of the named checkpoint", async ({ open }) => {
    const instances = [await open(), await open()] as const;
    const put = (by: number, id: string, ifLatest: string | null) =>
      instances[by % 2 ? 1 : 0].checkpointer.put({ threadId: "t", id, values: {} }, { ifLatest });
    await put(0, "a", null);
    await expectError(put(1, "x", null), "conflict");
    await expectError(put(1, "x", "missing"), "conflict");
    const outcomes = await Promise.all(range(8).map((by) => outcomeOf(put(by, `b${by}`, "a"))));
    expect(outcomes.toSorted()).toEqual([...Array(7).fill("conflict"), "ok"]);
    expect(await listed(instances[0], { threadId: "t" })).toEqual([`b${outcomes.indexOf("ok")}`, "a"]);
  });

  test("parentWrites are stored with their checkpoint or not at all", async ({ open }) => {
    const keep = await open();
    const put = (id: string) =>
      keep.checkpointer.put(
        { threadId: "t", id, parentId: "a", values: {} },
        { ifLatest: "a", parentWrites: [{ taskId: id, writes: [{ channel: "log", value: id }] }] },
      );
    await expectError(put("early"), "thread_deleted");
    expect(await threadIds(keep)).toEqual([]);
    await say(keep, "t", ["a"]);
    expect(await Promise.all([outcomeOf(put("b")), outcomeOf(put("c"))])).toEqual(["ok", "conflict"]);
    const parent = await keep.checkpointer.get({ threadId: "t", checkpointId: "a" });
    expect(parent?.writes.map(({ value }) => value)).toEqual(["b"]);
  });

  test("puts outside runs all succeed, also at once from two instances", async ({ open }) => {
    const [first, second] = [await open(), await open()];
    const put = (n: number) =>
      (n % 2 ? first : second).checkpointer.put({ threadId: "t", id: `c${n}`, values: { text: noise(n, 700) } });
    await Promise.all(range(30).map(put));
    const reader = await open();
    for (const n of range(30)) {
      const read = await reader.checkpointer.get({ threadId: "t", checkpointId: `c${n}` });
      expect(read?.values).toEqual({ text: noise(n, 700) });
    }
  });

  test("a refused write fails only its own caller", async ({ open }) => {
    const keep = await open();
    await say(keep, "taken", ["a"]);
    const outcomes = await Promise.all([
      outcomeOf(say(keep, "one", ["a"])),
      outcomeOf(keep.checkpointer.put({ threadId: "taken", values: {} }, { ifLatest: null })),
      outcomeOf(keep.checkpointer.put({ threadId: "bad", values: { call() {} } })),
      outcomeOf(keep.checkpointer.put({ threadId: "two", values: {} })),
    ]);
    expect(outcomes).toEqual(["ok", "conflict", "unsupported_value", "ok"]);
    expect((await threadIds(keep)).sort()).toEqual(["one", "taken", "two"]);
  });

  test("200 threads written at once each keep their own state", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    await Promise.all(range(200).map((n) => say(writer, n, [`a${n}`, `b${n}`])));
    const read = await Promise.all(range(200).map((n) => turnsOf(reader, n)));
    expect(read).toEqual(range(200).map((n) => [`a${n}`, `b${n}`]));
  });

  test("a numeric thread id means its string", async ({ open }) => {
    const keep = await open();
    await say(keep, 42, ["a"]);
    await say(keep, "42", ["b"]);
    await say(keep, 0, ["zero"]);
    expect(await keep.checkpointer.get({ threadId: 42 })).toMatchObject({ threadId: "42", parentId: "a" });
    expect(await threadIds(keep)).toEqual(["0", "42"]);
  });

  test("thread ids, namespaces and checkpoint ids compare exactly, up to 4 KiB and more", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const names = [...AWKWARD_NAMES, `${noise(1, 4096)}x`, `${noise(1, 4096)}y`, "한".repeat(4096)];
    const refsOf = (name: string) => [
      { threadId: name, namespace: "", checkpointId: "c" },
      { threadId: "namespaces", namespace: name, checkpointId: "c" },
      { threadId: "ids", namespace: "", checkpointId: name },
    ];
    const refs = names.flatMap(refsOf);
    await Promise.all(
      refs.map(({ checkpointId, ...at }, n) => writer.checkpointer.put({ ...at, id: checkpointId, values: { n } })),
    );
    const read = await Promise.all(refs.map((ref) => reader.checkpointer.get(ref)));
    expect(read).toMatchObject(refs.map(({ checkpointId, ...at }, n) => ({ ...at, id: checkpointId, values: { n } })));
    expect((await threadIds(reader)).sort()).toEqual([...names, "namespaces", "ids"].sort());
  });

  test("a thread id that is empty, missing or no id at all is invalid_input on every path", async ({ open }) => {
    const keep = await open();
    const { checkpointer, threads } = keep;
    await say(keep, "t", ["a"]);
    for (const threadId of ["", undefined, null, Number.NaN, {}, ["t"]] as never[]) {
      const calls = [
        () => checkpointer.get({ threadId }),
        () => checkpointer.put({ threadId, values: {} }),
        () => checkpointer.putWrites({ threadId, checkpointId: "a", taskId: "x", writes: [] }),
        () => checkpointer.channelHistory({ threadId }, ["turns"]),
        () => checkpointer.run(threadId).get(),
        () => listed(keep, { threadId }),
        () => threads.get(threadId),
        () => threads.create(threadId),
        () => threads.update(threadId, { ttl: 1 }),
        () => threads.copy("t", threadId),
        () => threads.prune([threadId]),
        () => threads.delete(threadId),
      ];
      for (const call of calls) await expectError(call, "invalid_input");
    }
    expect(await threadIds(keep)).toEqual(["t"]);
  });

  test("a malformed checkpoint or option is invalid_input and stores nothing", async ({ open }) => {
    const keep = await open();
    const faults = [{ values: null }, { values: [] }, { id: "" }, { id: 1 }, { namespace: 1 }, { metadata: "text" }];
    for (const fault of faults) {
      await expectError(() => keep.checkpointer.put({ threadId: "t", values: {}, ...fault } as never), "invalid_input");
    }
    for (const options of [{ ttl: 0 }, { ttl: -1 }, { ttl: "5" }, { ttl: Number.NaN }, { iflatest: null }]) {
      await expectError(() => keep.checkpointer.put({ threadId: "t", values: {} }, options as never), "invalid_input");
    }
    expect(await threadIds(keep)).toEqual([]);
  });
};
