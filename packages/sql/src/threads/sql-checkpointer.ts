import type {
  ChannelHistory,
  Checkpoint,
  CheckpointAddress,
  Checkpointer,
  CheckpointRef,
  ListCheckpointsOptions,
  NewCheckpoint,
  NewWrites,
  PutCheckpointOptions,
  Run,
  RunOptions,
  ThreadId,
  ValueTypes,
} from "@threadkeep/core";
import { ThreadkeepError } from "@threadkeep/core";
import {
  checkCount,
  checkOptions,
  checkText,
  checkThreadId,
  compileFilter,
  invalidInput,
  reviveAll,
  threadDeleted,
} from "@threadkeep/core/internal";
import type { CallOrder } from "./call-order.js";
import type { RunState, WriterSettings } from "./commit-plan.js";
import { HistoryCursor, type Loaded, readChannelHistory, type Selection } from "./history.js";
import { ThreadMemory } from "./memory.js";
import type { ThreadParts } from "./parts.js";
import { withinEpoch } from "./reader.js";
import { readThreads } from "./thread-pages.js";
import { type Access, threadName } from "./thread-row.js";
import { captureCheckpoint, captureSettings, captureWrites, checkNamespace, checkOptionalId } from "./write-input.js";

/** Who is calling: a run, or a single call outside any. */
interface Caller {
  threadId: string;
  settings: WriterSettings;
  run?: RunState & { lastIds: Map<string, string | undefined> };
  /** Held here too, for a thread that is too large for the cache. */
  memory?: ThreadMemory;
}

const NO_SETTINGS: WriterSettings = { ttl: undefined, metadata: null };
const ADDRESS = ["namespace", "checkpointId"] as const;
const CHECKPOINT = ["namespace", "id", "parentId", "values", "metadata", "extra", "replayed", "origin"] as const;
const WRITES = ["namespace", "checkpointId", "taskId", "taskPath", "writes", "replace"] as const;
const LIST = ["threadId", "namespace", "checkpointId", "before", "filter", "limit"] as const;

/** `keep.checkpointer`, or a scope's. */
export class SqlCheckpointer implements Checkpointer {
  readonly #parts: ThreadParts;
  readonly #order: CallOrder;
  readonly #access: Access;
  readonly #types: ValueTypes | undefined;

  constructor(parts: ThreadParts, order: CallOrder, access: Access, types?: ValueTypes) {
    this.#parts = parts;
    this.#order = order;
    this.#access = access;
    this.#types = types;
  }

  withTypes(types: ValueTypes): Checkpointer {
    return new SqlCheckpointer(this.#parts, this.#order, this.#access, types);
  }

  run(threadId: ThreadId, options: RunOptions = {}): Run {
    const { calls } = this.#parts;
    const settings = captureSettings(checkOptions(options, ["ttl", "metadata"], "run"));
    const caller: Caller = { threadId: checkThreadId(threadId), settings, run: { lastIds: new Map() } };
    return {
      get: (address = {}) => calls.run(() => this.#get(caller, checkOptions(address, ADDRESS, "get"))),
      put: (checkpoint) => calls.run(() => this.#put(caller, checkOptions(checkpoint, CHECKPOINT, "put"))),
      putWrites: (writes) => calls.run(() => this.#putWrites(caller, checkOptions(writes, WRITES, "putWrites"))),
    };
  }

  get<Values>(ref: CheckpointRef): Promise<Checkpoint<Values> | null> {
    return this.#parts.calls.run(() => {
      const { threadId } = checkOptions(ref, ["threadId", ...ADDRESS], "get");
      return this.#get({ threadId: checkThreadId(threadId), settings: NO_SETTINGS }, ref);
    });
  }

  put(checkpoint: NewCheckpoint & { threadId: ThreadId }, options: PutCheckpointOptions = {}): Promise<string> {
    return this.#parts.calls.run(() => {
      const { threadId } = checkOptions(checkpoint, ["threadId", ...CHECKPOINT], "put");
      checkOptions(options, ["ttl", "metadata", "ifLatest", "parentWrites"], "put");
      const caller = { threadId: checkThreadId(threadId), settings: captureSettings(options) };
      return this.#put(caller, checkpoint, options);
    });
  }

  putWrites(writes: NewWrites & { threadId: ThreadId }, options: RunOptions = {}): Promise<void> {
    return this.#parts.calls.run(() => {
      const { threadId } = checkOptions(writes, ["threadId", ...WRITES], "putWrites");
      const settings = captureSettings(checkOptions(options, ["ttl", "metadata"], "putWrites"));
      return this.#putWrites({ threadId: checkThreadId(threadId), settings }, writes);
    });
  }

  async *list<Values>(options: ListCheckpointsOptions = {}): AsyncGenerator<Checkpoint<Values>> {
    const { calls, reader, memories } = this.#parts;
    const { threadId, namespace, filter, limit } = checkOptions(options, LIST, "list");
    const selection: Selection = {
      namespace: namespace === undefined ? undefined : checkNamespace(namespace),
      checkpointId: checkOptionalId(options.checkpointId),
      before: checkOptionalId(options.before, "before"),
      matches: filter === undefined ? undefined : compileFilter(filter),
    };
    let wanted = limit === undefined ? Number.POSITIVE_INFINITY : checkCount(limit, "limit");
    for await (const id of "threadId" in options ? [checkThreadId(threadId)] : this.#allThreadIds()) {
      await this.#order.caughtUp(id, this.#access.owner);
      const memory = this.#memory({ threadId: id });
      const cursor = new HistoryCursor(reader, memory, this.#access, selection, wanted);
      while (wanted > 0 && !cursor.done) {
        const page = await calls
          .run(() => cursor.nextPage(wanted))
          .catch((error) => {
            // Between the listing and this read, another owner may have taken the id.
            if ("threadId" in options || !(error instanceof ThreadkeepError) || error.code !== "forbidden") throw error;
            cursor.done = true;
            return [];
          });
        memories.keep(memory);
        wanted -= page.length;
        for (const loaded of page) yield await this.#revive(id, loaded);
      }
      if (wanted === 0) return;
    }
  }

  channelHistory(ref: CheckpointRef, channels: readonly string[]): Promise<Map<string, ChannelHistory>> {
    const { calls, reader, memories } = this.#parts;
    return calls.run(async () => {
      const { threadId, namespace, checkpointId } = checkOptions(ref, ["threadId", ...ADDRESS], "channelHistory");
      if (!Array.isArray(channels)) throw invalidInput("channels must be an array of names.");
      const names = channels.map((channel) => checkText(channel, "A channel name"));
      const memory = this.#memory({ threadId: checkThreadId(threadId) });
      const { histories, trees } = await withinEpoch(async () => {
        // A missing write would pass for a shorter history.
        memory.counted = false;
        const found = await reader.find(memory, this.#access, checkNamespace(namespace), checkOptionalId(checkpointId));
        if (!found?.slot.checkpoint) return { histories: new Map<string, ChannelHistory>(), trees: [] };
        const histories = await readChannelHistory(reader, memory, found, found.slot.checkpoint, names);
        const nodes = [...histories.values()].flatMap(({ seed, writes }) => [
          seed ?? null,
          ...writes.map((write) => write.value),
        ]);
        return { histories, trees: await reader.resolve(memory, found.state, nodes, found.state.piece_size / 4) };
      });
      memories.keep(memory);
      const values = (await reviveAll(trees, this.#types)).values();
      const result = new Map<string, ChannelHistory>(names.map((channel) => [channel, { writes: [] }]));
      for (const [channel, history] of histories) {
        const seed = values.next().value;
        const writes = history.writes.map((write) => ({ ...write, value: values.next().value }));
        result.set(channel, "seed" in history ? { seed, writes } : { writes });
      }
      return result;
    });
  }

  async *#allThreadIds(): AsyncGenerator<string> {
    const { calls, db } = this.#parts;
    if (this.#access.reachesNothing) return;
    const threads = readThreads(db, { ownerKey: this.#access.ownerKey }, undefined);
    for (let next = await calls.run(() => threads.next()); !next.done; next = await calls.run(() => threads.next())) {
      yield next.value.id;
    }
  }

  #memory(caller: Pick<Caller, "threadId" | "memory">): ThreadMemory {
    const { threadId } = caller;
    caller.memory = this.#parts.memories.find(threadId) ?? caller.memory ?? new ThreadMemory(threadName(threadId));
    return caller.memory;
  }

  async #get<Values>(caller: Caller, address: CheckpointAddress): Promise<Checkpoint<Values> | null> {
    const { reader, memories } = this.#parts;
    const namespace = checkNamespace(address.namespace);
    const id = checkOptionalId(address.checkpointId);
    // Once a run has its position, the writes under way are its own, or it has lost anyway.
    if (!caller.run?.position) await this.#order.caughtUp(caller.threadId, this.#access.owner);
    // Taken first: the run's own write may create the thread while this read is under way.
    const expected = caller.run?.position?.incarnation ?? null;
    const memory = this.#memory(caller);
    const { found, loaded } = await withinEpoch(async () => {
      const found = await reader.find(memory, this.#access, namespace, id);
      const checkpoint = found?.slot.checkpoint;
      if (!found || !checkpoint) return { found, loaded: null };
      return { found, loaded: { slot: found.slot, checkpoint, trees: await reader.load(memory, found, checkpoint) } };
    });
    memories.keep(memory);
    const { run } = caller;
    if (run) {
      const { incarnation = null, revision = 0, head_seq } = found?.state ?? {};
      const fork = namespace === "" && loaded !== null && loaded.slot.seq !== head_seq;
      run.position ??= { incarnation, revision, fork, hasWritten: false };
      if (expected !== null && expected !== incarnation) {
        run.failure ??= threadDeleted();
        throw run.failure;
      }
      if (loaded) run.lastIds.set(namespace, loaded.checkpoint.id);
    }
    return loaded && this.#revive(caller.threadId, loaded);
  }

  async #put(caller: Caller, input: NewCheckpoint, options: PutCheckpointOptions = {}): Promise<string> {
    const { run, settings } = caller;
    const memory = this.#memory(caller);
    const parentId = run?.lastIds.get(checkNamespace(input.namespace));
    const checkpoint = captureCheckpoint(input, { parentId, runMetadata: settings.metadata }, memory, this.#types);
    const { namespace, id: checkpointId } = checkpoint;
    const ifLatest = options.ifLatest === null ? null : checkOptionalId(options.ifLatest, "ifLatest");
    const tasks = Array.from(options.parentWrites ?? [], (writes) =>
      captureWrites({ ...writes, namespace, checkpointId: checkpoint.parentId ?? "" }, memory, this.#types),
    );
    run?.lastIds.set(namespace, checkpointId);
    const write = { access: this.#access, run, settings, namespace, tasks, checkpoint, ifLatest };
    try {
      await this.#order.write(memory, write);
    } catch (error) {
      if (run?.lastIds.get(namespace) === checkpointId) run.lastIds.set(namespace, parentId);
      throw error;
    }
    return checkpointId;
  }

  #putWrites(caller: Caller, input: NewWrites): Promise<void> {
    const memory = this.#memory(caller);
    return this.#order.write(memory, {
      access: this.#access,
      run: caller.run,
      settings: caller.settings,
      namespace: checkNamespace(input.namespace),
      tasks: [captureWrites(input, memory, this.#types)],
    });
  }

  async #revive<Values>(threadId: string, { slot, checkpoint, trees }: Loaded): Promise<Checkpoint<Values>> {
    const revived = (await reviveAll(trees, this.#types)).values();
    const next = (): unknown => revived.next().value;
    const { namespace, id, parentId } = checkpoint;
    const values = Object.fromEntries(Array.from(checkpoint.values.keys(), (channel) => [channel, next()])) as Values;
    const writes = slot.writes.map((write) => ({ ...write, value: next() }));
    return {
      threadId,
      namespace,
      id,
      parentId,
      values,
      writes,
      metadata: next() as Checkpoint["metadata"],
      extra: next(),
    };
  }
}
