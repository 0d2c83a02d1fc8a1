import { type CheckpointTuple, MemorySaver } from "@langchain/langgraph";
import type { Keep } from "@threadkeep/core";
import { forLangGraph } from "@threadkeep/langgraph";
import { LangChainTypes, toNewCheckpoint } from "@threadkeep/langgraph/internal";
import { ThreadDraft } from "@threadkeep/sql";
import { Decoder } from "./decoder.js";
import { Fingerprints } from "./fingerprints.js";
import type { ReadyThread, SourceThread } from "./importer.js";
import { inCheckpoint, type OfficialSource, Undecodable } from "./official-source.js";

const TYPES = new LangChainTypes();
/** The official serializer, which `@langchain/langgraph` does not export by itself. */
const { serde } = new MemorySaver();

/** Reads a thread of an official saver and packs it for the target, under `id`. */
export async function convertThread(
  source: OfficialSource,
  sourceId: string,
  id: string,
  target: Keep,
  onCheckpoint: () => void,
): Promise<ReadyThread> {
  const draft = new ThreadDraft(id, TYPES);
  const fingerprints = new Fingerprints(TYPES);
  const expected: string[] = [];
  let [first, last] = [Infinity, 0];

  for await (const step of source.checkpoints(sourceId, new Decoder(serde), "")) {
    const { namespace, parentId, checkpoint, writes } = step;
    const metadata = step.metadata as NonNullable<CheckpointTuple["metadata"]>;
    if (checkpoint.id !== step.id) throw inCheckpoint(step.id, new Undecodable("it holds another checkpoint's id"));
    draft.add(toNewCheckpoint(namespace, parentId, checkpoint, metadata, checkpoint.channel_versions), writes);
    expected.push(fingerprints.ofSource(step));
    onCheckpoint();
    const time = Date.parse(checkpoint.ts);
    if (time >= 0) [first, last] = [Math.min(first, time), Math.max(last, time)];
  }
  if (first > last) first = last = Date.now();
  const records = draft.records({ createdAt: new Date(first), updatedAt: new Date(last) });
  return { id, records, readsBack: readerOf(target, id, expected) };
}

/** Reads the whole history as a graph would. Made apart, so that it does not hold on to the draft. */
function readerOf(target: Keep, thread_id: string, expected: readonly string[]): () => Promise<boolean> {
  return async () => {
    const fingerprints = new Fingerprints(TYPES);
    const found: string[] = [];
    for await (const tuple of forLangGraph(target).checkpointer.list({ configurable: { thread_id } })) {
      found.push(fingerprints.ofTuple(tuple));
    }
    // An application may have added steps already.
    found.reverse();
    return expected.every((fingerprint, at) => found[at] === fingerprint);
  };
}

/** Compares a thread with the target's by the newest checkpoint of each namespace that is under way. */
export function sourceThread(source: OfficialSource, sourceId: string, target: Keep): SourceThread {
  return {
    head: () => source.head(sourceId),
    async isAheadOf({ id: thread_id, updatedAt }, head) {
      const fingerprints = new Fingerprints(TYPES);
      const newest = new Map<string, string>();
      let targetHasMovedOn = true;
      for await (const step of source.checkpoints(sourceId, new Decoder(serde), head.id)) {
        newest.set(step.namespace, fingerprints.ofSource(step));
        if (new Date(step.checkpoint.ts) >= updatedAt) targetHasMovedOn = false;
      }
      for (const [checkpoint_ns, expected] of targetHasMovedOn ? [] : newest) {
        const tuple = await forLangGraph(target).checkpointer.getTuple({ configurable: { thread_id, checkpoint_ns } });
        if (!tuple || fingerprints.ofTuple(tuple) !== expected) return true;
      }
      return false;
    },
  };
}
