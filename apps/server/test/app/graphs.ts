import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Annotation, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { storeOf } from "@threadkeep/langgraph";

export const Log = Annotation.Root({
  log: Annotation<unknown[]>({ reducer: (log, added) => [...log, ...added], default: () => [] }),
});

/** A builder whose one node is `node`. */
export const graphOf = (node, state = Log) => new StateGraph(state).addNode("node", node).addEdge(START, "node");

export const chat = graphOf(
  ({ messages }) => ({ messages: [{ role: "ai", content: `echo: ${messages.at(-1).content}` }] }),
  MessagesAnnotation,
).compile();

export const approval = new StateGraph(Log)
  .addSequence({ draft: () => ({ log: ["drafted"] }), ask: () => ({ log: [interrupt("send it?")] }) })
  .addEdge(START, "draft");

/** Stores its input in the namespace that the client or else the login names, and answers with all it can see. */
export const memory = graphOf(async ({ log }, runtime) => {
  const user = runtime.serverInfo?.user;
  const namespace = runtime.configurable.namespace ?? user?.namespace ?? ["anyone"];
  await sleep(5);
  await storeOf(runtime).put(namespace, "note", { text: log.at(-1) });
  const seen = await runtime.store.search(namespace);
  return { log: [{ user: user?.identity, seen: seen.map((item) => item.value.text) }] };
}).compile();

/** Stays in its second node, cancelled or not, for as long as the file that `hold` names exists. */
export const slow = new StateGraph(Log)
  .addSequence({
    first: () => ({ log: ["first"] }),
    second: async (_state, { configurable: { hold } }) => {
      while (hold && existsSync(hold)) await sleep(5);
      return { log: ["second"] };
    },
    third: () => sleep(20, { log: ["third"] }),
  })
  .addEdge(START, "first")
  .compile();
