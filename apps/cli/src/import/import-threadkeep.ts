import { isDeepStrictEqual } from "node:util";
import type { ExportRecord, Keep, ThreadRecord } from "@threadkeep/core";
import type { Terminal } from "../terminal/terminal.js";
import { type Importer, mayHaveExpired, messageAboutData } from "./importer.js";
import type { Head } from "./official-source.js";

/** Brings in another Threadkeep database, whose rows move as they are. Resolves to its size. */
export async function importThreadkeep(source: Keep, importer: Importer, terminal: Terminal): Promise<number> {
  const { threads, items, bytes } = await source.stats();
  let done = 0;
  let open: { thread: ThreadRecord; records: ExportRecord[] } | undefined;
  for await (const record of source.export(undefined, {
    onDamaged: (problem) => importer.tally.problems.push(problem),
  })) {
    if (record.type === "thread" || record.type === "item") terminal.progress("Importing", done++, threads + items);
    if (record.type === "item") await importer.addItem(record);
    if (record.type === "thread") open = { thread: record, records: [] };
    if (!open || open.records.push(record) <= open.thread.rows) continue;
    await addThread(source, importer, open.thread, open.records);
    open = undefined;
  }
  await importer.flush();
  return bytes;
}

async function addThread(
  source: Keep,
  importer: Importer,
  thread: ThreadRecord,
  records: ExportRecord[],
): Promise<void> {
  const { id } = thread;
  const head = async (): Promise<Head | undefined> => {
    const newest = await source.checkpointer.get({ threadId: id });
    return newest ? { id: newest.id, time: new Date(thread.updatedAt).toISOString() } : undefined;
  };
  try {
    if (await importer.skips(id, { head, isAheadOf: async ({ updatedAt }) => thread.updatedAt > updatedAt.getTime() }))
      return;
  } catch (error) {
    return void importer.tally.problems.push({ threadId: id, message: messageAboutData(error) });
  }
  const readsBack = async () => {
    const stored: ExportRecord[] = [];
    for await (const record of importer.target.export({ threads: [id] })) stored.push(record);
    const [, copy, ...content] = stored;
    if (copy?.type !== "thread") return mayHaveExpired(thread);
    // If an application or a sweep has changed it already, there is nothing left to compare.
    if (!isDeepStrictEqual(copy.counters, thread.counters) || copy.updatedAt > thread.updatedAt) return true;
    return isDeepStrictEqual([copy, ...content.slice(0, -1)], records);
  };
  await importer.addThread({ id, records, readsBack });
}
