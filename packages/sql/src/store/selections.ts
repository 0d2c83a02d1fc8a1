import { type RawBuilder, sql as raw } from "kysely";
import type { Parameter, SqlBuilder } from "../database/sql-builder.js";
import type { Statement } from "../database/statement.js";
import type { PathRange } from "./address.js";
import { isLive } from "./item-row.js";
import { EVERY_ROW, type Narrowing } from "./narrowing.js";

/** The rows that a statement is about. */
export interface Selection extends PathRange {
  readonly narrowing: Narrowing;
}

/** What a statement over a selection is built from. */
export interface Clauses<Input> {
  readonly p: Parameter<Input>;
  /** A parameter for a limit or an offset. */
  readonly count: (read: (input: Input) => number) => RawBuilder<unknown>;
  readonly from: RawBuilder<unknown>;
  readonly to: RawBuilder<unknown>;
  /** The row's path is in the range. */
  readonly inRange: RawBuilder<unknown>;
  /** The row is live and passes the narrowing. */
  readonly isCandidate: RawBuilder<unknown>;
}

/** Filters may come from users in endless shapes, and every prepared statement takes memory here and on the server. */
const MAX_PREPARED = 200;

/** Compiles statements whose SQL depends on a filter, once for each shape of filter. */
export class Selections {
  readonly sql: SqlBuilder;
  readonly #prepared = new Map<string, (input: never) => Statement>();

  constructor(sql: SqlBuilder) {
    this.sql = sql;
  }

  /** `name` must differ wherever `build` makes different SQL. */
  statement<Input extends Selection, Row>(
    name: string,
    input: Input,
    build: (clauses: Clauses<Input>) => RawBuilder<Row>,
  ): Statement<Row> {
    const key = `${name} ${input.narrowing.shape}`;
    let prepared = this.#prepared.get(key) as ((input: Input) => Statement<Row>) | undefined;
    if (!prepared) {
      prepared = this.sql.prepare((p: Parameter<Input>) => this.sql.raw(build(this.#clauses(p, input.narrowing))));
      if (this.#prepared.size >= MAX_PREPARED) return { ...prepared(input), reused: false };
      this.#prepared.set(key, prepared);
    }
    return prepared(input);
  }

  #clauses<Input extends Selection>(p: Parameter<Input>, narrowing: Narrowing): Clauses<Input> {
    let count = 0;
    const next = () => {
      const index = count++;
      return p((input) => input.narrowing.values[index] ?? null);
    };
    // A null digest makes the narrowing null, which must pass. `coalesce` also keeps planners from the expiry index,
    // and from guessing that so few rows pass that they might as well sort them all.
    const narrowed = narrowing === EVERY_ROW ? raw`` : raw`${narrowing.toSql(next, this.sql.dialect)} and `;
    const { sql } = this;
    const bound = (name: keyof PathRange) => p((input) => input[name]);
    const [from, to] = [sql.opaque(bound("from"), "sortKey"), sql.opaque(bound("to"), "sortKey")];
    return {
      p,
      count: (read) => sql.opaque(p(read), "bigint"),
      from,
      to,
      inRange: raw`path >= ${from} and path < ${to}`,
      isCandidate: raw`coalesce(${narrowed}${isLive({ now: sql.opaque(sql.now, "bigint") })}, true)`,
    };
  }
}
