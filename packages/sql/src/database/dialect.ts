import type { DialectAdapter, QueryCompiler, RawBuilder, SelectQueryBuilder } from "kysely";

/** How one database spells what SQL does not agree on. */
export interface Dialect {
  createAdapter(): DialectAdapter;
  createQueryCompiler(): QueryCompiler;
  /** The database's clock as whole milliseconds since 1970, fixed within a statement and usable with an index. */
  readonly now: RawBuilder<number>;
  /** Makes a select within a transaction lock its rows against other writers. */
  lock<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): SelectQueryBuilder<Tables, Table, Row>;
}
