import {
  type ExportRecord,
  type ItemRecord,
  type Problem,
  type RestoreResult,
  ThreadkeepError,
  type ThreadRecord,
  type TransferOptions,
} from "@threadkeep/core";
import { invalidInput, isPlainObject } from "@threadkeep/core/internal";
import type { Context, StoreEngine } from "../engine.js";
import { damageHandlerOf } from "./problems.js";
import { addContent, checkExportStart, fromThreadRecord } from "./records.js";
import { GROUP, type StoredThread } from "./stored-thread.js";
import { problemOf } from "./thread-check.js";
import type { ThreadInserter } from "./thread-inserter.js";

const GROUP_ITEMS = 500;
const TYPES = ["start", "thread", "piece", "entry", "item", "end"];
const CUT_OFF = "The export is cut off. What came before the cut was restored: restore a whole copy to add the rest.";

/** One call of `keep.restore`. It takes records in order, and commits them in groups. */
export class Restoration {
  readonly #context: Context;
  readonly #store: StoreEngine;
  readonly #inserter: ThreadInserter;
  readonly #onDamaged: (problem: Problem) => void;
  readonly #result: RestoreResult = { threads: 0, items: 0, skippedThreads: [], skippedItems: 0 };
  #position = 0;
  /** What has come since `start`, until `end` confirms it. */
  #seen: { threads: number; items: number } | undefined;
  #open: { stored: StoredThread; id: string; missingRows: number } | undefined;
  #threads: StoredThread[] = [];
  #items: ItemRecord[] = [];
  #size = 0;

  constructor(context: Context, store: StoreEngine, inserter: ThreadInserter, options: TransferOptions) {
    this.#context = context;
    this.#store = store;
    this.#inserter = inserter;
    this.#onDamaged = damageHandlerOf(options, "restore");
  }

  async run(records: Iterable<unknown> | AsyncIterable<unknown>): Promise<RestoreResult> {
    if (
      typeof records !== "object" ||
      !(Symbol.iterator in Object(records) || Symbol.asyncIterator in Object(records))
    ) {
      throw invalidInput("restore takes the records of an export, as an array or another iterable.");
    }
    try {
      for await (const record of records) {
        this.#take(record);
        const isFull = this.#threads.length >= GROUP.threads || this.#items.length >= GROUP_ITEMS;
        if (!this.#open && (isFull || this.#size >= GROUP.characters)) await this.#commit();
      }
    } finally {
      await this.#commit();
    }
    if (this.#position === 0) checkExportStart(undefined);
    if (this.#seen) throw new ThreadkeepError("corrupt", CUT_OFF);
    return this.#result;
  }

  #take(record: unknown): void {
    this.#position++;
    try {
      if (!isPlainObject(record)) throw invalidInput("It must be an object.");
      this.#dispatch(record as ExportRecord);
    } catch (error) {
      if (!(error instanceof ThreadkeepError)) throw error;
      throw new ThreadkeepError(error.code, `Cannot restore record ${this.#position}. ${error.message}`);
    }
    if (this.#open?.missingRows === 0) this.#endThread(this.#open);
  }

  #dispatch(record: ExportRecord): void {
    if (this.#seen && !TYPES.includes(record.type)) throw invalidInput(`Its type must be one of: ${TYPES.join(", ")}.`);
    if (this.#open) {
      if (record.type !== "piece" && record.type !== "entry") throw lost();
      addContent(this.#open.stored, record);
      this.#open.missingRows--;
      this.#size += record.body.length;
    } else if (!this.#seen) {
      checkExportStart(record);
      this.#seen = { threads: 0, items: 0 };
    } else if (record.type === "thread") {
      this.#startThread(record);
      this.#seen.threads++;
    } else if (record.type === "item") {
      const { type: _, ...item } = record;
      this.#items.push(item);
      this.#size += typeof item.value === "string" ? item.value.length : 0;
      this.#seen.items++;
    } else if (record.type === "end" && record.threads === this.#seen.threads && record.items === this.#seen.items) {
      this.#seen = undefined;
    } else {
      throw lost();
    }
  }

  #startThread(record: ThreadRecord): void {
    this.#open = { stored: fromThreadRecord(record), id: record.id, missingRows: record.rows };
    this.#size += record.metadata.length;
  }

  #endThread({ stored, id }: { stored: StoredThread; id: string }): void {
    this.#open = undefined;
    const message = problemOf(stored);
    if (message) this.#onDamaged({ threadId: id, message });
    else this.#threads.push(stored);
  }

  async #commit(): Promise<void> {
    const threads = this.#threads.splice(0);
    const items = this.#items.splice(0);
    this.#size = 0;
    const written = await this.#context.calls.run(() => this.#inserter.insert(threads));
    this.#result.threads += written.size;
    for (const stored of threads) if (!written.has(stored)) this.#result.skippedThreads.push(JSON.parse(stored.row.id));
    if (items.length > 0) await this.#commitItems(items);
  }

  async #commitItems(items: ItemRecord[]): Promise<void> {
    try {
      const { written, skipped } = await this.#context.calls.run(() => this.#store.restoreItems(items));
      this.#result.items += written;
      this.#result.skippedItems += skipped;
    } catch (error) {
      const isAboutItems =
        error instanceof ThreadkeepError && ["invalid_input", "too_large", "corrupt"].includes(error.code);
      if (!isAboutItems) throw error;
      if (items.length > 1) for (const item of items) await this.#commitItems([item]);
      else for (const item of items) this.#onDamaged({ ...addressOf(item), message: error.message });
    }
  }
}

function lost(): ThreadkeepError {
  return new ThreadkeepError(
    "corrupt",
    "Records are missing or out of order. Restore an unchanged copy of the export.",
  );
}

/** As much of a refused item's address as there is. */
function addressOf({ namespace, key }: ItemRecord): { namespace: string[]; key: string } {
  const text = (name: unknown) => (typeof name === "string" ? name.slice(0, 200) : "?");
  return { namespace: Array.isArray(namespace) ? namespace.map(text) : [], key: text(key) };
}
