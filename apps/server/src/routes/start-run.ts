import { randomUUID } from "node:crypto";
import type { Context } from "hono";
import type { Caller } from "../caller.js";
import { type Execute, embeddedRun, type RunConfig } from "../graphs/embed-server.js";
import { type Graph, withUser } from "../graphs/graphs.js";
import { explain, HttpError, isThreadkeepError } from "../http/errors.js";
import { toJsonValue } from "../http/json.js";
import type { Services } from "../services.js";
import { mergeCheckpoints } from "./fields.js";
import { ensureThread, requireCheckpoint, requireThread } from "./lookups.js";
import type { RunRequest } from "./run-request.js";

/** A run without a thread gets one for its duration. If the process dies first, the sweeper removes it after a day. */
const TEMPORARY_THREAD = { ttl: 24 * 60, strategy: "delete" } as const;

/** A run under way. It holds its thread until `events` has been read to the end. */
export interface StartedRun {
  location: string;
  events: AsyncIterable<Uint8Array>;
  /** What ended the run, in words that a client may read. */
  failure(): Error | undefined;
}

/** Checks a run against its thread and graph, and has the embed server drive it through `execute`. */
export async function startRun(
  c: Context,
  request: RunRequest,
  caller: Caller,
  { graphs, runs, onError }: Services,
  execute: (graph: Graph, input: unknown, config: RunConfig) => AsyncIterable<unknown>,
): Promise<StartedRun> {
  const { scope } = caller;
  const { assistant_id: name, input, command, context, checkpoint_during, strict_resume } = request;
  const { checkpoint_id, checkpoint_ns, checkpoint_map, ...given } = request.config?.configurable ?? {};
  const pathId = c.req.param("thread");
  const threadId = pathId ?? randomUUID();
  const isTemporary = pathId === undefined && request.on_completion !== "keep";
  const durability = request.durability ?? (checkpoint_during === false || isTemporary ? "exit" : undefined);
  const identity = { thread_id: threadId, graph_id: name, assistant_id: name };
  // Refuses what is nested too deeply to be handed on.
  toJsonValue(request);

  const graph = await graphs.named(name, caller, {
    configurable: { ...given, ...identity },
    context: context as never,
  });
  const from = mergeCheckpoints(
    { checkpoint_id, checkpoint_ns, checkpoint_map },
    { checkpoint_id: request.checkpoint_id },
    request.checkpoint,
  );
  const mayCreate = from.checkpoint_id === undefined && (pathId === undefined || request.if_not_exists === "create");
  const thread = mayCreate
    ? await ensureThread(scope, threadId, isTemporary ? TEMPORARY_THREAD : {})
    : await requireThread(scope, threadId);
  const address = await requireCheckpoint(scope, thread, from);

  let failure: Error | undefined;
  const { stream_mode, stream_subgraphs, interrupt_before, interrupt_after } = request;
  const config = { ...request.config, configurable: undefined };
  const body = { input, command, context, config, stream_mode, stream_subgraphs, interrupt_before, interrupt_after };

  return new Promise((resolve, reject) => {
    const held = runs.hold(threadId, async (cancel) => {
      const { signal } = cancel;
      if (request.on_disconnect === "cancel") abortWith(c.req.raw.signal, cancel);
      let release = () => {};
      const executed = new Promise<void>((done) => {
        release = done;
      });

      const run: Execute = async function* (input, config) {
        // The binding stores this metadata with the run's first write, which is how a thread learns its graph_id.
        const ids = { ...identity, run_id: config.runId };
        const configurable = { ...given, ...address, ...ids, ...(strict_resume && { __pregel_strict_resume: true }) };
        const own = withUser({ configurable, metadata: { ...request.metadata, ...ids }, signal }, caller);
        try {
          yield* execute(graph, input, { ...config, ...own, durability } as RunConfig);
        } catch (error) {
          failure = readable(error, signal, onError);
          throw failure;
        } finally {
          if (isTemporary) await scope.threads.delete(threadId).catch(onError);
          // The thread is free before the client hears that the run has ended.
          release();
          await held;
        }
      };
      // The embed server may also fail before it reaches the graph.
      const { runId, events } = await embeddedRun(body, run, release);
      resolve({ location: `/threads/${encodeURIComponent(threadId)}/runs/${runId}`, events, failure: () => failure });
      await executed;
    });
    held.catch(reject);
  });
}

/** Not `AbortSignal.any`: Node keeps its result in memory for as long as it has a listener and is not aborted. */
function abortWith(signal: AbortSignal, controller: AbortController): void {
  if (signal.aborted) controller.abort();
  else signal.addEventListener("abort", () => controller.abort(), { once: true });
}

/** What a node throws is the app's own word to its client, as on the LangGraph platform. It is logged as well. */
function readable(error: unknown, signal: AbortSignal, onError: Services["onError"]): Error {
  if (signal.aborted)
    return new HttpError("closed", "The run was cancelled. Run again with null input to continue it.");
  if (isThreadkeepError(error) || !(error instanceof Error)) return explain(error, onError);
  onError(error);
  return error;
}
