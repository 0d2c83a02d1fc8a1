import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { inspect } from "node:util";
import { Document } from "@langchain/core/documents";
import * as messageModule from "@langchain/core/messages";
import {
  AIMessage,
  AIMessageChunk,
  HumanMessage,
  RemoveMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { Command, interrupt, MemorySaver, MessagesAnnotation } from "@langchain/langgraph";
import { collect, expectError, expectExpiry, expectSame, noise, range, sizeOf } from "@threadkeep/conformance/internal";
import { createAgent, FakeToolCallingModel, tool } from "langchain";
import { expect } from "vitest";
import { z } from "zod";
import { asking, chain, DURABILITIES, fan, historyOf, logged, on, replying, valuesOf } from "../support/graphs.js";

function encryptingSerde(key = randomBytes(32)) {
  const plain = new MemorySaver().serde;
  return {
    async dumpsTyped(value) {
      const [type, bytes] = await plain.dumpsTyped(value);
      const iv = randomBytes(12);
      const cipher = createCipheriv("aes-256-gcm", key, iv);
      const sealed = Buffer.concat([cipher.update(bytes), cipher.final()]);
      return [`sealed ${type}`, Buffer.concat([iv, cipher.getAuthTag(), sealed])];
    },
    async loadsTyped(type, data) {
      const decipher = createDecipheriv("aes-256-gcm", key, data.subarray(0, 12)).setAuthTag(data.subarray(12, 28));
      return plain.loadsTyped(type.slice(7), Buffer.concat([decipher.update(data.subarray(28)), decipher.final()]));
    },
  };
}

/** All that the public interface shows of every thread, as text. */
async function everythingIn(keep) {
  const all = [await keep.threads.list(), await collect(keep.checkpointer.list())];
  return inspect(all, { depth: null, maxArrayLength: null, maxStringLength: null });
}

const chat = (node) => chain({ node }, MessagesAnnotation);
const fieldsOf = ({ lc_kwargs: _, ...fields }) => fields;

export function stateTests(test) {
  test("values that JSON would change come back from state and from history", async ({ compile }) => {
    const make = () => ({
      id: 1n,
      at: new Date(5),
      nothing: [Number.NaN, undefined],
      vector: Float32Array.of(0.5),
      text: "a\0b\ud800",
      tagged: { lc: 1, type: "constructor", id: ["shop", "Cart"], kwargs: {} },
      disguised: { lc: 1, type: "constructor", id: ["langchain_core", "messages", "AIMessage"], kwargs: {} },
    });
    await (await compile(replying())).invoke({ ...logged("q"), value: make() }, on());
    const next = await compile(replying());
    expectSame((await next.invoke(logged("again"), on())).value, make());
    expectSame((await historyOf(next)).at(-2).values.value, make());
  });

  test("bytes written while a sibling interrupts come back the same", async ({ compile }) => {
    const build = () => fan({ bytes: () => ({ value: Uint8Array.of(255, 0, 128) }), ...asking() });
    await (await compile(build())).invoke({}, on());
    const { value } = await (await compile(build())).invoke(new Command({ resume: "yes" }), on());
    expectSame(value, Uint8Array.of(255, 0, 128));
  });

  test("messages, documents and prompts come back as their classes, with every field", async ({ compile }) => {
    const make = () => [
      new SystemMessage({ id: "1", content: "rules", name: "boss" }),
      new HumanMessage({ id: "2", content: [{ type: "text", text: "hi" }], additional_kwargs: { at: new Date(5) } }),
      new AIMessage({
        id: "3",
        content: "",
        tool_calls: [{ id: "call", name: "find", args: { n: 1n }, type: "tool_call" }],
        usage_metadata: { input_tokens: 1, output_tokens: 2, total_tokens: 3 },
        response_metadata: { model_name: "fake" },
      }),
      new ToolMessage({
        id: "4",
        content: "found",
        tool_call_id: "call",
        status: "error",
        artifact: new Map([[1, 2]]),
      }),
      new AIMessageChunk({ content: "par", tool_call_chunks: [{ id: "c", name: "find", args: '{"a":', index: 0 }] }),
      new Document({ id: "5", pageContent: "page", metadata: { at: new Date(6) } }),
    ];
    const prompt = ChatPromptTemplate.fromMessages([["human", "Say {word}"]]);
    await (await compile(replying())).invoke({ value: { kept: make(), prompt } }, on());
    const { value } = await valuesOf(await compile(replying()));
    expect(value.kept.map(({ constructor: made }) => made)).toEqual(make().map(({ constructor: made }) => made));
    expect(value.kept.map(fieldsOf)).toEqual(make().map(fieldsOf));
    expect(JSON.parse(JSON.stringify(value.kept[1]))).toMatchObject(JSON.parse(JSON.stringify(make()[1])));
    expect(await value.prompt.format({ word: "hello" })).toBe("Human: Say hello");
  });

  test("every class of message that LangChain exports can be kept", async ({ compile }) => {
    const classes = Object.values(messageModule).filter(
      (Class) =>
        Object.prototype.isPrototypeOf.call(messageModule.BaseMessage, Class) &&
        Class !== messageModule.BaseMessageChunk,
    );
    expect(classes).toContain(RemoveMessage);
    const value = classes.map((Class) => new Class({ id: "1", content: "x", name: "n", role: "r", tool_call_id: "c" }));
    await (await compile(replying())).invoke({ value }, on());
    const kept = (await valuesOf(await compile(replying()))).value;
    expect(kept.map(({ constructor: made }) => made)).toEqual(classes);
    expect(kept.map(fieldsOf)).toEqual(value.map(fieldsOf));
  });

  test("a listed subclass of a message comes back as a message", async ({ open, forLangGraph }) => {
    class Cited extends AIMessage {
      source = "book";
    }
    const binding = forLangGraph(await open(), { classes: { Cited } });
    const graph = chat(() => ({ messages: [new Cited("so")] })).compile(binding);
    await graph.invoke({ messages: [] }, on());
    const [message] = (await valuesOf(graph)).messages;
    expect([message.constructor, AIMessage.isInstance(message), message.source]).toEqual([Cited, true, "book"]);
  });

  test("a listed error keeps its message, and a class that would lose its content is refused", async (fixture) => {
    class HttpError extends Error {
      status = 404;
    }
    const keep = await fixture.open();
    const graph = replying().compile(fixture.forLangGraph(keep, { classes: { HttpError } }));
    const thrown = new HttpError("not found", { cause: 1n });
    await graph.invoke({ value: thrown }, on());
    const { value } = await valuesOf(graph);
    expect(value).toBeInstanceOf(HttpError);
    expect([value.message, value.stack, value.cause]).toEqual(["not found", thrown.stack, 1n]);
    expect({ ...value }).toEqual({ status: 404 });
    for (const Bad of [class extends Map {}, class extends Date {}, class extends Float32Array {}, Set, 5, () => {}]) {
      await expectError(() => fixture.forLangGraph(keep, { classes: { Bad } }), "invalid_input");
    }
  });

  test("a message changed in place, replaced or removed changes only later checkpoints", async ({ compile }) => {
    const build = () =>
      chat(({ messages }) => {
        if (messages.length < 3) return {};
        messages[0].content = "changed in place";
        return { messages: [new RemoveMessage({ id: "1" }), new HumanMessage({ id: "2", content: "replaced" })] };
      });
    const graph = await compile(build());
    const texts = range(3).map((n) => noise(n, 900));
    for (const [id, content] of texts.entries()) {
      await graph.invoke({ messages: [new HumanMessage({ id: String(id), content })] }, on({}, { durability: "sync" }));
    }
    const [now, before] = await historyOf(await compile(build()), on(), { limit: 2 });
    expect(now.values.messages.map(({ content }) => content)).toEqual(["changed in place", "replaced"]);
    expect(before.values.messages.map(({ content }) => content)).toEqual(texts);
  });

  test("a value that cannot be kept fails its run with the path, and the thread goes on", async ({ compile }) => {
    const graph = await compile(replying());
    await graph.invoke(logged("one"), on());
    const error = await expectError(graph.invoke({ value: { cart: { total() {} } } }, on()), "unsupported_value");
    expect(error.message).toContain("cart.total");
    expect((await graph.invoke(logged("two"), on())).log).toEqual(["one", "re one", "two", "re two"]);
  });

  test("a chat grows linearly, and an unchanged channel is stored once", async ({ open, forLangGraph }) => {
    const keep = await open();
    const reply = ({ messages }) => ({ messages: [new AIMessage(noise(messages.length, 2000))] });
    const graph = chat(reply).compile(forLangGraph(keep));
    const sizes = [];
    for (const turn of range(100)) {
      await graph.invoke({ messages: [new HumanMessage(noise(`q${turn}`, 2000))] }, on());
      if (turn % 50 === 49) sizes.push(await sizeOf(keep, "t"));
    }
    expect(sizes[1]).toBeLessThan(2.2 * sizes[0]);
    expect(sizes[1]).toBeLessThan(2 * 200 * 2000);
    const [other, config] = [replying().compile(forLangGraph(keep)), on({ thread_id: "unchanged" })];
    for (const turn of range(10)) await other.invoke(turn ? logged(turn) : { value: noise(1, 100_000) }, config);
    expect(await sizeOf(keep, "unchanged")).toBeLessThan(130_000);
  });

  for (const durability of DURABILITIES) {
    test(`an encrypting serde runs, resumes and hides values, with ${durability} durability`, async (fixture) => {
      const { open, forLangGraph } = fixture;
      const serde = encryptingSerde();
      const build = async (options) =>
        chain({ reply: () => logged("secret reply"), ...asking("secret question") }).compile(
          forLangGraph(await open(), options),
        );
      await (await build({ serde })).invoke(logged("secret input"), on({}, { durability }));
      const keep = await open();
      expect(await everythingIn(keep)).not.toContain("secret");
      await keep.threads.prune(["t"]);
      const graph = await build({ serde });
      const expected = logged("secret input", "secret reply", "answer secret");
      expect(await graph.invoke(new Command({ resume: "secret" }), on({}, { durability }))).toEqual(expected);
      expect((await historyOf(graph))[0].values).toEqual(expected);
      expect(await everythingIn(keep)).not.toContain("secret");
      await expectError((await build({ serde: encryptingSerde() })).getState(on()), "corrupt");
      await expectError((await build({})).invoke(logged("would bury the thread"), on()), "invalid_config");
    });
  }

  test("a run's metadata finds it, and its configurable and context are never stored", async (fixture) => {
    const keep = await fixture.open();
    const graph = await fixture.compile(chain({ sub: replying().compile() }));
    const secrets = { context: { token: "secret" } };
    const metadata = { user_id: "alice", note: "a\0b" };
    await graph.invoke(logged("one"), on({ api_key: "secret", run_id: "same" }, { ...secrets, metadata }));
    await graph.updateState(on({ api_key: "secret" }, secrets), { value: 1 });
    // A repeated run_id in checkpoint metadata would be taken for a resume, and this input dropped.
    expect((await graph.invoke(logged("two"), on({ run_id: "same" }))).log).toContain("re two");
    const found = await historyOf(graph, on(), { filter: metadata });
    expect(found.map((state) => state.metadata.step)).toEqual([1, 0, -1]);
    expect(found[0].metadata).not.toHaveProperty("user_id");
    expect((await keep.threads.list({ metadata })).map((thread) => thread.metadata)).toEqual([
      { ...metadata, run_id: "same" },
    ]);
    expect(await everythingIn(keep)).not.toContain("secret");
    expect(await collect(keep.checkpointer.list({ filter: { api_key: { $exists: true } } }))).toEqual([]);
  });

  test("thread_ttl sets the thread's TTL, and a bad one fails the run", async ({ compile, open, now }) => {
    const graph = await compile(replying(), { config: { checkpointer: { ttl: { default_ttl: 60 } } } });
    const keep = await open();
    const expiryAfter = async (configurable) => {
      await graph.invoke(logged("q"), on(configurable));
      return (await keep.threads.get("t")).expiresAt;
    };
    expectExpiry(await expiryAfter({}), now(), 60);
    expectExpiry(await expiryAfter({ thread_ttl: 600 }), now(), 600);
    expectExpiry(await expiryAfter({}), now(), 600);
    expect(await expiryAfter({ thread_ttl: null })).toBeNull();
    await expectError(expiryAfter({ thread_ttl: "soon" }), "invalid_input");
  });

  test("nodes reach the store, and storeOf gives them TTLs and listings, in subgraphs too", async (fixture) => {
    const options = { config: { store: { ttl: { default_ttl: 60 } } } };
    const keep = await fixture.open(options);
    await keep.store.put(["user_1", "100%"], "old", { text: "a\0b" });
    fixture.advance(40);
    const remember = async (_, runtime) => {
      await runtime.store.put(["plain"], "key", { at: new Date(5) });
      await fixture.storeOf(runtime).put(["a@b.c"], "key", { n: 1 }, { ttl: 5 });
      const [found] = await runtime.store.search(["user_1"], { filter: { text: "a\0b" } });
      return { value: [found.key, await fixture.storeOf(runtime).listNamespaces({ maxDepth: 1 })] };
    };
    const graph = await fixture.compile(chain({ sub: chain({ remember }).compile() }), options);
    expect((await graph.invoke({}, on())).value).toEqual(["old", [["a@b.c"], ["plain"], ["user_1"]]]);
    const item = (namespace, key) => keep.store.get(namespace, key, { refreshTtl: false });
    expectExpiry((await item(["a@b.c"], "key")).expiresAt, fixture.now(), 5);
    expectExpiry((await item(["user_1", "100%"], "old")).expiresAt, fixture.now(), 60);
    expect((await item(["plain"], "key")).value).toEqual({ at: new Date(5) });
    await expectError(() => fixture.storeOf({}), "invalid_input");
  });

  test("30 runs at once each search by text", async ({ compile, open }) => {
    await (await open()).store.put(["notes"], "cat", { text: "the cat sat" });
    const search = async (_, { store }) => ({ value: (await store.search(["notes"], { query: "cat" }))[0].key });
    const graph = await compile(chain({ search }));
    const results = await Promise.all(
      range(30).map((thread_id) => graph.invoke({}, on({ thread_id: `t${thread_id}` }))),
    );
    expect(results.map(({ value }) => value)).toEqual(Array(30).fill("cat"));
  });

  test("a graph on a scope reaches nothing of another owner's", async ({ open, forLangGraph, storeOf }) => {
    const keep = await open();
    const peek = async ({ value }, runtime) => ({ value: await storeOf(runtime).get(value, "key") });
    const graphOf = (owner) => chain({ peek }).compile(forLangGraph(keep.scope({ owner, namespace: [owner] })));
    const [alice, bob] = [graphOf("alice"), graphOf("bob")];
    await keep.store.put(["alice"], "key", { secret: true });
    expect((await alice.invoke({ value: ["alice"] }, on())).value.value).toEqual({ secret: true });
    const { config } = await alice.getState(on());
    const calls = [
      () => bob.invoke({ value: ["bob"] }, on()),
      () => bob.invoke(null, config),
      () => bob.getState(on()),
      () => historyOf(bob),
      () => bob.updateState(on(), { value: 1 }),
      () => bob.checkpointer.putWrites(config, [["value", 1]], "task"),
      () => bob.checkpointer.deleteThread("t"),
      () => bob.store.get(["alice"], "key"),
      () => bob.invoke({ value: ["alice"] }, on({ thread_id: "his" })),
    ];
    for (const call of calls) await expectError(call, "forbidden");
    const reached = await collect(bob.checkpointer.list({}));
    expect(new Set(reached.map((tuple) => tuple.config.configurable.thread_id))).toEqual(new Set(["his"]));
  });

  test("createAgent calls a tool that asks, remembers, and continues on another instance", async (fixture) => {
    const remember = tool(
      async ({ fact }, runtime) => {
        const approval = interrupt(`Keep "${fact}"?`);
        await fixture.storeOf(runtime).put(["facts"], "latest", { fact, approval }, { ttl: null });
        return "kept";
      },
      { name: "remember", description: "Keeps a fact.", schema: z.object({ fact: z.string() }) },
    );
    const toolCalls = [[{ id: "call", name: "remember", args: { fact: "likes tea" } }], [], []];
    const model = new FakeToolCallingModel({ toolCalls });
    const agentOf = async () =>
      createAgent({
        model,
        tools: [remember],
        ...fixture.forLangGraph(await fixture.open()),
      });
    const first = await agentOf();
    const asked = await first.invoke({ messages: [{ role: "user", content: "I like tea" }] }, on());
    expect(asked.__interrupt__).toMatchObject([{ value: 'Keep "likes tea"?' }]);
    await (await agentOf()).invoke(new Command({ resume: "yes" }), on());
    const { messages } = await (await agentOf()).invoke({ messages: [{ role: "user", content: "Thanks" }] }, on());
    expect(messages.map(({ type }) => type)).toEqual(["human", "ai", "tool", "ai", "human", "ai"]);
    expect(messages[1].tool_calls).toMatchObject([{ name: "remember", args: { fact: "likes tea" } }]);
    const item = await (await fixture.open()).store.get(["facts"], "latest");
    expect(item.value).toEqual({ fact: "likes tea", approval: "yes" });
  });
}
