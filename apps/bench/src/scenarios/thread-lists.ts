import assert from "node:assert/strict";
import { type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { openKeep } from "../workloads/contenders.js";
import { SHUFFLE } from "../workloads/items.js";
import { timeReads } from "../workloads/repeat.js";
import { fillThreads, ownerName } from "../workloads/thread-sets.js";

const THREADS_PER_OWNER = 100;
const PAGE = 20;
/** As many owners and threads are in use on the large data as on the small, so that both are read from the caches. */
const ACTIVE = 100;
const LABELS = {
  page: "A page of 20 threads by owner",
  anyPage: "A page by any owner, cached or not",
  get: "`threads.get`",
  idle: "A sweep with nothing to do",
};

function threadLists(suffix: string, group: Scenario["group"], full: number, figures: Figure[]): Scenario {
  const countOf = (trial: Trial) => (trial.smoke ? 2 * THREADS_PER_OWNER : full);
  return {
    name: `threads-list-${suffix}`,
    group,
    entrants: on("threadkeep"),
    figures,
    dataset: {
      name: `threads_${suffix}`,
      life: "kept",
      async fill(place, trial) {
        await using keep = await openKeep(place);
        await fillThreads(keep, countOf(trial), countOf(trial) / THREADS_PER_OWNER);
      },
    },
    async run(trial) {
      await using keep = await openKeep(trial.seeded(), { sweeper: false });
      const id = (call: number) => `seeded-${((call % ACTIVE) * SHUFFLE) % countOf(trial)}`;
      const timePages = (among: number) => {
        const owner = (call: number) => ownerName(((call % among) * SHUFFLE) % (countOf(trial) / THREADS_PER_OWNER));
        return timeReads(
          trial,
          (call) => keep.threads.list({ owner: owner(call), limit: PAGE }),
          (page, call) =>
            assert.deepEqual(
              page.map((thread) => thread.owner),
              Array(PAGE).fill(owner(call)),
            ),
        );
      };
      return {
        page: await timePages(ACTIVE),
        anyPage: await timePages(Infinity),
        get: await timeReads(
          trial,
          (call) => keep.threads.get(id(call)),
          (found, call) => assert.equal(found?.id, id(call)),
        ),
        idle: await timeReads(
          trial,
          () => keep.sweep(),
          (swept) => assert.deepEqual(swept, { threads: 0, items: 0, done: true }),
        ),
      };
    },
  };
}

const figures = (describe: (label: string, metric: string) => Partial<Figure>): Figure[] =>
  Object.entries(LABELS).map(([metric, label]) => ({ label, metric, unit: "ms", ...describe(label, metric) }));

export const THREAD_LISTS = [
  threadLists(
    "small",
    "threads",
    10_000,
    figures((label) => ({ label: `${label}, among 10,000 threads` })),
  ),
  threadLists(
    "large",
    "scale",
    1_000_000,
    figures((label, metric) => ({
      label: `${label}, 10,000 → 1,000,000 threads`,
      against: { scenario: "threads-list-small", metric, atMost: 1.5 },
    })),
  ),
];
