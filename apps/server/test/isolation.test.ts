import { describe, expect, it } from "vitest";
import { authenticate } from "./app/auth.js";
import { chat, memory } from "./app/graphs.js";
import { collect, embedded, refusal, say, texts, withJson } from "./support.js";

const SECRET = "only for alice";
const ALICE = ["users", "alice"];
const run = { assistant_id: "chat", ...say("from bob") };
const intoHerStore = { assistant_id: "memory", input: { log: ["x"] }, config: { configurable: { namespace: ALICE } } };

/** For every route: requests that name Alice's data, and the status that Bob gets for each. */
const ATTEMPTS = {
  "GET /store/items": [[403, undefined, "?namespace=users.alice&key=note"]],
  "PUT /store/items": [[403, { namespace: ALICE, key: "note", value: {} }]],
  "DELETE /store/items": [[403, { namespace: ALICE, key: "note" }]],
  "POST /store/items/search": [
    [403, { namespace_prefix: ALICE }],
    [200, { namespace_prefix: [] }],
  ],
  "POST /store/namespaces": [[200, {}]],
  "POST /threads": [
    [403, { thread_id: "hers" }],
    [403, { thread_id: "hers", if_exists: "do_nothing" }],
    [422, { owner: "alice" }],
  ],
  "POST /threads/search": [
    [200, {}],
    [200, { ids: ["hers"] }],
    [200, { status: "idle", sort_by: "updated_at" }],
  ],
  "POST /threads/count": [[200, {}]],
  "POST /threads/prune": [
    [403, { thread_ids: ["hers"] }],
    [403, { thread_ids: ["hers"], strategy: "keep_latest" }],
  ],
  "GET /threads/:thread": [[403]],
  "PATCH /threads/:thread": [[403, { ttl: { ttl: 1 } }]],
  "DELETE /threads/:thread": [[403]],
  "POST /threads/:thread/copy": [[403]],
  "GET /threads/:thread/state": [[403]],
  "GET /threads/:thread/state/:checkpoint": [[403]],
  "POST /threads/:thread/state/checkpoint": [[403, {}]],
  "POST /threads/:thread/state": [[403, { values: run.input }]],
  "POST /threads/:thread/history": [[403, {}]],
  "POST /threads/:thread/runs/stream": [
    [403, run],
    [403, { ...run, if_not_exists: "create" }],
  ],
  "POST /threads/:thread/runs/wait": [[403, run]],
  "POST /runs/stream": [[200, intoHerStore]],
  "POST /runs/wait": [[403, intoHerStore]],
};

async function withAlicesData() {
  const served = await embedded({ graphs: { chat, memory }, authenticate });
  const alice = served.as("alice");
  await alice.store.putItem(ALICE, "note", { text: SECRET });
  await alice.runs.wait("hers", "chat", { ...say(SECRET), ifNotExists: "create" });
  const hers = () =>
    Promise.all([
      alice.threads.search(),
      alice.threads.getHistory("hers"),
      alice.store.searchItems(ALICE, { refreshTtl: false }),
    ]);
  const { checkpoint } = await alice.threads.getState("hers");
  return { ...served, hers, before: await hers(), checkpoint, bob: served.as("bob") };
}

describe("one user and another's data", () => {
  it("has an attempt for every route but the health check", async () => {
    const routes = (await embedded()).app.routes.map(({ method, path }) => `${method} ${path}`);
    expect(routes.sort()).toEqual(["GET /ok", ...Object.keys(ATTEMPTS)].sort());
  });

  it.each(Object.entries(ATTEMPTS))("%s needs a login and reaches nothing of hers", async (route, attempts) => {
    const { app, hers, before, checkpoint } = await withAlicesData();
    const [method, pattern] = route.split(" ");
    const path = pattern.replace(":thread", "hers").replace(":checkpoint", checkpoint.checkpoint_id);
    for (const [status, body, query = ""] of attempts) {
      expect((await app.request(path + query, withJson(method, body))).status).toBe(401);
      const response = await app.request(path + query, withJson(method, body, { authorization: "Bearer bob" }));
      const text = await response.text();
      expect(response.status, text).toBe(status);
      expect(text).not.toMatch(/alice|"hers"|^[1-9]/);
    }
    expect(await hers()).toEqual(before);
  });

  it("takes the thread from the path and the owner from the login, whatever the body says", async () => {
    const { keep, bob, hers, before, checkpoint } = await withAlicesData();
    const claims = { thread_id: "hers", owner: "alice", user_id: "alice", graph_id: "memory" };
    await bob.threads.create({ threadId: "his", metadata: claims });
    const options = { ...say("hi"), metadata: claims, config: { configurable: claims }, checkpoint: claims };
    expect(texts(await bob.runs.wait("his", "chat", options))).toEqual(["hi", "echo: hi"]);
    expect(JSON.stringify(await collect(bob.runs.stream(null, "chat", options)))).not.toContain(SECRET);
    await bob.threads.updateState("his", { values: say("more").input, checkpoint: claims });
    const reads = [bob.threads.getState("his", claims), bob.threads.getHistory("his", { checkpoint: claims })];
    expect(JSON.stringify(await Promise.all(reads))).not.toContain(SECRET);
    expect((await refusal(bob.threads.getState("his", checkpoint))).status).toBe(404);

    const posing = { config: { configurable: { langgraph_auth_user: { identity: "alice" } } } };
    expect((await refusal(bob.runs.wait("his", "memory", posing))).status).toBe(422);
    expect((await keep.threads.get("his")).owner).toBe("bob");
    expect(await hers()).toEqual(before);
  });

  it("keeps runs of one graph apart when they overlap", async () => {
    const { keep, as } = await embedded({ graphs: { memory }, authenticate });
    const users = Array.from({ length: 20 }, (_, index) => (index % 2 ? "alice" : "bob"));
    const runs = users.map((user, index) =>
      as(user).runs.wait(`t${index}`, "memory", { input: { log: [user] }, ifNotExists: "create" }),
    );
    expect(await Promise.all(runs)).toEqual(users.map((user) => ({ log: [user, { user, seen: [user] }] })));
    expect(await Promise.all(users.map(async (_, index) => (await keep.threads.get(`t${index}`)).owner))).toEqual(
      users,
    );
  });

  it.each([
    ["returns nothing", () => undefined, 401],
    ["throws a 401", () => Promise.reject({ status: 401 }), 401],
    ["throws", () => Promise.reject(new Error("secret")), 500],
    ["returns true", () => true, 500],
    ["returns an undefined owner", () => ({ owner: undefined, namespace: ["users"] }), 500],
    ["returns an empty namespace", () => ({ owner: "bob", namespace: [] }), 500],
  ])("lets nobody in when authenticate %s", async (_what, authenticate, status) => {
    const { client } = await embedded({ authenticate });
    expect(await refusal(client.threads.count())).toMatchObject({
      status,
      message: expect.not.stringContaining("secret"),
    });
  });
});
