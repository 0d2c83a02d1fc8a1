import { type RawBuilder, sql as raw } from "kysely";
import type { Parameter } from "../database/sql-builder.js";
import { type Steps, select } from "../database/statement.js";
import type { Tables } from "../schema/tables.js";
import { pathAfter } from "./address.js";
import { ITEMS } from "./item-row.js";
import type { Selection, Selections } from "./selections.js";

/** A row's place in the path index. */
export type Place = Pick<Tables["items"], "path" | "updated_at" | "ordinal" | "item">;

/** What a scan selects. */
export interface Projection<Input> {
  /** Differs for each projection. */
  readonly name: string;
  /** Must include `updated_at` and `ordinal`. */
  columns(p: Parameter<Input>): RawBuilder<unknown>;
  /** Whether to visit every row in the range, expired or not. */
  readonly withExpired?: boolean;
}

/** The addresses of live items. */
export const ADDRESSES = { name: "addresses", columns: () => raw`updated_at, ordinal, address` };

/** Rows in a page: at most some 30 MB, and as a rule a thousandth of that. */
const PAGE_ROWS = 256;

/** Walks a selection a page at a time, in the order of the path index. An item rewritten meanwhile may come twice. */
export class Scan<Input extends Selection, Row> {
  readonly #selections: Selections;
  readonly #projection: Projection<Input>;
  #input: Input;
  /** Set while the rest of this row's namespace is to come. Not every database can seek to a tuple in one condition. */
  #after: Place | undefined;
  #done = false;

  constructor(selections: Selections, projection: Projection<Input>, input: Input) {
    this.#selections = selections;
    this.#projection = projection;
    this.#input = input;
  }

  get done(): boolean {
    return this.#done;
  }

  /** The next page, which may be empty before the end. */
  *next(): Steps<(Row & Place)[]> {
    const after = this.#after;
    const rows = yield* select(this.#statement(after));
    const last = rows[PAGE_ROWS - 1];
    this.#after = last && { path: last.path, updated_at: last.updated_at, ordinal: last.ordinal, item: last.item };
    if (after && !last) this.#input = { ...this.#input, from: pathAfter(after.path) };
    this.#done = !after && !last;
    return rows;
  }

  #statement(after: Place | undefined) {
    const { name, columns, withExpired } = this.#projection;
    const input = { ...this.#input, after: after as Place };
    return this.#selections.statement(`${name} ${after ? "rest" : "scan"}`, input, ({ p, inRange, isCandidate }) => {
      const at = (column: keyof Place) => p((given) => given.after[column]);
      const where = after
        ? raw`path = ${at("path")} and updated_at >= ${at("updated_at")} and (updated_at > ${at("updated_at")}
          or ordinal > ${at("ordinal")} or (ordinal = ${at("ordinal")} and item > ${at("item")}))`
        : inRange;
      return raw<Row & Place>`select item, path, ${columns(p)} from ${ITEMS}
        where ${where} ${withExpired ? raw`` : raw`and ${isCandidate}`}
        order by path, updated_at, ordinal, item limit ${raw.lit(PAGE_ROWS)}`;
    });
  }
}
