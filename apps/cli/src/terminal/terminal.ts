import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { Failure, MISUSED } from "../failure.js";
import { formatCount } from "./format.js";
import { plainValue } from "./plain-value.js";
import { safeJson, safeLine, withoutPasswords } from "./safe-text.js";

/** The standard streams. */
export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Writable & { isTTY?: boolean };
  readonly stderr: Writable & { isTTY?: boolean };
}

const BAR_WIDTH = 24;
/** How often the bar is drawn, and how long work must last to get one. */
const BAR_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** All that commands say and ask. Results go to standard output, everything else to standard error. */
export class Terminal {
  #barDrawnAt = performance.now();
  #barShown = false;

  constructor(readonly streams: Streams) {}

  /** Prints lines of a result. */
  print(lines: readonly string[]): void {
    this.#write(this.streams.stdout, lines.map(safeLine));
  }

  printJson(value: unknown): void {
    this.#write(this.streams.stdout, [safeJson(plainValue(value), 2)]);
  }

  /** Prints a remark or an error. */
  note(...lines: string[]): void {
    this.#write(this.streams.stderr, lines.map(withoutPasswords).map(safeLine));
  }

  /** Draws a progress bar, if a person is watching. Any other output clears it. */
  progress(label: string, done: number, total?: number): void {
    if (!this.streams.stderr.isTTY || performance.now() - this.#barDrawnAt < BAR_INTERVAL_MS) return;
    this.#barDrawnAt = performance.now();
    this.#barShown = true;
    const share = Math.min(1, done / (total || 1));
    const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const status = total === undefined ? formatCount(done) : `${bar} ${Math.floor(share * 100)}%`;
    this.streams.stderr.write(`${CLEAR_LINE}${label} ${status}`);
  }

  /** Says what is about to be removed, and goes on only if a person agrees. */
  async confirm(consequence: string): Promise<void> {
    const { stdin, stderr } = this.streams;
    this.note(`${consequence} This cannot be undone.`);
    if (!stdin.isTTY) throw new Failure("Nothing was removed: there is no terminal to ask. Add --yes.", MISUSED);
    stderr.write("Go on? [y/N] ");
    const lines = createInterface({ input: stdin, terminal: false });
    const answer = await lines[Symbol.asyncIterator]().next();
    lines.close();
    if (!/^y(es)?$/i.test(answer.value?.trim() ?? "")) throw new Failure("Nothing was removed.");
  }

  #write(stream: Writable, lines: readonly string[]): void {
    if (this.#barShown) this.streams.stderr.write(CLEAR_LINE);
    this.#barShown = false;
    stream.write(lines.map((line) => `${line}\n`).join(""));
  }
}
