import assert from "node:assert/strict";
import { Annotation, type BaseStore, START, StateGraph } from "@langchain/langgraph";
import { on, type Scenario, timings } from "../harness/scenario.js";
import { openKeep } from "../workloads/contenders.js";
import { INDEX } from "../workloads/item-sets.js";
import { assertItem, itemAt } from "../workloads/items.js";
import { range, repeat, timeEach } from "../workloads/repeat.js";
import { openStore, STORES } from "../workloads/stores.js";

const BATCH = 100;

const Visit = Annotation.Root({ user: Annotation<string>, visits: Annotation<number> });

/** A node that reads a user's profile and writes it back. */
function profileGraph(store: BaseStore) {
  return new StateGraph(Visit)
    .addNode("remember", async ({ user }, runtime) => {
      const visits = ((await runtime.store?.get(["users", user], "profile"))?.value.visits ?? 0) + 1;
      await runtime.store?.put(["users", user], "profile", { visits });
      return { visits };
    })
    .addEdge(START, "remember")
    .compile({ store });
}

const throughLangGraph: Scenario = {
  name: "store-features",
  group: "store",
  entrants: STORES,
  figures: timings(
    {
      node: "A run whose node gets and puts an item",
      batch: "`batch` of 100 puts",
      embed: "`put` with a 768-dimension vector",
      remove: "`delete`",
    },
    { postgres: 1 },
  ),
  warmUp: 1,
  async run(trial) {
    const [calls, batches] = [trial.size(100, 2), trial.size(5, 1)];
    const item = (index: number) => itemAt(index, batches * BATCH);
    const items = range(batches * BATCH).map(item);
    await using opened = await openStore(trial.contender, await trial.fresh());
    const store = opened.store as BaseStore;
    const graph = profileGraph(store);
    const node = await timeEach(trial, calls, async (run) =>
      assert.equal((await graph.invoke({ user: "alice" })).visits, run + 1),
    );
    const batch = await timeEach(trial, batches, (at) => store.batch(items.slice(at * BATCH, (at + 1) * BATCH)));
    assertItem(await store.get(item(0).namespace, item(0).key), item(0));
    const deleteAt = (at: number) => store.delete(item(at).namespace, item(at).key);
    await repeat(calls, (at) => deleteAt(calls + at));
    const remove = await timeEach(trial, calls, deleteAt);
    assert.equal(await store.get(item(0).namespace, item(0).key), null);

    await using indexed = await openStore(trial.contender, await trial.fresh(), { index: INDEX });
    const embed = await timeEach(trial, calls, (at) =>
      indexed.store.put(item(at).namespace, item(at).key, item(at).value),
    );
    assertItem((await indexed.store.search(["users"], { query: String(item(1).value.text) }))[0], item(1));
    return { node, batch, embed, remove };
  },
};

const CALLERS = 32;

const plainOnly: Scenario = {
  name: "store-plain",
  group: "store",
  entrants: on("threadkeep"),
  figures: timings({
    update: "`update`, one caller",
    contended: "`update`, 32 callers on one item",
    reindex: "`reindex` of 1,000 items",
    clear: "`deleteNamespace` of 1,000 items",
  }),
  async run(trial) {
    const [calls, count] = [trial.size(128, 8), trial.size(1000, 10)];
    const place = await trial.fresh();
    await using keep = await openKeep(place);
    const add = () => keep.store.update<{ n: number }>(["counters"], "n", (value) => ({ n: (value?.n ?? 0) + 1 }));
    const update = await timeEach(trial, calls, add);
    const contended = await timeEach(trial, calls, add, CALLERS);
    assert.deepEqual((await keep.store.get(["counters"], "n"))?.value, { n: 2 * calls });
    await keep.store.delete(["counters"], "n");

    await repeat(count, (index) => keep.store.batch([{ type: "put", ...itemAt(index, count) }]), CALLERS);
    await using indexed = await openKeep(place, { config: { store: { index: INDEX } } });
    const reindex = await trial.time(async () => assert.equal(await indexed.store.reindex(), count));
    const clear = await trial.time(async () => assert.equal(await keep.store.deleteNamespace(["users"]), count));
    return { update, contended, reindex, clear };
  },
};

export const STORE_FEATURES = [throughLangGraph, plainOnly];
