import { type Scope, type Thread, ThreadkeepError, type ThreadSettings } from "@threadkeep/core";
import type { Context } from "hono";
import { HttpError } from "../http/errors.js";
import { type CheckpointFields, mergeCheckpoints } from "./fields.js";

/** Every route on a thread starts by looking it up, which is where another owner's is refused. */
export async function requireThread(scope: Scope, id: string): Promise<Thread> {
  const thread = await scope.threads.get(id);
  if (thread) return thread;
  throw new HttpError("not_found", "There is no such thread. It was never created, was deleted or has expired.");
}

/** The thread that the request's path names. */
export function threadInPath(c: Context, scope: Scope): Promise<Thread> {
  return requireThread(scope, c.req.param("thread") as string);
}

/** The thread with this id, created with `settings` if there is none. */
export async function ensureThread(scope: Scope, id: string, settings?: ThreadSettings): Promise<Thread> {
  const existing = await scope.threads.get(id);
  if (existing) return existing;
  try {
    return await scope.threads.create(id, settings);
  } catch (error) {
    const rival = error instanceof ThreadkeepError && error.code === "conflict" && (await scope.threads.get(id));
    if (rival) return rival;
    throw error;
  }
}

/** The `configurable` that addresses a checkpoint. LangGraph would take one that is not there for an empty state. */
export async function requireCheckpoint(scope: Scope, thread: Thread, fields: CheckpointFields = {}) {
  const { checkpoint_id: checkpointId, checkpoint_ns: namespace } = fields;
  if (checkpointId !== undefined && !(await scope.checkpointer.get({ threadId: thread.id, namespace, checkpointId }))) {
    throw new HttpError("not_found", "The thread has no such checkpoint. It may have been pruned.");
  }
  return { ...mergeCheckpoints(fields), thread_id: thread.id };
}
