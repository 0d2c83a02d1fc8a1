import { type Checkpointer, type CheckpointRef, type PendingWrite, StoredInstance } from "@threadkeep/core";
import { isPlainObject } from "@threadkeep/core/internal";
import { clipped, table } from "../terminal/format.js";
import { oneLine } from "../terminal/plain-value.js";

/** A thread at one checkpoint. */
export interface State {
  checkpointId: string;
  values: Record<string, unknown>;
  writes: PendingWrite[];
  /** The messages that were written to a DeltaChannel, which only the graph's reducer can turn into its state. */
  messageWrites?: unknown[];
}

interface Message {
  speaker: string;
  fields: Record<string, unknown>;
}

const CONVERSATION = "messages";

export async function readState(checkpointer: Checkpointer, ref: CheckpointRef): Promise<State | null> {
  const checkpoint = await checkpointer.get(ref);
  if (!checkpoint) return null;
  const { id: checkpointId, values, writes } = checkpoint;
  if (Object.hasOwn(values, CONVERSATION)) return { checkpointId, values, writes };
  const history = (await checkpointer.channelHistory({ ...ref, checkpointId }, [CONVERSATION])).get(CONVERSATION);
  const written = [unwrapped(history?.seed) ?? [], ...(history?.writes.map(({ value }) => value) ?? [])].flat();
  return { checkpointId, values, writes, ...(written.length > 0 && { messageWrites: written }) };
}

/** The conversations, then the other channels, then what the thread waits for. */
export function describeState({ values, writes, messageWrites }: State): string[] {
  const lines: string[] = [];
  const others: string[][] = [];
  const channels = Object.entries(values).filter(([channel]) => !/^(branch:|__pregel_)/.test(channel));
  if (messageWrites) channels.unshift([`${CONVERSATION} (as written to a DeltaChannel)`, messageWrites]);
  for (const [channel, value] of channels) {
    const list = unwrapped(value);
    if (Array.isArray(list) && list.some(asMessage)) {
      lines.push("", channel);
      for (const element of list) for (const line of describeMessage(element)) lines.push(line);
    } else {
      others.push([channel, clipped(oneLine(value), 100)]);
    }
  }
  for (const { channel, value } of writes) {
    if (channel === "__interrupt__") others.push(["(interrupted)", clipped(oneLine(value), 200)]);
    if (channel === "__error__") others.push(["(failed)", clipped(oneLine(value), 200)]);
  }
  return others.length > 0 ? [...lines, "", ...table(others)] : lines;
}

function unwrapped(value: unknown): unknown {
  const isSnapshot = value instanceof StoredInstance && value.type === "langgraph:DeltaSnapshot";
  return isSnapshot && isPlainObject(value.data) ? value.data.value : value;
}

/** LangChain's messages, and plain ones with a role and content. */
function asMessage(value: unknown): Message | undefined {
  if (value instanceof StoredInstance) {
    const kind = /^langchain:(\w+)Message(Chunk)?$/.exec(value.type)?.[1];
    return kind && isPlainObject(value.data) ? { speaker: kind.toLowerCase(), fields: value.data } : undefined;
  }
  if (!isPlainObject(value) || !("content" in value)) return undefined;
  const speaker = value.role ?? value.type;
  return typeof speaker === "string" ? { speaker, fields: value } : undefined;
}

function describeMessage(value: unknown): string[] {
  const message = asMessage(value);
  if (!message) return [`  ${clipped(oneLine(value), 200)}`];
  const { content, name, role, tool_calls: calls } = message.fields;
  const parts = [content ?? []].flat().map(describeContent);
  for (const call of Array.isArray(calls) ? calls : []) {
    parts.push(`calls ${clipped(call?.args ? `${call.name}(${oneLine(call.args)})` : oneLine(call), 200)}`);
  }
  const speaker = `${typeof role === "string" ? role : message.speaker}${typeof name === "string" ? ` (${name})` : ""}`;
  // Later lines are indented further, so that stored text cannot pass for another message.
  const lines = parts.filter(Boolean).join("\n").replaceAll("\t", "    ").split(/\r?\n/);
  return lines.map((line, index) => (index === 0 ? `  ${speaker}: ${line}` : `      ${line}`));
}

function describeContent(block: unknown): string {
  if (typeof block === "string") return block;
  if (isPlainObject(block) && typeof block.text === "string") return block.text;
  return isPlainObject(block) && typeof block.type === "string" ? `[${block.type}]` : clipped(oneLine(block), 200);
}
