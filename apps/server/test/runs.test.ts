import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { AIMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { entrypoint, getPreviousState, MessagesAnnotation } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { chat, graphOf } from "./app/graphs.js";
import {
  clientOf,
  collect,
  embedded,
  holding,
  inSecondNode,
  listening,
  PATIENTLY,
  refusal,
  START_LOG,
  say,
  texts,
  withJson,
} from "./support.js";

const dataOf = (events, name) => events.filter(({ event }) => event === name).map(({ data }) => data);
const MODES = ["values", "updates", "messages", "messages-tuple", "custom", "events", "debug", "tasks", "checkpoints"];

describe("runs", () => {
  it("streams a turn and continues the thread", async () => {
    const { threads, runs } = (await listening()).client;
    const { thread_id } = await threads.create();
    const onRunCreated = vi.fn();
    const events = await collect(runs.stream(thread_id, "chat", { ...say("one"), onRunCreated }));

    expect(events.map(({ event }) => event)).toEqual(["metadata", "values", "values", "end"]);
    expect(onRunCreated).toHaveBeenCalledExactlyOnceWith({ thread_id, run_id: events[0].data.run_id });
    expect(events[2].data.messages[1]).toMatchObject({ type: "ai", content: "echo: one" });
    expect(texts(await runs.wait(thread_id, "chat", say("two")))).toEqual(["one", "echo: one", "two", "echo: two"]);
  });

  it("interrupts and resumes", async () => {
    const { threads, runs } = (await listening()).client;
    expect(await runs.wait("t", "approval", START_LOG)).toMatchObject({ __interrupt__: [{ value: "send it?" }] });
    const thread = await threads.get("t");
    expect([thread.status, Object.values(thread.interrupts)[0][0].value]).toEqual(["interrupted", "send it?"]);

    const stale = { command: { resume: { ["0".repeat(32)]: "yes" } }, strictResume: true };
    await expect(runs.wait("t", "approval", stale)).rejects.toThrow("UnknownInterruptError");
    expect(await runs.wait("t", "approval", { command: { resume: "yes" } })).toEqual({ log: ["drafted", "yes"] });
    expect((await threads.get("t")).status).toBe("idle");
  });

  it("passes on breakpoints, durability, context, metadata and thread_ttl", async () => {
    const echo = graphOf((_state, runtime) => ({ log: [runtime.context, runtime.metadata.team] }));
    const { keep, client } = await embedded({ graphs: { echo } });
    await client.runs.wait("paused", "echo", { ...START_LOG, interruptBefore: ["node"] });
    expect((await client.threads.getState("paused")).next).toEqual(["node"]);

    const config = { configurable: { thread_ttl: null } };
    const options = { ...START_LOG, durability: "exit", context: { a: 1 }, metadata: { team: "red" }, config };
    expect(await client.runs.wait("t", "echo", options)).toEqual({ log: [{ a: 1 }, "red"] });
    expect(await client.threads.getHistory("t")).toHaveLength(1);
    expect(await keep.threads.get("t")).toMatchObject({ expiresAt: null, metadata: { team: "red", graph_id: "echo" } });
  });

  it("streams the tokens of an agent, and builds a graph from a factory", async () => {
    const agent = createAgent({ model: new FakeListChatModel({ responses: ["hey"] }), tools: [] });
    const factory = async ({ configurable }) => graphOf(() => ({ log: [configurable.word] }));
    const { runs } = (await embedded({ graphs: { agent, factory } })).client;
    const events = await collect(
      runs.stream(null, "agent", { ...say("hi"), streamMode: ["messages", "messages-tuple"] }),
    );

    expect(dataOf(events, "messages").map(([token]) => token.content)).toEqual(["h", "e", "y"]);
    expect(dataOf(events, "messages/partial").map(([message]) => message.content)).toEqual(["h", "he", "hey"]);
    const config = { configurable: { word: "made" } };
    expect(await runs.wait(null, "factory", { input: { log: [] }, config })).toEqual({ log: ["made"] });
  });

  it("runs the functional API, and keeps the classes that it is told of", async () => {
    class Total {
      amount = 0;
    }
    const add = entrypoint("add", (amount) => {
      const total = getPreviousState() ?? new Total();
      total.amount += amount;
      return entrypoint.final({ value: { amount: total.amount, kept: total instanceof Total }, save: total });
    });
    const { runs } = (await embedded({ graphs: { add }, state: { classes: { Total } } })).client;
    await runs.wait("t", "add", { input: 2, ifNotExists: "create" });
    expect(await runs.wait("t", "add", { input: 3 })).toEqual({ amount: 5, kept: true });
  });

  it("leaves nothing behind without a thread, and does not touch the graph", async () => {
    const { keep, client } = await embedded({ graphs: { chat } });
    expect(texts(await client.runs.wait(null, "chat", say("hi")))).toEqual(["hi", "echo: hi"]);
    expect((await refusal(client.runs.wait(null, "chat", { checkpointId: "absent" }))).status).toBe(404);
    expect(await keep.stats()).toMatchObject({ threads: 0, checkpoints: 0 });
    expect([chat.checkpointer, chat.store]).toEqual([undefined, undefined]);
  });

  it.each([false, true])("sends what JSON cannot hold in every mode (subgraphs: %s)", async (streamSubgraphs) => {
    const odd = graphOf((_state, runtime) => {
      const additional_kwargs = { big: 1n, map: new Map([["at", new Date(0)]]), bytes: Uint8Array.of(255) };
      runtime.writer(additional_kwargs);
      return { messages: [new AIMessage({ id: "odd", content: "", additional_kwargs })] };
    }, MessagesAnnotation);
    const { threads, runs } = (await embedded({ graphs: { odd } })).client;
    const sent = '{"big":"1","map":[["at","1970-01-01T00:00:00.000Z"]],"bytes":"/w=="}';

    const options = { ...say("hi"), ifNotExists: "create", streamSubgraphs };
    for (const streamMode of MODES) {
      const events = await collect(runs.stream(streamMode, "odd", { ...options, streamMode }));
      expect(events.at(-1).data.status, streamMode).toBe("success");
      expect(JSON.stringify(events), streamMode).toContain(sent);
    }
    const reads = [runs.wait("t", "odd", options), threads.get("values"), threads.getState("values")];
    for (const read of [...reads, threads.getHistory("values")]) expect(JSON.stringify(await read)).toContain(sent);
  });

  it("reports a node's error without its stack", async () => {
    const failing = graphOf(() => Promise.reject(new RangeError("out of stock")));
    const { client, errors } = await embedded({ graphs: { failing } });
    await expect(client.runs.wait("t", "failing", START_LOG)).rejects.toThrow("RangeError: out of stock");
    const events = await collect(client.runs.stream("t", "failing", START_LOG));

    expect(dataOf(events, "error")).toEqual([{ error: "RangeError", message: "out of stock" }]);
    expect((await client.threads.get("t")).status).toBe("error");
    expect((await client.threads.getState("t")).tasks[0].error).toBe("out of stock");
    expect(errors).toHaveLength(2);
  });

  it("refuses a second writer while a run holds the thread", async () => {
    const { client } = await listening();
    const { events, release } = await inSecondNode(client);
    const [thread, ...refused] = await Promise.all([
      client.threads.get("t"),
      refusal(client.runs.wait("t", "slow", START_LOG)),
      refusal(client.threads.updateState("t", { values: {} })),
    ]);
    expect([thread.status, ...refused.map(({ status }) => status)]).toEqual(["busy", 409, 409]);
    await release();
    await collect(events);
    expect(await client.threads.get("t")).toMatchObject({
      status: "idle",
      values: { log: ["first", "second", "third"] },
    });
  });

  it.each([
    [undefined, ["first", "second", "third"]],
    ["cancel", ["first"]],
  ])("obeys onDisconnect: %s", async (onDisconnect, log) => {
    const { client } = await listening();
    const leave = new AbortController();
    const { release } = await inSecondNode(client, { onDisconnect, signal: leave.signal });
    const status = async () => (await client.threads.get("t")).status;
    leave.abort();
    if (onDisconnect !== "cancel") {
      expect(await status()).toBe("busy");
      await release();
    }
    await expect.poll(status, PATIENTLY).not.toBe("busy");
    await expect.poll(async () => (await client.threads.getState("t")).values, PATIENTLY).toEqual({ log });
  });

  it("keeps a long run's connection alive", async () => {
    const { url } = await listening();
    const { config, release } = await holding();
    const options = { input: { log: [] }, config };
    const watchedFetch = vi.fn(fetch);
    const waited = clientOf(url, undefined, watchedFetch).runs.wait(null, "slow", options);
    const streamed = await fetch(`${url}/runs/stream`, withJson("POST", { ...options, assistant_id: "slow" }));

    let text = "";
    for await (const chunk of streamed.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes("\n\n: heartbeat\n\n")) break;
    }
    expect(text).toContain("\n\n: heartbeat\n\n");
    // The answer to runs.wait has begun too, though its run is still held.
    await expect.poll(() => watchedFetch, PATIENTLY).toHaveResolved();
    await release();
    expect(await waited).toEqual({ log: ["first", "second", "third"] });
  });

  it("names each option that it does not serve", async () => {
    const { runs, threads, assistants } = (await embedded({ graphs: { chat } })).client;
    const stream = (options) => collect(runs.stream(null, "chat", { ...say("hi"), ...options }));
    const calls = {
      webhook: stream({ webhook: "/hook" }),
      multitask_strategy: stream({ multitaskStrategy: "enqueue" }),
      stream_resumable: stream({ streamResumable: true }),
      after_seconds: stream({ afterSeconds: 5 }),
      stream_mode: stream({ streamMode: "everything" }),
      __pregel_checkpointer: stream({ config: { configurable: { __pregel_checkpointer: null } } }),
      supersteps: threads.create({ supersteps: [] }),
      extract: threads.search({ extract: { a: "values.a" } }),
      "POST /assistants/search": assistants.search(),
      "POST /threads/t/runs": runs.create("t", "chat"),
      "This server has: chat": runs.wait(null, "constructor"),
    };
    const refusals = await Promise.all(Object.values(calls).map(refusal));
    for (const [index, name] of Object.keys(calls).entries()) {
      expect(refusals[index]).toMatchObject({ status: index < 8 ? 422 : 404, message: expect.stringContaining(name) });
    }
    expect(await threads.count()).toBe(0);
  });

  it("lets no client turn on tracing", async () => {
    // No graph is served, so even a request that got past the check would run nothing and send nothing.
    const { app } = await embedded();
    const tracing = [
      { langsmith_tracer: {} },
      { feedback_keys: [] },
      { config: { configurable: { langsmith_project: "" } } },
    ];
    for (const option of tracing) {
      const body = JSON.stringify({ assistant_id: "none", ...option });
      const response = await app.request("/runs/wait", {
        method: "POST",
        body,
        headers: { "content-type": "application/json" },
      });
      expect(response.status).toBe(422);
    }
  });

  it("keeps nothing of a run in memory once it has ended", async () => {
    setFlagsFromString("--expose-gc");
    const collectGarbage = runInNewContext("gc");
    const graph = graphOf(() => ({ log: [] })).compile();
    const signals = [];
    // Each run's copy of the graph is made by withConfig, and is handed the run's signal.
    const watched = Object.assign(Object.create(graph), {
      withConfig: () => ({
        invoke(input, config) {
          signals.push(new WeakRef(config.signal));
          return graph.invoke(input, config);
        },
      }),
    });
    const { runs } = (await embedded({ graphs: { watched } })).client;
    for (let run = 0; run < 10; run++) await runs.wait(null, "watched", { input: {}, onDisconnect: "cancel" });

    const retained = () => {
      collectGarbage();
      return signals.filter((signal) => signal.deref()).length;
    };
    expect(signals).toHaveLength(10);
    await expect.poll(retained, PATIENTLY).toBeLessThan(3);
  });

  it("does not swallow the host's uncaught errors", async () => {
    await (await embedded({ graphs: { chat } })).client.runs.wait(null, "chat", say("hi"));
    const listeners = [...process.listeners("uncaughtException"), ...process.listeners("unhandledRejection")];
    expect(listeners.map(String).join()).not.toContain("logError");
  });
});
