import type { ErrorCode, TtlStrategy } from "@threadkeep/core";

/** Who makes a call: one of the instances, as an owner or, with `null`, unrestricted. */
export interface Caller {
  instance: number;
  owner: string | null;
}

/** One call. A `run` is a slot that holds a live run from `start` until the next `start`. */
export type Action =
  | { type: "start"; run: number; by: Caller; thread: string; from: string | undefined; ttl: number | undefined }
  | { type: "put"; run: number; id: string; list: string[] }
  | { type: "write"; run: number; id: string }
  | { type: "update"; by: Caller; thread: string; ttl: number | null; strategy: TtlStrategy }
  | { type: "prune"; by: Caller; thread: string; keep: number }
  | { type: "copy"; by: Caller; thread: string; to: string; id: string }
  | { type: "delete"; by: Caller; thread: string }
  | { type: "count"; by: Caller; owner: string; ttl: number | undefined }
  | { type: "erase"; by: Caller; owner: string }
  | { type: "sweep"; by: Caller }
  | { type: "advance"; minutes: number };

/** A checkpoint as readers see it. `writes` holds task ids, in order. */
export interface Step {
  id: string;
  parentId: string | null;
  list: string[];
  writes: string[];
}

/** Everything that has not expired. */
export interface View {
  /** By id, with their checkpoints newest first. */
  threads: Record<string, { owner: string | null; expires: boolean; steps: Step[] }>;
  /** Each owner's one item. */
  counters: Record<string, number>;
}

interface Timed {
  ttl: number | null;
  expiresAt: number | null;
}

interface Counter extends Timed {
  count: number;
}

interface Thread extends Timed {
  /** Tells a thread from a deleted one with the same id. */
  birth: string;
  owner: string | null;
  strategy: TtlStrategy;
  steps: Step[];
}

interface Run {
  thread: string;
  owner: string | null;
  ttl: number | undefined;
  birth: string | undefined;
  parentId: string | null;
  isFork: boolean;
  overtaken: boolean;
  failure: ErrorCode | undefined;
}

/** The contract, as plain data that can be cloned. */
export interface Model {
  now: number;
  defaultTtl: number;
  threads: Record<string, Thread>;
  counters: Record<string, Counter>;
  runs: Record<number, Run>;
}

/** What a call gives: `"ok"`, an error's code, or what it read or counted. */
export type Outcome = ErrorCode | "ok" | number | null | string[];

function isDue(model: Model, { expiresAt }: Timed): boolean {
  return expiresAt !== null && expiresAt <= model.now;
}

function live(model: Model, id: string): Thread | undefined {
  const thread = model.threads[id];
  return thread && !(thread.strategy === "delete" && isDue(model, thread)) ? thread : undefined;
}

function restartTimer(model: Model, timed: Timed): void {
  timed.expiresAt = timed.ttl === null ? null : model.now + timed.ttl;
}

function isForbidden(thread: Thread | undefined, owner: string | null): boolean {
  return thread !== undefined && owner !== null && thread.owner !== owner;
}

function failureOf(run: Run, thread: Thread | undefined): ErrorCode | undefined {
  if (run.birth === undefined) return thread && (isForbidden(thread, run.owner) ? "forbidden" : "conflict");
  if (run.birth !== thread?.birth) return "thread_deleted";
  return run.overtaken ? "conflict" : undefined;
}

function write(model: Model, run: Run, action: Action & { type: "put" | "write" }): Outcome {
  let thread = live(model, run.thread);
  run.failure ??= failureOf(run, thread);
  if (run.failure) return run.failure;
  thread ??= {
    birth: action.id,
    owner: run.owner,
    ttl: model.defaultTtl,
    strategy: "delete",
    expiresAt: null,
    steps: [],
  };
  model.threads[run.thread] = thread;
  run.birth = thread.birth;
  // Only the first write sets it, so that a later `update` stands.
  thread.ttl = run.ttl ?? thread.ttl;
  run.ttl = undefined;
  restartTimer(model, thread);
  for (const other of Object.values(model.runs)) {
    const sameThread = other !== run && other.thread === run.thread && other.birth === run.birth;
    if (sameThread && !(other.isFork && run.isFork)) other.overtaken = true;
  }
  if (action.type === "put") {
    thread.steps.unshift({ id: action.id, parentId: run.parentId, list: action.list, writes: [] });
    run.parentId = action.id;
  } else {
    thread.steps.find(({ id }) => id === run.parentId)?.writes.push(action.id);
  }
  return "ok";
}

function onThread(model: Model, action: Extract<Action, { thread: string }>): Outcome {
  const thread = live(model, action.thread);
  if (action.type === "start") delete model.runs[action.run];
  if (isForbidden(thread, action.by.owner)) return "forbidden";
  switch (action.type) {
    case "start": {
      const step = thread?.steps.find(({ id }) => action.from === undefined || id === action.from);
      if (action.from !== undefined && !step) return null;
      model.runs[action.run] = {
        thread: action.thread,
        owner: action.by.owner,
        ttl: action.ttl,
        birth: thread?.birth,
        parentId: step?.id ?? null,
        isFork: step !== thread?.steps[0],
        overtaken: false,
        failure: undefined,
      };
      return step?.list ?? null;
    }
    case "update":
      if (!thread) return "thread_deleted";
      restartTimer(model, Object.assign(thread, { ttl: action.ttl, strategy: action.strategy }));
      return "ok";
    case "prune":
      return thread?.steps.splice(action.keep).length ?? 0;
    case "copy": {
      const target = live(model, action.to);
      if (!thread) return "thread_deleted";
      if (target) return isForbidden(target, action.by.owner) ? "forbidden" : "conflict";
      const copy = { ...structuredClone(thread), birth: action.id };
      restartTimer(model, copy);
      model.threads[action.to] = copy;
      return "ok";
    }
    case "delete":
      delete model.threads[action.thread];
      return "ok";
  }
}

function count(model: Model, { by, owner, ttl }: Extract<Action, { type: "count" }>): Outcome {
  if (by.owner !== null && by.owner !== owner) return "forbidden";
  const stored = model.counters[owner];
  const counter = stored && !isDue(model, stored) ? stored : { count: 0, ttl: null, expiresAt: null };
  model.counters[owner] = counter;
  counter.ttl = ttl ?? counter.ttl;
  restartTimer(model, counter);
  return ++counter.count;
}

/** Changes the model as the call should change the database, and says what the call should give. */
export function apply(model: Model, action: Action): Outcome {
  if ("thread" in action) return onThread(model, action);
  if ("run" in action) {
    const run = model.runs[action.run];
    return run ? write(model, run, action) : null;
  }
  if (action.type === "count") return count(model, action);
  if (action.type === "erase") delete model.counters[action.owner];
  if (action.type === "advance") model.now += action.minutes;
  for (const [id, thread] of Object.entries(model.threads)) {
    if (action.type === "erase" && thread.owner === action.owner) delete model.threads[id];
    if (action.type !== "sweep" || !isDue(model, thread)) continue;
    if (thread.strategy === "delete") delete model.threads[id];
    else Object.assign(thread, { expiresAt: null, steps: thread.steps.slice(0, 1) });
  }
  return "ok";
}

/** What a reader should see. */
export function viewOf(model: Model): View {
  const view: View = { threads: {}, counters: {} };
  for (const [owner, counter] of Object.entries(model.counters)) {
    if (!isDue(model, counter)) view.counters[owner] = counter.count;
  }
  for (const id of Object.keys(model.threads)) {
    const thread = live(model, id);
    if (thread) view.threads[id] = { owner: thread.owner, expires: thread.expiresAt !== null, steps: thread.steps };
  }
  return view;
}
