import { endianness } from "node:os";
import { sql } from "kysely";
import type { VectorFormat } from "../database/dialect.js";
import type { SqlBuilder } from "../database/sql-builder.js";

const littleEndian = (bytes: Buffer): Buffer => (endianness() === "LE" ? bytes : Buffer.from(bytes).swap32());

/** Little-endian 32-bit floats: the form of exported vectors, and of stored ones unless a dialect has its own. */
export const PACKED_FLOATS: VectorFormat = {
  toParameter: (vector) => littleEndian(Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength)),
  bind: (parameter) => parameter,
  select: (column) => sql`${column}`,
  fromSelected: (selected) => {
    const bytes = littleEndian(selected);
    // Floats must be aligned, and a client's buffer need not be.
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    return new Float32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  },
};

/** The form of a database's `vector` column. */
export function vectorFormatOf({ dialect }: SqlBuilder): VectorFormat {
  return dialect.vectors ?? PACKED_FLOATS;
}
