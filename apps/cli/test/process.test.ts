import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { beforeEach, expect, it, onTestFinished } from "vitest";
import { BIN, enterEmptyDirectory, json, opened } from "./support/cli.js";

const PACKAGE = dirname(dirname(BIN));

beforeEach(() => void enterEmptyDirectory());

/** Installs the command with only some of the packages that it can use. */
function install(...packages) {
  for (const part of ["bin", "dist", "package.json"])
    cpSync(join(PACKAGE, part), join("cli", part), { recursive: true });
  mkdirSync("cli/node_modules/@threadkeep", { recursive: true });
  for (const name of ["commander", "string-width", "@threadkeep/core", "@threadkeep/sql", ...packages]) {
    symlinkSync(realpathSync(join(PACKAGE, "node_modules", name)), join("cli/node_modules", name));
  }
  return (...args) => spawnSync(process.execPath, ["cli/bin/threadkeep.js", ...args], { encoding: "utf8" });
}

it("says which package to install, and needs no LangChain to read threads", async () => {
  const run = install("@threadkeep/sqlite");
  await (await opened("@threadkeep/sqlite", "agent.db")).checkpointer.put({ threadId: "t", values: { n: 1n } });
  expect(run("threads", "show", "t", "--db", "agent.db")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('n  "1"'),
  });
  const missing = run("migrate", "--sql", "--db", "mysql://");
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringContaining("npm install @threadkeep/mysql") });
});

it("writes all of a large output to a pipe, and stops quietly when its reader does", async () => {
  const keep = await opened("@threadkeep/sqlite", "agent.db");
  await keep.store.put(["n"], "k", { text: "x".repeat(900_000) });
  const whole = spawnSync(process.execPath, [BIN, "store", "get", "n", "k", "--json", "--db", "agent.db"]);
  expect(JSON.parse(whole.stdout).value.text).toHaveLength(900_000);

  const child = spawn(process.execPath, [BIN, "export", "--db", "agent.db"]);
  child.stdout.destroy();
  expect(await Promise.all([once(child, "exit"), child.stderr.toArray()])).toEqual([[141, null], []]);
});

it.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves no file of an export that %s stops", async (signal) => {
  await (await opened("@threadkeep/sqlite", "agent.db")).threads.create("t");
  // Holds the export before its last step, so that the signal cannot come too late.
  writeFileSync(
    "hold.mjs",
    `import fs from "node:fs/promises";
     import { syncBuiltinESMExports } from "node:module";
     fs.rename = () => new Promise(() => setInterval(() => console.log("held"), 10));
     syncBuiltinESMExports();`,
  );
  const child = spawn(process.execPath, ["--import", "./hold.mjs", BIN, "export", "all.jsonl", "--db", "agent.db"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = once(child, "exit");
  const written = () => readdirSync(".").filter((name) => name.startsWith("all"));
  await Promise.race([once(child.stdout, "data"), ended]);
  expect(written()).toEqual([`all.jsonl.${child.pid}.partial`]);
  child.kill(signal);
  expect([await ended, written()]).toEqual([[null, signal], []]);
});

it("serves a graph, and on SIGTERM lets its run end", async () => {
  symlinkSync(join(PACKAGE, "node_modules"), "node_modules");
  writeFileSync(
    "langgraph.json",
    JSON.stringify({ graphs: { slow: "./graph.mjs:graph" }, env: { THREADKEEP_URL: "served.db" } }),
  );
  writeFileSync(
    "graph.mjs",
    `import { existsSync, writeFileSync } from "node:fs";
     import { setTimeout } from "node:timers/promises";
     import { Annotation, START, StateGraph } from "@langchain/langgraph";
     setInterval(() => {}, 1000);
     const slow = async () => {
       writeFileSync("started", "");
       while (existsSync("started")) await setTimeout(10);
       return { answer: 42 };
     };
     export const graph = new StateGraph(Annotation.Root({ answer: Annotation() })).addNode("slow", slow).addEdge(START, "slow").compile();`,
  );
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /http:\S+/.exec(line)[0];
  const post = async (path, body) => {
    const headers = { "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const { thread_id } = await post("/threads", {});
  const answer = post(`/threads/${thread_id}/runs/wait`, { assistant_id: "slow", input: { answer: 0 } });
  while (!existsSync("started")) await setTimeout(10);
  child.kill("SIGTERM");
  for await (const note of createInterface(child.stderr)) if (note.startsWith("Stopping")) break;
  rmSync("started");

  expect(await answer).toEqual({ answer: 42 });
  expect(await ended).toEqual([0, null]);
  expect((await json(["threads", "show", thread_id, "--db", "served.db"])).state.values).toMatchObject({ answer: 42 });
});
