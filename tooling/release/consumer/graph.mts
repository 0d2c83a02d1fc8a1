// A graph that is interrupted, and resumed after the database is opened again.
import assert from "node:assert/strict";
import { Command, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { open } from "@threadkeep/sqlite";
import { forLangGraph, storeOf } from "@threadkeep/sqlite/langgraph";

const builder = new StateGraph(MessagesAnnotation)
  .addNode("ask", async (_state, runtime) => {
    const language = interrupt<string, string>("Which language?");
    await storeOf(runtime).put(["users", "alice"], "profile", { language });
    return { messages: [{ role: "assistant", content: language }] };
  })
  .addEdge(START, "ask");
const thread = { configurable: { thread_id: "1" } };

{
  await using keep = await open("graph.db");
  await builder.compile(forLangGraph(keep)).invoke({ messages: ["Hi."] }, thread);
}

await using keep = await open("graph.db");
const { messages } = await builder.compile(forLangGraph(keep)).invoke(new Command({ resume: "ko" }), thread);
assert.deepEqual(
  messages.map(({ type, content }) => `${type}: ${content}`),
  ["human: Hi.", "ai: ko"],
);
assert.deepEqual((await keep.store.get(["users", "alice"], "profile"))?.value, { language: "ko" });
