import { v5, validate } from "@langchain/core/utils/uuid";
import type { CheckpointMetadata } from "@langchain/langgraph";
import type { Checkpoint, NewCheckpoint, NewWrites, PutCheckpointOptions } from "@threadkeep/core";

/** Reads that an update may follow. One that is forgotten only has its writes stored ahead of its checkpoint. */
const REMEMBERED_READS = 1024;
/** An update's checkpoint follows its writes at once. If none comes, they were no update's, and are stored alone. */
const HOLD_MS = 5000;

/**
 * Makes `updateState` all or nothing. It is no run: it reads a checkpoint, adds writes to it, and puts a child.
 * Stored ahead of a child that then loses a race, those writes would be replayed into the winner's `DeltaChannel`,
 * or bring a deleted thread back. So they are held, and committed with the child.
 */
export class Updates {
  readonly #read = new Set<string>();
  readonly #missed = new Set<string>();
  /** By the `parents` object of a checkpoint's metadata, which `updateState` passes on to `put`. */
  readonly #readAsNewest = new WeakMap<object, string>();
  /** By the config object, which is the same for an update's writes and its `put`. */
  readonly #held = new WeakMap<object, { writes: NewWrites[]; timer: NodeJS.Timeout }>();

  /** Notes the newest checkpoint of a namespace, read outside any run. */
  noteRead({ threadId, namespace, id, metadata: { parents } }: Checkpoint): void {
    const key = keyOf(threadId, namespace, id);
    remember(this.#read, key);
    if (typeof parents === "object" && parents !== null) this.#readAsNewest.set(parents, key);
  }

  /** Notes a checkpoint that was asked for by id, outside any run, and is not there. */
  noteMiss(threadId: string, namespace: string, id: string): void {
    remember(this.#missed, keyOf(threadId, namespace, id));
  }

  /** Whether a checkpoint is an update of one that was not found, which LangGraph takes for an empty state. */
  followsMiss(threadId: string, { namespace, parentId, metadata }: NewCheckpoint): boolean {
    const isUpdate = metadata?.source === "update" || metadata?.source === "input";
    return isUpdate && this.#missed.has(keyOf(threadId, namespace, parentId));
  }

  /** Takes writes if they are an update's, and says so. */
  hold(config: object, threadId: string, input: NewWrites, storeAlone: (writes: NewWrites) => Promise<void>): boolean {
    const { namespace, checkpointId, taskId, taskPath } = input;
    if (!this.#read.has(keyOf(threadId, namespace, checkpointId))) return false;
    const asInput = taskPath === "" && validate(checkpointId) && taskId === v5("__input__", checkpointId);
    if (!asInput && !taskPath?.startsWith("~__interrupt__, ")) return false;
    const release = (): void => {
      for (const writes of this.#take(config) ?? []) storeAlone(writes).catch((error) => process.emitWarning(error));
    };
    const held = this.#held.get(config) ?? { writes: [], timer: setTimeout(release, HOLD_MS) };
    held.writes.push(input);
    this.#held.set(config, held);
    return true;
  }

  /** What a put outside any run must check and bring along, if it is an update's. */
  optionsFor(
    config: object,
    threadId: string,
    input: NewCheckpoint,
    metadata: CheckpointMetadata,
  ): PutCheckpointOptions {
    const { namespace, id, parentId, replayed = [] } = input;
    const parentWrites = this.#take(config)?.map(({ namespace: _, checkpointId: __, ...writes }) => writes);
    const followsNewest = this.#readAsNewest.get(metadata?.parents) === keyOf(threadId, namespace, parentId);
    // An update of a named checkpoint may fork, unless its writes would be replayed into its sibling.
    const mustBeOnlyChild = followsNewest || (parentWrites !== undefined && replayed.length > 0);
    return { parentWrites, ifLatest: mustBeOnlyChild && id !== parentId ? parentId : undefined };
  }

  #take(config: object): NewWrites[] | undefined {
    const held = this.#held.get(config);
    this.#held.delete(config);
    clearTimeout(held?.timer);
    return held?.writes;
  }
}

function remember(keys: Set<string>, key: string): void {
  keys.delete(key);
  keys.add(key);
  if (keys.size > REMEMBERED_READS) keys.delete(keys.values().next().value as string);
}

function keyOf(...names: unknown[]): string {
  return JSON.stringify(names);
}
