import { sql } from "kysely";
import type { Database } from "../database/database.js";
import type { Context } from "../engine.js";
import type { Tables } from "../schema/tables.js";
import { THREAD_TABLES } from "../schema/thread-tables.js";
import { isLive } from "../threads/read-queries.js";
import type { ThreadRow } from "../threads/thread-row.js";

/** Every row of one thread. */
export interface StoredThread {
  row: ThreadRow;
  entries: Tables["entries"][];
  packs: Tables["pieces"][];
}

/** Which threads to read: all, one owner's, or those with some keys. */
export type ThreadChoice = "all" | { ownerKey: Buffer } | { keys: readonly Buffer[] };

/** How much is read or written at once, unless a single thread is larger. */
export const GROUP = { threads: 256, characters: 4 * 1024 * 1024 };
/** About what an entry takes beside its pieces. */
const ENTRY_CHARACTERS = 1024;

type Sized = Pick<ThreadRow, "thread" | "piece_size" | "entry_count">;

/** Live threads with all their rows, each as it was at one moment. */
export async function* readStoredThreads({ db, calls }: Context, choice: ThreadChoice): AsyncGenerator<StoredThread> {
  const pages = pagesOf(db, choice);
  for (let page = await calls.run(() => pages.next()); !page.done; page = await calls.run(() => pages.next())) {
    for (const keys of groupsOf(page.value)) yield* await calls.run(() => readGroup(db, keys));
  }
}

async function* pagesOf(db: Database, choice: ThreadChoice): AsyncGenerator<Sized[]> {
  const sized = db.sql.kysely.selectFrom("threads").select(["thread", "piece_size", "entry_count"]).orderBy("thread");
  if (choice === "all") {
    for (let after: Buffer | undefined = Buffer.alloc(0); after; ) {
      const page: Sized[] = await db.query(
        db.sql.compile(sized.where("thread", ">", after).limit(sql.lit(GROUP.threads))),
      );
      yield page;
      after = page[GROUP.threads - 1]?.thread;
    }
  } else if ("ownerKey" in choice) {
    // All at once, because the owner's index is in another order and each page would sort it again.
    yield await db.query(db.sql.compile(sized.where("owner_key", "=", choice.ownerKey)));
  } else {
    for (let at = 0; at < choice.keys.length; at += GROUP.threads) {
      yield await db.query(db.sql.compile(sized.where("thread", "in", choice.keys.slice(at, at + GROUP.threads))));
    }
  }
}

function* groupsOf(threads: readonly Sized[]): Generator<Buffer[]> {
  let keys: Buffer[] = [];
  let size = 0;
  for (const { thread, piece_size, entry_count } of threads) {
    keys.push(thread);
    size += piece_size + entry_count * ENTRY_CHARACTERS;
    if (keys.length < GROUP.threads && size < GROUP.characters) continue;
    yield keys;
    keys = [];
    size = 0;
  }
  if (keys.length > 0) yield keys;
}

const THREAD_COLUMNS = Object.keys(THREAD_TABLES.threads.columns);
const ALL_COLUMNS = [...new Set([...THREAD_COLUMNS, ...Object.keys(THREAD_TABLES.entries.columns)])];

/** One statement sees one moment on every database, so this needs no lock and no retry however busy a thread is. */
async function readGroup(db: Database, keys: readonly Buffer[]): Promise<StoredThread[]> {
  const select = (table: keyof typeof THREAD_TABLES, sources: Record<string, string | undefined>) => {
    const columns = ALL_COLUMNS.map(
      (name) => sql`${sources[name] ? sql.ref(sources[name]) : sql`null`} as ${sql.ref(name)}`,
    );
    return sql`select ${sql.join(columns)} from ${sql.table(table)} where thread in (${sql.join(keys)})`;
  };
  const own = (table: keyof typeof THREAD_TABLES) =>
    Object.fromEntries(Object.keys(THREAD_TABLES[table].columns).map((name) => [name, name]));
  const query = sql<ThreadRow & Tables["entries"]>`${select("threads", own("threads"))} and ${isLive(db.sql)}
    union all ${select("entries", own("entries"))}
    union all ${select("pieces", { ...own("pieces"), id: undefined, seq: "id" })}`;
  const rows = await db.query(db.sql.compile(db.sql.raw(query)));

  const threads = new Map<string, StoredThread>();
  for (const row of rows) if (row.id !== null) threads.set(row.thread.toString("hex"), { row, entries: [], packs: [] });
  for (const { id, thread, slot, part, seq, line, checksum, body } of rows) {
    const stored = id === null ? threads.get(thread.toString("hex")) : undefined;
    if (slot === null) stored?.packs.push({ thread, id: seq, checksum, body });
    else stored?.entries.push({ thread, slot, part, seq, line, checksum, body });
  }
  for (const { entries, packs } of threads.values()) {
    entries.sort((a, b) => a.seq - b.seq || a.part - b.part);
    packs.sort((a, b) => a.id - b.id);
  }
  return keys.flatMap((key) => threads.get(key.toString("hex")) ?? []);
}
