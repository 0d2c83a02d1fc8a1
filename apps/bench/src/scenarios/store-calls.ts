import { type ByDatabase, type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { assertItem, itemAt } from "../workloads/items.js";
import { range, repeat, timeEach } from "../workloads/repeat.js";
import { type CommonStore, type Found, openStore, STORES } from "../workloads/stores.js";

/** Milliseconds a call to put the items, and then to get each. */
export async function timePutsAndGets(trial: Trial, store: CommonStore, items: Found[], callers: number) {
  const found: (Found | null)[] = [];
  const at = (index: number) => items[index] as Found;
  // Fills the pool, which would otherwise connect while timed.
  await repeat(callers, () => store.get(["absent"], "absent"), callers);
  const put = await timeEach(trial, items.length, (i) => store.put(at(i).namespace, at(i).key, at(i).value), callers);
  const read = async (index: number) => {
    found[index] = await store.get(at(index).namespace, at(index).key);
  };
  const get = await timeEach(trial, items.length, read, callers);
  for (const [index, item] of items.entries()) assertItem(found[index], item);
  return { put, get };
}

function putsAndGets(name: string, who: string, callers: number, count: number, targets: ByDatabase[]): Scenario {
  const rows = (suffix: string, contender: string): Figure[] =>
    ["put", "get"].map((metric, index) => ({
      label: `\`${metric}\`, ${who}${suffix}`,
      metric,
      unit: "ms",
      contender,
      target: targets[index],
    }));
  return {
    name,
    group: "store",
    entrants: [...STORES, ...on("plain")],
    figures: [...rows("", "threadkeep"), ...rows(", plain API", "plain")],
    warmUp: 1,
    async run(trial) {
      await using opened = await openStore(trial.contender, await trial.fresh());
      const items = range(trial.size(count, 40)).map((index) => itemAt(index, count));
      return await timePutsAndGets(trial, opened.store, items, callers);
    },
  };
}

export const concurrentCalls = putsAndGets("store-32", "32 callers", 32, 3200, [{ postgres: 5 }, { postgres: 8 }]);
export const singleCalls = putsAndGets("store-1", "one caller", 1, 400, [{ postgres: 1 }, { postgres: 1 }]);
