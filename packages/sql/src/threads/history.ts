import { revive, type Tree } from "@threadkeep/core/internal";
import {
  type CheckpointEntry,
  type EntryRow,
  groupBySlot,
  type HistoryEntry,
  lineKey,
  parseSlot,
  type Slot,
  slotKey,
  slotName,
} from "./entry.js";
import { HistoryWalk } from "./history-walk.js";
import type { ThreadMemory } from "./memory.js";
import { corrupt } from "./pieces/format.js";
import { type Found, nodesOf, type Reader, withinEpoch } from "./reader.js";
import type { Access } from "./thread-row.js";

/** Which checkpoints of a thread to list. */
export interface Selection {
  namespace: string | undefined;
  checkpointId: string | undefined;
  before: string | undefined;
  matches: ((metadata: unknown) => boolean) | undefined;
}

/** A checkpoint with the trees of its `nodesOf`. */
export interface Loaded {
  slot: Slot;
  checkpoint: CheckpointEntry;
  trees: Tree[];
}

/** Pages start small, for callers that stop early, and grow fourfold up to the largest. */
const FIRST_PAGE = 4;
const LARGEST_PAGE = 256;
/** Characters of state in one page. Checkpoints share most of theirs, so this is seldom what is fetched. */
const PAGE_SIZE = 32 * 1024 * 1024;

/** Reads one thread's checkpoints, newest first, a page at a time. */
export class HistoryCursor {
  done = false;
  readonly #reader: Reader;
  readonly #memory: ThreadMemory;
  readonly #access: Access;
  readonly #selection: Selection;
  #found: Found | null | undefined;
  #incarnation: number | undefined;
  #belowSeq = Number.MAX_SAFE_INTEGER;
  #pageLength: number;

  constructor(reader: Reader, memory: ThreadMemory, access: Access, selection: Selection, wanted: number) {
    this.#reader = reader;
    this.#memory = memory;
    this.#access = access;
    this.#selection = selection;
    this.#pageLength = Math.min(Number.isFinite(wanted) ? wanted : FIRST_PAGE, LARGEST_PAGE);
  }

  /** Up to `wanted` more checkpoints. A page may be empty before the end. */
  nextPage(wanted: number): Promise<Loaded[]> {
    return withinEpoch(async () => {
      const { namespace = "", checkpointId, before } = this.#selection;
      const start = checkpointId === undefined || before !== undefined ? before : checkpointId;
      const found = this.#found ?? (await this.#reader.find(this.#memory, this.#access, namespace, start));
      // Forgotten until the page is whole, so that starting over finds the thread again.
      this.#found = undefined;
      this.#incarnation ??= found?.state.incarnation;
      this.done = found === null || found.state.incarnation !== this.#incarnation;
      const page = found && !this.done ? await this.#read(found, wanted) : [];
      this.#found = found;
      return page;
    });
  }

  async #read(found: Found, wanted: number): Promise<Loaded[]> {
    const { slots, last } = await this.#candidates(found);
    const page: Omit<Loaded, "trees">[] = [];
    let belowSeq = slots.at(-1)?.seq ?? 0;
    let size = 0;
    for (const entry of await this.#select(found, slots)) {
      if (page.length >= wanted || size > PAGE_SIZE) {
        belowSeq = entry.slot.seq + 1;
        break;
      }
      page.push(entry);
      size += entry.checkpoint.size;
    }
    const nodes = page.map(({ slot, checkpoint }) => nodesOf(slot, checkpoint));
    const largest = Math.max(0, ...page.map(({ checkpoint }) => checkpoint.size));
    const trees = await this.#reader.resolve(this.#memory, found.state, nodes.flat(), largest);
    this.done = last && belowSeq === (slots.at(-1)?.seq ?? 0);
    this.#belowSeq = belowSeq;
    this.#pageLength = Math.min(this.#pageLength * 4, LARGEST_PAGE);
    return page.map((entry, at) => ({ ...entry, trees: trees.splice(0, nodes[at]?.length) }));
  }

  async #candidates(found: Found): Promise<{ slots: Slot[]; last: boolean }> {
    const { namespace, checkpointId, before } = this.#selection;
    if (checkpointId !== undefined && namespace !== undefined && before === undefined) {
      return { slots: [found.slot], last: true };
    }
    const bounded = namespace !== undefined && before !== undefined && found.slot.checkpoint;
    const { pageOfLine, pageOfThread } = this.#reader.queries;
    const statement = (namespace === undefined ? pageOfThread : pageOfLine)({
      thread: this.#memory.name.key,
      line: lineKey(namespace ?? ""),
      belowSeq: bounded ? Math.min(found.slot.seq, this.#belowSeq) : this.#belowSeq,
      limit: this.#pageLength,
    });
    const [rows = []] = await this.#reader.rows(this.#memory, found.state.epoch, [statement]);
    const slots = [...groupBySlot(rows).values()].map(parseSlot).sort((a, b) => b.seq - a.seq);
    return { slots, last: slots.length < this.#pageLength };
  }

  async #select(found: Found, slots: Slot[]): Promise<Omit<Loaded, "trees">[]> {
    const { checkpointId, before, matches } = this.#selection;
    const entries = slots.flatMap((slot) => {
      const { checkpoint } = slot;
      if (!checkpoint || checkpoint.id !== (checkpointId ?? checkpoint.id)) return [];
      const inCommitOrder = found.slot.checkpoint?.namespace === checkpoint.namespace;
      const isEarlier = before === undefined || (inCommitOrder ? slot.seq < found.slot.seq : checkpoint.id < before);
      return isEarlier ? [{ slot, checkpoint }] : [];
    });
    if (!matches) return entries;
    const nodes = entries.flatMap(({ checkpoint }) => [checkpoint.runMetadata, checkpoint.metadata]);
    const metadata = (await this.#reader.resolve(this.#memory, found.state, nodes, 0)).map(revive) as object[];
    return entries.filter((_, at) => matches({ ...metadata[2 * at], ...metadata[2 * at + 1] }));
  }
}

/** The history of channels along the ancestors of a checkpoint that was found, as nodes. */
export async function readChannelHistory(
  reader: Reader,
  memory: ThreadMemory,
  { state, slot }: Found,
  checkpoint: CheckpointEntry,
  channels: readonly string[],
): Promise<Map<string, HistoryEntry>> {
  const thread = memory.name.key;
  const { namespace } = checkpoint;
  const walk = new HistoryWalk(checkpoint, channels);
  let page = new Map<string, EntryRow[]>();
  let belowSeq = slot.seq;
  while (walk.nextId !== null) {
    let rows = page.get(slotName(namespace, walk.nextId));
    if (!rows) {
      // The parent is asked for by name too: after a fork it may be far back, and once trimmed it is in no page.
      const [named, recent] = await reader.rows<EntryRow>(memory, state.epoch, [
        reader.queries.slot({ thread, slot: slotKey(namespace, walk.nextId) }),
        reader.queries.pageOfLine({ thread, line: lineKey(namespace), belowSeq, limit: LARGEST_PAGE / 2 }),
      ]);
      page = groupBySlot(recent as (EntryRow & { slot: Buffer })[]);
      rows = named ?? [];
    }
    const ancestor = parseSlot(rows);
    if (walk.visit(ancestor).length > 0) throw corrupt("the steps that rebuild one of its channels are missing");
    belowSeq = ancestor.seq;
  }
  return walk.result();
}
