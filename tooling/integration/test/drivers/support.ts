import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { connect } from "@threadkeep/sql";
import { runSql, startProxy, type TestDatabase, testSetups } from "@threadkeep/test-databases";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const serverSetups = () => testSetups("postgres", "pgbouncer", "mysql", "mariadb");
export const isPostgres = (setup) => setup.driver === "@threadkeep/postgres";
export const uniqueName = () => `t${randomBytes(5).toString("hex")}`;

/** Quotes, escapes and placeholders of every dialect, and scripts that narrow encodings lack. */
export const AWKWARD_TEXT = "'; \\' \\\\ \" ` ? $1 :name -- /* \x01 \x010041 \x1a \r\n é ß ¥ 한국어 😀 trailing ";

/** One database for a group of tests. `place()` gives a test tables of its own in it. */
export function sharedDatabase(setup) {
  let database: TestDatabase;
  beforeAll(async () => {
    database = await setup.create();
  });
  afterAll(() => database?.drop());
  return function place() {
    const tablePrefix = `${uniqueName()}_`;
    return { target: database.target, tablePrefix };
  };
}

export async function ownDatabase(setup) {
  const { target, drop } = await setup.create();
  onTestFinished(drop);
  return target;
}

export async function openKeep(setup, { target, ...options }) {
  const { open } = await import(setup.driver);
  const keep = await open(target, { sweeper: false, ...options });
  onTestFinished(() => keep.close());
  return keep;
}

/**
 * The layer under the checkpointer and the store. With `silenceMs`, the driver waits that long for an answer and
 * `timeoutMs` bounds only the retries, so that a test can shorten one without a slow machine running into the other.
 */
export async function openDatabase(setup, { target, silenceMs, ...options }) {
  const { createDriver } = await import(setup.driver);
  const db = await connect(createDriver(target, { ...options, timeoutMs: silenceMs ?? options.timeoutMs }), options);
  onTestFinished(() => db.close());
  return db;
}

export async function proxyTo(target) {
  const proxy = await startProxy(target);
  onTestFinished(() => proxy.close());
  return proxy;
}

/** Runs SQL apart from Threadkeep. Only a lone select returns rows on every database. */
export async function execute(setup, target, sql) {
  if (setup.serverUrl) return runSql(target, sql);
  const db = new Sqlite(target);
  try {
    return sql.startsWith("select") ? db.prepare(sql).all() : void db.exec(sql);
  } finally {
    db.close();
  }
}

/** Writes, reads and deletes a thread and an item, with text that a careless driver would change. */
export async function exercise(keep) {
  const name = `${uniqueName()} ${AWKWARD_TEXT}`;
  const values = { text: AWKWARD_TEXT, long: AWKWARD_TEXT.repeat(50), bytes: Uint8Array.of(0, 39, 92, 255) };
  const parentId = await keep.checkpointer.put({ threadId: name, values: {} });
  await keep.checkpointer.put({ threadId: name, parentId, values });
  await keep.store.put([name], name, values);
  await keep.store.update([name], name, (value) => ({ ...value, updated: true }));
  expect(await keep.store.search([name])).toMatchObject([{ key: name, value: { ...values, updated: true } }]);
  // Several rows at once may travel in another form than one.
  const group = ["a", "é", name].map((key) => ({ namespace: [name, "group"], key, value: { key, values } }));
  await keep.store.batch(group.map((item) => ({ type: "put", ...item })));
  expect(await keep.store.search([name, "group"])).toMatchObject(group.toReversed());
  await keep.store.deleteNamespace([name, "group"]);
  // A copy is read from the database, not from what the process remembers.
  await keep.threads.copy(name, `${name}copy`);
  expect((await keep.checkpointer.get({ threadId: `${name}copy` })).values).toEqual(values);
  await expect(keep.store.put([name], name, {}, { ifVersion: null })).rejects.toMatchObject({ code: "conflict" });
  await keep.threads.delete(name);
  expect(await keep.threads.get(name)).toBeNull();
  expect(await keep.sweep()).toEqual({ threads: 0, items: 0, done: true });
}

export const increment = (keep) => keep.store.update(["counters"], "n", (value) => ({ n: (value?.n ?? 0) + 1 }));
export const countOf = async (keep) => (await keep.store.get(["counters"], "n"))?.value.n ?? 0;

export async function expectFailure(promise, code, message = /./) {
  const error = await promise.then(
    () => expect.unreachable(`Expected ${code}.`),
    (error) => error,
  );
  expect(error).toMatchObject({ name: "ThreadkeepError", code, message: expect.stringMatching(message) });
  return error;
}

/** Runs a module in a process of its own, with `open` and `input` in scope, and resolves to the JSON it prints. */
export async function runProcess(setup, body, input, shellSetup = ":") {
  const source = `import { open } from "${setup.driver}"; const input = JSON.parse(process.argv[1]); ${body}`;
  const node = [process.execPath, "--input-type=module", "-e", source, JSON.stringify(input)];
  const { stdout } = await promisify(execFile)("sh", ["-c", `${shellSetup}; exec "$@"`, "sh", ...node], {
    cwd: import.meta.dirname,
    timeout: 60_000,
  });
  return JSON.parse(stdout);
}
