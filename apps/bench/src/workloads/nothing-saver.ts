import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointTuple,
  type PendingWrite,
} from "@langchain/langgraph-checkpoint";

const lineOf = ({ configurable }: RunnableConfig) => `${configurable?.thread_id}/${configurable?.checkpoint_ns ?? ""}`;

/** Hands checkpoints back by reference, without copying or storing. What remains is LangGraph's own time. */
export class NothingSaver extends BaseCheckpointSaver {
  readonly #lines = new Map<string, CheckpointTuple[]>();
  readonly #depth: number;

  /** `depth` is how many checkpoints of a thread to hold on to. More than are read would only slow the collector. */
  constructor(depth: number) {
    super();
    this.#depth = depth;
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const id = config.configurable?.checkpoint_id;
    return this.#lines.get(lineOf(config))?.findLast((tuple) => !id || tuple.checkpoint.id === id);
  }

  async *list(config: RunnableConfig): AsyncGenerator<CheckpointTuple> {
    yield* this.#lines.get(lineOf(config))?.toReversed() ?? [];
  }

  async put(parent: RunnableConfig, checkpoint: Checkpoint, metadata: CheckpointMetadata): Promise<RunnableConfig> {
    const { thread_id, checkpoint_ns = "" } = parent.configurable ?? {};
    const config = { configurable: { thread_id, checkpoint_ns, checkpoint_id: checkpoint.id } };
    const line = this.#lines.get(lineOf(config)) ?? [];
    if (line.push({ config, checkpoint, metadata, pendingWrites: [] }) > this.#depth) line.shift();
    this.#lines.set(lineOf(config), line);
    return config;
  }

  async putWrites(_config: RunnableConfig, _writes: PendingWrite[], _taskId: string): Promise<void> {}

  async deleteThread(threadId: string): Promise<void> {
    this.#lines.delete(`${threadId}/`);
  }
}
