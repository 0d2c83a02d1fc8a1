import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createApp, serve } from "@threadkeep/server";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { authenticate } from "./app/auth.js";
import { chat } from "./app/graphs.js";
import {
  APP,
  clientOf,
  collect,
  directoryOf,
  embedded,
  inSecondNode,
  listening,
  openKeep,
  refusal,
  say,
  texts,
  withJson,
} from "./support.js";

const item = { namespace: ["n"], key: "k", value: {} };
const configOf = async (config) => join(await directoryOf({ "langgraph.json": config }), "langgraph.json");

/** `fetch` does not let a caller set these headers. */
async function ask(url, headers, method = "GET") {
  const [response] = await once(request(`${url}/ok`, { method, headers, agent: false }).end(), "response");
  return response.resume();
}

describe("bad requests", () => {
  const deep = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  it.each([
    [400, "complete JSON", withJson("PUT", '{"namespace":')],
    [400, "UTF-8", withJson("PUT", Buffer.from('{"namespace":["n"],"key":"\xe9","value":{}}', "latin1"))],
    [415, "Content-Type", withJson("PUT", item, { "content-type": "text/plain" })],
    [413, "100000 bytes", withJson("PUT", { ...item, value: { text: "x".repeat(100_000) } })],
    [422, "The body is not valid", withJson("PUT", [])],
    [422, "namespace.0", withJson("PUT", { ...item, namespace: [1] })],
    [422, '"tll"', withJson("PUT", { ...item, tll: 5 })],
    [422, "ttl must be", withJson("PUT", { ...item, ttl: -1 })],
    [422, "Shorten", withJson("PUT", { ...item, key: "k".repeat(20_000) })],
    [422, "levels", withJson("PUT", `{"namespace":["n"],"key":"k","value":{"a":${deep}}}`)],
  ])("answers %i, saying %s", async (status, words, init) => {
    const { url, keep, errors } = await listening({ maxBodyBytes: 100_000 });
    const response = await fetch(`${url}/store/items`, init);
    expect([response.status, (await response.json()).message]).toEqual([status, expect.stringContaining(words)]);
    expect([await keep.store.search([]), errors]).toEqual([[], []]);
  });

  it("refuses a run's input that is nested too deeply", async () => {
    const { app } = await embedded({ graphs: { chat } });
    const response = await app.request("/runs/wait", withJson("POST", `{"assistant_id":"chat","input":${deep}}`));
    expect([response.status, (await response.json()).error]).toEqual([422, "too_large"]);
  });

  it("caps a body of unstated length before it ends", async () => {
    const { url } = await listening({ maxBodyBytes: 1000 });
    const sending = request(`${url}/store/items`, { ...withJson("PUT"), agent: false }).on("error", () => {});
    sending.write(" ".repeat(2000));
    const [response] = await once(sending, "response");
    sending.destroy();
    expect(response.statusCode).toBe(413);
  });

  it("tells the log, and not the client, what failed inside", async () => {
    const embed = () => Promise.reject(new Error("key sk-secret was refused"));
    const { client, errors } = await listening({ keep: { config: { store: { index: { dims: 2 } } }, embed } });
    const answer = await refusal(client.store.putItem(["n"], "k", { text: "a" }));
    expect(answer.status).toBeGreaterThanOrEqual(500);
    expect(answer.message).not.toContain("secret");
    expect(errors).toHaveLength(1);
  });
});

describe("createApp", () => {
  it("mounts under a path and leaves the host's routes alone", async () => {
    const { keep } = await openKeep();
    const host = new Hono().route("/agent", createApp({ keep, graphs: { chat }, authenticate }));
    host.get("/agent/about", (c) => c.text("about"));
    const as = (user) => clientOf("http://localhost/agent", user, async (url, init) => host.request(url, init));

    expect(texts(await as("alice").runs.wait(null, "chat", say("hi")))).toEqual(["hi", "echo: hi"]);
    expect(await refusal(as("nobody").threads.count())).toMatchObject({ status: 401, error: "unauthenticated" });
    expect(await (await host.request("/agent/about")).text()).toBe("about");
  });

  it("is healthy, without a login, while the database answers", async () => {
    const { app, keep } = await embedded({ authenticate });
    expect(await (await app.request("/ok")).json()).toEqual({ ok: true });
    await keep.close();
    expect((await app.request("/ok")).status).toBe(503);
  });
});

describe("serve", () => {
  it("listens on loopback and answers only its own names and origin", async () => {
    const { url } = await listening({ allowedHosts: ["Agents.example", "proxy.example:8443"] });
    const status = async (headers) => (await ask(url, headers)).statusCode;
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const headers of [
      { host: "localhost:1" },
      { host: "agents.example" },
      { host: "proxy.example:8443" },
      { origin: url },
    ]) {
      expect(await status(headers)).toBe(200);
    }
    for (const host of ["other.example", "localhost.other.example"]) expect(await status({ host })).toBe(403);
    for (const origin of ["http://other.example", "http://localhost:1", "null"])
      expect(await status({ origin })).toBe(403);
  });

  it("lets in the origins that langgraph.json lists", async () => {
    const origin = "http://localhost:3000";
    const { url } = await listening({ config: await configOf({ http: { cors: { allow_origins: [origin] } } }) });
    const preflight = await ask(url, { origin, "access-control-request-headers": "content-type" }, "OPTIONS");
    expect([preflight.statusCode, preflight.headers["access-control-allow-headers"]]).toEqual([204, "content-type"]);
    expect((await ask(url, { origin })).headers["access-control-allow-origin"]).toBe(origin);
    expect((await ask(url, { origin: "http://localhost:3001" })).statusCode).toBe(403);
  });

  it("takes authenticate from langgraph.json", async () => {
    const { url, keep } = await listening({
      config: await configOf({ auth: { path: `${APP}/auth.ts:authenticate` } }),
    });
    expect((await refusal(clientOf(url).threads.create())).status).toBe(401);
    await clientOf(url, "bob").threads.create({ threadId: "t" });
    expect((await keep.threads.get("t")).owner).toBe("bob");
  });

  it("serves persistence alone beside Python graphs", async () => {
    const { client } = await listening({ config: await configOf({ graphs: { a: "./a.py:graph", b: "pkg.b:graph" } }) });
    await client.store.putItem(["n"], "k", { n: 1 });
    expect((await client.store.getItem(["n"], "k")).value).toEqual({ n: 1 });
    expect((await refusal(client.runs.wait(null, "a"))).message).toContain("no JavaScript graphs");
  });

  it.each([
    // The port is one that cannot be opened, so nothing would listen even if a check were missing.
    ["needs authentication", {}, { host: "0.0.0.0" }],
    ["an Auth object", { auth: { path: `${APP}/auth.ts:platformAuth` } }],
    ["auth.path must name", { auth: { path: "./auth.py:auth" } }],
    ["auth.path must name", { auth: {} }],
    ["auth must be an object", { auth: "./auth.ts:authenticate" }],
    ['unknown key, "cache"', { auth: { path: `${APP}/auth.ts:authenticate`, cache: {} } }],
    ["Keep one of the two", { auth: { path: `${APP}/auth.ts:authenticate` } }, { authenticate }],
    ["http.app is not served", { http: { app: "./app.ts:app" } }],
    ["http.disable_store is not served", { http: { disable_store: true } }],
    ["no path or wildcard", { http: { cors: { allow_origins: ["*"] } } }],
    ["graphs must be an object", { graphs: ["./graphs.ts"] }],
    ["failed to load", { graphs: { a: "./absent.js:graph" } }],
    ['the export "absent"', { graphs: { a: `${APP}/graphs.ts:absent` } }],
    ["must be a compiled graph", { graphs: { a: `${APP}/auth.ts:platformAuth` } }],
  ])("refuses to start, saying: %s", async (words, config, options = {}) => {
    const { keep } = await openKeep();
    await expect(serve({ keep, config: await configOf(config), port: 70_000, ...options })).rejects.toMatchObject({
      code: "invalid_config",
      message: expect.stringContaining(words),
    });
  });

  it("says when its port is taken", async () => {
    const { keep, url } = await listening();
    await expect(serve({ keep, port: Number(new URL(url).port) })).rejects.toThrow("the port is in use");
  });

  it("does not wait for a connection that has sent nothing", async () => {
    const { server, url } = await listening({ drainMs: 3_600_000 });
    const unused = connect(Number(new URL(url).port), "127.0.0.1").resume();
    await once(unused, "connect");
    // Connections are accepted in order, so the server has the first once it answers a second.
    await ask(url);
    const [[hadError]] = await Promise.all([once(unused, "close"), server.close()]);
    expect(hadError).toBe(false);
  });

  it("closes although a client never finishes its request", async () => {
    const { server, url } = await listening({ drainMs: 0 });
    const headers = { "content-length": 100, expect: "100-continue" };
    const sending = request(`${url}/store/items`, { ...withJson("PUT", undefined, headers), agent: false });
    await once(sending, "continue");
    const [[error]] = await Promise.all([once(sending, "error"), server.close()]);
    expect(error.code).toBe("ECONNRESET");
  });

  it.each([
    [undefined, "success", ["first", "second", "third"]],
    [50, "error", ["first"]],
  ])("drains within %s ms and leaves the keep open", async (drainMs, status, log) => {
    const { server, client, keep } = await listening({ drainMs });
    const { events, release } = await inSecondNode(client);

    const [rest] = await Promise.all([collect(events), server.close(), status === "success" && release()]);
    expect(rest.at(-1).data.status).toBe(status);
    expect((await keep.checkpointer.get({ threadId: "t" })).values.log).toEqual(log);
  });
});
