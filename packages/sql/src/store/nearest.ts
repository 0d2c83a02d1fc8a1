import { bestSimilarity } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import { type Steps, select } from "../database/statement.js";
import { groupsToLoad, type ItemReader } from "./item-reader.js";
import { ITEM_PARTS, ITEMS, type ItemRow, idOf } from "./item-row.js";
import { type Page, selectPage } from "./page.js";
import { compareRecency } from "./ranking.js";
import { type Place, Scan } from "./scan.js";
import type { Selection, Selections } from "./selections.js";
import { type Similarity, UNUSABLE } from "./similarity.js";

/** What finding the nearest items takes. */
export interface NearestTools {
  readonly selections: Selections;
  readonly reader: ItemReader;
  readonly similarity: Similarity;
}

type Near = ItemRow & { similarity: number };
type Glimpse = Pick<ItemRow, "stamp" | "embedded" | "chunks" | "vectors"> & { first_vector: Buffer | null };
type Scored = Place & Omit<Glimpse, "first_vector"> & { similarity: number };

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
  return (yield* select(statement)).sort(
    (left, right) => right.similarity - left.similarity || compareRecency(left, right),
  );
}

/** The same, compared here. It reads only the page's values. `undefined` if one of those has changed meanwhile. */
export function* nearestInProcess(
  tools: NearestTools,
  selection: Selection & Page,
  vector: Float32Array,
): Steps<Near[] | undefined> {
  const { selections, reader, similarity } = tools;
  const { offset, limit } = selection;
  const first = raw`select ${similarity.format.select(raw`embedding`)} from ${ITEM_PARTS}
    where ${ITEM_PARTS}.item = ${ITEMS}.item and part = chunks`;
  const columns = () => raw`updated_at, ordinal, stamp, embedded, chunks, vectors, (${first}) as first_vector`;
  let best: Scored[] = [];
  for (const scan = new Scan<Selection, Glimpse>(selections, { name: "glimpses", columns }, selection); !scan.done; ) {
    best.push(...(yield* scored(tools, yield* scan.next(), vector)));
    best = best.sort(compareScored).slice(0, offset + limit);
  }
  const page = best.slice(offset);
  const rows = new Map(
    (yield* reader.rows(page.map(({ item }) => item))).map((row) => [versionOf(idOf(row), row), row]),
  );
  const near = page.flatMap(({ item, similarity, ...seen }) => {
    const row = rows.get(versionOf(item, seen));
    return row ? { ...row, similarity } : [];
  });
  return near.length === page.length ? near : undefined;
}

function* scored(
  { reader, similarity }: NearestTools,
  rows: (Glimpse & Place)[],
  query: Float32Array,
): Steps<Scored[]> {
  const nearness = new Map<string, number | null>();
  for (const group of groupsToLoad(rows.filter((row) => row.vectors > 1 && similarity.isCurrent(row)))) {
    for (const { row, vectors } of yield* reader.whole(group.map(({ item }) => item))) {
      nearness.set(versionOf(idOf(row), row), bestSimilarity(query, vectors));
    }
  }
  return rows.map(({ first_vector: first, ...row }) => {
    if (!similarity.isCurrent(row)) return { ...row, similarity: UNUSABLE };
    if (row.vectors === 0) return { ...row, similarity: NO_VECTORS };
    const found =
      row.vectors > 1
        ? nearness.get(versionOf(row.item, row))
        : first && bestSimilarity(query, [similarity.format.fromSelected(first)]);
    return { ...row, similarity: found ?? UNUSABLE };
  });
}

/** Names an item with the vectors that it had. `reindex` changes those, but not the stamp. */
function versionOf(id: Buffer, { stamp, embedded }: Pick<ItemRow, "stamp" | "embedded">): string {
  return `${id.toString("hex")} ${stamp} ${embedded}`;
}

function compareScored(left: Scored, right: Scored): number {
  const byTime = right.updated_at - left.updated_at || right.ordinal - left.ordinal;
  return right.similarity - left.similarity || byTime || right.item.compare(left.item);
}
