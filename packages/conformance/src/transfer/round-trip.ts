import { expect } from "vitest";
import { collect, expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { clear, contentsOf, exported, fillSample, message, SAMPLE_OPTIONS } from "./sample.js";

export const roundTrip: Section = (test) => {
  test("an export restores exactly, whatever the target's policy", async ({ open }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep);
    const before = await contentsOf(keep);
    const ranked = await keep.store.search(["users"], { query: "cat", refreshTtl: false });
    const records = await exported(keep.export());
    await clear(keep);

    const ttl = { default_ttl: 1 };
    const target = await open({ config: { checkpointer: { ttl }, store: { ttl } } });
    expect(await target.restore(records)).toEqual({ threads: 3, items: 2, skippedThreads: [], skippedItems: 0 });
    // Read through the instance that remembers the threads from before they were deleted.
    expect(await contentsOf(keep)).toEqual(before);
    expect(await keep.store.search(["users"], { query: "cat", refreshTtl: false })).toEqual(ranked);
    expect(await exported(target.export())).toEqual(records);
    expect(await target.check()).toEqual({ threads: 3, checkpoints: 43, items: 2, problems: [] });
  });

  test("a restored thread continues, and a run from before the restore does not", async ({ open }) => {
    const keep = await open();
    await keep.checkpointer.put({ threadId: "t", id: "a", values: { messages: [message(0)] } });
    const records = await exported(keep.export());
    const earlier = keep.checkpointer.run("t");
    await earlier.get();
    await keep.threads.delete("t");
    await keep.restore(records);

    await expectError(earlier.put({ values: {} }), "thread_deleted");
    const run = keep.checkpointer.run("t");
    await run.get();
    await run.put({ values: { messages: [message(0), message(1)] } });
    const newest = await (await open()).checkpointer.get({ threadId: "t" });
    expect(newest).toMatchObject({ parentId: "a", values: { messages: [message(0), message(1)] } });
  });

  test("a restore leaves what is there, and replaces what has expired", async ({ open, advance }) => {
    const keep = await open();
    for (const threadId of ["live", "expired"]) await keep.checkpointer.put({ threadId, values: { from: "export" } });
    await keep.store.put(["n"], "k", { from: "export" });
    const records = await exported(keep.export());
    await keep.checkpointer.put({ threadId: "live", values: { from: "target" } });
    await keep.checkpointer.put({ threadId: "expired", values: { from: "target" } }, { ttl: 1 });
    await keep.store.put(["n"], "k", { from: "target" });
    advance(5);

    expect(await keep.restore(records)).toEqual({ threads: 1, items: 0, skippedThreads: ["live"], skippedItems: 1 });
    expect((await keep.checkpointer.get({ threadId: "live" }))?.values).toEqual({ from: "target" });
    expect((await keep.checkpointer.get({ threadId: "expired" }))?.values).toEqual({ from: "export" });
    expect((await keep.store.get(["n"], "k"))?.value).toEqual({ from: "target" });
  });

  test("two restores at once write each thread once, over several pages", async ({ open }) => {
    const [keep, other] = [await open(), await open()];
    const owned = keep.scope({ owner: "many" }).checkpointer;
    await Promise.all(range(300).map((n) => owned.put({ threadId: n, values: { n } })));
    const records = await exported(keep.export());
    expect(await exported(keep.export({ owner: "many" }))).toEqual(records);
    await keep.erase({ owner: "many" });

    const results = await Promise.all([keep.restore([...records, ...records]), other.restore(records)]);
    expect(results[0].threads + results[1].threads).toBe(300);
    expect(await exported(keep.export())).toEqual(records);
    await keep.erase({ owner: "many" });
  });

  test("a selection exports only what it names, and never widens", async ({ open }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep, 2);
    const names = async (selection: object) =>
      (await collect(keep.export(selection))).flatMap((record) =>
        record.type === "thread" ? record.id : record.type === "item" ? record.key : [],
      );
    expect(await names({ owner: "alice" })).toEqual(["chat"]);
    expect(await names({ namespace: ["users", "bob"] })).toEqual(["odd"]);
    expect(await names({ owner: "alice", namespace: ["users", "alice"] })).toEqual(["chat", "pet"]);
    expect(await names({ threads: ["empty", "empty", "absent"] })).toEqual(["empty"]);
    const widening = [
      {},
      { owner: undefined },
      { owner: "" },
      { namespace: [] },
      { threads: undefined },
      { user: "a" },
    ];
    for (const selection of widening) await expectError(names(selection), "invalid_input");
  });

  test("an export leaves out what has expired, and refreshes nothing", async ({ open, advance }) => {
    const keep = await open();
    await keep.checkpointer.put({ threadId: "t", values: {} }, { ttl: 10 });
    await keep.store.put(["n"], "k", {}, { ttl: 10 });
    advance(8);
    expect((await collect(keep.export())).at(-1)).toEqual({ type: "end", threads: 1, items: 1 });
    await keep.check();
    advance(4);
    expect((await collect(keep.export())).at(-1)).toEqual({ type: "end", threads: 0, items: 0 });
  });

  test("a thread that is written and pruned meanwhile is exported as one state", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    await writer.checkpointer.put({ threadId: "t", values: { messages: [] } });
    let [isWriting, exports] = [true, 0];
    const write = async () => {
      // However slow exports are, some of them begin and end among the writes.
      for (let turn = 0; turn < 40 || exports < 3; turn++) {
        await writer.checkpointer.put({ threadId: "t", values: { messages: [message(turn), message(turn + 1)] } });
        if (turn % 3 === 0) await writer.threads.prune(["t"], { keep: 2 });
        await new Promise(setImmediate);
      }
      isWriting = false;
    };
    const read = async () => {
      for (; isWriting; exports++) {
        const records = await exported(reader.export());
        // A restore checks a thread's rows against each other even where it then skips it.
        expect((await reader.restore(records)).skippedThreads).toEqual(["t"]);
        await new Promise(setImmediate);
      }
    };
    await Promise.all([write(), read()]);
    const records = await exported(reader.export());
    const newest = await writer.checkpointer.get({ threadId: "t" });
    await clear(writer);
    await reader.restore(records);
    expect(await reader.checkpointer.get({ threadId: "t" })).toEqual(newest);
  });

  test("values larger than a row travel too", async ({ open }) => {
    const keep = await open();
    const values = { text: "한😀\\".repeat(1_000_000), bytes: Buffer.alloc(1_000_000, 7) };
    await keep.checkpointer.put({ threadId: "t", values });
    await keep.store.put(["n"], "k", values);
    const records = await exported(keep.export());
    await clear(keep);
    await keep.restore(records);
    const found = [(await keep.checkpointer.get({ threadId: "t" }))?.values, (await keep.store.get(["n"], "k"))?.value];
    for (const value of found)
      expect(value?.text === values.text && values.bytes.equals(value.bytes as Buffer)).toBe(true);
  });

  test("transfers are refused after close", async ({ open }) => {
    const keep = await open();
    const records = await exported(keep.export());
    await keep.close();
    await expectError(collect(keep.export()), "closed");
    await expectError(keep.restore(records), "closed");
    await expectError(keep.check(), "closed");
  });
};
