import { createWriteStream, openSync, rmSync } from "node:fs";
import { rename, stat } from "node:fs/promises";
import { constants } from "node:os";
import { pipeline } from "node:stream/promises";
import { Failure } from "./failure.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes a file that appears only once it is whole and on disk, and that only its owner may read. */
export async function writeNewFile(path: string, chunks: AsyncIterable<string>): Promise<void> {
  if (await stat(path).catch(() => false)) throw new Failure(`${path} exists. Remove it, or name another file.`);
  const partial = `${path}.${process.pid}.partial`;
  const cleanUp = () => {
    rmSync(partial, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals) => {
    cleanUp();
    // A shell stops its script only if the signal itself ends the process. A container's first process ignores it.
    process.kill(process.pid, signal);
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    // Opened synchronously, so that the file cannot appear after `stop` has looked for it.
    await pipeline(chunks, createWriteStream(partial, { fd: openSync(partial, "wx", 0o600), flush: true }));
    await rename(partial, path);
  } finally {
    cleanUp();
  }
}
