import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import { type Checkpointer, LIMITS, type Run, type RunOptions } from "@threadkeep/core";
import { capture, threadDeleted } from "@threadkeep/core/internal";

/** One invocation of a graph on one thread. */
export interface GraphRun {
  readonly run: Run;
  /** Whether the root loop has read its starting point. */
  started: boolean;
  /** Whether it found no checkpoint and has stored none since. */
  empty: boolean;
  /** That of the root loop's first read, to which LangGraph later adds the answers of a resume by interrupt id. */
  readonly configurable: LangGraphRunnableConfig["configurable"];
  /** Once set, every later write fails with it. */
  failure?: unknown;
}

/** Metadata that LangGraph adds to say where a call is, which would be wrong for the thread as a whole. */
const POSITION_KEY = /^(thread_id|task_id|checkpoint_(id|ns|map)|langgraph_.*|ls_.*|lc_versions|__.*)$/;

/** What a config says about its thread. Its `configurable` and `context` are never stored. */
export function runOptionsOf({ configurable, metadata }: LangGraphRunnableConfig): RunOptions {
  const kept = Object.entries(metadata ?? {}).filter(([key, value]) => !POSITION_KEY.test(key) && canKeep(value));
  return { ttl: configurable?.thread_ttl, metadata: Object.fromEntries(kept) };
}

/** Metadata is meant for tracing and may hold a client or a callback. That is no reason to fail a run. */
function canKeep(value: unknown): boolean {
  try {
    capture(value, { maxSize: LIMITS.metadataSize });
    return true;
  } catch {
    return false;
  }
}

/**
 * Tells which invocation a saver's call belongs to, which LangGraph does not announce. All calls of one loop carry
 * one `metadata` object, made for that loop. A subgraph has its own, but inherits the `writer` that LangGraph makes
 * for each invocation. The `signal` would not do: a graph streamed as a step of a sequence gets the caller's, or none.
 */
export class Runs {
  readonly #checkpointer: Checkpointer;
  readonly #byLoop = new WeakMap<object, Map<string, GraphRun>>();
  readonly #byWriter = new WeakMap<object, Map<string, WeakRef<GraphRun>>>();

  constructor(checkpointer: Checkpointer) {
    this.#checkpointer = checkpointer;
  }

  /** The invocation that a call is part of. Only a root loop's first read starts one. */
  find(config: LangGraphRunnableConfig, threadId: string, mayStart: boolean): GraphRun | undefined {
    const { metadata, control, writer } = config;
    if (!metadata || !control || !writer) return undefined;
    let found = this.#byLoop.get(metadata)?.get(threadId);
    if (found) return found;
    if (config.configurable?.checkpoint_ns) found = this.#byWriter.get(writer)?.get(threadId)?.deref();
    else if (mayStart) {
      const run = this.#checkpointer.run(threadId, runOptionsOf(config));
      found = { run, started: false, empty: false, configurable: config.configurable };
      const byThread = entriesOf(this.#byWriter, writer);
      // A node that passes its config to `getState` looks like a root loop, and must not take over later subgraphs.
      if (metadata.langgraph_node === undefined || !byThread.has(threadId)) byThread.set(threadId, new WeakRef(found));
    }
    if (found) entriesOf(this.#byLoop, metadata).set(threadId, found);
    return found;
  }
}

function entriesOf<Value>(maps: WeakMap<object, Map<string, Value>>, key: object): Map<string, Value> {
  const entries = maps.get(key) ?? new Map<string, Value>();
  maps.set(key, entries);
  return entries;
}

/**
 * Makes one write of an invocation. After a failure LangGraph rejects the call but lets its nodes write on, and those
 * writes would stop the thread's next run.
 */
export async function writeIn<Value>(graphRun: GraphRun, write: (run: Run) => Promise<Value>): Promise<Value> {
  if (graphRun.empty && graphRun.configurable?.__pregel_resume_map) graphRun.failure ??= threadDeleted();
  if (graphRun.failure) throw graphRun.failure;
  try {
    return await write(graphRun.run);
  } catch (error) {
    graphRun.failure ??= error;
    throw error;
  }
}
