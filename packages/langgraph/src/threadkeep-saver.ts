import {
  BaseCheckpointSaver,
  type CheckpointMetadata,
  type CheckpointTuple,
  type Checkpoint as GraphCheckpoint,
  type LangGraphRunnableConfig,
} from "@langchain/langgraph";
import {
  type Checkpoint,
  type CheckpointAddress,
  type Checkpointer,
  type NewWrites,
  type PendingWrite,
  type Scope,
  ThreadkeepError,
  type Threads,
  type ValueTypes,
} from "@threadkeep/core";
import { checkThreadId, threadDeleted } from "@threadkeep/core/internal";
import { configOf, toNewCheckpoint, toNewWrites, toTuple } from "./checkpoint-shape.js";
import { deserialize, isSerialized, type Serde, serialize } from "./custom-serde.js";
import { Runs, runOptionsOf, writeIn } from "./runs.js";
import { Updates } from "./updates.js";

type Config = LangGraphRunnableConfig;
type ListOptions = Parameters<BaseCheckpointSaver["list"]>[1];
type DeltaHistories = Awaited<ReturnType<BaseCheckpointSaver["getDeltaChannelHistory"]>>;

const TASKS = "__pregel_tasks";

function addressOf({ configurable }: Config): CheckpointAddress & { namespace: string } {
  return { namespace: configurable?.checkpoint_ns ?? "", checkpointId: configurable?.checkpoint_id || undefined };
}

/** A graph that a node runs at the root of another thread inherits the id of the calling thread's checkpoint. */
function namesItsStart({ configurable: { checkpoint_id, checkpoint_map, __pregel_read } = {} }: Config): boolean {
  return Boolean(checkpoint_id) && !(__pregel_read && checkpoint_map?.[""] === checkpoint_id);
}

/** LangGraph's checkpoint saver over a Threadkeep checkpointer. */
export class ThreadkeepSaver extends BaseCheckpointSaver {
  readonly #checkpointer: Checkpointer;
  readonly #threads: Threads;
  readonly #runs: Runs;
  readonly #serde: Serde | undefined;
  readonly #updates = new Updates();

  constructor(scope: Scope, types: ValueTypes, serde: Serde | undefined) {
    super(serde);
    this.#checkpointer = scope.checkpointer.withTypes(types);
    this.#threads = scope.threads;
    this.#runs = new Runs(this.#checkpointer);
    this.#serde = serde;
  }

  async getTuple(config: Config): Promise<CheckpointTuple | undefined> {
    if (config.configurable?.thread_id === undefined) return undefined;
    const threadId = checkThreadId(config.configurable.thread_id);
    const address = addressOf(config);
    const graphRun = this.#runs.find(config, threadId, true);
    const checkpoint = await (graphRun?.run.get(address) ?? this.#checkpointer.get({ threadId, ...address }));
    if (graphRun && !graphRun.started) {
      graphRun.started = true;
      graphRun.empty = checkpoint === null;
      // LangGraph would carry on from an empty state, and bury the conversation under it.
      if (!checkpoint && namesItsStart(config)) throw await this.#missingStart(threadId);
    }
    if (!checkpoint && !graphRun && address.checkpointId !== undefined) {
      this.#updates.noteMiss(threadId, address.namespace, address.checkpointId);
    }
    if (!checkpoint) return undefined;
    if (!graphRun && address.checkpointId === undefined) this.#updates.noteRead(checkpoint);
    return this.#tuple(checkpoint);
  }

  async *list(config: Config, { limit, before, filter }: ListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const checkpoints = this.#checkpointer.list({
      ...(thread_id !== undefined && { threadId: thread_id }),
      namespace: checkpoint_ns ?? undefined,
      checkpointId: checkpoint_id || undefined,
      before: before?.configurable?.checkpoint_id || undefined,
      filter: filter ?? undefined,
      limit: limit ?? undefined,
    });
    for await (const checkpoint of checkpoints) yield await this.#tuple(checkpoint);
  }

  async put(
    config: Config,
    checkpoint: GraphCheckpoint,
    metadata: CheckpointMetadata,
    newVersions: GraphCheckpoint["channel_versions"] = checkpoint.channel_versions,
  ): Promise<Config> {
    const threadId = checkThreadId(config.configurable?.thread_id);
    const { namespace, checkpointId } = addressOf(config);
    const input = toNewCheckpoint(namespace, checkpointId ?? null, checkpoint, metadata, newVersions);
    if (this.#serde) {
      const names = Object.keys(input.values);
      const values = await serialize(this.#serde, Object.values(input.values));
      input.values = Object.fromEntries(names.map((name, at) => [name, values[at]]));
    }
    const graphRun = this.#runs.find(config, threadId, false);
    if (graphRun) {
      const stored = writeIn(graphRun, (run) => run.put(input));
      graphRun.empty = false;
      return configOf(threadId, namespace, await stored);
    }
    if (this.#updates.followsMiss(threadId, input)) {
      const parent = await this.#checkpointer.get({ threadId, namespace, checkpointId });
      if (!parent) throw await this.#missingStart(threadId);
    }
    const options = { ...runOptionsOf(config), ...this.#updates.optionsFor(config, threadId, input, metadata) };
    return configOf(threadId, namespace, await this.#checkpointer.put({ threadId, ...input }, options));
  }

  async putWrites(config: Config, writes: [string, unknown][], taskId: string, taskPath = ""): Promise<void> {
    const threadId = checkThreadId(config.configurable?.thread_id);
    const { namespace, checkpointId = "" } = addressOf(config);
    const graphRun = this.#runs.find(config, threadId, false);
    if (graphRun?.empty && namespace === "" && writes.some(([channel]) => channel === "__resume__")) {
      graphRun.failure ??= threadDeleted();
    }
    const input = { namespace, checkpointId, taskId, taskPath, ...toNewWrites(writes) };
    if (this.#serde) {
      const values = await serialize(
        this.#serde,
        writes.map(([, value]) => value),
      );
      input.writes = input.writes.map((write, at) => ({ ...write, value: values[at] }));
    }
    if (graphRun) return writeIn(graphRun, (run) => run.putWrites(input));
    const store = (alone: NewWrites) => this.#checkpointer.putWrites({ threadId, ...alone }, runOptionsOf(config));
    if (!this.#updates.hold(config, threadId, input, store)) await store(input);
  }

  deleteThread(threadId: string): Promise<void> {
    return this.#threads.delete(threadId);
  }

  override async getDeltaChannelHistory({
    config,
    channels,
  }: {
    config: Config;
    channels: string[];
  }): Promise<DeltaHistories> {
    if (channels.length === 0) return {};
    const ref = { threadId: config.configurable?.thread_id, ...addressOf(config) };
    const histories: [string, DeltaHistories[string]][] = [];
    for (const [channel, history] of await this.#checkpointer.channelHistory(ref, channels)) {
      await this.#deserializeWrites(history.writes);
      const writes = history.writes.map(({ taskId, value }): [string, string, unknown] => [taskId, channel, value]);
      histories.push([
        channel,
        "seed" in history ? { seed: await deserialize(this.#serde, history.seed), writes } : { writes },
      ]);
    }
    return Object.fromEntries(histories);
  }

  async #missingStart(threadId: string): Promise<ThreadkeepError> {
    if (!(await this.#threads.get(threadId))) return threadDeleted();
    const message =
      "checkpoint_id names no checkpoint of this thread. It may have been trimmed: take one from the history.";
    return new ThreadkeepError("invalid_input", message);
  }

  async #tuple(stored: Checkpoint): Promise<CheckpointTuple> {
    for (const [channel, value] of Object.entries(stored.values)) {
      if (isSerialized(value)) stored.values[channel] = await deserialize(this.#serde, value);
    }
    await this.#deserializeWrites(stored.writes);
    const tuple = toTuple(stored);
    if (tuple.checkpoint.v < 4 && stored.parentId !== null) await this.#addPendingSends(tuple.checkpoint, stored);
    return tuple;
  }

  async #deserializeWrites(writes: PendingWrite[]): Promise<void> {
    for (const write of writes)
      if (isSerialized(write.value)) write.value = await deserialize(this.#serde, write.value);
  }

  /** Before its format 4, LangGraph kept a checkpoint's `Send`s as writes of its parent. */
  async #addPendingSends(checkpoint: GraphCheckpoint, { threadId, namespace, parentId }: Checkpoint): Promise<void> {
    const parent = await this.#checkpointer.get({ threadId, namespace, checkpointId: parentId as string });
    const sends = parent?.writes.filter(({ channel }) => channel === TASKS) ?? [];
    if (sends.length === 0) return;
    await this.#deserializeWrites(sends);
    const versions = Object.values(checkpoint.channel_versions);
    checkpoint.channel_values[TASKS] = sends.map(({ value }) => value);
    checkpoint.channel_versions[TASKS] = Math.max(1, ...versions.map(Number).filter(Number.isFinite));
  }
}
