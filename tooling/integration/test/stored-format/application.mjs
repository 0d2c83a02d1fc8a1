// The application whose data the fixtures hold.
import { AIMessage } from "@langchain/core/messages";
import { Annotation, DeltaChannel, interrupt, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";

/** The database's time when the fixtures were written. */
export const WRITTEN_AT = Date.parse("2027-01-01T00:00:00Z");

export const OPTIONS = {
  config: { store: { index: { dims: 3, fields: ["text"] } } },
  embed: async (texts) => texts.map((text) => [text.includes("cat") ? 3 : 0, text.includes("dog") ? 3 : 0, 4]),
  sweeper: false,
};

export const on = (thread_id) => ({ configurable: { thread_id } });

/** One of each kind of value that the codec keeps. */
export const values = () => ({
  scalars: [null, undefined, true, -0, Number.NaN, Number.NEGATIVE_INFINITY, 1.5, -(2n ** 70n), "한😀\0\ud800"],
  objects: [new Date(86_400_000), new Map([[1, new Set(["a"])]]), /a+/gi, new URL("https://example.com/a")],
  bytes: [Buffer.from([255, 0]), new Float32Array([0.5]), new Uint8Array([1]).buffer],
  error: new RangeError("too far", { cause: 1 }),
  bare: Object.assign(Object.create(null), { a: 1 }),
  sparse: Object.assign(new Array(2), { 1: "b" }),
});

/** A list that is stored in chunks, and a string that has a row of its own. */
export const large = () => ({
  list: Array.from({ length: 60 }, (_, n) => ({ n, text: `line ${n} `.repeat(9) })),
  text: "0123456789".repeat(3300),
});

export const chat = (persistence) =>
  new StateGraph(MessagesAnnotation)
    .addNode("model", ({ messages }) => ({ messages: [new AIMessage(`re: ${messages.at(-1).content}`)] }))
    .addEdge(START, "model")
    .compile(persistence);

/** Two tasks finish while a subgraph waits for an answer. `onWork` is told of each task that runs. */
export function approval(persistence, onWork = () => {}) {
  const State = Annotation.Root({ log: Annotation({ reducer: (a, b) => a.concat(b), default: () => [] }) });
  const child = new StateGraph(State)
    .addNode("ask", () => ({ log: [`answer: ${interrupt("Go on?")}`] }))
    .addEdge(START, "ask")
    .compile();
  const work = ({ n }) => {
    onWork(n);
    return { log: [`work ${n}`] };
  };
  return new StateGraph(State)
    .addNode("work", work)
    .addNode("child", child)
    .addConditionalEdges(START, () => ["child", new Send("work", { n: 1 }), new Send("work", { n: 2 })])
    .compile(persistence);
}

export function delta(persistence) {
  const log = new DeltaChannel((state, writes) => [...state, ...writes.flat()], { snapshotFrequency: 4 });
  return new StateGraph(Annotation.Root({ log }))
    .addNode("count", ({ log }) => ({ log: [log.length] }))
    .addEdge(START, "count")
    .compile(persistence);
}
