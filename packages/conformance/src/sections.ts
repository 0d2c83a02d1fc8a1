import { checkpointTests } from "./checkpointer/checkpoints.js";
import { historyTests } from "./checkpointer/history.js";
import { runTests } from "./checkpointer/runs.js";
import { sharingTests } from "./checkpointer/sharing.js";
import { writeTests } from "./checkpointer/writes.js";
import type { Section } from "./harness/fixture.js";
import { lifetimeTests } from "./keep/lifetime.js";
import { scopeTests } from "./keep/scope.js";
import { upkeepTests } from "./keep/upkeep.js";
import { modelTests } from "./model/model-tests.js";
import { STORE_SECTIONS } from "./store/index.js";
import { orderTests } from "./threads/order.js";
import { retentionTests } from "./threads/retention.js";
import { threadTests } from "./threads/threads.js";
import { threadTtlTests } from "./threads/ttl.js";
import { TRANSFER_SECTIONS } from "./transfer/index.js";
import { valueTests } from "./values/kinds.js";
import { limitTests } from "./values/limits.js";

/** Every test, by topic. */
export const SECTIONS: Record<string, Section> = {
  checkpoints: checkpointTests,
  runs: runTests,
  history: historyTests,
  "pending writes": writeTests,
  "shared content": sharingTests,
  values: valueTests,
  threads: threadTests,
  "order of calls": orderTests,
  "thread TTL": threadTtlTests,
  retention: retentionTests,
  ...STORE_SECTIONS,
  ...TRANSFER_SECTIONS,
  "scope and erase": scopeTests,
  "sweep, applyTtl and stats": upkeepTests,
  "open and close": lifetimeTests,
  "the model": modelTests,
  limits: limitTests,
};
