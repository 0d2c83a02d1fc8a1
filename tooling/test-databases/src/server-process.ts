import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IS_ROOT } from "./binaries.js";

/** Postgres and PgBouncer refuse to run as root. */
const NOBODY = 65534;

/**
 * Holds on to the last line it was sent, a signal and a process id or nothing. When its input ends, which happens
 * however this process dies, it ends that process and removes the directory.
 */
const JANITOR = `
while read -r line; do last=$line; done
if [ -n "$last" ]; then kill -s $last; sleep 2; fi
rm -rf "$1"`;

/** A temporary directory and the one program at a time that runs in it. Neither outlives this process. */
export class ServerProcess {
  readonly directory = mkdtempSync(join(tmpdir(), "threadkeep-server-"));
  readonly #log = join(this.directory, "log");
  readonly #janitor = spawn("sh", ["-c", JANITOR, "sh", this.directory], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  readonly #janitorEnded = once(this.#janitor, "exit");
  #child: ChildProcess | undefined;
  #ended: Promise<number | null> = Promise.resolve(0);

  constructor() {
    if (IS_ROOT) chownSync(this.directory, NOBODY, NOBODY);
  }

  get running(): boolean {
    return this.#child !== undefined;
  }

  /** The end of what the programs have printed. */
  get output(): string {
    return readFileSync(this.#log, "utf8").slice(-4000);
  }

  write(path: string, text: string): void {
    writeFileSync(path, text);
    if (IS_ROOT) chownSync(path, NOBODY, NOBODY);
  }

  /** Starts a program, and resolves to its exit code once it has ended. */
  run(program: string, args: readonly string[], crashSignal: NodeJS.Signals): Promise<number | null> {
    const log = openSync(this.#log, "a");
    const child = spawn(program, args, {
      cwd: this.directory,
      stdio: ["ignore", log, log],
      ...(IS_ROOT && { uid: NOBODY, gid: NOBODY }),
    });
    closeSync(log);
    this.#child = child;
    if (child.pid) this.#janitor.stdin.write(`${crashSignal.slice("SIG".length)} ${child.pid}\n`);
    this.#ended = new Promise<number | null>((resolve) => {
      child.on("exit", resolve);
      child.on("error", (error) => {
        writeFileSync(this.#log, `${error.message}\n`, { flag: "a" });
        resolve(null);
      });
    }).finally(() => {
      this.#child = undefined;
      this.#janitor.stdin.write("\n");
    });
    return this.#ended;
  }

  /** Signals the program, if one is running, and waits for it to end. */
  async end(signal: NodeJS.Signals): Promise<void> {
    this.#child?.kill(signal);
    await this.#ended;
  }

  /** Removes the directory. */
  async remove(): Promise<void> {
    this.#janitor.stdin.end();
    await this.#janitorEnded;
  }
}
