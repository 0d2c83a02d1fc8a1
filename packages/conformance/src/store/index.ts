import type { Section } from "../harness/fixture.js";
import { batchTests } from "./batch.js";
import { filterTests } from "./filters.js";
import { itemTtlTests } from "./item-ttl.js";
import { itemTests } from "./items.js";
import { namespaceTests } from "./namespaces.js";
import { newestFirstTests } from "./newest-first.js";
import { reindexTests } from "./reindex.js";
import { textSearchTests } from "./text-search.js";
import { updateTests } from "./update.js";
import { vectorSearchTests } from "./vector-search.js";

/** The store's tests, by topic. */
export const STORE_SECTIONS: Record<string, Section> = {
  "store items": itemTests,
  "store update and ifVersion": updateTests,
  "store batch": batchTests,
  "store TTL": itemTtlTests,
  "store namespaces": namespaceTests,
  "store order and paging": newestFirstTests,
  "store filters": filterTests,
  "store text search": textSearchTests,
  "store vector search": vectorSearchTests,
  "store reindex": reindexTests,
};
