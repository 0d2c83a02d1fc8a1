import type { LangGraphRunnableConfig, StateSnapshot } from "@langchain/langgraph";
import type { Thread } from "@threadkeep/core";
import type { Context } from "hono";
import { z } from "zod";
import type { Caller, Routes } from "../caller.js";
import { HttpError, isThreadkeepError } from "../http/errors.js";
import { json } from "../http/json.js";
import { flag, optional, record, servedOnly } from "../http/requests.js";
import type { Services } from "../services.js";
import { type CheckpointFields, checkpoint, mergeCheckpoints, paging } from "./fields.js";
import { requireCheckpoint, threadInPath } from "./lookups.js";

const StateQuery = z.strictObject({ subgraphs: flag, select: servedOnly() });
const StateAt = z.strictObject({
  checkpoint: optional(checkpoint),
  subgraphs: optional(z.boolean()),
  select: servedOnly(),
});
const UpdateState = z.strictObject({
  values: z.unknown().optional(),
  as_node: optional(z.string()),
  checkpoint_id: checkpoint.shape.checkpoint_id,
  checkpoint: optional(checkpoint),
});
const named = z.object({ checkpoint_id: z.string() }).transform((fields) => fields.checkpoint_id);
const History = z.strictObject({
  limit: paging.limit,
  before: optional(
    z.union(
      [z.string(), named, z.object({ configurable: named }).transform((config) => config.configurable)],
      "must be a checkpoint, its id or a config that holds its id",
    ),
  ),
  metadata: optional(record),
  checkpoint: optional(checkpoint),
  select: servedOnly(),
});

const NO_STATE: StateSnapshot = { values: {}, next: [], tasks: [], config: {} };

/**
 * The routes of `client.threads.getState`, `updateState` and `getHistory`. The embed server has its own, but they take
 * only UUIDs, fail on a BigInt, and refuse the SDK's `before` and `subgraphs`.
 */
export function stateRoutes({ requests, graphs, runs }: Services): Routes {
  /** The graph that reads a thread. One without checkpoints needs none. */
  async function readerOf(thread: Thread, caller: Caller) {
    const graph = await graphs.ofThread(thread, caller);
    if (!graph && (await caller.scope.checkpointer.get({ threadId: thread.id }))) throw graphs.unknownGraph();
    return graph;
  }

  async function getState(c: Context, caller: Caller, fields?: CheckpointFields, subgraphs?: boolean) {
    const thread = await threadInPath(c, caller.scope);
    const configurable = await requireCheckpoint(caller.scope, thread, fields);
    const graph = await readerOf(thread, caller);
    return json(describeState((await graph?.getState({ configurable }, { subgraphs })) ?? NO_STATE));
  }

  return {
    "GET /threads/:thread/state": async (c, caller) => getState(c, caller, {}, requests.query(c, StateQuery).subgraphs),

    "GET /threads/:thread/state/:checkpoint": async (c, caller) =>
      getState(c, caller, { checkpoint_id: c.req.param("checkpoint") }, requests.query(c, StateQuery).subgraphs),

    "POST /threads/:thread/state/checkpoint": async (c, caller) => {
      const { checkpoint, subgraphs } = await requests.body(c, StateAt);
      return getState(c, caller, checkpoint, subgraphs);
    },

    "POST /threads/:thread/state": async (c, caller) => {
      const { values, as_node, checkpoint_id, checkpoint } = await requests.body(c, UpdateState);
      const thread = await threadInPath(c, caller.scope);
      const configurable = await requireCheckpoint(
        caller.scope,
        thread,
        mergeCheckpoints({ checkpoint_id }, checkpoint),
      );
      const graph = await graphs.ofThread(thread, caller);
      if (!graph) throw graphs.unknownGraph();
      const config = await runs
        .hold(thread.id, () => graph.updateState({ configurable }, values, as_node))
        .catch(refuse);
      const stored = describeCheckpoint(config);
      return json({ checkpoint: stored, checkpoint_id: stored?.checkpoint_id, configurable: stored });
    },

    "POST /threads/:thread/history": async (c, caller) => {
      const { limit = 10, before, metadata: filter, checkpoint } = await requests.body(c, History);
      const thread = await threadInPath(c, caller.scope);
      const configurable = await requireCheckpoint(caller.scope, thread, checkpoint);
      const options = { limit, filter, before: before ? { configurable: { checkpoint_id: before } } : undefined };
      const graph = await readerOf(thread, caller);
      const states: unknown[] = [];
      for await (const state of graph?.getStateHistory({ configurable }, options) ?? [])
        states.push(describeState(state));
      return json(states);
    },
  };
}

/** Whatever LangGraph or a reducer throws at an update is about the values or the node that the client gave. */
function refuse(error: unknown): never {
  if (error instanceof HttpError || isThreadkeepError(error) || !(error instanceof Error)) throw error;
  throw new HttpError("invalid_input", `The graph refused the update: ${error.message}`);
}

function describeState(state: StateSnapshot): unknown {
  return {
    values: state.values,
    next: state.next,
    tasks: state.tasks.map(({ id, name, path, error, interrupts, result = null, state: inner }) => ({
      id,
      name,
      path,
      error: error == null ? null : ((error as Partial<Error>).message ?? String(error)),
      interrupts,
      result,
      checkpoint: inner && !("values" in inner) ? describeCheckpoint(inner) : null,
      state: inner && "values" in inner ? describeState(inner) : null,
    })),
    interrupts: state.tasks.flatMap((task) => task.interrupts),
    metadata: state.metadata ?? {},
    created_at: state.createdAt ?? null,
    checkpoint: state.createdAt === undefined ? null : describeCheckpoint(state.config),
    parent_checkpoint: describeCheckpoint(state.parentConfig),
  };
}

function describeCheckpoint(config: LangGraphRunnableConfig | undefined) {
  if (!config?.configurable) return null;
  const { thread_id, checkpoint_ns = "", checkpoint_id = null, checkpoint_map = null } = config.configurable;
  return { thread_id, checkpoint_ns, checkpoint_id, checkpoint_map };
}
