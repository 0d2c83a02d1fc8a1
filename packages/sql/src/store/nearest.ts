import { bestSimilarity } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import { type Steps, select } from "../database/statement.js";
import { groupsToLoad, type ItemReader } from "./item-reader.js";
import { ITEM_PARTS, ITEMS, type ItemRow, idOf } from "./item-row.js";
import { type Page, selectPage } from "./page.js";
import { compareRecency } from "./ranking.js";
import { type Place, type Projection, Scan } from "./scan.js";
import type { Selection, Selections } from "./selections.js";
import { type Similarity, UNUSABLE } from "./similarity.js";
import type { KnownVectors, VectorCache } from "./vector-cache.js";

/** What finding the nearest items takes. */
export interface NearestTools {
  readonly selections: Selections;
  readonly reader: ItemReader;
  readonly similarity: Similarity;
  readonly vectorCache: VectorCache;
}

type Near = ItemRow & { similarity: number };
type Glimpse = Pick<ItemRow, "stamp" | "embedded" | "chunks" | "vectors"> & { only_vector?: Buffer | null };
type Scored = Place & Glimpse & { similarity: number };

/** Below every cosine, so that an item without vectors sorts last. Databases disagree on where null sorts. */
const NO_VECTORS = -2;

/** A page of the rows nearest to a query, compared by the extension that is at `place`. */
export function* nearestInDatabase(
  { selections, similarity }: NearestTools,
  selection: Selection & Page,
  vector: Float32Array,
  place: string,
): Steps<Near[]> {
  const input = { ...selection, query: similarity.toParameter(vector) };
  const statement = selections.statement(`nearest ${place}`, input, ({ p, count, inRange, isCandidate }) => {
    return selectPage<Near, typeof input>(selections.sql, count, {
      where: raw`${inRange} and ${isCandidate}`,
      similarity: raw`coalesce(${similarity.column(p, place)}, ${raw.lit(NO_VECTORS)})`,
      orderBy: raw`similarity desc, updated_at`,
    });
  });
  return (yield* select(statement)).sort(compareNear);
}

/** The same, compared here. It reads only the page's values. `undefined` if one of those has changed meanwhile. */
export function* nearestInProcess(
  tools: NearestTools,
  selection: Selection & Page,
  vector: Float32Array,
): Steps<Near[] | undefined> {
  const { selections, reader, similarity, vectorCache } = tools;
  const { from, offset, limit } = selection;
  const known = vectorCache.under(from);
  const scan = new Scan<Selection, Glimpse>(selections, glimpses(similarity, !known.isWarm), selection);
  let best: Scored[] = [];
  while (!scan.done) {
    const worst = best[offset + limit - 1]?.similarity ?? NO_VECTORS;
    const rows = yield* scored(tools, yield* scan.next(), vector, known);
    best.push(...rows.filter((row) => row.similarity >= worst));
    best = best.sort(compareNear).slice(0, offset + limit);
  }
  known.isWarm = true;
  const page = best.slice(offset);
  const rows = new Map((yield* reader.rows(page.map(({ item }) => item))).map((row) => [hexOf(idOf(row)), row]));
  const near = page.flatMap((seen) => {
    const row = rows.get(hexOf(seen.item));
    return row?.stamp === seen.stamp ? { ...row, similarity: seen.similarity } : [];
  });
  return near.length === page.length ? near : undefined;
}

/** Where none is known yet, most items' only vector comes with their row. */
function glimpses({ format }: Similarity, withVectors: boolean): Projection<Selection> {
  const columns = raw`updated_at, ordinal, stamp, embedded, chunks, vectors`;
  if (!withVectors) return { name: "glimpses", columns: () => columns };
  return {
    name: "glimpses with vectors",
    columns: () => raw`${columns}, (select ${format.select(raw`embedding`)} from ${ITEM_PARTS}
      where ${ITEM_PARTS}.item = ${ITEMS}.item and part = chunks and vectors = 1) as only_vector`,
  };
}

function* scored(
  { reader, similarity }: NearestTools,
  glimpsed: (Glimpse & Place)[],
  query: Float32Array,
  known: KnownVectors,
): Steps<Scored[]> {
  const unread = new Map<string, Scored>();
  const rows = glimpsed.map((glimpse) => {
    const row: Scored = Object.assign(glimpse, { similarity: UNUSABLE });
    if (!similarity.isCurrent(row)) return row;
    const only = row.only_vector && [similarity.format.fromSelected(row.only_vector)];
    if (only) known.set(row.item, row.stamp, only);
    const vectors = row.vectors === 0 ? [] : (only ?? known.get(row.item, row.stamp));
    if (vectors) row.similarity = bestSimilarity(query, vectors) ?? NO_VECTORS;
    else unread.set(hexOf(row.item), row);
    return row;
  });
  for (const group of groupsToLoad([...unread.values()])) {
    for (const whole of yield* reader.whole(group.map(({ item }) => item))) {
      const row = unread.get(hexOf(idOf(whole.row)));
      if (row?.stamp !== whole.row.stamp) continue;
      known.set(row.item, row.stamp, whole.vectors);
      row.similarity = bestSimilarity(query, whole.vectors) ?? UNUSABLE;
    }
  }
  return rows;
}

function hexOf(id: Buffer): string {
  return id.toString("hex");
}

function compareNear(left: Near | Scored, right: Near | Scored): number {
  return right.similarity - left.similarity || compareRecency(left, right);
}
