// `threadkeep serve` on a TypeScript graph, through to a run's answer.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createApp } from "@threadkeep/server";

assert.equal(typeof createApp, "function");

writeFileSync("langgraph.json", JSON.stringify({ graphs: { agent: "./agent.ts:graph" } }));
writeFileSync(
  "agent.ts",
  `import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
   const content: string = "Hello.";
   export const graph = new StateGraph(MessagesAnnotation)
     .addNode("reply", () => ({ messages: [{ role: "assistant", content }] }))
     .addEdge(START, "reply");`,
);

const server = spawn("node_modules/.bin/threadkeep", ["serve", "--db", "serve.db", "--port", "0"]);
const ended = once(server, "exit");
try {
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
        if (address) resolve(address[0]);
      });
    }
    ended.then(() => reject(new Error(output)));
  });
  const post = async (path: string, body: object) => {
    const headers = { "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const { thread_id } = (await post("/threads", {})) as { thread_id: string };
  const state = await post(`/threads/${thread_id}/runs/wait`, { assistant_id: "agent", input: { messages: ["Hi."] } });
  assert.match(JSON.stringify(state), /"content":"Hello\."/);
} finally {
  server.kill();
}
assert.deepEqual(await ended, [0, null]);
