import { checkNamespace } from "@threadkeep/core/internal";
import type { Context, StoreEngine } from "../engine.js";
import { expiryCounts } from "../expiry-counts.js";
import { ItemRecords } from "./item-records.js";
import { SqlStore } from "./sql-store.js";
import { StoreTools } from "./store-tools.js";

/** The store over one database. Throws `invalid_config` for a malformed path in `store.index.fields`. */
export function createStoreEngine(context: Context): StoreEngine {
  const tools = new StoreTools(context);
  const records = new ItemRecords(tools);
  return {
    view: (reach) => new SqlStore(tools, reach),
    sweepBatch: (limit) => tools.upkeep.sweepBatch(limit),
    erase: (prefix) => tools.upkeep.erase(prefix),
    applyTtl: (dryRun) => tools.upkeep.applyTtl(dryRun),
    expiryCounts: () => expiryCounts(context.db, "items"),
    exportItems: (prefix, onDamaged) =>
      records.export(checkNamespace(prefix ?? [], "The prefix to export", 0), onDamaged),
    restoreItems: (items) => records.restore(items),
  };
}
