import { importOptional } from "../optional-packages.js";
import { counted } from "../terminal/format.js";
import type { Terminal } from "../terminal/terminal.js";
import { type Importer, messageAboutData } from "./importer.js";
import type { OfficialSource } from "./official-source.js";

/** Brings in the threads and items of the official packages. */
export async function importOfficial(
  source: OfficialSource,
  importer: Importer,
  terminal: Terminal,
  keepsIds: boolean,
): Promise<void> {
  if (source.threadCount > 0) await importThreads(source, importer, terminal, keepsIds);
  let done = 0;
  for await (const item of source.items()) {
    terminal.progress("Importing items", done++, source.itemCount);
    if ("message" in item) importer.tally.problems.push(item);
    else await importer.addItem(item);
  }
  await importer.flush();
}

async function importThreads(source: OfficialSource, importer: Importer, terminal: Terminal, keepsIds: boolean) {
  // Nothing else in the command line needs LangChain.
  await importOptional("@langchain/core/messages", "@langchain/core");
  await importOptional("@langchain/langgraph");
  const { convertThread, sourceThread } = await import("./official-threads.js");
  let done = 0;
  let renamed = 0;
  let checkpoints = 0;
  const showProgress = () =>
    terminal.progress(`Importing threads (${checkpoints} checkpoints)`, done, source.threadCount);
  for await (const sourceId of source.threadIds()) {
    const id = (!keepsIds && source.originalId?.(sourceId)) || sourceId;
    if (id !== sourceId) renamed++;
    const convert = async () => {
      if (await importer.skips(id, sourceThread(source, sourceId, importer.target))) return undefined;
      return convertThread(source, sourceId, id, importer.target, () => {
        checkpoints++;
        showProgress();
      });
    };
    const thread = await convert().catch((error) => {
      importer.tally.problems.push({ threadId: id, message: messageAboutData(error) });
    });
    if (thread) await importer.addThread(thread);
    done++;
    showProgress();
  }
  if (renamed === 0) return;
  terminal.note(
    `note: ${counted(renamed, "thread id")} of the form "42.0", which is how SqliteSaver stores the number 42, ` +
      'became "42". If your ids really are such strings, import with --keep-ids.',
  );
}
