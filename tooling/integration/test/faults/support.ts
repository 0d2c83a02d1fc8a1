import { fork } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { runSql, testSetups } from "@threadkeep/test-databases";
import Sqlite from "better-sqlite3";
import { describe, it } from "vitest";

const LONG = process.env.THREADKEEP_FAULTS === "long";
const TIMEOUT_MS = LONG ? 3_600_000 : 300_000;

/** The first in the ordinary test run, the second under `pnpm faults`. */
export const scaled = (quick, long) => (LONG ? long : quick);

/**
 * Declares a test on these setups. It gets `setup`, a fresh database's `target`, `open(options?, target?)`,
 * `start(script, parameters, nodeOptions?)` and `count(what, n)`, which `pnpm faults` adds up.
 */
export function faultTest(name, body, setups = testSetups()) {
  describe.each(setups)("$name", (setup) => {
    it(name, { timeout: TIMEOUT_MS }, async ({ task, onTestFinished }) => {
      const { target, drop } = await setup.create();
      onTestFinished(drop);
      const counts = {};
      Object.assign(task.meta, { setup: setup.name, counts });
      await body({
        setup,
        target,
        onTestFinished,
        async open(options = {}, where = target) {
          const keep = await (await import(setup.driver)).open(where, { sweeper: false, ...options });
          onTestFinished(() => keep.close());
          return keep;
        },
        start(script, parameters = {}, nodeOptions = []) {
          const child = new Child(script, { driver: setup.driver, target, ...parameters }, nodeOptions);
          onTestFinished(() => child.kill());
          return child;
        },
        count(what, n = 1) {
          counts[what] = (counts[what] ?? 0) + n;
        },
      });
    });
  });
}

/** A process that runs a script of `processes/`. Each message is an event, named by its `type`. */
class Child extends EventEmitter {
  #process;
  #ended;
  #output = "";

  constructor(script, parameters, execArgv) {
    super();
    const path = new URL(`processes/${script}.mjs`, import.meta.url);
    this.#process = fork(path, [JSON.stringify(parameters)], { execArgv, silent: true, serialization: "advanced" });
    this.#process.on("message", (message) => this.emit(message.type, message));
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on("data", (text) => {
        this.#output += text;
      });
    }
    this.#ended = once(this.#process, "close");
  }

  send(message) {
    this.#process.send(message);
  }

  /** The next message of a type. Rejects if the process ends first. */
  async next(type) {
    const ended = this.#ended.then(([status, signal]) => {
      throw new Error(`The process ended with ${signal ?? status} before "${type}":\n${this.#output}`);
    });
    return (await Promise.race([once(this, type), ended]))[0];
  }

  /** Sends SIGKILL. Resolves once every message has arrived, to what the process printed if it had already failed. */
  async kill() {
    this.#process.kill("SIGKILL");
    const [status] = await this.#ended;
    return status ? `Status ${status}: ${this.#output}` : undefined;
  }
}

/** Runs statements behind Threadkeep's back, and resolves to the rows of the last. */
export async function rawSql(setup, target, ...statements) {
  if (setup.name !== "sqlite") {
    let rows = [];
    for (const statement of statements) rows = await runSql(target, statement);
    return rows;
  }
  const database = new Sqlite(target);
  try {
    return statements
      .map((text) => database.prepare(text))
      .map((statement) => (statement.reader ? statement.all() : statement.run()))
      .at(-1);
  } finally {
    database.close();
  }
}

/** The rows of every table, by its name. */
export async function allRows(setup, target) {
  const schema = setup.driver === "@threadkeep/mysql" ? "database()" : "current_schema()";
  const listing =
    setup.name === "sqlite"
      ? "select name from sqlite_master where type = 'table'"
      : `select table_name as name from information_schema.tables where table_schema = ${schema}`;
  const tables = {};
  for (const { name } of await rawSql(setup, target, listing))
    tables[name] = await rawSql(setup, target, `select * from ${name}`);
  return tables;
}

/** The names of the tables of threads and items that have any row. */
export async function tablesWithData(setup, target) {
  const tables = await allRows(setup, target);
  return Object.keys(tables).filter((name) => tables[name].length > 0 && !/migrations|receipts|sweeps/.test(name));
}
