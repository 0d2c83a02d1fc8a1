import { type RawBuilder, sql as raw } from "kysely";
import type { SqlBuilder } from "../database/sql-builder.js";
import { ITEMS, itemColumns } from "./item-row.js";
import type { Clauses } from "./selections.js";

/** Which rows of an ordered selection to read. */
export interface Page {
  readonly limit: number;
  readonly offset: number;
}

interface PageQuery {
  readonly where: RawBuilder<unknown>;
  /** What orders the rows, greatest first. Ties go by `ordinal` and id. */
  readonly orderBy: RawBuilder<unknown>;
  /** Selected as `similarity`. */
  readonly similarity?: RawBuilder<unknown>;
}

/** Selects the rows of a page, in any order: a database would copy them to a temporary table to sort them again. */
export function selectPage<Row, Input extends Page>(
  sql: SqlBuilder,
  count: Clauses<Input>["count"],
  { where, orderBy, similarity }: PageQuery,
): RawBuilder<Row> {
  const rest = raw`${similarity ? raw`, ${similarity} as similarity` : raw``} from ${ITEMS} where ${where}
    order by ${orderBy} desc, ordinal desc, item desc
    limit ${count(({ limit }) => limit)} offset ${count(({ offset }) => offset)}`;
  // Shards would answer the two selects below at different moments.
  if (sql.sharded) return raw`select ${itemColumns(sql)} ${rest}`;
  // The inner select needs only an index, so that just one page of rows is read from the table.
  return raw`select ${itemColumns(sql)} ${similarity ? raw`, similarity` : raw``}
    from (select item as found ${rest}) as page join ${ITEMS} on item = found`;
}
