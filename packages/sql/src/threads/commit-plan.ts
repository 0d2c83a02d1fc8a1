import { ThreadkeepError } from "@threadkeep/core";
import { revive, type Tree, threadDeleted } from "@threadkeep/core/internal";
import type { Tables } from "../schema/tables.js";
import type { Queue } from "./call-order.js";
import {
  type CheckpointEntry,
  checkpointBody,
  entryRow,
  lineKey,
  slotKey,
  type TaskWrites,
  writesBodies,
} from "./entry.js";
import { Packer } from "./pieces/packer.js";
import type { PieceTable } from "./pieces/piece-table.js";
import { type Access, conflict, mergeMetadata, newToken, type ThreadState, UNCOUNTED } from "./thread-row.js";

/** Where a run last saw its thread. */
export interface RunPosition {
  /** `null` if there was no thread. */
  incarnation: number | null;
  revision: number;
  fork: boolean;
  hasWritten: boolean;
}

/** What the writer keeps of a run. */
export interface RunState {
  position?: RunPosition;
  /** Once set, every later write of the run fails with it. */
  failure?: ThreadkeepError;
  /** Where its last write waited. */
  queue?: Queue;
}

/** What a writer asks for its thread. */
export interface WriterSettings {
  /** Milliseconds; `null` for never. */
  ttl: number | null | undefined;
  metadata: Tree;
}

/** One call's captured content, stored whole or not at all. */
export interface Write {
  access: Access;
  run: RunState | undefined;
  settings: WriterSettings;
  namespace: string;
  tasks: readonly TaskWrites[];
  checkpoint?: CheckpointEntry;
  ifLatest?: string | null | undefined;
}

/** What was looked up for the writes, under the state that they are planned against. */
export class Survey {
  /** The id of the newest checkpoint, by namespace. */
  readonly newest = new Map<string, string | null>();
  /** The `seq` of checkpoints that are to be replaced, by slot. */
  readonly stored = new Map<string, number>();
  /** Writes whose parent is gone, with the history that they replay. */
  readonly orphans = new Set<Write>();
}

/** The rows that some writes to one thread make, given its state. Nothing outside the plan changes until it commits. */
export class CommitPlan {
  readonly after: ThreadState;
  readonly entries = new Map<string, Tables["entries"]>();
  /** Slots whose checkpoint is to be deleted first. */
  readonly replaced: Buffer[] = [];
  readonly packs: Tables["pieces"][];
  readonly accepted: Write[] = [];
  readonly refused = new Map<Write, unknown>();
  readonly #thread: Buffer;
  readonly #survey: Survey;
  readonly #table: PieceTable;
  readonly #packer: Packer;
  readonly #positions = new Map<RunState, RunPosition>();
  readonly #checkpoints: string[] = [];
  #exists: boolean;

  /** `base` is the thread's state or, if it does not exist, that of the empty thread to create. */
  constructor(thread: Buffer, base: ThreadState, exists: boolean, table: PieceTable, survey: Survey, writes: Write[]) {
    this.#thread = thread;
    this.#exists = exists;
    this.#survey = survey;
    this.#table = table;
    this.#packer = new Packer(table, base.next_piece);
    this.after = { ...base, stamp: newToken() };
    for (const write of writes) {
      try {
        this.#add(write);
        this.accepted.push(write);
      } catch (error) {
        this.refused.set(write, error);
      }
    }
    this.packs = this.#packer.finish().map((row) => ({ thread, ...row }));
    this.after.next_piece = this.#packer.nextPack;
    for (const { body } of this.packs) this.after.piece_size += body.length;
  }

  /** Brings the runs and the piece table up to date, once the rows are in the database. */
  committed(): void {
    this.#packer.committed();
    for (const name of this.#checkpoints) this.#table.checkpoints.add(name);
    for (const [run, position] of this.#positions) run.position = position;
  }

  #add(write: Write): void {
    const { after } = this;
    const { run, settings } = write;
    const position = run && (this.#positions.get(run) ?? run.position);
    this.#check(write, position);
    const applies = !position?.hasWritten;
    const metadata =
      applies && settings.metadata
        ? mergeMetadata(after.metadata, revive(settings.metadata) as object)
        : after.metadata;
    const body = write.checkpoint && checkpointBody(write.checkpoint, this.#packer);
    const tasks = write.tasks.map((task) => ({ task, bodies: writesBodies(task, this.#packer) }));

    // Nothing below throws, so a refused write leaves the plan as it was.
    if (!this.#exists) after.owner_key = write.access.ownerKey;
    this.#exists = true;
    after.metadata = metadata;
    if (applies && settings.ttl !== undefined) after.ttl = settings.ttl ?? 0;
    const fork = position?.fork ?? false;
    if (run || write.namespace === "") {
      after.revision++;
      if (!fork) after.turn_revision = after.revision;
    }
    if (run) {
      if (applies && !fork) after.run_start = after.next_seq;
      this.#positions.set(run, { incarnation: after.incarnation, revision: after.revision, fork, hasWritten: true });
    }
    for (const { task, bodies } of tasks) this.#addWrites(slotKey(write.namespace, task.checkpointId), bodies);
    if (write.checkpoint && body) this.#addCheckpoint(write.checkpoint, body);
  }

  #addWrites(slot: Buffer, bodies: readonly string[]): void {
    for (const body of bodies) {
      const seq = this.after.next_seq++;
      this.entries.set(String(seq), { thread: this.#thread, slot, line: null, ...entryRow(seq, seq, body) });
      this.after.entry_count++;
    }
  }

  #addCheckpoint({ namespace, id }: CheckpointEntry, body: string): void {
    const { after } = this;
    const slot = slotKey(namespace, id);
    const name = slot.toString("latin1");
    let seq = this.entries.get(name)?.seq;
    if (seq === undefined) {
      seq = this.#survey.stored.get(name);
      if (seq !== undefined) this.replaced.push(slot);
    }
    if (seq === undefined) {
      seq = after.next_seq++;
      after.entry_count++;
      after.checkpoint_count++;
      after.at_most = UNCOUNTED;
      if (namespace === "") after.head_seq = seq;
      this.#survey.newest.set(namespace, id);
    }
    this.entries.set(name, { thread: this.#thread, slot, line: lineKey(namespace), ...entryRow(0, seq, body) });
    this.#checkpoints.push(name);
  }

  #check(write: Write, position: RunPosition | undefined): void {
    const { after } = this;
    if (write.run?.failure) throw write.run.failure;
    if (position?.incarnation != null && (!this.#exists || position.incarnation !== after.incarnation)) {
      throw threadDeleted();
    }
    write.access.check(this.#exists ? after : null);
    if (position && (position.fork ? after.turn_revision > position.revision : after.revision !== position.revision)) {
      throw conflict("Another run has written to this thread.");
    }
    if (this.#survey.orphans.has(write)) throw conflict("The checkpoint that this run continues from was trimmed.");
    const needsParent = write.checkpoint && (typeof write.ifLatest === "string" || write.tasks.length > 0);
    if (needsParent && !this.#exists) throw threadDeleted();
    if (write.ifLatest !== undefined && write.ifLatest !== (this.#survey.newest.get(write.namespace) ?? null)) {
      throw conflict("This thread has a newer checkpoint.");
    }
  }
}

/** Whether an error ends a run for good. */
export function endsRun(error: unknown): error is ThreadkeepError {
  return error instanceof ThreadkeepError && ["conflict", "thread_deleted", "forbidden"].includes(error.code);
}
