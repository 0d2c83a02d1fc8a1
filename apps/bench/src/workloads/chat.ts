import assert from "node:assert/strict";
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import {
  Annotation,
  type BaseCheckpointSaver,
  DeltaChannel,
  END,
  MessagesAnnotation,
  messagesDeltaReducer,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { noise, prose } from "./prose.js";

export const MESSAGES_PER_TURN = 4;
export const CHECKPOINTS_PER_TURN = 5;

const texts: Record<"question" | "query" | "result" | "answer" | "token", string>[] = [];

/** Writes the text of the first turns ahead, so that no timing includes it. */
export function prepareTurns(count: number): void {
  for (let turn = texts.length; turn < count; turn++) {
    const text = (part: number, length: number) => prose(turn * 4 + part, length);
    // The token makes ids as long and as random as a provider's.
    const token = noise(turn, 16);
    texts.push({ question: text(0, 200), query: text(1, 40), result: text(2, 1300), answer: text(3, 800), token });
  }
}

/** The message at a position of the conversation: a question, a tool call, its result, an answer, and so on. */
export function messageAt(position: number): BaseMessage {
  const turn = Math.floor(position / MESSAGES_PER_TURN);
  prepareTurns(turn + 1);
  const { question, query, result, answer, token } = texts[turn] as (typeof texts)[number];
  const id = `message-${position}-${token}`;
  const call = `call-${token}`;
  const usage_metadata = { input_tokens: 40 + turn * 600, output_tokens: 200, total_tokens: 240 + turn * 600 };
  switch (position % MESSAGES_PER_TURN) {
    case 0:
      return new HumanMessage({ id, content: question });
    case 1:
      return new AIMessage({
        id,
        content: "",
        tool_calls: [{ id: call, name: "search", args: { query } }],
        usage_metadata,
      });
    case 2:
      return new ToolMessage({ id, content: result, name: "search", tool_call_id: call });
    default:
      return new AIMessage({ id, content: answer, response_metadata: { finish_reason: "stop" }, usage_metadata });
  }
}

/** The messages of the turns from `first` up to `end`. */
export function conversation(end: number, first = 0): BaseMessage[] {
  const start = first * MESSAGES_PER_TURN;
  return Array.from({ length: end * MESSAGES_PER_TURN - start }, (_, index) => messageAt(start + index));
}

const positionOf = (message: BaseMessage | undefined) => Number(message?.id?.split("-")[1]);

/** An agent that calls a tool and then answers. A contender named `-delta` keeps its messages in a DeltaChannel. */
export function chatGraph(checkpointer?: BaseCheckpointSaver, contender = "") {
  const state = contender.endsWith("-delta")
    ? (Annotation.Root({
        messages: () => new DeltaChannel(messagesDeltaReducer),
      }) as unknown as typeof MessagesAnnotation)
    : MessagesAnnotation;
  const reply = ({ messages }: typeof MessagesAnnotation.State) => ({
    messages: [messageAt(positionOf(messages.at(-1)) + 1)],
  });
  return new StateGraph(state)
    .addNode("agent", reply)
    .addNode("tools", reply)
    .addEdge(START, "agent")
    .addConditionalEdges("agent", ({ messages }) => ((messages.at(-1) as AIMessage).tool_calls?.length ? "tools" : END))
    .addEdge("tools", "agent")
    .compile({ checkpointer });
}

export type ChatGraph = ReturnType<typeof chatGraph>;

export const thread = (id: string | number = 0) => ({ configurable: { thread_id: `thread-${id}` } });

/** The input that starts a turn. */
export const question = (turn: number) => ({ messages: [messageAt(turn * MESSAGES_PER_TURN)] });

const essence = (message: BaseMessage) => {
  const { id, type, content, tool_calls, usage_metadata } = message as AIMessage;
  return [id, type, content, tool_calls?.map(({ id, name, args }) => [id, name, args]), usage_metadata];
};

export function assertMessages(actual: readonly BaseMessage[], expected: readonly BaseMessage[]): void {
  assert.equal(actual.length, expected.length, "The thread has the wrong number of messages.");
  for (const [index, message] of expected.entries()) {
    assert.deepEqual(essence(actual[index] as BaseMessage), essence(message));
  }
}

export async function assertThread(graph: ChatGraph, id: string | number, expected: readonly BaseMessage[]) {
  assertMessages((await graph.getState(thread(id))).values.messages, expected);
}
