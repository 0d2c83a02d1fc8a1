import type { ExportRecord, ExportSelection, TransferOptions } from "@threadkeep/core";
import { checkOptions, invalidInput } from "@threadkeep/core/internal";
import type { Context, StoreEngine } from "../engine.js";
import { keyOf } from "../keys.js";
import { checkShare } from "../share.js";
import { type ThreadRow, threadName } from "../threads/thread-row.js";
import { damageHandlerOf, unknownId } from "./problems.js";
import { EXPORT_FORMAT, toRecords } from "./records.js";
import { readStoredThreads, type ThreadChoice } from "./stored-thread.js";
import { problemOf } from "./thread-check.js";

/** `keep.export`. It reads the database itself, never what the process remembers of it. */
export async function* exportRecords(
  context: Context,
  store: StoreEngine,
  selection: ExportSelection | undefined,
  options: TransferOptions,
): AsyncGenerator<ExportRecord> {
  const { choice, namespace } = await context.calls.run(async () => checkSelection(selection));
  const onDamaged = damageHandlerOf(options, "export");
  const counts = { threads: 0, items: 0 };
  yield { type: "start", format: EXPORT_FORMAT };
  for await (const stored of readStoredThreads(context, choice)) {
    // Better to learn now than when the export is the only copy.
    const message = problemOf(stored);
    if (message) {
      onDamaged({ threadId: idOf(stored.row), message });
      continue;
    }
    yield* toRecords(stored);
    counts.threads++;
  }
  for await (const item of selection === undefined || namespace ? store.exportItems(namespace, onDamaged) : []) {
    yield { type: "item", ...item };
    counts.items++;
  }
  yield { type: "end", ...counts };
}

function checkSelection(selection: ExportSelection | undefined): { choice: ThreadChoice } & ExportSelection {
  if (selection === undefined) return { choice: "all" };
  const { threads = [], ...share } = checkOptions(selection, ["owner", "threads", "namespace"], "export");
  const { owner, namespace } = checkShare(share, "export");
  if (Object.keys(selection).length === 0) throw invalidInput("To export everything, call export with no argument.");
  if ("threads" in selection && (owner !== undefined || !Array.isArray(selection.threads))) {
    throw invalidInput("export takes an owner or an array of thread ids, not both.");
  }
  if (owner !== undefined) return { choice: { ownerKey: keyOf(owner) }, namespace };
  const keys = new Map(Array.from(threads, threadName).map(({ id, key }) => [id, key]));
  return { choice: { keys: [...keys.values()] }, namespace };
}

function idOf({ id, thread }: ThreadRow): string {
  try {
    return String(JSON.parse(id));
  } catch {
    return unknownId(thread);
  }
}
