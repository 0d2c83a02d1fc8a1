import { Annotation, DeltaChannel, interrupt, START, StateGraph } from "@langchain/langgraph";
import { collect } from "@threadkeep/conformance/internal";

export const DURABILITIES = ["sync", "async", "exit"] as const;

/** `log` and `delta` get the same appends: one is stored in checkpoints, the other rebuilt from writes. */
export function logState(snapshotFrequency = 1000) {
  return Annotation.Root({
    log: Annotation({ reducer: (log, added) => [...log, ...added], default: () => [] }),
    delta: () => new DeltaChannel((log, writes) => [...log, ...writes.flat()], { snapshotFrequency }),
    value: Annotation(),
  });
}

/** An update that appends to both logs, and also the state that holds only these entries. */
export const logged = (...entries) => ({ log: entries, delta: entries });

/** A graph that runs these nodes one after another. */
export function chain(nodes, state = logState()) {
  return new StateGraph(state).addSequence(nodes).addEdge(START, Object.keys(nodes)[0]);
}

/** A graph that runs these nodes at once. */
export function fan(nodes, state = logState()) {
  const builder = new StateGraph(state);
  for (const [name, node] of Object.entries(nodes)) builder.addNode(name, node).addEdge(START, name);
  return builder;
}

export const replying = () => chain({ reply: ({ log }) => logged(`re ${log.at(-1)}`) });

export const asking = (question = "sure?") => ({ ask: () => logged(`answer ${interrupt(question)}`) });

/** A node that runs a subgraph with a state of its own, and logs that subgraph's whole log. */
export const calling = (subgraph) => async () => logged((await subgraph.invoke(logged("in"))).log.join());

/** The config of a run on thread `t`. */
export const on = (configurable = {}, rest = {}) => ({ configurable: { thread_id: "t", ...configurable }, ...rest });

export const historyOf = (graph, config = on(), options = undefined) => collect(graph.getStateHistory(config, options));

export const valuesOf = async (graph, config = on()) => (await graph.getState(config)).values;

/** Holds its callers until it is opened. `reached` resolves once `count` of them are waiting. */
export function gate(count = 1) {
  let waiting = 0;
  let onReached = () => {};
  let open = () => {};
  const reached = new Promise<void>((resolve) => {
    onReached = resolve;
  });
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const pass = () => {
    if (++waiting === count) onReached();
    return opened;
  };
  return { reached, open, pass };
}

/** A node that waits at a gate. */
export const waitingAt = ({ pass }) => ({ wait: () => pass().then(() => logged("waited")) });

/** Makes every one of these graphs' savers wait after its first read until all have read, so that they truly race. */
export function startTogether(...graphs) {
  const start = gate(graphs.length);
  start.reached.then(start.open);
  for (const saver of new Set(graphs.map(({ checkpointer }) => checkpointer))) {
    const getTuple = saver.getTuple.bind(saver);
    saver.getTuple = (config) => getTuple(config).finally(start.pass);
  }
}
