import { expirySlackMs, MAX_EXPIRY_SLACK_MS } from "@threadkeep/core/internal";
import { type RawBuilder, sql as raw } from "kysely";
import { type Columns, type Fields, prepareInsert, properties } from "../database/inserts.js";
import type { Many, Parameter, SqlBuilder } from "../database/sql-builder.js";
import { type Content, rowSizeOf } from "./content.js";
import { ITEM_PARTS, ITEMS, isLive } from "./item-row.js";
import type { Put } from "./requests.js";
import { vectorFormatOf } from "./vector-format.js";

/** A row of `item_parts`. */
export interface Part {
  readonly item: Buffer;
  readonly part: number;
  readonly chunk: string | null;
  readonly vector: Float32Array | null;
}

/** The columns that follow from an address and a value. */
export const CONTENT_FIELDS = {
  item: (content) => content.address.id,
  path: (content) => content.path,
  address: (content) => content.address.text,
  ordinal: (content) => content.ordinal,
  facets: (content) => content.facets,
  stamp: (content) => content.stamp,
  checksum: (content) => content.checksum,
  chunks: (content) => content.chunks.length,
  vectors: (content) => content.embedding.vectors.length,
  embedded: (content) => content.embedding.embedded,
  own_fields: (content) => content.embedding.ownFields,
  words: (content) => content.words,
  body: (content) => content.body,
} satisfies Fields<Content>;

/** When something that is written or read at `now` expires: `expirySlackMs` in SQL. Null for no TTL. */
export function expiryAfter(now: RawBuilder<unknown>, ttl: RawBuilder<unknown>): RawBuilder<unknown> {
  // Taking the remainder off first makes integer and decimal division agree.
  return raw`${now} + case when ${ttl} >= ${raw.lit(100 * MAX_EXPIRY_SLACK_MS)}
    then ${ttl} + ${raw.lit(MAX_EXPIRY_SLACK_MS)} when ${ttl} > 0 then ${ttl} + (${ttl} - ${ttl} % 100) / 100 end`;
}

/** The statements that put and delete items. */
export function writeStatements(sql: SqlBuilder) {
  const { now } = sql;
  const format = vectorFormatOf(sql);
  const byIds = (build: (ids: RawBuilder<unknown>) => RawBuilder<unknown>): Many<Buffer> =>
    sql.prepareKeys((ids) => sql.raw(build(ids)));
  const insert = (ending: RawBuilder<unknown>): Many<Put> =>
    prepareInsert(sql, "items", {
      fields: {
        ...CONTENT_FIELDS,
        ttl: ({ ttl }: Put) => ttl,
        updated_at: ({ at }: Put) => at,
        expires_at: ({ ttl }: Put) => (ttl ? ttl + expirySlackMs(ttl) : null),
      },
      uniform: ["chunks", "vectors", "embedded", "own_fields", "ttl", "updated_at", "expires_at"],
      derive({ updated_at: sharedTime, expires_at: lifetime }) {
        const time = raw`coalesce(${sharedTime}, ${now})`;
        return { version: raw`1`, created_at: time, updated_at: time, expires_at: raw`${time} + ${lifetime}` };
      },
      ending,
      sizeOf: (put: Put) => rowSizeOf(put),
    });
  // It also stops the timer, so that the item cannot expire between this statement and the put.
  const claim = (column: string) =>
    sql.prepare((p: Parameter<{ id: Buffer; expected: number }>) =>
      sql.raw(raw`update ${ITEMS} set expires_at = null, stamp = -1 where item = ${p(({ id }) => id)}
        and ${raw.id(column)} = ${p(({ expected }) => expected)} and ${isLive(sql)}`),
    );
  return {
    insert: insert(raw``),
    upsertKeepingTtl: insert(overwrite(sql, true)),
    upsertWithTtl: insert(overwrite(sql, false)),
    claim: { version: claim("version"), stamp: claim("stamp") },
    delete: byIds((ids) => raw`delete from ${ITEMS} where item in ${ids}`),
    deleteExpired: byIds((ids) => raw`delete from ${ITEMS} where item in ${ids} and expires_at + 0 <= ${now}`),
    /** Only for items whose rows this transaction has written. */
    clearParts: byIds((ids) => raw`delete from ${ITEM_PARTS} where item in ${ids}`),
    /** A delete that found no row holds no lock, so another process may have created the item since. */
    clearOrphans: byIds(
      (ids) => raw`delete from ${ITEM_PARTS} where item in ${ids}
        and (select 1 from ${ITEMS} where ${ITEMS}.item = ${ITEM_PARTS}.item) is null`,
    ),
    insertParts: prepareInsert(sql, "item_parts", {
      fields: {
        ...properties(["item", "part", "chunk"]),
        embedding: ({ vector }: Part) => vector && format.toParameter(vector),
      },
      derive: ({ embedding }) => ({ embedding: format.bind(embedding) }),
      sizeOf: ({ chunk, vector }: Part) => chunk?.length ?? vector?.byteLength ?? 0,
    }),
  };
}

export type WriteStatements = ReturnType<typeof writeStatements>;

/** The rows of an item's vectors, which follow its chunks. */
export function vectorParts(item: Buffer, chunks: number, vectors: readonly Float32Array[]): Part[] {
  return vectors.map((vector, index) => ({ item, part: chunks + index, chunk: null, vector }));
}

/** All rows of some items in `item_parts`. */
export function partsOf(contents: readonly Content[]): Part[] {
  const parts: Part[] = [];
  for (const { address, chunks, embedding } of contents) {
    for (const [part, chunk] of chunks.entries()) parts.push({ item: address.id, part, chunk, vector: null });
    if (embedding.vectors.length > 0) parts.push(...vectorParts(address.id, chunks.length, embedding.vectors));
  }
  return parts;
}

/**
 * An expired row counts as none. MySQL's assignments see those before them, so `expires_at`, which the others read,
 * is last, and it reads `ttl` only where that has not changed.
 */
function overwrite({ dialect }: SqlBuilder, keepTtl: boolean): RawBuilder<unknown> {
  const old = (column: string) => raw`${ITEMS}.${raw.id(column)}`;
  const now = dialect.incoming("updated_at");
  const unlessExpired = (column: string, value: RawBuilder<unknown>) =>
    raw`case when ${old("expires_at")} <= ${now} then ${dialect.incoming(column)} else ${value} end`;
  const replaced = Object.keys(CONTENT_FIELDS).filter((column) => column !== "item");
  const assignments: Columns = {
    ...Object.fromEntries(replaced.map((column) => [column, dialect.incoming(column)])),
    version: unlessExpired("version", raw`${old("version")} + 1`),
    created_at: unlessExpired("created_at", old("created_at")),
    // A write that waited for another's lock has the earlier time.
    updated_at: raw`case when ${old("updated_at")} > ${now} then ${old("updated_at")} else ${now} end`,
    ttl: keepTtl ? unlessExpired("ttl", old("ttl")) : dialect.incoming("ttl"),
    expires_at: keepTtl ? unlessExpired("expires_at", expiryAfter(now, old("ttl"))) : dialect.incoming("expires_at"),
  };
  const list = Object.entries(assignments).map(([column, value]) => raw`${raw.id(column)} = ${value}`);
  return raw`${dialect.onDuplicate("item")} ${raw.join(list)}`;
}
