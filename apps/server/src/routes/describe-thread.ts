import type { Thread } from "@threadkeep/core";
import type { Caller } from "../caller.js";
import type { Services } from "../services.js";

export const STATUSES = ["idle", "busy", "interrupted", "error"] as const;

/** A thread in the SDK's shape. */
export type ThreadDescription = ReturnType<typeof describeNewThread>;

/** A thread as it is before its first checkpoint. Its own fields are right for any thread, and need no state. */
export function describeNewThread(thread: Thread) {
  return {
    thread_id: thread.id,
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
    expires_at: thread.expiresAt,
    metadata: thread.metadata,
    state_updated_at: thread.createdAt,
    status: "idle" as (typeof STATUSES)[number],
    values: null as unknown,
    interrupts: {} as Record<string, unknown[]>,
  };
}

/** A thread with its newest state. */
export async function describeThread(thread: Thread, caller: Caller, services: Services): Promise<ThreadDescription> {
  const description = describeNewThread(thread);
  // Asked first: a run that ends during the read would otherwise pass off one of its steps as an interrupt.
  const wasBusy = services.runs.has(thread.id);
  const { values, createdAt, next, tasks } = await readState(thread, caller, services);
  if (createdAt !== undefined) Object.assign(description, { values, state_updated_at: new Date(createdAt) });
  for (const { id, interrupts } of tasks) if (interrupts.length > 0) description.interrupts[id] = interrupts;

  if (wasBusy || services.runs.has(thread.id)) description.status = "busy";
  else if (tasks.some((task) => task.error != null)) description.status = "error";
  else if (next.length > 0 || tasks.some((task) => task.interrupts.length > 0)) description.status = "interrupted";
  return description;
}

async function readState(thread: Thread, caller: Caller, { graphs }: Services) {
  const graph = await graphs.ofThread(thread, caller);
  if (graph) return graph.getState({ configurable: { thread_id: thread.id } });
  // Only its graph can turn a thread's channels into values, but the stored writes still tell how its tasks ended.
  const writes = (await caller.scope.checkpointer.get({ threadId: thread.id }))?.writes ?? [];
  const tasks = writes.map(({ taskId, channel, value }) => ({
    id: taskId,
    error: channel === "__error__" ? value : null,
    interrupts: channel === "__interrupt__" ? [value].flat() : [],
  }));
  return { values: null, createdAt: undefined, next: [], tasks };
}
