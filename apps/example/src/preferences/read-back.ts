import { open } from "@threadkeep/sqlite";
import { createAssistant } from "./assistant.js";

const keep = await open(process.argv[2] as string);
const assistant = createAssistant(keep);

const threads: Record<string, string[]> = {};
for (const { id } of await keep.threads.list()) threads[id] = (await assistant.recall(id)).turns;
const stored = (await keep.store.search(["users"])).map(({ namespace, value }) => [namespace.join("/"), value]);

console.log(JSON.stringify({ threads, stored: Object.fromEntries(stored) }));
await keep.close();
