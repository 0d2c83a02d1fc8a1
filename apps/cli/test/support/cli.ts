import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { run } from "../../dist/program.js";

export const BIN = fileURLToPath(new URL("../../bin/threadkeep.js", import.meta.url));

/** Runs a command line in this process. */
export async function threadkeep(args, { input = "", tty = false } = {}) {
  const stdin = Object.assign(Readable.from([Buffer.from(input)]), { isTTY: tty });
  const [stdout, stderr] = [new PassThrough(), Object.assign(new PassThrough(), { isTTY: tty })];
  const output = Promise.all([text(stdout), text(stderr)]);
  const status = await run(args, { stdin, stdout, stderr });
  stdout.end();
  stderr.end();
  const [out, err] = await output;
  return { status, out, err };
}

/** The JSON result of a command line, which must end with `status`. */
export async function json(args, status = 0) {
  const result = await threadkeep([...args, "--json"]);
  expect(result.status, result.err + result.out).toBe(status);
  return JSON.parse(result.out);
}

/** Makes an empty directory the working one for the rest of the test. */
export function enterEmptyDirectory() {
  const before = process.cwd();
  const directory = mkdtempSync(join(tmpdir(), "threadkeep-cli-"));
  process.chdir(directory);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(directory, { recursive: true });
  });
  return directory;
}

/** An empty database that is removed after the test. */
export async function databaseOf(setup) {
  const { target, drop } = await setup.create();
  onTestFinished(drop);
  return target;
}

/** Opens a database until the end of the test. */
export async function opened(driver, target, options = {}) {
  const keep = await (await import(driver)).open(target, { sweeper: false, ...options });
  onTestFinished(() => keep.close());
  return keep;
}

export async function collect(values) {
  const all = [];
  for await (const value of values) all.push(value);
  return all;
}
