import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it, onTestFinished } from "vitest";
import { CONFIG, clientOf, collect, directoryOf, inSecondNode, PATIENTLY, refusal, START_LOG } from "./support.js";

const COMMAND = fileURLToPath(new URL("../../cli/bin/threadkeep.js", import.meta.url));
const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));

/** Runs `threadkeep serve` until it listens. */
async function start(cwd, ...args) {
  const env = { PATH: process.env.PATH, ALREADY_SET: "by the shell" };
  const child = spawn(process.execPath, [COMMAND, "serve", "--port", "0", ...args], { cwd, env });
  const exit = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const stop = async (signal) => {
    child.kill(signal);
    return (await exit)[0];
  };
  onTestFinished(() => stop("SIGKILL"));
  const failed = exit.then(() => Promise.reject(new Error(log)));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const [url] = /http:\S+/.exec(line);
  return { url, client: clientOf(url), stop, log: () => log };
}

describe.each(testSetups())("threadkeep serve, on $name", (setup) => {
  it("resumes an interrupt, and a run cut short, after it is killed", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    const launch = async () => start(await directoryOf({}), "--config", CONFIG, "--db", target);
    const first = await launch();
    await first.client.runs.wait("asked", "approval", START_LOG);
    await first.client.store.putItem(["n"], "k", { n: 1 });
    const { events: cutShort } = await inSecondNode(first.client);
    await Promise.all([first.stop("SIGKILL"), expect(collect(cutShort)).rejects.toThrow()]);

    const { runs, store } = (await launch()).client;
    expect(await runs.wait("asked", "approval", { command: { resume: "yes" } })).toEqual({ log: ["drafted", "yes"] });
    expect(await runs.wait("t", "slow", { input: null })).toEqual({ log: ["first", "second", "third"] });
    const item = await store.getItem(["n"], "k");
    expect((Date.parse(item.expires_at) - Date.parse(item.createdAt)) / 60_000).toBeGreaterThanOrEqual(30);
  });
});

describe("threadkeep serve", () => {
  it("finishes a run on SIGTERM and closes its default SQLite file", async () => {
    const directory = await directoryOf({});
    const { client, stop, log } = await start(directory, "--config", CONFIG);
    const { events, release } = await inSecondNode(client);
    const stopped = stop("SIGTERM");
    await expect.poll(log, PATIENTLY).toContain("Stopping");
    await release();

    expect([(await collect(events)).at(-1).data.status, await stopped]).toEqual(["success", 0]);
    // SQLite removes its log only when the last connection closes.
    expect(await readdir(directory)).toEqual(["threadkeep.db"]);
  });

  it("outlives a run whose thread is deleted under it", async () => {
    const { client, log } = await start(await directoryOf({}), "--config", CONFIG);
    const { events, release } = await inSecondNode(client);
    await client.threads.delete("t");
    await release();

    expect((await collect(events)).find(({ event }) => event === "error").data.error).toBe("thread_deleted");
    expect([await client.threads.count(), log()]).toEqual([0, ""]);
  });

  it("logs the cause of a failure and where it was thrown, without passwords", async () => {
    const directory = await directoryOf({
      "langgraph.json": { store: { index: { dims: 2, embed: "./embed.mjs" } } },
      "embed.mjs": 'export default () => { throw new Error("No answer from db://app:hunter2@models"); };',
    });
    const { client, log } = await start(directory);
    expect((await refusal(client.store.putItem(["n"], "k", { text: "a" }))).status).toBeGreaterThanOrEqual(500);
    await expect.poll(log, PATIENTLY).toMatch(/^cause: No answer from db:\/\/app:\*\*\*@models\n +at .*embed\.mjs:1/m);
    expect(log()).not.toContain("hunter2");
  });

  it.each(["module", "commonjs"])(
    "loads a TypeScript app of type %s, with its env, embedder and login",
    async (type) => {
      const directory = await directoryOf({
        "package.json": { type },
        "tsconfig.json": { compilerOptions: { paths: { "@app/*": ["./*"] } } },
        ".env": "\uFEFFGREETING=안녕\r\nALREADY_SET=by the file\r\n",
        "langgraph.json": {
          graphs: { agent: "./agent.ts" },
          env: ".env",
          auth: { path: "./parts.ts:authenticate" },
          store: { index: { dims: 2, embed: "./parts.ts:embed" } },
        },
        "parts.ts": `
        export const greeting: string = process.env.GREETING + " " + process.env.ALREADY_SET;
        export const embed = async (texts: string[]) => texts.map(() => [1, 0]);
        export const authenticate = (request: Request) =>
          request.headers.has("authorization") ? { owner: "alice", namespace: ["alice"] } : null;`,
        "agent.ts": `
        import { AIMessage } from "@langchain/core/messages";
        import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
        import { storeOf } from "@threadkeep/sqlite/langgraph";
        import { greeting } from "@app/parts";

        export default new StateGraph(MessagesAnnotation)
          .addNode("greet", async (_state, runtime) => {
            await storeOf(runtime).put(["alice"], "note", { text: interrupt("note?") });
            return { messages: [new AIMessage(greeting)] };
          })
          .addEdge(START, "greet");`,
      });
      await symlink(MODULES, join(directory, "node_modules"));
      const { url, client } = await start(await directoryOf({}), "--config", join(directory, "langgraph.json"));
      const { runs, threads, store } = clientOf(url, "alice");
      await collect(runs.stream("t", "agent", { input: { messages: ["hi"] }, ifNotExists: "create" }));
      await runs.wait("t", "agent", { command: { resume: "milk" } });

      expect((await threads.getState("t")).values.messages).toMatchObject([
        { type: "human", content: "hi" },
        { type: "ai", content: "안녕 by the shell" },
      ]);
      expect((await store.searchItems(["alice"], { query: "any" })).items).toMatchObject([
        { value: { text: "milk" }, score: 1 },
      ]);
      expect((await refusal(client.threads.get("t"))).status).toBe(401);
    },
  );
});
