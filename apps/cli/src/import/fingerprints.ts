import { hash } from "node:crypto";
import type { CheckpointTuple } from "@langchain/langgraph";
import { LIMITS, type ValueTypes } from "@threadkeep/core";
import { type Branch, capture, type Tree } from "@threadkeep/core/internal";
import type { SourceCheckpoint } from "./official-source.js";

type Tuple = Pick<CheckpointTuple, "checkpoint"> & { metadata?: unknown; pendingWrites?: unknown[] };

/** A text longer than this is replaced by its hash. */
const SHORT = 64;

/** Hashes one thread's checkpoints, so that they can be compared later without being kept. */
export class Fingerprints {
  readonly #types: ValueTypes;
  /** What a checkpoint shares with the one before is the same tree, and is not hashed again. */
  readonly #previous = new Map<string, Tree>();
  readonly #digests = new WeakMap<Branch, string>();

  constructor(types: ValueTypes) {
    this.#types = types;
  }

  ofSource({ namespace, parentId, checkpoint, metadata, writes }: SourceCheckpoint): string {
    const pendingWrites = writes.map(({ taskId, channel, value }) => [taskId, channel, value]);
    return this.#of(namespace, parentId, { checkpoint, metadata, pendingWrites });
  }

  ofTuple(tuple: CheckpointTuple): string {
    const parentId = tuple.parentConfig?.configurable?.checkpoint_id ?? null;
    return this.#of(tuple.config.configurable?.checkpoint_ns, parentId, tuple);
  }

  #of(namespace: string, parentId: string | null, { checkpoint, metadata, pendingWrites }: Tuple): string {
    const { v, id, ts, channel_values, channel_versions, versions_seen } = checkpoint;
    const options = { types: this.#types, maxSize: LIMITS.channelSize };
    const parts = [namespace, parentId, v, id, ts ?? "", channel_versions, versions_seen, metadata];
    const trees = [...parts, ...(pendingWrites ?? [])].map((part) => capture(part, options));
    for (const channel of Object.keys(channel_values).sort()) {
      const tree = capture(channel_values[channel], { ...options, previous: this.#previous.get(channel) });
      this.#previous.set(channel, tree);
      trees.push(channel, tree);
    }
    return this.#digest(trees);
  }

  #digest(tree: Tree): string {
    if (typeof tree !== "object" || tree === null) return JSON.stringify(tree);
    let digest = this.#digests.get(tree);
    if (digest === undefined) {
      digest = `[${tree.map((child) => this.#digest(child)).join()}]`;
      if (digest.length > SHORT) digest = `#${hash("sha1", digest, "base64")}`;
      this.#digests.set(tree, digest);
    }
    return digest;
  }
}
