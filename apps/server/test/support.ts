import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@langchain/langgraph-sdk";
import { createApp, serve } from "@threadkeep/server";
import { open } from "@threadkeep/sqlite";
import { expect, onTestFinished } from "vitest";

export const APP = fileURLToPath(new URL("app", import.meta.url));
export const CONFIG = join(APP, "langgraph.json");

/** The official client, without the retries that would hide a failure. */
export function clientOf(apiUrl, user?, fetch?) {
  const defaultHeaders = user ? { authorization: `Bearer ${user}` } : {};
  return new Client({
    apiUrl,
    apiKey: null,
    defaultHeaders,
    callerOptions: { maxRetries: 0, maxConcurrency: 64, fetch },
  });
}

/** A keep with the test app's TTLs, and a way to move its clock on by some minutes. */
export async function openKeep({ setup, ...options } = {}) {
  const database = await setup?.create();
  let offset = 0;
  const driver = setup ? await import(setup.driver) : { open };
  const keep = await driver.open(database?.target ?? ":memory:", {
    config: CONFIG,
    sweeper: false,
    clockOffset: () => offset,
    ...options,
  });
  onTestFinished(async () => {
    await keep.close();
    await database?.drop();
  });
  const pass = (minutes) => {
    offset += minutes * 60_000;
  };
  return { keep, pass };
}

/** The test app on a loopback port. */
export async function listening({ keep: keepOptions, ...options } = {}) {
  const { keep, pass } = await openKeep(keepOptions);
  const errors = [];
  const server = await serve({ keep, config: CONFIG, port: 0, onError: (error) => errors.push(error), ...options });
  onTestFinished(() => server.close());
  return { keep, pass, errors, server, url: server.url, client: clientOf(server.url) };
}

/** An app of the given graphs, reached without a socket. */
export async function embedded(options = {}) {
  const { keep } = await openKeep();
  const errors = [];
  const app = createApp({ keep, onError: (error) => errors.push(error), ...options });
  const as = (user?) => clientOf("http://localhost", user, async (url, init) => app.request(url, init));
  return { keep, app, errors, as, client: as() };
}

/** A directory that holds the given files, objects as JSON. */
export async function directoryOf(files) {
  const directory = await mkdtemp(join(tmpdir(), "threadkeep-app-"));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(directory, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return directory;
}

export async function collect(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

/** The status and body of the error that a call of the SDK fails with. */
export async function refusal(call) {
  const error = await call.then(
    () => Promise.reject(new Error("The call succeeded.")),
    (error) => error,
  );
  if (error.status === undefined) throw error;
  return { status: error.status, ...JSON.parse(error.text) };
}

export const say = (content) => ({ input: { messages: [{ role: "user", content }] } });
export const texts = (values) => values.messages.map((message) => message.content);
export const withJson = (method, body, headers?) => ({
  method,
  headers: { "content-type": "application/json", ...headers },
  body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
});

/** For `expect.poll`, whose own second is too short on a busy machine. */
export const PATIENTLY = { timeout: 60_000 };

export const START_LOG = { input: { log: [] }, ifNotExists: "create" };

/** A config that keeps the slow graph in its second node, in any process, until `release` or the end of the test. */
export async function holding() {
  const hold = join(await directoryOf({ hold: "" }), "hold");
  return { config: { configurable: { hold } }, release: () => rm(hold) };
}

/** Starts the slow graph, and resolves once it is held in its second node with the first one's step stored. */
export async function inSecondNode(client, options?) {
  const { config, release } = await holding();
  const events = client.runs.stream("t", "slow", { ...START_LOG, streamMode: "updates", config, ...options });
  while ((await events.next()).value.event !== "updates");
  await expect.poll(async () => (await client.threads.getState("t")).next, PATIENTLY).toEqual(["second"]);
  return { events, release };
}
