// Data whose every part follows from a count, so that a reader can tell a lost, torn or repeated write.
import { deepStrictEqual } from "node:assert";
import { noise } from "@threadkeep/conformance/internal/plain";

const WINDOW = 6;
/** The replayed channel is stored whole at every so many steps. */
const SNAPSHOT = 16;
const LEDGER = ["ledger"];

const from = (first, end) => Array.from({ length: end - first }, (_, at) => first + at);

function valuesAt(threadId, step) {
  const texts = from(Math.max(0, step - WINDOW), step + 1).map((n) => noise(`${threadId} ${n}`, n % 8 ? 400 : 40_000));
  return { step, texts, ...(step % SNAPSHOT === 0 && { replayed: step }) };
}

/** Adds a step to a thread, and resolves to its number. */
export async function addStep(scope, threadId, options = {}) {
  const run = scope.checkpointer.run(threadId, options);
  const last = await run.get();
  const step = last ? last.values.step + 1 : 0;
  const writes = [{ channel: "replayed", value: step }];
  if (last) await run.putWrites({ checkpointId: last.id, taskId: "task", writes });
  await run.put({ id: `step ${step}`, values: valuesAt(threadId, step), replayed: ["replayed"] });
  return step;
}

/** Checks a thread's newest steps, and resolves to the number of the last, or -1 without a thread. */
export async function checkSteps({ checkpointer }, threadId) {
  let newest = -1;
  let depth = 0;
  for await (const { id, parentId, values } of checkpointer.list({ threadId, limit: 2 * WINDOW })) {
    newest = Math.max(newest, values.step);
    const step = newest - depth++;
    deepStrictEqual(
      [id, parentId, values],
      [`step ${step}`, step ? `step ${step - 1}` : null, valuesAt(threadId, step)],
    );
  }
  if (newest > 0 && newest % SNAPSHOT !== 0) {
    const history = await checkpointer.channelHistory({ threadId, checkpointId: `step ${newest}` }, ["replayed"]);
    const { seed, writes } = history.get("replayed");
    deepStrictEqual([seed, ...writes.map(({ value }) => value)], from(newest - (newest % SNAPSHOT), newest + 1));
  }
  return newest;
}

const pageAt = (count) => ({ count, text: noise(count, count % 16 === 15 ? 1_200_000 : 300) });
const getPages = ["left", "right"].map((key) => ({ type: "get", namespace: LEDGER, key }));

/** Moves two items on by one in a batch, and resolves to their count. */
export async function turnPages({ store }) {
  const [left] = await store.batch(getPages);
  const count = (left?.value.count ?? 0) + 1;
  const put = { type: "put", namespace: LEDGER, value: pageAt(count), ifVersion: left?.version ?? null };
  await store.batch(["left", "right"].map((key) => ({ ...put, key })));
  return count;
}

/** Checks that the two items agree, and resolves to their count. */
export async function checkPages({ store }) {
  const pages = await store.batch(getPages);
  const count = pages[0]?.value.count ?? 0;
  for (const page of pages) deepStrictEqual(page && [page.version, page.value], count ? [count, pageAt(count)] : null);
  return count;
}

/** Adds one to a counter, and resolves to it. */
export const increment = ({ store }) => store.update(LEDGER, "counter", (count = 0) => count + 1);

/** Ways to write, each of which counts up by one, with how to read where it stands. */
export const LANES = {
  ...Object.fromEntries(
    ["a", "b", "c"].map((id) => [id, { write: (keep) => addStep(keep, id), read: (keep) => checkSteps(keep, id) }]),
  ),
  pages: { write: turnPages, read: checkPages },
  counter: { write: increment, read: async ({ store }) => (await store.get(LEDGER, "counter"))?.value ?? 0 },
};
