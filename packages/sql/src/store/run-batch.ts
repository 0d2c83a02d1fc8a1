import type { Item, SearchItem } from "@threadkeep/core";
import type { Steps } from "../database/statement.js";
import { itemOf } from "./item-row.js";
import { versionConflict } from "./item-writer.js";
import { listNamespaces } from "./list-namespaces.js";
import type { Hit } from "./ranking.js";
import { isDue } from "./refresher.js";
import type { Get, Read, Write } from "./requests.js";
import { SearchRun } from "./search.js";
import type { StoreTools } from "./store-tools.js";

type Request = Read | Write;

const isWrite = (request: Request): request is Write => request.type === "put" || request.type === "delete";

/** Runs requests in order, all or nothing. Only a mix of reads and writes needs a transaction of its own. */
export async function runBatch(tools: StoreTools, requests: readonly Request[]): Promise<unknown[]> {
  if (requests.every(isWrite)) return runWrites(tools, requests).then(() => requests.map(() => undefined));
  const embedding = embed(tools, requests);
  if (embedding) await embedding;
  if (!requests.some(isWrite)) return readAll(tools, requests as readonly Read[]);
  return tools.context.db.transaction(() => inOrder(tools, requests));
}

/** Commits writes together with the others that arrive at the same time. */
export async function runWrites(tools: StoreTools, writes: readonly Write[]): Promise<void> {
  const embedding = embed(tools, writes);
  if (embedding) await embedding;
  if (!(await tools.writer.commit(writes))) throw versionConflict();
}

/** Runs one read. */
export async function runRead(tools: StoreTools, request: Read): Promise<unknown> {
  const embedding = embed(tools, [request]);
  if (embedding) await embedding;
  return await read(tools, request);
}

function embed({ indexer, similarity }: StoreTools, requests: readonly Request[]): Promise<unknown> | undefined {
  if (!indexer.dims) return undefined;
  const embeddings = requests.flatMap((request) => (request.type === "put" ? request.embedding : []));
  const queries = requests.flatMap((request) => (request.type === "search" && request.meaning) || []);
  const embedding = indexer.embed(embeddings, queries);
  return queries.length > 0 ? Promise.all([embedding, similarity.findExtension()]) : embedding;
}

/** Reads one item, together with the other gets that arrive at the same time. */
export async function getItem({ reader, refresher }: StoreTools, { address, refresh }: Get): Promise<Item | null> {
  const startedAt = performance.now();
  let row = await reader.get(address);
  if (row && refresh && isDue(row)) [row] = await refresher.refresh([row], startedAt);
  return row ? itemOf(row) : null;
}

/** Waits for every read even if one fails, so that none is still running when the call has ended. */
async function readAll(tools: StoreTools, requests: readonly Read[]): Promise<unknown[]> {
  const outcomes = await Promise.allSettled(requests.map((request) => read(tools, request)));
  return outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

async function read(tools: StoreTools, request: Read): Promise<unknown> {
  const { db } = tools.context;
  if (request.type === "get") return getItem(tools, request);
  if (request.type === "listNamespaces") return db.read(() => listNamespaces(tools.selections, request));
  const startedAt = performance.now();
  const hits = await db.read(() => new SearchRun(tools, request).hits());
  return (request.refresh ? await tools.refresher.refresh(hits, startedAt) : hits).map(searchItemOf);
}

function* inOrder(tools: StoreTools, requests: readonly Request[]): Steps<unknown[]> {
  const results: unknown[] = [];
  const pending: Write[] = [];
  yield* tools.writer.shareTime(requests.filter(isWrite));
  for (const request of requests) {
    if (isWrite(request)) pending.push(request);
    else yield* tools.writer.write(pending.splice(0));
    results.push(isWrite(request) ? undefined : yield* readWithin(tools, request));
  }
  yield* tools.writer.write(pending);
  return results;
}

function* readWithin(tools: StoreTools, request: Read): Steps<unknown> {
  const { reader, refresher } = tools;
  if (request.type === "listNamespaces") return yield* listNamespaces(tools.selections, request);
  const startedAt = performance.now();
  if (request.type === "search") {
    const hits = yield* new SearchRun(tools, request).hits();
    return (request.refresh ? yield* refresher.refreshWithin(hits, startedAt) : hits).map(searchItemOf);
  }
  const rows = (yield* reader.whole([request.address.id])).map(({ row }) => row);
  const [row] = request.refresh ? yield* refresher.refreshWithin(rows, startedAt) : rows;
  return row ? itemOf(row) : null;
}

function searchItemOf(hit: Hit): SearchItem {
  const item: SearchItem = itemOf(hit, hit.tree);
  // Rounding can take a cosine just past 1.
  if (hit.score !== undefined) item.score = Math.max(-1, Math.min(hit.score, 1));
  return item;
}
