import { hash } from "node:crypto";
import { LIMITS, type ValueTypes } from "@threadkeep/core";
import { type Branch, capture, type Tree } from "@threadkeep/core/internal";
import type { OfficialCheckpoint } from "./official-source.js";

interface Tuple {
  checkpoint: Pick<OfficialCheckpoint, "v" | "id" | "ts" | "channel_values"> &
    Record<"channel_versions" | "versions_seen", object>;
  metadata?: unknown;
  pendingWrites?: unknown[];
}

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

  of(namespace: string, parentId: string | null, { checkpoint, metadata, pendingWrites }: Tuple): string {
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
