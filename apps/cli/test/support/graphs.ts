import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import {
  Annotation,
  Command,
  DeltaChannel,
  END,
  interrupt,
  MessagesAnnotation,
  Send,
  START,
  StateGraph,
} from "@langchain/langgraph";

export const on = (thread_id) => ({ configurable: { thread_id } });

const concat = { reducer: (a, b) => a.concat(b), default: () => [] };

export function chat(checkpointer) {
  const State = Annotation.Root({ ...MessagesAnnotation.spec, kinds: Annotation() });
  return new StateGraph(State)
    .addNode("model", ({ messages }) => ({
      messages: [
        new AIMessage({ content: "", tool_calls: [{ id: `call-${messages.length}`, name: "look", args: { lc: 1 } }] }),
        new ToolMessage({ tool_call_id: `call-${messages.length}`, content: "found ".repeat(60) }),
        new AIMessage({ content: [{ type: "text", text: `답 ${messages.length}` }] }),
      ],
      kinds: { set: new Set([1]), map: new Map([["a", /b/i]]), bytes: new Uint8Array([255, 0]), none: undefined },
    }))
    .addEdge(START, "model")
    .compile({ checkpointer });
}

/** Parallel tasks finish while a subgraph waits for an answer. */
export function approval(checkpointer) {
  const State = Annotation.Root({ log: Annotation(concat) });
  const child = new StateGraph(State)
    .addNode("ask", () => ({ log: [`${interrupt("First?")} ${interrupt("Second?")}`] }))
    .addEdge(START, "ask")
    .compile();
  return new StateGraph(State)
    .addNode("work", ({ n }) => ({ log: [`work ${n}`] }))
    .addNode("child", child)
    .addConditionalEdges(START, () => ["child", ...[0, 1, 2, 3, 4].map((n) => new Send("work", { n }))])
    .addEdge("child", END)
    .compile({ checkpointer });
}

export function delta(checkpointer) {
  const messages = new DeltaChannel((state, writes) => [...state, ...writes.flat()], { snapshotFrequency: 5 });
  const builder = new StateGraph(Annotation.Root({ messages }));
  for (const name of ["a", "b", "c"]) {
    builder.addNode(name, () => ({ messages: [new AIMessage({ content: name })] })).addEdge(START, name);
  }
  return builder.compile({ checkpointer });
}

export const say = (content) => ({ messages: [new HumanMessage(content)] });

export const THREADS = ["chat", "approval", "delta", "v1"];

/** Writes {@link THREADS} through a saver. */
export async function writeThreads(saver) {
  const graph = chat(saver);
  await graph.invoke(say("one"), on("chat"));
  const { config, values } = await graph.getState(on("chat"));
  await graph.invoke(say("two"), on("chat"));
  await graph.invoke(say("another two"), config);
  await graph.updateState(on("chat"), {
    messages: [new HumanMessage({ id: values.messages[0].id, content: "edited" })],
  });

  await approval(saver).invoke({ log: [] }, on("approval"));
  await approval(saver).invoke(new Command({ resume: "yes" }), on("approval"));

  for (const turn of [1, 2, 3, 4]) await delta(saver).invoke(say(`turn ${turn}`), on("delta"));

  const old = {
    v: 1,
    ts: "2024-04-19T17:19:07.952Z",
    channel_values: { n: 1 },
    channel_versions: { n: 1 },
    versions_seen: {},
  };
  const metadata = { source: "loop", step: 0, parents: {} };
  const root = { configurable: { thread_id: "v1", checkpoint_ns: "" } };
  const parent = await saver.put(root, { ...old, id: "1" }, metadata, { n: 1 });
  await saver.putWrites(parent, [["__pregel_tasks", new Send("work", 2)]], "task-b");
  await saver.putWrites(parent, [["__pregel_tasks", new Send("work", 1)]], "task-a");
  const child = await saver.put(parent, { ...old, id: "2", ts: "2024-04-20T00:00:00.000Z" }, metadata, {});
  await saver.put(child, { ...old, id: "3" }, metadata, {});
}
