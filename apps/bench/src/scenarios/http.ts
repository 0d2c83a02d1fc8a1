import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, request } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { serve } from "@hono/node-server";
import { createApp } from "@threadkeep/server";
import { Hono } from "hono";
import { answer, Child } from "../harness/child.js";
import type { Place } from "../harness/place.js";
import { type Metrics, on, type Scenario } from "../harness/scenario.js";
import { chatGraph, MESSAGES_PER_TURN } from "../workloads/chat.js";
import { openKeep } from "../workloads/contenders.js";
import { assertItem, itemAt } from "../workloads/items.js";
import { NothingSaver } from "../workloads/nothing-saver.js";
import { repeat, timeEach } from "../workloads/repeat.js";

const CLIENTS = 64;
const PAGE = 10;

/** The server has a process of its own, so that the clients' work does not queue behind it. */
const serverApi = {
  async listen(place: Place): Promise<number> {
    const app =
      place.database === "none"
        ? new Hono().all("*", (c) => c.json({ ok: true }))
        : createApp({ keep: await openKeep(place), graphs: { chat: chatGraph(new NothingSaver(1)) } });
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) answer(serverApi);

/** A request: method, path and body. */
type Call = [method: string, path: string, body?: unknown];

interface Route {
  label: string;
  /** How many requests are timed. */
  count: number;
  call(index: number): Call;
  // biome-ignore lint/suspicious/noExplicitAny: each route checks its own JSON.
  check(answer: any, index: number): void;
}

/** The routes in the order they run: each reads what the ones before it wrote under `name`. */
function routes(name: string, items: number, threads: number): Record<string, Route> {
  const item = (index: number) => {
    const found = itemAt(index, items);
    return { ...found, namespace: [name, ...found.namespace] };
  };
  const id = (index: number) => `${name}-${index % threads}`;
  const thread = (index: number) => `/threads/${id(index)}`;
  const hasTurn = (state: { messages: unknown[] }) => assert.equal(state.messages.length, MESSAGES_PER_TURN);
  return {
    put: {
      label: "`store.putItem`",
      count: items,
      call: (index) => ["PUT", "/store/items", item(index)],
      check: (answer) => assert.equal(answer, undefined),
    },
    get: {
      label: "`store.getItem`",
      count: items,
      call(index) {
        const { namespace, key } = item(index);
        return ["GET", `/store/items?namespace=${namespace.join(".")}&key=${key}`];
      },
      check: (answer, index) => assertItem(answer, item(index)),
    },
    search: {
      label: `\`store.searchItems\`, ${PAGE} of a user's items`,
      count: threads * 4,
      call: (index) => [
        "POST",
        "/store/items/search",
        { namespace_prefix: item(index % items).namespace, limit: PAGE },
      ],
      check: (answer) => assert.equal(answer.items.length, PAGE),
    },
    create: {
      label: "`threads.create`",
      count: threads,
      call: (index) => ["POST", "/threads", { thread_id: id(index) }],
      check: (answer, index) => assert.equal(answer.thread_id, id(index)),
    },
    run: {
      label: "`runs.wait`, one turn with a tool call",
      count: threads,
      call(index) {
        const input = { messages: [{ id: "message-0", role: "user", content: "Hello" }] };
        return ["POST", `${thread(index)}/runs/wait`, { assistant_id: "chat", input }];
      },
      check: hasTurn,
    },
    thread: {
      label: "`threads.get`, with its state",
      count: threads * 4,
      call: (index) => ["GET", thread(index)],
      check: (answer) => hasTurn(answer.values),
    },
    state: {
      label: "`threads.getState`",
      count: threads * 4,
      call: (index) => ["GET", `${thread(index)}/state`],
      check: (answer) => hasTurn(answer.values),
    },
    threads: {
      label: `\`threads.search\`, ${PAGE} threads with their states`,
      count: threads,
      call: () => ["POST", "/threads/search", { limit: PAGE }],
      check: (answer) => hasTurn(answer[PAGE - 1].values),
    },
  };
}

/** Node's own client, which takes far less of the machine than `fetch`. Any status but a success is an error. */
function send(agent: Agent, port: number, [method, path, body]: Call): Promise<string> {
  const headers = { "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    const sending = request({ agent, host: "127.0.0.1", port, method, path, headers }, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => {
        text += chunk;
      });
      response.on("error", reject).on("end", () => {
        if ((response.statusCode as number) < 300) resolve(text);
        else reject(new Error(`${method} ${path} answered ${response.statusCode}: ${text}`));
      });
    });
    sending.on("error", reject).end(body === undefined ? undefined : JSON.stringify(body));
  });
}

/** The limit is a bare Hono route that is sent the same requests. */
export const httpRoutes: Scenario = {
  name: "http-64",
  group: "http",
  entrants: [...on("threadkeep"), ...on("hono", ["none"])],
  figures: Object.entries(routes("", 0, 0)).map(([metric, { label }]) => ({
    label: `${label}, ${CLIENTS} clients`,
    metric,
    unit: "ms",
  })),
  // Each round has a new server, which it warms up itself.
  warmUp: 0,
  async run(trial) {
    const agent = new Agent({ keepAlive: true, maxSockets: CLIENTS });
    await using server = new Child<typeof serverApi>(new URL(import.meta.url));
    const port = await server.call("listen", await trial.fresh());
    const [items, threads] = [trial.size(4800, PAGE), trial.size(256, PAGE)];

    for (const { count, call } of Object.values(routes("warm", Math.ceil(items / 2), Math.ceil(threads / 2)))) {
      await repeat(count, (index) => send(agent, port, call(index)), CLIENTS);
    }

    const metrics: Metrics = {};
    for (const [metric, { count, call, check }] of Object.entries(routes("timed", items, threads))) {
      const calls = Array.from({ length: count }, (_, index) => call(index));
      const answers: string[] = [];
      const ask = async (index: number) => {
        answers[index] = await send(agent, port, calls[index] as Call);
      };
      metrics[metric] = await timeEach(trial, count, ask, CLIENTS);
      if (trial.database === "none") continue;
      for (const [index, text] of answers.entries()) check(text ? JSON.parse(text) : undefined, index);
    }
    agent.destroy();
    return metrics;
  },
};
