import type { ItemRecord, Problem } from "@threadkeep/core";
import type pg from "pg";
import { Failure, messageOf } from "../failure.js";
import { requireClient } from "../optional-packages.js";
import type { Decoder } from "./decoder.js";
import type { Head, OfficialSource, SourceCheckpoint } from "./official-source.js";
import { readCheckpoints } from "./postgres-checkpoints.js";
import { readItems } from "./postgres-items.js";
import { PostgresTables } from "./postgres-tables.js";

const CONNECT_TIMEOUT_MS = 30_000;
const IDS_PER_PAGE = 1000;
const OFFICIAL_TABLES = ["checkpoints", "checkpoint_blobs", "checkpoint_writes", "store", "store_vectors"];

/** Reads the tables of a PostgresSaver and a PostgresStore. */
export async function openPostgresSource(
  url: string,
  schema: string | undefined,
  tablePrefix: string,
): Promise<OfficialSource> {
  const { Client } = requireClient<typeof pg>("postgres", "pg");
  let client: pg.Client | undefined;
  try {
    client = new Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    // A lost connection also fails the next query, which reports it.
    client.on("error", () => {});
    await client.connect();
    // Without a schema, the official packages use "public" and Threadkeep follows the search path.
    const names = [...(schema === undefined ? [] : [schema]), `${tablePrefix}threads`];
    const table = names.map(client.escapeIdentifier).join(".");
    const { rows } = await client.query("select to_regclass($1) is not null as found", [table]);
    return await describe(await PostgresTables.find(client, schema ?? "public"), rows[0].found);
  } catch (error) {
    await client?.end();
    throw new Failure(`Cannot read the source database: ${messageOf(error)}.`);
  }
}

async function describe(tables: PostgresTables, hasThreadkeepTables: boolean): Promise<OfficialSource> {
  const { schema } = tables;
  const hasSaver = tables.has("checkpoints", "checkpoint_ns") && tables.has("checkpoint_blobs", "blob");
  const hasStore = tables.has("store", "namespace_path");
  const hasPythonStore = tables.has("store", "prefix") && tables.has("store_migrations", "v");
  const number = async (sql: string, ...values: unknown[]) =>
    Number((await tables.rows<{ n: string }>(`select coalesce((${sql}), 0) as n`, values))[0]?.n);

  return {
    kinds: [...(hasSaver ? ["PostgresSaver"] : []), ...(hasStore ? ["PostgresStore"] : [])],
    unreadable: hasPythonStore ? ["The table store is Python's PostgresStore, which cannot be imported."] : [],
    hasThreadkeepTables,
    bytes: await number(
      "select sum(pg_total_relation_size(to_regclass(name))) from unnest($1::text[]) as name",
      OFFICIAL_TABLES.map((table) => `${schema}.${table}`),
    ),
    threadCount: hasSaver ? await number(`select count(distinct thread_id) from ${schema}.checkpoints`) : 0,
    itemCount: hasStore ? await number(`select count(*) from ${schema}.store`) : 0,

    async *threadIds(): AsyncGenerator<string> {
      for (let after: string | undefined; hasSaver; ) {
        const page = await tables.rows<{ id: string }>(
          `select distinct thread_id as id from ${schema}.checkpoints
           where thread_id ${after === undefined ? ">=" : ">"} $1 order by 1 limit ${IDS_PER_PAGE}`,
          [after ?? ""],
        );
        yield* page.map(({ id }) => id);
        after = page[IDS_PER_PAGE - 1]?.id;
        if (after === undefined) return;
      }
    },

    async head(threadId: string): Promise<Head | undefined> {
      const [head] = await tables.rows<Head>(
        `select checkpoint_id as id, checkpoint ->> 'ts' as time
         from ${schema}.checkpoints where thread_id = $1 and checkpoint_ns = '' order by checkpoint_id desc limit 1`,
        [threadId],
      );
      return head;
    },

    checkpoints(threadId: string, decoder: Decoder, fromId: string): AsyncGenerator<SourceCheckpoint> {
      return tables.inSnapshot(() => readCheckpoints(tables, threadId, decoder, fromId));
    },

    async *items(): AsyncGenerator<ItemRecord | Problem> {
      if (hasStore) yield* readItems(tables);
    },

    close: () => tables.close(),
  };
}
