import type { ItemRecord, PendingWrite, Problem } from "@threadkeep/core";
import type { Decoder } from "./decoder.js";

/** The channel whose writes were a checkpoint's pending sends before checkpoint version 4. */
export const TASKS = "__pregel_tasks";

/** LangGraph's checkpoint object. */
export interface OfficialCheckpoint {
  v: number;
  id: string;
  ts: string;
  channel_values: Record<string, unknown>;
  channel_versions: Record<string, number>;
  versions_seen: Record<string, Record<string, number>>;
}

/** A checkpoint as the official saver reads it. */
export interface SourceCheckpoint {
  namespace: string;
  id: string;
  parentId: string | null;
  checkpoint: OfficialCheckpoint;
  metadata: Record<string, unknown>;
  /** In the saver's order. */
  writes: PendingWrite[];
}

/** Where a thread stands: its newest root checkpoint, with its time. */
export interface Head {
  id: string;
  time: string | null;
}

/** The tables of the official packages, opened for reading only. */
export interface OfficialSource {
  /** Which of them are there, by the names of their classes. */
  readonly kinds: readonly string[];
  /** A sentence for each table that is there but cannot be imported. */
  readonly unreadable: readonly string[];
  readonly hasThreadkeepTables: boolean;
  readonly bytes: number;
  readonly threadCount: number;
  readonly itemCount: number;
  threadIds(): AsyncIterable<string>;
  /** The id that the application knows a thread by, where the saver may have stored another. */
  originalId?(threadId: string): string;
  head(threadId: string): Promise<Head | undefined>;
  /** One state of a thread from `fromId` on, in the order of checkpoint ids, which is the saver's order of time. */
  checkpoints(threadId: string, decoder: Decoder, fromId: string): AsyncIterable<SourceCheckpoint>;
  /** The items that have not expired, and a problem in place of each that cannot be kept. */
  items(): AsyncIterable<ItemRecord | Problem>;
  close(): Promise<void>;
}

/** Something in the source that the official JavaScript packages could not read either. It fails only its thread. */
export class Undecodable extends Error {
  readonly code = "undecodable";
}

/** Checks a decoded checkpoint and fills in what old ones leave out. */
export function asCheckpoint(value: unknown): OfficialCheckpoint {
  const stored = value as Partial<OfficialCheckpoint> | null;
  if (typeof stored !== "object" || typeof stored?.id !== "string") {
    throw new Undecodable("it is not a checkpoint, as when the saver met a BigInt and stored its own error message");
  }
  const { channel_values = {}, channel_versions = {}, versions_seen = {} } = stored;
  if (Object.values(channel_versions).some((version) => typeof version !== "number")) {
    throw new Undecodable(
      "its channel versions are strings, as Python writes them, which LangGraph.js cannot continue",
    );
  }
  return { ...(stored as OfficialCheckpoint), channel_values, channel_versions, versions_seen };
}

/** Puts an old checkpoint's pending sends where version 4 has them, as the savers do at every read. */
export function withSends(checkpoint: OfficialCheckpoint, sends: unknown[]): OfficialCheckpoint {
  const versions = Object.values(checkpoint.channel_versions);
  return {
    ...checkpoint,
    channel_values: { ...checkpoint.channel_values, [TASKS]: sends },
    channel_versions: { ...checkpoint.channel_versions, [TASKS]: versions.length > 0 ? Math.max(...versions) : 1 },
  };
}

/** Says which checkpoint could not be decoded. */
export function inCheckpoint(id: string, error: unknown): unknown {
  return error instanceof Undecodable ? new Undecodable(`Cannot decode checkpoint ${id}: ${error.message}.`) : error;
}
