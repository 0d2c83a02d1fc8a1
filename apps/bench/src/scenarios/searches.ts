import assert from "node:assert/strict";
import pg from "pg";
import { watchMemory } from "../harness/memory.js";
import { analyze, diskBytes } from "../harness/place.js";
import { type Dataset, type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { embedding, fillItems, INDEX, type ItemSet } from "../workloads/item-sets.js";
import {
  assertItem,
  ITEMS_PER_REFERENCE,
  ITEMS_PER_USER,
  indexOf,
  itemAt,
  KINDS,
  reference,
  SHUFFLE,
  userNamespace,
} from "../workloads/items.js";
import { range, repeat, timeReads } from "../workloads/repeat.js";
import { type CommonStore, type Found, openStore, STORES } from "../workloads/stores.js";
import { timePutsAndGets } from "./store-calls.js";

const PAGE = 10;
const CALLERS = 32;
const VECTORS_PER_USER = 500;
/** Several of these figures lie near their targets, where the median of three rounds says too little. */
const ROUNDS = 7;

/** One size of the search scenarios. The large one also shows that a user's searches did not slow. */
interface Size {
  suffix: string;
  group: Scenario["group"];
  items: number;
  vectors: number;
  smaller?: Size;
}

const SMALL: Size = { suffix: "small", group: "search", items: 10_000, vectors: 10_000 };
const LARGE: Size = { suffix: "large", group: "scale", items: 1_000_000, vectors: 100_000, smaller: SMALL };

const commas = (count: number) => count.toLocaleString("en-US");

/** Spreads successive calls over the data, so that none finds the last one's pages at hand. */
const scatter = (call: number, count: number) => (call * SHUFFLE) % count;

/** As many users are active on the large data as on the small, so that both are read from the caches. */
const ACTIVE_USERS = SMALL.items / ITEMS_PER_USER;
const ACTIVE_VECTOR_USERS = SMALL.vectors / VECTORS_PER_USER;
const active = (call: number, count: number, users = ACTIVE_USERS) => scatter(call % users, count);

function dataset(name: string, setOf: (trial: Trial) => ItemSet): Dataset {
  return { name, life: "kept", fill: (place, trial) => fillItems(trial.contender, place, setOf(trial)) };
}

function timed(label: string, metric: string, postgres?: number): Figure {
  return { label, metric, unit: "ms", target: { postgres } };
}

/** Only under the C collation can PostgresStore find a prefix by its index. Threadkeep's keys have no collation. */
const WITH_ENGLISH = [...STORES, ...on("official-english", ["postgres"])];

function inEnglish(figure: Figure): Figure {
  return { ...figure, label: `${figure.label}, English collation`, peer: "official-english" };
}

function unslowed(label: string, metric: string, scenario: string): Figure {
  return { label, metric, unit: "ms", against: { scenario, metric, atMost: 1.5 } };
}

function assertFound(found: Found[], indexes: number[], { count, perUser }: ItemSet): void {
  assert.deepEqual(found.map(indexOf).sort(), indexes.toSorted());
  for (const item of found) assertItem(item, itemAt(indexOf(item), count, perUser));
}

function timeUserFilter(trial: Trial, store: CommonStore, set: ItemSet, pick = active): Promise<number> {
  const user = (call: number) => pick(call, set.count / ITEMS_PER_USER);
  const matches = (call: number) => range(PAGE).map((at) => user(call) * ITEMS_PER_USER + at * KINDS + (call % KINDS));
  return timeReads(
    trial,
    (call) => store.search(userNamespace(user(call)), { filter: { kind: `kind-${call % KINDS}` } }),
    (found, call) => assertFound(found, matches(call), set),
  );
}

/** The least that any store on Postgres could take: a prepared statement that reads no table and echoes one page. */
async function timeEcho(trial: Trial, set: ItemSet): Promise<number> {
  const page = range(PAGE).map((index) => itemAt(index, set.count));
  const statement = { name: "echo", text: "select $1::text as page", values: [JSON.stringify(page)] };
  const client = new pg.Client(trial.seeded().target);
  await client.connect();
  return await timeReads(
    trial,
    async () => JSON.parse((await client.query(statement)).rows[0].page),
    (found) => assert.deepEqual(found, page),
  ).finally(() => client.end());
}

function timeRangeFilter(trial: Trial, store: CommonStore, { count }: ItemSet): Promise<number> {
  const from = (call: number) => scatter(call, count - PAGE);
  return timeReads(
    trial,
    (call) => store.search(["users"], { filter: { rank: { $gte: from(call), $lt: from(call) + PAGE } } }),
    (found, call) => assert.deepEqual(found.map(({ value }) => Number(value.rank) - from(call)).sort(), range(PAGE)),
  );
}

function timeText(trial: Trial, store: CommonStore, set: ItemSet, within: "user" | "all"): Promise<number> {
  const wanted = (call: number) => active(call, set.count / ITEMS_PER_REFERENCE);
  const matches = (call: number) => range(ITEMS_PER_REFERENCE).map((at) => wanted(call) * ITEMS_PER_REFERENCE + at);
  const prefix = (call: number) =>
    within === "all" ? ["users"] : userNamespace(Math.floor((wanted(call) * ITEMS_PER_REFERENCE) / ITEMS_PER_USER));
  return timeReads(
    trial,
    (call) => store.search(prefix(call), { query: reference(wanted(call)) }),
    (found, call) => assertFound(found, matches(call), set),
  );
}

/** Puts new items, overwrites and gets old ones, and leaves the data as it was. */
async function timeWrites(trial: Trial, store: CommonStore, { count }: ItemSet) {
  const indexes = range(trial.size(10_000, 40));
  const added = indexes.map((at) => itemAt(count + at, count));
  const { put } = await timePutsAndGets(trial, store, added, CALLERS);
  const remove = ({ namespace, key }: Found) => store.delete(namespace, key);
  await repeat(added.length, (at) => remove(added[at] as Found), CALLERS);
  const old = indexes.map((at) => itemAt(scatter(at + 1, count), count));
  const { put: overwrite, get } = await timePutsAndGets(trial, store, old, CALLERS);
  await analyze(trial.seeded());
  return { put, overwrite, get };
}

function itemScenarios({ suffix, group, items, smaller }: Size): Scenario[] {
  const setOf = (trial: Trial): ItemSet => ({ count: trial.smoke ? 1000 : items });
  const common = { group, entrants: STORES, dataset: dataset(`items_${suffix}`, setOf) };
  const among = `among ${commas(items)} items`;
  const grown = `${commas(smaller?.items ?? 0)} → ${commas(items)} items`;
  const open = (trial: Trial, refreshOnRead: boolean) => openStore(trial.contender, trial.seeded(), { refreshOnRead });
  const withinUser: Scenario = {
    ...common,
    name: `search-user-${suffix}`,
    entrants: WITH_ENGLISH,
    warmUp: 1,
    warmUps: 2,
    rounds: ROUNDS,
    figures: [
      { ...timed(`A filter within one user, ${among}`, "filter", 3), limit: "echo" },
      inEnglish(timed(`A filter within one user, ${among}`, "filter", 3)),
      timed(`A filter within one user that refreshes TTLs, ${among}`, "refreshing", 3),
      timed(`Text search within one user, ${among}`, "text", 2),
      timed(`One user's namespaces, ${among}`, "namespaces"),
      timed(`\`put\`, 32 callers, ${among}`, "put", 3),
      timed(`\`put\` over an item, 32 callers, ${among}`, "overwrite", 3),
      timed(`\`get\`, 32 callers, ${among}`, "get", 4),
      { label: `Disk of ${commas(items)} items, after such puts`, metric: "disk", unit: "bytes" },
      ...(smaller
        ? [
            timed(`A filter within any user, mostly from disk, ${among}`, "anyUser"),
            unslowed(`A filter within one user, ${grown}`, "filter", `search-user-${smaller.suffix}`),
            unslowed(`Text search within one user, ${grown}`, "text", `search-user-${smaller.suffix}`),
          ]
        : []),
    ],
    async run(trial) {
      const set = setOf(trial);
      const disk = await diskBytes(trial.seeded());
      await using quiet = await open(trial, false);
      await using refreshing = await open(trial, true);
      const user = (call: number) => userNamespace(active(call, set.count / ITEMS_PER_USER));
      // V8 drops optimized code along with the last round's stores, and would compile it again within the first figure.
      await timeUserFilter(trial, quiet.store, set);
      return {
        disk,
        filter: await timeUserFilter(trial, quiet.store, set),
        ...(trial.database === "postgres" && { echo: await timeEcho(trial, set) }),
        anyUser: await timeUserFilter(trial, quiet.store, set, scatter),
        refreshing: await timeUserFilter(trial, refreshing.store, set),
        text: await timeText(trial, quiet.store, set, "user"),
        namespaces: await timeReads(
          trial,
          (call) => quiet.store.listNamespaces({ prefix: user(call), limit: PAGE }),
          (found, call) => assert.deepEqual(found, [[...user(call), "memories"]]),
        ),
        ...(await timeWrites(trial, refreshing.store, set)),
      };
    },
  };
  const acrossUsers: Scenario = {
    ...common,
    name: `search-all-${suffix}`,
    figures: [
      timed(`A range filter across all users, ${among}`, "range", 1),
      timed(`Text search across all users, ${among}`, "text", 2),
      ...(smaller
        ? [
            {
              ...unslowed(`Peak memory of those searches, ${grown}`, "peak", `search-all-${smaller.suffix}`),
              unit: "bytes" as const,
            },
          ]
        : []),
    ],
    // PostgresStore parses every row for a text search, which takes many seconds at a million.
    ...(smaller && { warmUp: 0 }),
    async run(trial) {
      await using opened = await open(trial, false);
      using memory = watchMemory();
      const set = setOf(trial);
      // Reads the table into the caches.
      await timeRangeFilter(trial, opened.store, set);
      const range = await timeRangeFilter(trial, opened.store, set);
      return { range, text: await timeText(trial, opened.store, set, "all"), peak: memory.peak() };
    },
  };
  return [withinUser, acrossUsers];
}

function cosine(a: number[], b: number[]): number {
  const dot = (left: number[], right: number[]) => left.reduce((sum, value, at) => sum + value * (right[at] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function vectorScenario({ suffix, group, vectors, smaller }: Size): Scenario {
  const setOf = (trial: Trial) => ({
    count: trial.smoke ? 100 : vectors,
    perUser: trial.smoke ? 20 : VECTORS_PER_USER,
    index: INDEX,
    refreshOnRead: false,
  });
  const among = `among ${commas(vectors)} vectors`;
  return {
    name: `search-vectors-${suffix}`,
    group,
    entrants: WITH_ENGLISH,
    dataset: dataset(`vectors_${suffix}`, setOf),
    rounds: ROUNDS,
    figures: [
      timed(`Semantic search within one user, ${among}`, "vector", 2),
      inEnglish(timed(`Semantic search within one user, ${among}`, "vector", 2)),
      timed(`Hybrid search within one user, ${among}`, "hybrid"),
      timed(`Semantic search across all users, ${among}`, "all"),
      ...(smaller
        ? [
            timed(`Semantic search within any user, mostly from disk, ${among}`, "anyUser"),
            unslowed(
              `Semantic search within one user, ${commas(smaller.vectors)} → ${commas(vectors)} vectors`,
              "vector",
              `search-vectors-${smaller.suffix}`,
            ),
          ]
        : []),
    ],
    async run(trial) {
      const set = setOf(trial);
      await using opened = await openStore(trial.contender, trial.seeded(), set);
      const textAt = (index: number) => String(itemAt(index, set.count, set.perUser).value.text);
      const ofAnyUser = (call: number) => scatter(call, set.count);
      const ofActiveUser = (call: number) =>
        active(call, set.count / set.perUser, ACTIVE_VECTOR_USERS) * set.perUser + scatter(call, set.perUser);
      const ownerOf = (index: number) => userNamespace(Math.floor(index / set.perUser));
      const search = (index: number, prefix = ownerOf(index)) => opened.store.search(prefix, { query: textAt(index) });
      // LangGraph's own store interface has no `mode`.
      const hybrid = (index: number) =>
        (opened.keep?.store ?? opened.store).search(ownerOf(index), { query: textAt(index), mode: "hybrid" });
      const time = (pick: (call: number) => number, ask: (index: number) => Promise<Found[]>) =>
        timeReads(
          trial,
          (call) => ask(pick(call)),
          (found, call) => assertItem(found[0], itemAt(pick(call), set.count, set.perUser)),
        );

      const query = embedding(textAt(0));
      const scores = range(set.perUser).map((index) => ({ index, score: cosine(query, embedding(textAt(index))) }));
      const nearest = scores.sort((a, b) => b.score - a.score).slice(0, PAGE);
      assertFound(
        await search(0),
        nearest.map(({ index }) => index),
        set,
      );
      const anyUser = await time(ofAnyUser, search);
      const all = await time(ofAnyUser, (index) => search(index, ["users"]));
      await repeat(ACTIVE_VECTOR_USERS, (call) => search(ofActiveUser(call)));
      return { anyUser, all, vector: await time(ofActiveUser, search), hybrid: await time(ofActiveUser, hybrid) };
    },
  };
}

export const SEARCHES = [SMALL, LARGE].flatMap((size) => [...itemScenarios(size), vectorScenario(size)]);
