import { type RawBuilder, sql as raw } from "kysely";
import { LRUCache } from "lru-cache";
import { type Statement, type Steps, select } from "../database/statement.js";
import { ITEMS, type ItemRow } from "./item-row.js";
import { EVERY_ROW } from "./narrowing.js";
import { type Page, selectPage } from "./page.js";
import { compareRecency } from "./ranking.js";
import type { Selection, Selections } from "./selections.js";

/**
 * - `small`: sorts the range, and gives no rows if it is crowded.
 * - `sorted`: sorts the range.
 * - `flat`: the range is one namespace, which the path index holds in order.
 * - `recent`: walks the whole table from its newest row, and stops when it has enough.
 */
type Plan = "small" | "sorted" | "flat" | "recent";

interface Survey {
  crowded: number | null;
  first_path: Buffer | null;
  last_path: Buffer | null;
  sampled: number | null;
}

/** Sorting a range of up to this many rows takes less time than finding a better way. */
const CROWDED = 1000;
/** The first rows by id are a fair sample of any table that is large enough for the choice to matter. */
const SAMPLE = 64;
/** With an eighth of the table in the range, even a walk that finds nothing reads only eight times as many rows. */
const LARGE_SHARE = SAMPLE / 8;

/** The plans of prefixes, for a while. Only those that give the right rows however the table has changed. */
export class RememberedPlans extends LRUCache<string, "sorted" | "recent"> {
  constructor() {
    super({ max: 1024, ttl: 10_000 });
  }
}

/**
 * Reads a selection newest first. It chooses the plan itself: planners cannot tell one user's prefix from everyone's
 * in a prepared statement, and either mistake reads the whole table.
 */
export class NewestFirst {
  readonly #selections: Selections;
  #selection: Selection;
  readonly #remembered: RememberedPlans;
  readonly #key: string;
  #plan: Plan;

  constructor(selections: Selections, remembered: RememberedPlans, selection: Selection) {
    this.#selections = selections;
    this.#remembered = remembered;
    this.#selection = selection;
    this.#key = selection.from.toString("latin1");
    this.#plan = remembered.get(this.#key) ?? "small";
  }

  *read(page: Page): Steps<ItemRow[]> {
    const rows = yield* this.#rows(page);
    if (this.#plan !== "small") return rows;
    const [survey] = rows.length > 0 ? [] : yield* select(this.#survey());
    if (!survey?.crowded) {
      // The next searches need not count the range again.
      this.#plan = "sorted";
      this.#remembered.set(this.#key, this.#plan);
      // No rows may mean that the range was still crowded a moment ago.
      return rows.length > 0 ? rows : yield* this.#rows(page);
    }
    if (survey.first_path && survey.last_path?.equals(survey.first_path)) {
      this.#plan = "flat";
      this.#selection = { ...this.#selection, from: survey.first_path };
    } else {
      this.#plan = (survey.sampled ?? 0) >= LARGE_SHARE ? "recent" : "sorted";
      this.#remembered.set(this.#key, this.#plan);
    }
    return yield* this.#rows(page);
  }

  *#rows(page: Page): Steps<ItemRow[]> {
    return (yield* select(this.#statement(page))).sort(compareRecency);
  }

  #statement(page: Page): Statement<ItemRow> {
    const plan = this.#plan;
    return this.#selections.statement(
      plan,
      { ...this.#selection, ...page },
      ({ count, from, inRange, isCandidate }) => {
        const where = {
          small: raw`${isCandidate} and ${inRange} and ${crowded(inRange)} is null`,
          sorted: raw`${isCandidate} and ${inRange}`,
          flat: raw`${isCandidate} and path = ${from}`,
          // The bound on time is always met, and makes the recency index eligible. As one condition, the others are
          // tested in this order, so most rows cost only the filter.
          recent: raw`updated_at >= 0 and coalesce(${isCandidate} and ${inRange}, false)`,
        }[plan];
        // `+ 0` keeps planners from the recency index.
        const time = plan === "flat" || plan === "recent" ? raw`updated_at` : raw`updated_at + 0`;
        return selectPage(this.#selections.sql, count, { where, orderBy: time });
      },
    );
  }

  #survey(): Statement<Survey> {
    return this.#selections.statement("survey", { ...this.#selection, narrowing: EVERY_ROW }, ({ inRange }) => {
      return raw<Survey>`select ${crowded(inRange)} as crowded,
        (select path from ${ITEMS} where ${inRange} order by path limit 1) as first_path,
        (select path from ${ITEMS} where ${inRange} order by path desc limit 1) as last_path,
        (select count(*) from (select path from ${ITEMS} order by item limit ${raw.lit(SAMPLE)}) as sample
          where ${inRange}) as sampled`;
    });
  }
}

function crowded(inRange: RawBuilder<unknown>): RawBuilder<unknown> {
  return raw`(select 1 from ${ITEMS} where ${inRange} order by path limit 1 offset ${raw.lit(CROWDED)})`;
}
