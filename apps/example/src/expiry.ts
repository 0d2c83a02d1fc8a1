import { setTimeout as sleep } from "node:timers/promises";
import { open } from "@threadkeep/sqlite";
import { check } from "./check.js";
import { createAssistant } from "./preferences/assistant.js";
import { steadyClock } from "./steady-clock.js";

const READ_EVERY_MS = 200;
const MOST_READS = 150;

export async function showExpiry(file: string): Promise<void> {
  const swept = { threads: 0, items: 0 };
  const keep = await open(file, {
    config: new URL("../langgraph.json", import.meta.url),
    clockOffset: steadyClock(),
    onSweep({ threads, items }) {
      swept.threads += threads;
      swept.items += items;
    },
  });
  const contents = async () => ({
    threads: (await keep.threads.list()).map((thread) => thread.id),
    items: (await keep.store.search(["notes"], { refreshTtl: false })).map((item) => item.key).sort(),
  });

  await createAssistant(keep).say("carol", "idle", "Hello");
  await keep.store.put(["notes"], "read", { text: "looked at all the time" });
  await keep.store.put(["notes"], "unread", { text: "never looked at" });
  check("At first there are a thread and two items", await contents(), {
    threads: ["idle"],
    items: ["read", "unread"],
  });

  for (let reads = 0; (swept.threads === 0 || swept.items === 0) && reads < MOST_READS; reads++) {
    await keep.store.get(["notes"], "read");
    await sleep(READ_EVERY_MS);
  }
  check("The idle thread and the unread item go; the item that is read stays", await contents(), {
    threads: [],
    items: ["read"],
  });
  check("The background sweeper has removed them from the file", swept, { threads: 1, items: 1 });
  await keep.close();
}
