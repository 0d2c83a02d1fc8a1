import { deepStrictEqual } from "node:assert";
import { Annotation, DeltaChannel, START, StateGraph } from "@langchain/langgraph";

const State = Annotation.Root({
  total: Annotation({ reducer: (total, added) => total + added, default: () => 0 }),
  log: () => new DeltaChannel((log, writes) => [...log, ...writes], { snapshotFrequency: 20 }),
});
const NODES = ["first", "left", "right", "last"];

/** A graph whose every turn logs its four nodes, two of which run at once and one of which is a subgraph. */
export function countingGraph(options) {
  const node = (name) => () => ({ total: 1, log: name });
  const inner = new StateGraph(State).addNode("inner", node("inner")).addEdge(START, "inner").compile();
  return new StateGraph(State)
    .addNode("first", node("first"))
    .addNode("left", node("left"))
    .addNode("right", async () => ({ total: (await inner.invoke({})).total, log: "right" }))
    .addNode("last", node("last"))
    .addEdge(START, "first")
    .addEdge("first", "left")
    .addEdge("first", "right")
    .addEdge(["left", "right"], "last")
    .compile(options);
}

/** Finishes the turn that a thread is in the middle of, checks its state, and resolves to its number of turns. */
export async function resumeAndCheck(graph, config) {
  // A killed process's last commit may land between two reads, so only a state without tasks is checked.
  let state = await graph.getState(config);
  if (state.tasks.length > 0) {
    await graph.invoke(null, config);
    state = await graph.getState(config);
  }
  const { total = 0, log = [] } = state.values;
  const turns = Math.floor(total / NODES.length);
  deepStrictEqual([total, log], [turns * NODES.length, Array(turns).fill(NODES).flat()]);
  return turns;
}
