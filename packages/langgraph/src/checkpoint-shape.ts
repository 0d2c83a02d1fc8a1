import type { CheckpointMetadata, CheckpointTuple, Checkpoint as GraphCheckpoint } from "@langchain/langgraph";
import type { Checkpoint, NewCheckpoint, NewWrites } from "@threadkeep/core";
import { type FlatVersions, flattenVersions, unflattenVersions } from "./versions.js";

/** Channels whose writes take a fixed index, so that a task's latest error, interrupt or answer replaces the last. */
const SPECIAL_INDEXES = new Map([
  ["__error__", -1],
  ["__scheduled__", -2],
  ["__interrupt__", -3],
  ["__resume__", -4],
]);

/** LangGraph's own channels, which are empty because they were consumed. */
const CONSUMED_CHANNEL = /^(__(start__|pregel_)|branch:|join:|start:)/;

/** A LangGraph checkpoint in Threadkeep's terms. */
export function toNewCheckpoint(
  namespace: string,
  parentId: string | null,
  { id, channel_values, channel_versions: versions = {}, versions_seen, ...rest }: GraphCheckpoint,
  metadata: CheckpointMetadata,
  newVersions: Readonly<Record<string, unknown>>,
): NewCheckpoint {
  let values = channel_values ?? {};
  // A first checkpoint has nothing to carry over, so a value that it does not call new was never written.
  // A copy is the exception: it calls nothing new.
  if (parentId === null && metadata?.source !== "fork") {
    values = Object.fromEntries(Object.entries(values).filter(([name]) => name in newVersions || !(name in versions)));
  }
  const replayed = Object.keys({ ...versions, ...metadata?.counters_since_delta_snapshot }).filter(
    (name) => !Object.hasOwn(values, name) && !CONSUMED_CHANNEL.test(name),
  );
  const rootId = namespace === "" ? undefined : metadata?.parents?.[""];
  // Only a subgraph compiled with `checkpointer: true` has no task id in its namespace.
  const origin = rootId ? { rootId, lasting: !namespace.includes(":") } : undefined;
  const extra = { ...rest, versions: flattenVersions({ channel_versions: versions, versions_seen }) };
  return { namespace, id, parentId, values, metadata, extra, replayed, origin };
}

/** A task's writes in Threadkeep's terms. */
export function toNewWrites(
  writes: readonly (readonly [string, unknown])[],
): Required<Pick<NewWrites, "writes" | "replace">> {
  return {
    writes: writes.map(([channel, value], at) => ({ channel, value, index: SPECIAL_INDEXES.get(channel) ?? at })),
    replace: writes.every(([channel]) => SPECIAL_INDEXES.has(channel)),
  };
}

/** The config that names a checkpoint. */
export function configOf(thread_id: string, checkpoint_ns: string, checkpoint_id: string): CheckpointTuple["config"] {
  return { configurable: { thread_id, checkpoint_ns, checkpoint_id } };
}

/** A stored checkpoint in LangGraph's terms. One that another runtime wrote has no versions. */
export function toTuple({
  threadId,
  namespace,
  id,
  parentId,
  values,
  metadata,
  extra,
  writes,
}: Checkpoint): CheckpointTuple {
  const { versions, ...rest } = (extra ?? {}) as { versions?: FlatVersions };
  return {
    config: configOf(threadId, namespace, id),
    checkpoint: { v: 4, id, ts: "", ...rest, channel_values: values, ...unflattenVersions(versions) },
    metadata: metadata as CheckpointMetadata,
    parentConfig: parentId === null ? undefined : configOf(threadId, namespace, parentId),
    pendingWrites: writes.map(({ taskId, channel, value }) => [taskId, channel, value]),
  };
}
