import type { Keep, Thread } from "@threadkeep/core";
import { Failure } from "./failure.js";

export async function findThread(keep: Keep, id: string): Promise<Thread> {
  const thread = await keep.threads.get(id);
  if (!thread) throw new Failure(`There is no thread ${JSON.stringify(id)}.`);
  return thread;
}

/** Fails at an id that names no thread. One that is too damaged to read is there all the same. */
export async function requireThreads(keep: Keep, ids: readonly string[]): Promise<void> {
  for (const id of ids) await findThread(keep, id).catch((error) => error.code === "corrupt" || Promise.reject(error));
}
