import { compareNamespaces, fitsPattern, isUnder } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import { type Steps, select } from "../database/statement.js";
import { isCut, namespaceAt, pathAfter, rangeUnder } from "./address.js";
import { ITEMS, namesOf } from "./item-row.js";
import { EVERY_ROW } from "./narrowing.js";
import type { Listing } from "./requests.js";
import { ADDRESSES, Scan } from "./scan.js";
import type { Selection, Selections } from "./selections.js";

type PathRow = { path: Buffer; live: number | null };

/** Most namespaces that one statement looks at. It skips through the index, however many items each holds. */
const MAX_PATHS = 1024;

/** The namespaces that hold a live item, in order. */
export function* listNamespaces(selections: Selections, listing: Listing): Steps<string[][]> {
  const { under, prefix, suffix, maxDepth, limit } = listing;
  const listed: string[][] = [];
  let toSkip = listing.offset;
  let previous: string[] | undefined;
  let selection: Selection = { ...rangeUnder(under), narrowing: EVERY_ROW };
  for (let size = Math.min(toSkip + limit, MAX_PATHS); limit > 0; size = Math.min(2 * size, MAX_PATHS)) {
    const paths = yield* select(
      (selections.sql.sharded ? nextPathsOnShards : nextPaths)(selections, { ...selection, limit: size }),
    );
    for (const { path, live } of paths) {
      if (!live) continue;
      for (const namespace of isCut(path) ? yield* namespacesAt(selections, path) : [namespaceAt(path)]) {
        const fits = fitsPattern(namespace, prefix) && fitsPattern(namespace, suffix, namespace.length - suffix.length);
        const shown = namespace.slice(0, maxDepth);
        if (!fits || !isUnder(namespace, under) || (previous && compareNamespaces(previous, shown) === 0)) continue;
        previous = shown;
        if (toSkip-- <= 0 && listed.push([...shown]) === limit) return listed;
      }
    }
    const last = paths.at(-1);
    if (!last || paths.length < size) break;
    let from = pathAfter(last.path);
    // All that is below a namespace of the greatest depth would be listed as that one again.
    const below = previous?.length === maxDepth ? rangeUnder(previous).to : from;
    if (below.compare(from) > 0) from = below;
    selection = { ...selection, from };
  }
  return listed;
}

function nextPaths(selections: Selections, input: Selection & { limit: number }) {
  return selections.statement("paths", input, ({ count, from, to, inRange, isCandidate }) => {
    const limit = count((given) => given.limit);
    const paths =
      selections.sql.dialect.distinct?.({ table: ITEMS, column: raw`path`, from, to, limit }) ??
      raw`select distinct path from ${ITEMS} where ${inRange} order by path limit ${limit}`;
    // The newest items are the likeliest to be live.
    return raw<PathRow>`select path, (
      select 1 from ${ITEMS} where ${ITEMS}.path = paths.path and ${isCandidate} order by path desc, updated_at desc limit 1
    ) as live from (${paths}) as paths order by path`;
  });
}

/** A namespace's items lie on every shard, so no shard can skip through them for the others. */
function nextPathsOnShards(selections: Selections, input: Selection & { limit: number }) {
  return selections.statement("paths on shards", input, ({ p, inRange, isCandidate }) => {
    return raw<PathRow>`select distinct path, 1 as live from ${ITEMS} where ${inRange} and ${isCandidate}
      order by path limit ${p(({ limit }) => limit)}`;
  });
}

/** The namespaces that share a path that was cut. */
function* namespacesAt(selections: Selections, path: Buffer): Steps<string[][]> {
  const selection = { from: path, to: pathAfter(path), narrowing: EVERY_ROW };
  const found = new Map<string, string[]>();
  for (const scan = new Scan<Selection, { address: string }>(selections, ADDRESSES, selection); !scan.done; ) {
    for (const { namespace } of (yield* scan.next()).map(namesOf)) found.set(JSON.stringify(namespace), namespace);
  }
  return [...found.values()].sort(compareNamespaces);
}
