import type { Keep, ListCheckpointsOptions, RunOptions, Scope, ThreadId } from "@threadkeep/core";
import { collect } from "./assertions.js";

/** The state that {@link say} keeps. */
export interface Chat {
  turns: string[];
}

/** Appends each text to a thread in a run of its own. A checkpoint's id is its text. */
export async function say(scope: Scope, threadId: ThreadId, texts: readonly string[], options?: RunOptions) {
  for (const text of texts) {
    const run = scope.checkpointer.run(threadId, options);
    const last = await run.get<Chat>();
    await run.put({ id: text, values: { turns: [...(last?.values.turns ?? []), text] } });
  }
}

/** What a thread's newest checkpoint holds, or `undefined` without one. */
export async function turnsOf(scope: Scope, threadId: ThreadId): Promise<string[] | undefined> {
  return (await scope.checkpointer.get<Chat>({ threadId }))?.values.turns;
}

/** The ids of the checkpoints that `list` yields. */
export async function listed(scope: Scope, options: ListCheckpointsOptions): Promise<string[]> {
  return (await collect(scope.checkpointer.list(options))).map(({ id }) => id);
}

/** The ids of the threads that a scope lists. */
export async function threadIds(scope: Scope): Promise<string[]> {
  return (await scope.threads.list({ limit: 10_000 })).map(({ id }) => id);
}

/** Characters of content that a thread stores. */
export async function sizeOf(keep: Keep, threadId: string): Promise<number> {
  return (await keep.stats()).largestThreads.find(({ id }) => id === threadId)?.size ?? Number.NaN;
}

/** Names that careless storage merges, truncates, rejects or reads as a pattern. */
export const AWKWARD_NAMES = [
  "a",
  "A",
  "a ",
  "á",
  "a\u0301",
  "a\0",
  "a\0b",
  "\ud800",
  "\udc00",
  "\ufffd",
  "user_1",
  "userX1",
  "100%",
  "1",
  "1.0",
  "한국어",
  "🧵",
  "🪡",
  "__proto__",
  "a'; drop table x; --",
  '\\"$1?',
];
