import { type RawBuilder, sql } from "kysely";
import type { Dialect } from "../database/dialect.js";
import type { SqlValue } from "../database/statement.js";

/** A condition that spares reading rows that cannot match. Null passes, and so may others: JavaScript decides. */
export interface Narrowing {
  /** The same for all narrowings with the same SQL. */
  readonly shape: string;
  readonly values: readonly SqlValue[];
  /** Each call of `next` makes the parameter for the next of `values`. */
  toSql(next: () => RawBuilder<unknown>, dialect: Dialect): RawBuilder<unknown>;
}

/** More parameters than this cost more to plan and test than they spare. */
export const MAX_NARROWING_VALUES = 64;

/** Lets every row through. */
export const EVERY_ROW: Narrowing = { shape: "*", values: [], toSql: () => sql`1 = 1` };

/** Lets no row through. */
export const NO_ROW: Narrowing = { shape: "0", values: [], toSql: () => sql`1 = 0` };

/** The rows that pass all parts, or as many parts as are worth testing. */
export function allOf(parts: readonly Narrowing[]): Narrowing {
  if (parts.includes(NO_ROW)) return NO_ROW;
  let room = MAX_NARROWING_VALUES;
  const kept = parts.filter((part) => {
    if (part === EVERY_ROW || part.values.length > room) return false;
    room -= part.values.length;
    return true;
  });
  return kept.length === 0 ? EVERY_ROW : joined(kept, "and");
}

/** The rows that pass any part. */
export function anyOf(parts: readonly Narrowing[]): Narrowing {
  const kept = parts.filter((part) => part !== NO_ROW);
  if (kept.length === 0) return NO_ROW;
  const size = kept.reduce((sum, part) => sum + part.values.length, 0);
  return kept.includes(EVERY_ROW) || size > MAX_NARROWING_VALUES ? EVERY_ROW : joined(kept, "or");
}

function joined(parts: readonly Narrowing[], operator: "and" | "or"): Narrowing {
  if (parts.length === 1 && parts[0]) return parts[0];
  return {
    shape: `${operator}(${parts.map((part) => part.shape)})`,
    values: parts.flatMap((part) => part.values),
    toSql: (next, dialect) => {
      const conditions = parts.map((part) => part.toSql(next, dialect));
      return sql`(${sql.join(conditions, sql.raw(` ${operator} `))})`;
    },
  };
}
