import type {
  BaseStore,
  CheckOptions,
  Checkpointer,
  CheckResult,
  Counts,
  ExpiryCounts,
  ExportRecord,
  ExportSelection,
  Keep,
  OpenOptions,
  RestoreResult,
  Scope,
  Share,
  Stats,
  SweepOptions,
  SweepResult,
  Threads,
  TransferOptions,
} from "@threadkeep/core";
import {
  checkCount,
  checkOptions,
  invalidInput,
  type PassOptions,
  restAfter,
  type SweepTargets,
  scheduleSweeps,
  sweepInBatches,
} from "@threadkeep/core/internal";
import type { Context, StoreEngine, ThreadEngine } from "./engine.js";
import { lastSweep, recordSweep } from "./last-sweep.js";
import { checkShare } from "./share.js";
import { createStoreEngine } from "./store/store-engine.js";
import { createThreadEngine } from "./threads/thread-engine.js";
import { checkAll } from "./transfer/check.js";
import { exportRecords } from "./transfer/export.js";
import { Restoration } from "./transfer/restore.js";
import { ThreadInserter } from "./transfer/thread-inserter.js";

const NOT_SWEPT = { count: 0, done: true };

/** Joins the thread and store engines, and does the upkeep that spans both. */
export class SqlKeep implements Keep {
  readonly store: BaseStore;
  readonly checkpointer: Checkpointer;
  readonly threads: Threads;

  readonly #context: Context;
  readonly #threadEngine: ThreadEngine;
  readonly #storeEngine: StoreEngine;
  readonly #closing = new AbortController();
  readonly #sweeper: Promise<void> | undefined;
  #inserter: ThreadInserter | undefined;
  #closed: Promise<void> | undefined;

  constructor(context: Context, { sweeper = true, onSweep, onError }: OpenOptions) {
    this.#context = context;
    this.#threadEngine = createThreadEngine(context);
    this.#storeEngine = createStoreEngine(context);
    this.store = this.#storeEngine.view("all");
    ({ checkpointer: this.checkpointer, threads: this.threads } = this.#threadEngine.view("all"));

    if (!sweeper) return;
    const { signal } = this.#closing;
    const sweep = (targets: SweepTargets) => this.#sweep(targets, { limit: Infinity, signal, background: true });
    this.#sweeper = scheduleSweeps({ policy: context.policy, signal, sweep, onSweep, onError });
  }

  scope(share: Share): Scope {
    const { owner, namespace } = checkShare(share, "scope");
    return {
      store: this.#storeEngine.view(namespace ? { only: namespace } : "none"),
      ...this.#threadEngine.view(owner ? { only: owner } : "none"),
    };
  }

  erase(share: Share): Promise<Counts> {
    return this.#context.calls.run(async () => {
      const { owner, namespace } = checkShare(share, "erase");
      const threads = owner ? await this.#threadEngine.erase(owner) : 0;
      const items = namespace ? await this.#storeEngine.erase(namespace) : 0;
      // Also when nothing was found: bytes of what was deleted earlier may still be in a log.
      await this.#context.db.reclaim("scrub");
      return { threads, items };
    });
  }

  sweep(options: SweepOptions = {}): Promise<SweepResult> {
    return this.#context.calls.run(async () => {
      const { limit, signal } = checkOptions(options, ["limit", "signal"], "sweep");
      if (signal !== undefined && !(signal instanceof AbortSignal))
        throw invalidInput("signal must be an AbortSignal.");
      return this.#sweep(
        { threads: true, items: true },
        {
          limit: limit === undefined ? Infinity : checkCount(limit, "limit"),
          signal: AbortSignal.any(signal ? [signal, this.#closing.signal] : [this.#closing.signal]),
          background: false,
        },
      );
    });
  }

  applyTtl(options: { dryRun?: boolean } = {}): Promise<Counts> {
    return this.#context.calls.run(async () => {
      const { dryRun = false } = checkOptions(options, ["dryRun"], "applyTtl");
      if (typeof dryRun !== "boolean") throw invalidInput("dryRun must be true or false.");
      return { threads: await this.#threadEngine.applyTtl(dryRun), items: await this.#storeEngine.applyTtl(dryRun) };
    });
  }

  stats(): Promise<Stats> {
    const { calls, db } = this.#context;
    return calls.run(async () => {
      const expiry = {
        threads: await this.#threadEngine.expiryCounts(),
        items: await this.#storeEngine.expiryCounts(),
      };
      return {
        threads: total(expiry.threads),
        items: total(expiry.items),
        ...(await this.#threadEngine.sizes()),
        bytes: await db.bytes(),
        expiry,
        lastSweep: await lastSweep(db),
      };
    });
  }

  export(selection?: ExportSelection, options: TransferOptions = {}): AsyncGenerator<ExportRecord> {
    return exportRecords(this.#context, this.#storeEngine, selection, options);
  }

  async restore(
    records: Iterable<unknown> | AsyncIterable<unknown>,
    options: TransferOptions = {},
  ): Promise<RestoreResult> {
    this.#inserter ??= new ThreadInserter(this.#context.db, this.#threadEngine);
    return new Restoration(this.#context, this.#storeEngine, this.#inserter, options).run(records);
  }

  check(options: CheckOptions = {}): Promise<CheckResult> {
    return checkAll(this.#context, this.#storeEngine, options);
  }

  close(): Promise<void> {
    const { calls, db } = this.#context;
    this.#closing.abort();
    this.#closed ??= Promise.all([calls.close(), this.#sweeper]).then(() => db.close());
    return this.#closed;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #sweep(targets: SweepTargets, options: PassOptions): Promise<SweepResult> {
    const { db, policy, calls } = this.#context;
    // A sweep that was asked for is a call itself.
    const pass = { ...options, isBusy: () => calls.active > (options.background ? 0 : 1) };
    const threadPass = { ...pass, limit: Math.min(pass.limit, policy.threads.sweepLimit ?? Infinity) };
    const threads = targets.threads
      ? await sweepInBatches((limit) => this.#threadEngine.sweepBatch(limit), threadPass)
      : NOT_SWEPT;
    const items = targets.items
      ? await sweepInBatches((limit) => this.#storeEngine.sweepBatch(limit), pass)
      : NOT_SWEPT;
    const result = { threads: threads.count, items: items.count, done: threads.done && items.done };
    await recordSweep(db, result);
    await db.reclaim("all", (tookMs) => restAfter(tookMs, pass));
    await db.sweepReceipts();
    return result;
  }
}

function total(counts: ExpiryCounts): number {
  return Object.values(counts).reduce((sum: number, count: number) => sum + count, 0);
}
