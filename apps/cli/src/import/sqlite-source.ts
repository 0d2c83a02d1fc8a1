import { existsSync } from "node:fs";
import type { PendingWrite } from "@threadkeep/core";
import type Database from "better-sqlite3";
import { Failure, messageOf } from "../failure.js";
import { requireClient } from "../optional-packages.js";
import type { Decoder } from "./decoder.js";
import {
  asCheckpoint,
  type Head,
  inCheckpoint,
  type OfficialSource,
  type SourceCheckpoint,
  TASKS,
  withSends,
} from "./official-source.js";

/** Thread id, namespace and checkpoint id. */
type Address = [string, string, string];

interface CheckpointRow {
  parentId: string | null;
  type: string | null;
  checkpoint: Buffer | null;
  metadata: Buffer | null;
}

type WriteRow = Omit<PendingWrite, "value"> & { type: string | null; value: Buffer | null };

const AT_ADDRESS = "thread_id = ? and checkpoint_ns = ? and checkpoint_id = ?";

/** Reads the file of a SqliteSaver. */
export function openSqliteSource(path: string, tablePrefix: string): OfficialSource {
  if (!existsSync(path)) throw new Failure(`There is no file ${path} to import.`);
  const Client = requireClient<typeof Database>("sqlite", "better-sqlite3");
  let db: Database.Database | undefined;
  try {
    db = new Client(path, { readonly: true, fileMustExist: true });
    return new SqliteSource(db, tablePrefix);
  } catch (error) {
    db?.close();
    throw new Failure(`Cannot read ${path} as a SQLite database: ${messageOf(error)}.`);
  }
}

class SqliteSource implements OfficialSource {
  readonly kinds: string[];
  readonly unreadable = [];
  readonly hasThreadkeepTables: boolean;
  readonly bytes: number;
  readonly threadCount: number;
  readonly itemCount = 0;
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(db: Database.Database, tablePrefix: string) {
    this.#db = db;
    const has = (table: string, column: string) =>
      this.#rows("select 1 from pragma_table_info(?) where name = ?", table, column).length > 0;
    const hasSaver = has("checkpoints", "checkpoint_ns") && has("writes", "task_id");
    this.kinds = hasSaver ? ["SqliteSaver"] : [];
    this.hasThreadkeepTables = has(`${tablePrefix}threads`, "incarnation");
    this.bytes = this.#number("select page_count * page_size from pragma_page_count, pragma_page_size");
    this.threadCount = hasSaver ? this.#number("select count(distinct thread_id) from checkpoints") : 0;
  }

  async *threadIds(): AsyncGenerator<string> {
    if (this.threadCount === 0) return;
    const next = (condition: string, ...after: string[]) =>
      this.#rows<{ id: string | null }>(`select min(thread_id) as id from checkpoints ${condition}`, ...after)[0]?.id;
    for (let id = next(""); typeof id === "string"; id = next("where thread_id > ?", id)) yield id;
  }

  /** SqliteSaver stores the thread id 42 as "42.0", where Threadkeep looks for "42". */
  originalId(threadId: string): string {
    const number = /^(-?(?:0|[1-9]\d{0,14}))\.0$/.exec(threadId)?.[1];
    const isFree = number && this.#rows("select 1 from checkpoints where thread_id = ? limit 1", number).length === 0;
    return isFree ? number : threadId;
  }

  async head(threadId: string): Promise<Head | undefined> {
    return this.#rows<Head>(
      `select checkpoint_id as id,
         case when json_valid(cast(checkpoint as text)) then cast(checkpoint as text) ->> 'ts' end as time
       from checkpoints where thread_id = ? and checkpoint_ns = '' order by checkpoint_id desc limit 1`,
      threadId,
    )[0];
  }

  async *checkpoints(threadId: string, decoder: Decoder, fromId: string): AsyncGenerator<SourceCheckpoint> {
    this.#db.exec("begin");
    try {
      const keys = this.#rows<{ namespace: string; id: string }>(
        `select checkpoint_ns as namespace, checkpoint_id as id from checkpoints
         where thread_id = ? and checkpoint_id >= ? order by 2, 1`,
        threadId,
        fromId,
      );
      for (const { namespace, id } of keys) {
        yield await this.#checkpoint([threadId, namespace, id], decoder).catch((error) => {
          throw inCheckpoint(id, error);
        });
      }
    } finally {
      if (this.#db.inTransaction) this.#db.exec("rollback");
    }
  }

  /** The official packages have no store on SQLite. */
  async *items(): AsyncGenerator<never> {}

  async close(): Promise<void> {
    this.#db.close();
  }

  async #checkpoint(address: Address, decoder: Decoder): Promise<SourceCheckpoint> {
    const [threadId, namespace, id] = address;
    const row = this.#rows<CheckpointRow>(
      `select nullif(parent_checkpoint_id, '') as parentId, type,
         cast(checkpoint as blob) as checkpoint, cast(metadata as blob) as metadata
       from checkpoints where ${AT_ADDRESS}`,
      ...address,
    )[0] as CheckpointRow;
    let checkpoint = asCheckpoint(await decoder.decode(row.type, row.checkpoint));
    if (checkpoint.v < 4 && row.parentId !== null) {
      const written = await this.#writes([threadId, namespace, row.parentId], decoder);
      const sends = written.filter(({ channel }) => channel === TASKS).map(({ value }) => value);
      checkpoint = withSends(checkpoint, sends);
    }
    const metadata = (await decoder.decode(row.type, row.metadata)) as Record<string, unknown>;
    return {
      namespace,
      id,
      parentId: row.parentId,
      checkpoint,
      metadata,
      writes: await this.#writes(address, decoder),
    };
  }

  /** SqliteSaver stores no task path, and returns writes in the order of its primary key. */
  async #writes(address: Address, decoder: Decoder): Promise<PendingWrite[]> {
    const rows = this.#rows<WriteRow>(
      `select task_id as taskId, '' as taskPath, idx as "index", channel, type, cast(value as blob) as value
       from writes where ${AT_ADDRESS} order by task_id, idx`,
      ...address,
    );
    const writes: PendingWrite[] = [];
    for (const { type, value, ...write } of rows) writes.push({ ...write, value: await decoder.decode(type, value) });
    return writes;
  }

  #rows<Row>(sql: string, ...parameters: string[]): Row[] {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(...parameters) as Row[];
  }

  #number(sql: string): number {
    return this.#db.prepare(sql).pluck().get() as number;
  }
}
