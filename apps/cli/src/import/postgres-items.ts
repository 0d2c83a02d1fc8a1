import type { ItemRecord, Problem } from "@threadkeep/core";
import { encode } from "@threadkeep/core/internal";
import { groupsBySize, type PostgresTables } from "./postgres-tables.js";

interface Address {
  path: string;
  key: string;
}

interface ItemRow extends Address {
  value: unknown;
  createdAt: Date;
  updatedAt: Date;
  expiresAt: Date | null;
  /** As pgvector prints them, which is JSON. */
  vectors: string[];
}

const ITEMS_PER_PAGE = 256;
const SECOND_MS = 1000;

/** The live items of a PostgresStore, or for each that Threadkeep cannot keep, the reason. */
export async function* readItems(tables: PostgresTables): AsyncGenerator<ItemRecord | Problem> {
  for (let after: Address | undefined; ; ) {
    const page = await tables.rows<Address & { size: number }>(
      `select namespace_path as path, key, octet_length(value::text) as size from ${tables.schema}.store
       where (namespace_path, key) ${after ? ">" : ">="} ($1, $2) and (expires_at is null or expires_at > now())
       order by namespace_path, key limit ${ITEMS_PER_PAGE}`,
      [after?.path ?? "", after?.key ?? ""],
    );
    for (const group of groupsBySize(page, ({ size }) => size)) {
      for (const row of await selectItems(tables, group)) {
        try {
          yield toRecord(row);
        } catch (cause) {
          yield { namespace: row.path.split(":"), key: row.key, message: (cause as Error).message };
        }
      }
    }
    after = page[ITEMS_PER_PAGE - 1];
    if (!after) return;
  }
}

function selectItems(tables: PostgresTables, group: readonly Address[]): Promise<ItemRow[]> {
  const vectors = tables.has("store_vectors", "embedding")
    ? `array(
         select embedding::text from ${tables.schema}.store_vectors v
         where v.namespace_path = s.namespace_path and v.key = s.key order by field_path
       )`
    : "'{}'::text[]";
  return tables.rows(
    `select namespace_path as path, key, value, coalesce(created_at, updated_at, now()) as "createdAt",
       coalesce(updated_at, created_at, now()) as "updatedAt", nullif(expires_at, 'infinity') as "expiresAt",
       ${vectors} as vectors
     from ${tables.schema}.store s where (namespace_path, key) in (select * from unnest($1::text[], $2::text[]))`,
    [group.map(({ path }) => path), group.map(({ key }) => key)],
  );
}

function toRecord({ path, key, value, ...row }: ItemRow): ItemRecord {
  const updatedAt = row.updatedAt.getTime();
  const expiresAt = row.expiresAt?.getTime() ?? null;
  const vectors = row.vectors.map((text) => Float32Array.from(JSON.parse(text)));
  return {
    namespace: path.split(":"),
    key,
    // PostgresStore returns plain JSON and builds no instances, so a message stays the object that it returned.
    value: encode(value),
    version: 1,
    createdAt: row.createdAt.getTime(),
    updatedAt,
    expiresAt,
    // It stores no TTL, but sets both times at every put and refresh, by two clocks that differ a little.
    ttlMs: expiresAt === null ? null : Math.max(1, Math.ceil((expiresAt - updatedAt) / SECOND_MS)) * SECOND_MS,
    ...(vectors[0] && {
      embedding: {
        dims: vectors[0].length,
        vectors: vectors.map(({ buffer }) => Buffer.from(buffer).toString("base64")),
      },
    }),
  };
}
