import { type Filter, type Scope, type Thread, ThreadkeepError } from "@threadkeep/core";
import { compileFilter } from "@threadkeep/core/internal";
import { z } from "zod";
import type { Caller, Routes } from "../caller.js";
import { json, toJsonValue } from "../http/json.js";
import { optional, record, servedOnly } from "../http/requests.js";
import type { Services } from "../services.js";
import { describeNewThread, describeThread, STATUSES, type ThreadDescription } from "./describe-thread.js";
import { MAX_PAGE, paging } from "./fields.js";

/** How many threads' states a scan holds at once. */
const STATES_AT_ONCE = 32;

const STATE_FIELDS = ["state_updated_at", "status", "values", "interrupts"] as const;
const OWN_FIELDS = ["thread_id", "created_at", "updated_at", "expires_at", "metadata"] as const;

const CountThreads = z.strictObject({
  metadata: optional(record),
  values: optional(record),
  status: optional(z.enum(STATUSES)),
});
const SearchThreads = CountThreads.extend({
  ids: optional(z.array(z.string()).max(MAX_PAGE)),
  sort_by: optional(z.enum(["created_at", "updated_at", "state_updated_at", "thread_id", "status"])),
  sort_order: optional(z.enum(["asc", "desc"])),
  select: optional(z.array(z.enum([...OWN_FIELDS, ...STATE_FIELDS]))),
  extract: servedOnly(),
  ...paging,
});

type Search = z.output<typeof SearchThreads>;

/** A thread that a search found, and what it sorts by. */
interface Match {
  thread: Thread;
  rank: string | number;
}

/** The routes of `client.threads.search` and `count`. */
export function threadSearchRoutes(services: Services): Routes {
  return {
    "POST /threads/search": async (c, caller) => {
      const search = await services.requests.body(c, SearchThreads);
      const { limit = 10, offset = 0, sort_by = "created_at", sort_order = "desc", select } = search;
      const isListOrder = sort_by === "created_at" && sort_order === "desc" && search.ids === undefined;
      const direction = sort_order === "asc" ? 1 : -1;
      const wanted = offset + limit;

      const best: Match[] = [];
      const keepBest = () => {
        if (!isListOrder) best.sort((a, b) => direction * (Number(a.rank > b.rank) - Number(a.rank < b.rank)));
        best.splice(wanted);
      };
      for await (const page of matches(search, isListOrder ? wanted : MAX_PAGE, caller, services)) {
        best.push(...page);
        if (isListOrder && best.length >= wanted) break;
        if (best.length > 2 * wanted) keepBest();
      }
      keepBest();

      const threads = best.slice(offset).map((match) => match.thread);
      const found = await Promise.all(threads.map(describer(select ?? STATE_FIELDS, caller, services)));
      return json(select ? found.map((thread) => Object.fromEntries(select.map((key) => [key, thread[key]]))) : found);
    },

    "POST /threads/count": async (c, caller) => {
      const query = await services.requests.body(c, CountThreads);
      if (!query.status && !query.values) return json(await caller.scope.threads.count(byMetadata(query.metadata)));
      let count = 0;
      for await (const page of matches(query, MAX_PAGE, caller, services)) count += page.length;
      return json(count);
    },
  };
}

/** Reads a thread's state only if one of `fields` comes from it. */
function describer(fields: readonly unknown[], caller: Caller, services: Services) {
  const needsState = STATE_FIELDS.some((field) => fields.includes(field));
  return async (thread: Thread): Promise<ThreadDescription> =>
    needsState ? describeThread(thread, caller, services) : describeNewThread(thread);
}

/** The threads that match, a page at a time. Without `ids`, the newest come first. */
async function* matches(search: Search, pageSize: number, caller: Caller, services: Services): AsyncGenerator<Match[]> {
  const { ids, metadata, status, values, sort_by = "created_at" } = search;
  const hasValues = values && compileFilter(values);
  const describe = describer([sort_by, status && "status", values && "values"], caller, services);
  const pages = ids ? [await named(caller.scope, ids, metadata)] : listed(caller.scope, metadata, pageSize);
  for await (const threads of pages) {
    for (let start = 0; start < threads.length; start += STATES_AT_ONCE) {
      const found = threads.slice(start, start + STATES_AT_ONCE).map(async (thread) => {
        const description = await describe(thread);
        if (status && description.status !== status) return [];
        // The filter is about values as the client sees them.
        if (hasValues && !hasValues(toJsonValue(description.values ?? {}))) return [];
        return { thread, rank: description[sort_by].valueOf() };
      });
      yield (await Promise.all(found)).flat();
    }
  }
}

async function* listed(scope: Scope, metadata: Filter | undefined, pageSize: number): AsyncGenerator<Thread[]> {
  let after: Thread | undefined;
  for (let limit = Math.min(pageSize, MAX_PAGE); ; limit = MAX_PAGE) {
    const page = await scope.threads.list({ ...byMetadata(metadata), limit, after });
    yield page;
    if (page.length < limit) return;
    after = page.at(-1);
  }
}

/** As in any listing, another owner's threads are left out. */
async function named(scope: Scope, ids: string[], metadata: Filter = {}): Promise<Thread[]> {
  const hasMetadata = compileFilter(metadata);
  const lookUp = (id: string) =>
    scope.threads.get(id).catch((error) => {
      if (error instanceof ThreadkeepError && error.code === "forbidden") return null;
      throw error;
    });
  const threads = await Promise.all([...new Set(ids)].map(lookUp));
  return threads.filter((thread): thread is Thread => thread !== null && hasMetadata(thread.metadata));
}

function byMetadata(metadata: Filter | undefined): { metadata?: Filter } {
  return metadata ? { metadata } : {};
}
