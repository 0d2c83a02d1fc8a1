import { type ByDatabase, type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { assertItem, itemAt } from "../workloads/items.js";
import { range, repeat, timeEach } from "../workloads/repeat.js";
import { type CommonStore, type Found, openStore, STORES } from "../workloads/stores.js";

/** Milliseconds a call to put the second half of the items, and then to get each. */
export async function timePutsAndGets(trial: Trial, store: CommonStore, items: Found[], callers: number) {
  const found: (Found | null)[] = [];
  const half = items.length / 2;
  const at = (index: number) => items[index] as Found;
  const write = (index: number) => store.put(at(index).namespace, at(index).key, at(index).value);
  const read = async (index: number) => {
    found[index] = await store.get(at(index).namespace, at(index).key);
  };
  // The first half fills the pool and prepares statements, which a running application has behind it.
  await repeat(half, write, callers);
  await repeat(half, read, callers);
  const put = await timeEach(trial, half, (index) => write(half + index), callers);
  const get = await timeEach(trial, half, (index) => read(half + index), callers);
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
    warmUps: 3,
    rounds: 5,
    async run(trial) {
      await using opened = await openStore(trial.contender, await trial.fresh());
      const items = range(trial.size(count, 40)).map((index) => itemAt(index, count));
      return await timePutsAndGets(trial, opened.store, items, callers);
    },
  };
}

export const concurrentCalls = putsAndGets("store-32", "32 callers", 32, 10_000, [{ postgres: 5 }, { postgres: 8 }]);
export const singleCalls = putsAndGets("store-1", "one caller", 1, 2000, [{ postgres: 1 }, { postgres: 1 }]);
