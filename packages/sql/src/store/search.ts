import { foldText, isUnder, type Matcher, matcherOf, revive, textOf } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import type { Steps } from "../database/statement.js";
import { isCut, rangeUnder } from "./address.js";
import { narrowByFilter } from "./facets.js";
import { groupsToLoad } from "./item-reader.js";
import { damagedItem, type ItemRow, idOf, itemColumns, namesOf, treeOf } from "./item-row.js";
import { allOf, EVERY_ROW, type Narrowing, NO_ROW } from "./narrowing.js";
import { type NearestTools, nearestInDatabase, nearestInProcess } from "./nearest.js";
import { NewestFirst, type RememberedPlans } from "./newest-first.js";
import type { Page } from "./page.js";
import { type Hit, Ranking } from "./ranking.js";
import type { Search } from "./requests.js";
import { type Place, type Projection, Scan } from "./scan.js";
import type { Selection } from "./selections.js";
import { UNUSABLE } from "./similarity.js";
import { narrowByTerms } from "./words.js";

/** What searches are built on. */
export interface SearchTools extends NearestTools {
  readonly plans: RememberedPlans;
}

type Candidate = ItemRow & { similarity?: number | null };
type VectorSelection = Selection & { query: Buffer };

/** When this many rows in order have not held enough matches, one pass over all candidates takes over. */
const MAX_ORDERED_ROWS = 1024;
const GROWTH = 8;

/** The items that have been through an embedder. */
const EMBEDDED: Narrowing = { shape: "embedded", values: [], toSql: () => raw`embedded is not null` };

/** One search. SQL narrows and orders the candidates; core's matcher and scores decide. */
export class SearchRun {
  readonly #tools: SearchTools;
  readonly #search: Search;
  readonly #matches: Matcher | undefined;
  readonly #selection: Selection;
  readonly #vector: Float32Array | undefined;
  /** Set if the database computes this search's similarities. */
  readonly #place: string | undefined;
  readonly #wanted: number;

  constructor(tools: SearchTools, search: Search) {
    const { filter, prefix, meaning, offset, limit } = search;
    this.#tools = tools;
    this.#search = search;
    this.#matches = filter && matcherOf(filter);
    this.#selection = { ...rangeUnder(prefix), narrowing: filter ? narrowByFilter(filter) : EVERY_ROW };
    this.#vector = meaning?.vector;
    this.#place = meaning && tools.similarity.place;
    this.#wanted = offset + limit;
  }

  *hits(): Steps<Hit[]> {
    const { text, offset, limit } = this.#search;
    if (limit === 0 || this.#selection.narrowing === NO_ROW) return [];
    if (!text && !this.#vector) {
      const newest = new NewestFirst(this.#tools.selections, this.#tools.plans, this.#selection);
      const hits = yield* this.#fromOrdered((page) => newest.read(page), offset);
      if (hits) return hits;
    }
    const ranking = new Ranking(this.#wanted);
    // In a hybrid search, an item without a term of the query can only be among the best if it is among the nearest.
    if (this.#vector) yield* this.#addNearest(ranking, this.#vector);
    if (text) {
      yield* this.#addAll(ranking, this.#narrowed(narrowByTerms(text.terms)));
    } else if (!this.#vector) {
      yield* this.#addAll(ranking, this.#selection);
    }
    return ranking.best().slice(offset);
  }

  #narrowed(narrowing: Narrowing): Selection {
    return { ...this.#selection, narrowing: allOf([narrowing, this.#selection.narrowing]) };
  }

  *#addNearest(ranking: Ranking, vector: Float32Array): Steps<void> {
    const place = this.#place;
    const selection = this.#narrowed(EMBEDDED);
    const nearest = (page: Page) =>
      place === undefined
        ? nearestInProcess(this.#tools, { ...selection, ...page }, vector)
        : nearestInDatabase(this.#tools, { ...selection, ...page }, vector, place);
    const hits = yield* this.#fromOrdered(nearest, 0);
    if (!hits) return yield* this.#addAll(ranking, selection);
    for (const hit of hits) ranking.add(hit);
  }

  /** The hits from `start` on, out of rows that come in their order. `undefined` if too few of those match. */
  *#fromOrdered(read: (page: Page) => Steps<Candidate[] | undefined>, start: number): Steps<Hit[] | undefined> {
    const exact = !this.#matches && !isCut(this.#selection.from);
    const offset = exact ? start : 0;
    const wanted = this.#wanted - offset;
    const most = exact ? Math.max(wanted, MAX_ORDERED_ROWS) : Math.max(this.#search.limit, MAX_ORDERED_ROWS);
    for (let limit = wanted; limit <= most; limit *= GROWTH) {
      const rows = yield* read({ limit, offset });
      if (!rows) break;
      const hits: Hit[] = [];
      for (const row of rows) {
        const hit = row.chunks > 0 ? yield* this.#judgeWhole(row) : this.#judge(row);
        if (hit && hits.push(hit) === wanted) break;
      }
      if (hits.length === wanted || rows.length < limit) return hits.slice(start - offset);
    }
    return undefined;
  }

  /** One pass over a selection, a page at a time. */
  *#addAll(ranking: Ranking, selection: Selection): Steps<void> {
    const { selections, similarity } = this.#tools;
    const vector = this.#vector;
    const query = vector && this.#place !== undefined ? similarity.toParameter(vector) : Buffer.alloc(0);
    const scan = new Scan<VectorSelection, Candidate>(selections, this.#projection(), { ...selection, query });
    while (!scan.done) {
      const rows = yield* scan.next();
      if (vector && this.#place === undefined) yield* this.#addCompared(ranking, rows, vector);
      else for (const row of rows) ranking.add(row.chunks > 0 ? yield* this.#judgeWhole(row) : this.#judge(row));
    }
  }

  /** Adds rows whose similarities the database could not compute. */
  *#addCompared(ranking: Ranking, rows: (ItemRow & Place)[], vector: Float32Array): Steps<void> {
    const { similarity, reader, vectorCache } = this.#tools;
    const known = vectorCache.under(this.#selection.from);
    const unread: (ItemRow & Place)[] = [];
    for (const row of rows) {
      const vectors = row.vectors === 0 ? [] : known.get(row.item, row.stamp);
      if (vectors && row.chunks === 0) ranking.add(this.#judge(row, similarity.of({ row, vectors }, vector)));
      else unread.push(row);
    }
    for (const group of groupsToLoad(unread)) {
      for (const whole of yield* reader.whole(group.map(({ item }) => item))) {
        ranking.add(this.#judge(whole.row, similarity.of(whole, vector)));
      }
    }
  }

  #projection(): Projection<VectorSelection> {
    const { selections, similarity } = this.#tools;
    const place = this.#place;
    if (place === undefined) return { name: "items", columns: () => itemColumns(selections.sql) };
    return {
      name: `similar ${place}`,
      columns: (p) => raw`${itemColumns(selections.sql)}, ${similarity.column(p, place)} as similarity`,
    };
  }

  /** Reads a value that is in chunks. If the item has been rewritten since, the new one is judged. */
  *#judgeWhole(row: Candidate): Steps<Hit | undefined> {
    const [whole] = yield* this.#tools.reader.whole([idOf(row)]);
    if (!whole) return undefined;
    const rewritten = this.#vector && whole.row.stamp !== row.stamp;
    return this.#judge(whole.row, rewritten ? this.#tools.similarity.of(whole, this.#vector) : row.similarity);
  }

  #judge(row: Candidate, similarity = row.similarity): Hit | undefined {
    const { text, prefix } = this.#search;
    if (isCut(this.#selection.from) && !isUnder(namesOf(row).namespace, prefix)) return undefined;
    const tree = treeOf(row);
    if (this.#matches && !this.#matches(revive(tree))) return undefined;
    let score = text?.score(foldText(textOf(tree)));
    if (this.#vector) this.#tools.similarity.checkCurrent(row);
    if (this.#vector && row.vectors > 0) {
      if (typeof similarity !== "number" || similarity === UNUSABLE) throw damagedItem();
      score = score === undefined ? similarity : (score + similarity) / 2;
    } else if (this.#vector || text) {
      if (!score) return undefined;
      if (this.#vector) score /= 2;
    }
    return Object.assign(row, { tree, score });
  }
}
