import pg from "pg";
import type { Place } from "../harness/place.js";
import { itemAt } from "./items.js";
import { seededRandom } from "./prose.js";
import { range, repeat } from "./repeat.js";
import { type Found, openStore, type StoreOptions, TTL_MINUTES } from "./stores.js";

const DIMS = 768;
const BATCH = 1000;
const SEEDERS = 2;

/** Stands in for a model: dense vectors that depend only on the text, and cost next to nothing. */
export function embedding(text: string): number[] {
  let seed = 0;
  for (let at = 0; at < text.length; at++) seed = (Math.imul(seed, 31) + text.charCodeAt(at)) | 0;
  const random = seededRandom(seed);
  return range(DIMS).map(() => Math.round((random() - 0.5) * 2e6) / 1e7);
}

export const INDEX = { dims: DIMS, fields: ["text"], embed: async (texts: string[]) => texts.map(embedding) };

export interface ItemSet extends StoreOptions {
  count: number;
  perUser?: number;
}

/** Writes `itemAt(0)` and on: ours through `store.batch`, and PostgresStore's by bulk SQL into the tables it made. */
export async function fillItems(contender: string, place: Place, set: ItemSet): Promise<void> {
  const inBatches = (write: (items: Found[]) => Promise<unknown>) =>
    repeat(
      Math.ceil(set.count / BATCH),
      (batch) =>
        write(
          range(Math.min(BATCH, set.count - batch * BATCH)).map((at) =>
            itemAt(batch * BATCH + at, set.count, set.perUser),
          ),
        ),
      SEEDERS,
    );
  await using opened = await openStore(contender, place, set);
  const { keep } = opened;
  if (keep) return await inBatches((items) => keep.store.batch(items.map((item) => ({ type: "put", ...item }))));

  const pool = new pg.Pool({ connectionString: place.target });
  try {
    // Its searches group by item before they order, so they cannot use this index, which takes many minutes to fill.
    await pool.query("drop index if exists idx_store_vectors_embedding_cosine_hnsw");
    await inBatches((items) => insertOfficial(pool, items, set));
  } finally {
    await pool.end();
  }
}

async function insertOfficial(pool: pg.Pool, items: Found[], { index, ttlMinutes = TTL_MINUTES }: ItemSet) {
  const addresses = [items.map((item) => item.namespace.join(":")), items.map((item) => item.key)];
  await pool.query(
    `insert into store (namespace_path, key, value, created_at, updated_at, expires_at)
     select *, clock_timestamp(), clock_timestamp(), now() + $4 * interval '1 minute'
     from unnest($1::text[], $2::text[], $3::jsonb[])`,
    [...addresses, items.map((item) => JSON.stringify(item.value)), ttlMinutes],
  );
  if (!index) return;
  const texts = items.map((item) => String(item.value.text));
  await pool.query(
    `insert into store_vectors (namespace_path, key, text_content, embedding, field_path)
     select *, 'text' from unnest($1::text[], $2::text[], $3::text[], $4::vector[])`,
    [...addresses, texts, texts.map((text) => JSON.stringify(embedding(text)))],
  );
}
