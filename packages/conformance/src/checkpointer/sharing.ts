import type { Keep } from "@threadkeep/core";
import { expect } from "vitest";
import { collect, range } from "../harness/assertions.js";
import { sizeOf } from "../harness/conversation.js";
import type { Fixture, Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";

const TEXT = 8000;
const START = 30;
const STEPS = 20;
/** What a step may add to its one new text: references, but no second copy. */
const STEP_BUDGET = 1.5 * TEXT;

const message = (id: number) => ({ id, content: noise(id, TEXT), tags: [] as string[] });
const initial = () => ({
  messages: range(START).map(message),
  files: Object.fromEntries(range(START).map((n) => [`/file${n}`, noise(`file${n}`, TEXT)])),
  nested: { inner: { messages: range(START).map((n) => message(500 + n)) } },
  map: new Map(range(START).map((n) => [n, noise(`map${n}`, TEXT)])),
  document: noise("document", 100_000),
});
type State = ReturnType<typeof initial>;

/** Each changes one text's worth of the state, in place, as users do. */
const CHANGES: Record<string, (state: State, step: number) => unknown> = {
  "an append": ({ messages }, step) => messages.push(message(100 + step)),
  "an edit in the middle": ({ messages }, step) => messages.splice(10 + step, 1, message(100 + step)),
  "an insertion in the middle": ({ messages }, step) => messages.splice(2 * step, 0, message(100 + step)),
  "a sliding window": ({ messages }, step) => messages.push(message(100 + step)) && messages.shift(),
  "a mutation deep inside an old element": ({ messages }, step) => messages[step]?.tags.push("read"),
  "a reversal": ({ messages }) => messages.reverse(),
  "a change to one key of an object": ({ files }, step) =>
    Object.assign(files, { [`/file${step}`]: noise(step, TEXT) }),
  "a removed key": ({ files }, step) => delete files[`/file${step}`],
  "a change to one key of a Map": ({ map }, step) => map.set(step, noise(`new${step}`, TEXT)),
  "an append to a nested list": ({ nested }, step) => nested.inner.messages.push(message(100 + step)),
};

async function checkGrowth({ open }: Fixture, writerOf: (step: number) => Keep, change: (typeof CHANGES)[string]) {
  const state = initial();
  const expected = [structuredClone(state)];
  await writerOf(0).checkpointer.put({ threadId: "t", values: state });
  const before = await sizeOf(writerOf(0), "t");
  expect(before).toBeGreaterThan(2 * START * TEXT);
  for (const step of range(STEPS)) {
    const run = writerOf(step).checkpointer.run("t");
    await run.get();
    change(state, step);
    await run.put({ values: state });
    expected.unshift(structuredClone(state));
  }
  const reader = await open();
  expect((await sizeOf(reader, "t")) - before).toBeLessThan(STEPS * STEP_BUDGET);
  const history = await collect(reader.checkpointer.list({ threadId: "t" }));
  expect(history.map(({ values }) => values)).toEqual(expected);
}

export const sharingTests: Section = (test) => {
  for (const [name, change] of Object.entries(CHANGES)) {
    test(`${name} stores only what changed, and every step reads back`, async (fixture) => {
      const keep = await fixture.open();
      await checkGrowth(fixture, () => keep, change);
    });
  }

  const append = ({ messages }: State, step: number) => messages.push(message(100 + step));

  test("turns that alternate between instances store only what changed", async (fixture) => {
    const [first, second] = [await fixture.open(), await fixture.open()];
    await checkGrowth(fixture, (step) => (step % 2 ? first : second), append);
  });

  test("a run stores only what changed when there is no memory for recent threads", async (fixture) => {
    const keep = await fixture.open({ cacheBytes: 1 });
    await checkGrowth(fixture, () => keep, append);
  });

  test("a fork shares its source's content", async ({ open }) => {
    const keep = await open();
    const state = initial();
    await keep.checkpointer.put({ threadId: "t", id: "source", values: state });
    await keep.checkpointer.put({ threadId: "t", parentId: "source", values: {} });
    const before = await sizeOf(keep, "t");
    const fork = (await open()).checkpointer.run("t");
    await fork.get({ checkpointId: "source" });
    append(state, 0);
    await fork.put({ values: state });
    expect((await sizeOf(keep, "t")) - before).toBeLessThan(STEP_BUDGET);
    expect((await keep.checkpointer.get({ threadId: "t" }))?.values).toEqual(state);
  });

  test("a message that came as a pending write is not stored again by the next checkpoint", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    const messages: unknown[] = [];
    for (const step of range(STEPS)) {
      const checkpointId = await run.put({ values: { messages } });
      await run.putWrites({ checkpointId, taskId: "task", writes: [{ channel: "messages", value: [message(step)] }] });
      messages.push(message(step));
    }
    expect(await sizeOf(keep, "t")).toBeLessThan(1.5 * STEPS * TEXT);
  });

  test("appends cost about the same however long the list is", async ({ open }) => {
    const keep = await open();
    const run = keep.checkpointer.run("t");
    const messages: unknown[] = [];
    const grow = async () => {
      await Promise.all(
        range(300).map(() => {
          messages.push({ id: messages.length, content: noise(messages.length, 300) });
          return run.put({ values: { messages } });
        }),
      );
      return sizeOf(keep, "t");
    };
    const [first, second, third] = [await grow(), await grow(), await grow()];
    // Storing the list, or its references, again at every step would make this five times the first.
    expect(third - second).toBeLessThan(1.5 * first);
    expect((await (await open()).checkpointer.get({ threadId: "t" }))?.values).toEqual({ messages });
  });
};
