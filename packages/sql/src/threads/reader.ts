import { ThreadkeepError } from "@threadkeep/core";
import type { Tree } from "@threadkeep/core/internal";
import { Batcher } from "../batcher.js";
import type { Database } from "../database/database.js";
import type { Result, Statement, Steps } from "../database/statement.js";
import { type CheckpointEntry, type EntryRow, lineKey, parseSlot, type Slot, slotKey, slotName } from "./entry.js";
import type { ThreadMemory } from "./memory.js";
import { corrupt, type Node } from "./pieces/format.js";
import type { ReadQueries } from "./read-queries.js";
import { type Access, STATE_COLUMNS, type ThreadState } from "./thread-row.js";

/** Thrown within a read whose thread was trimmed or deleted between its statements. The read starts over. */
export class EpochEnded {}

/** Only a thread that is trimmed without pause could use these up. */
const ATTEMPTS = 50;
/** Fetching this much in vain is quicker than another round trip. */
const SPARE_FETCH = 32 * 1024;

/** Repeats a read until it has seen one epoch throughout. */
export async function withinEpoch<Value>(read: () => Promise<Value>): Promise<Value> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof EpochEnded)) throw error;
    }
  }
  throw new ThreadkeepError("unavailable", "This thread is being trimmed too often to be read. Try again.");
}

/** A thread as one statement saw it, with the slot that was asked for if there is one. */
export interface Found {
  state: Omit<ThreadState, "metadata">;
  slot: Slot;
}

/** Reads entries and pieces. */
export class Reader {
  /** Runs that start together share a round trip, and so a connection. */
  readonly #lookups: Batcher<Statement, Result>;

  constructor(
    readonly db: Database,
    readonly queries: ReadQueries,
  ) {
    this.#lookups = new Batcher({ run: (statements) => this.#read(statements), concurrency: db.writers });
  }

  #read(statements: readonly Statement[]): Promise<Result[]> {
    return this.db.read(function* (): Steps<Result[]> {
      return [...(yield statements)];
    });
  }

  async #lookUp<Row>(statement: Statement<Row>): Promise<Row[]> {
    return (await this.#lookups.submit(statement)).rows as Row[];
  }

  /** The named or newest checkpoint of a namespace, or `null` if the thread is not there. */
  async find(memory: ThreadMemory, access: Access, namespace: string, id: string | undefined): Promise<Found | null> {
    const thread = memory.name.key;
    const variant = memory.counted ? "plain" : "counted";
    const stateBefore = memory.state;
    const rows = await this.#lookUp(
      id === undefined
        ? this.queries.newest[variant]({ thread, line: lineKey(namespace) })
        : this.queries.named[variant]({ thread, slot: slotKey(namespace, id) }),
    );
    const state = rows.find((row) => row.metadata !== null) ?? rows[0] ?? null;
    access.check(state);
    // A write that ended meanwhile knows better.
    if (memory.state === stateBefore && state?.metadata !== null) memory.state = state && stateOf(state as ThreadState);
    if (!state) return null;
    const slot = parseSlot(state.part === null ? [] : (rows as EntryRow[]));
    const headIsMissing = namespace === "" && id === undefined && slot.seq !== state.head_seq;
    if (headIsMissing || state.entries_found !== state.entry_count) throw corrupt("some of its steps are missing");
    const { checkpoint } = slot;
    if (checkpoint && (checkpoint.namespace !== namespace || checkpoint.id !== (id ?? checkpoint.id))) {
      throw corrupt("one of its steps is filed under another's id");
    }
    memory.counted = true;
    return { state, slot };
  }

  /** The rows of statements, provided that the thread is still live and in the same epoch after them. */
  async rows<Row>(memory: ThreadMemory, epoch: number, statements: readonly Statement<Row>[]): Promise<Row[][]> {
    const check = this.queries.epoch({ thread: memory.name.key });
    const results = await this.#read([...statements, check]);
    if ((results.at(-1)?.rows[0] as { epoch: number } | undefined)?.epoch !== epoch) throw new EpochEnded();
    return results.slice(0, -1).map(({ rows }) => rows as Row[]);
  }

  /** The trees of nodes, fetching the pieces that are not known. `size` is about how much text the nodes stand for. */
  async resolve(memory: ThreadMemory, state: Found["state"], nodes: readonly Node[], size: number): Promise<Tree[]> {
    const thread = memory.name.key;
    const table = memory.pieces(state.epoch, size);
    for (;;) {
      const missing = new Set<number>();
      const trees = table.resolveAll(nodes, missing);
      if (missing.size === 0) return trees;
      // Where most of what is unknown is needed, one range is quicker than following references level by level.
      const below = state.next_piece;
      const allAtOnce = table.completeBelow < below && state.piece_size - table.size <= 2 * size + SPARE_FETCH;
      const statements = allAtOnce
        ? [this.queries.packsFrom({ thread, from: table.completeBelow, below })]
        : this.queries.packs([...missing].map((id) => ({ thread, id })));
      for (const rows of await this.rows(memory, state.epoch, statements)) for (const row of rows) table.addRow(row);
      if (allAtOnce) table.completeBelow = Math.max(table.completeBelow, below);
      if ([...missing].some((id) => !table.has(id) && !(allAtOnce && id >= below))) {
        throw corrupt("some of its content is missing");
      }
    }
  }

  /** The trees of {@link nodesOf} a checkpoint, which becomes what the namespace's next one is compared with. */
  async load(memory: ThreadMemory, { state, slot }: Found, checkpoint: CheckpointEntry): Promise<Tree[]> {
    const { namespace, id, size } = checkpoint;
    const trees = await this.resolve(memory, state, [...nodesOf(slot, checkpoint), checkpoint.runMetadata], size);
    const values = new Map<string, Tree>();
    for (const channel of checkpoint.values.keys()) values.set(channel, trees[values.size] as Tree);
    memory.setLastValues(namespace, { values, size });
    memory.pieces(state.epoch).checkpoints.add(slotName(namespace, id));
    return trees.slice(0, -1);
  }
}

/** What a reader is given of a checkpoint: its values, its writes' values, its metadata and its extra. */
export function nodesOf(slot: Slot, checkpoint: CheckpointEntry): Node[] {
  return [
    ...checkpoint.values.values(),
    ...slot.writes.map(({ value }) => value),
    checkpoint.metadata,
    checkpoint.extra,
  ];
}

/** Leaves the rest of a row behind, so that a memory does not hold on to it. */
export function stateOf(row: ThreadState): ThreadState {
  return Object.fromEntries([...STATE_COLUMNS, "metadata" as const].map((name) => [name, row[name]])) as ThreadState;
}
