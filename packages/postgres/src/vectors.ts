import type { VectorExtension, VectorFormat } from "@threadkeep/sql";
import { sql } from "kysely";

/** An array in binary form: dimensions, flags, element type, length and first index, then each element after its size. */
const HEADER_BYTES = 20;
const ELEMENT_BYTES = 8;
const FLOAT4 = 700;

/** Vectors travel as `real[]`, which serves for a column of that type and for one of pgvector's. */
export const vectors: VectorFormat = {
  toParameter(vector) {
    const bytes = Buffer.allocUnsafe(HEADER_BYTES + ELEMENT_BYTES * vector.length);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (const [index, field] of [1, 0, FLOAT4, vector.length, 1].entries()) view.setInt32(4 * index, field);
    for (let index = 0, at = HEADER_BYTES; index < vector.length; index++, at += ELEMENT_BYTES) {
      view.setInt32(at, 4);
      view.setFloat32(at + 4, vector[index] as number);
    }
    return bytes;
  },
  bind: (parameter) => sql`${parameter}::real[]`,
  select: (column) => sql`array_send(${column}::real[])`,
  fromSelected(bytes) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const vector = new Float32Array(Math.max(bytes.length - HEADER_BYTES, 0) / ELEMENT_BYTES);
    for (let index = 0, at = HEADER_BYTES; index < vector.length; index++, at += ELEMENT_BYTES) {
      vector[index] = view.getFloat32(at + 4);
    }
    return vector;
  },
};

/** pgvector, in whichever schema it was installed. */
export const vectorExtension: VectorExtension = {
  find: sql`select nspname::text as place from pg_extension join pg_namespace on pg_namespace.oid = extnamespace
    where extname = 'vector' and has_schema_privilege(extnamespace, 'usage')`,
  install: sql`do $$ begin create extension if not exists vector; exception when others then null; end $$`,
  conversion: (table, column, schema) => ({
    // The outer join gives the column's type even when the table is empty.
    isDue: sql`select from (select) as one left join (select ${sql.id(column)} from ${table} limit 0) as typed on true
      where pg_typeof(${sql.id(column)}) = 'real[]'::regtype`,
    convert: [
      // While it waits for its lock, as behind a backup, every write of an item waits too.
      sql`select set_config('statement_timeout', '2s', true)`,
      sql`alter table ${table} alter ${sql.id(column)} type ${sql.id(schema, "vector")}`,
    ],
  }),
  similarity(column, query, schema) {
    const type = sql.id(schema, "vector");
    // As a subquery, the parameter is converted once and not for every row.
    return sql`${sql.id(schema, "inner_product")}(${column}::${type}, (select ${query}::real[]::${type}))`;
  },
};
