import type { CheckOptions, CheckResult, Problem } from "@threadkeep/core";
import { checkOptions, invalidInput } from "@threadkeep/core/internal";
import type { Context, StoreEngine } from "../engine.js";
import { exportRecords } from "./export.js";
import { unknownId } from "./problems.js";

/** `keep.check`: an export that goes nowhere, and a look for what an export cannot see. */
export async function checkAll(context: Context, store: StoreEngine, options: CheckOptions): Promise<CheckResult> {
  const { onProgress } = checkOptions(options, ["onProgress"], "check");
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw invalidInput("onProgress must be a function.");
  const result: CheckResult = { threads: 0, checkpoints: 0, items: 0, problems: [] };
  const onDamaged = (problem: Problem) => result.problems.push(problem);
  for (const { thread } of await context.calls.run(() => threadsWithoutRow(context))) {
    onDamaged({ threadId: unknownId(thread), message: "Its steps are there, but its own row is missing." });
  }
  for await (const record of exportRecords(context, store, undefined, { onDamaged })) {
    if (record.type === "entry" && record.part === 0) result.checkpoints++;
    if (record.type !== "thread" && record.type !== "item") continue;
    result[record.type === "thread" ? "threads" : "items"]++;
    onProgress?.(result.threads + result.items);
  }
  return result;
}

function threadsWithoutRow({ db }: Context): Promise<{ thread: Buffer }[]> {
  const query = db.sql.kysely
    .selectFrom("entries as e")
    .leftJoin("threads as t", "t.thread", "e.thread")
    .select("e.thread")
    .distinct()
    .where("t.thread", "is", null);
  return db.query(db.sql.compile(query));
}
