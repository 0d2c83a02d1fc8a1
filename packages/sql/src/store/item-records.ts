import { type ItemRecord, LIMITS, type Namespace, type Problem } from "@threadkeep/core";
import {
  capture,
  checkCount,
  checkRecord,
  decode,
  invalidInput,
  isUnder,
  minutesToMs,
  unitVector,
} from "@threadkeep/core/internal";
import { prepareInsert } from "../database/inserts.js";
import type { Many } from "../database/sql-builder.js";
import type { Steps } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import { addressOf, rangeUnder } from "./address.js";
import { type Content, contentOf, type Embedding, rowSizeOf } from "./content.js";
import { checkIndexOption, indexOptionOf, ownFieldsOf, ownSignature } from "./indexer.js";
import type { WholeItem } from "./item-reader.js";
import { damagedItem, itemChecksum, namesOf } from "./item-row.js";
import { EVERY_ROW } from "./narrowing.js";
import type { StoreTools } from "./store-tools.js";
import { PACKED_FLOATS } from "./vector-format.js";
import { wholeItems } from "./whole-items.js";
import { CONTENT_FIELDS, partsOf } from "./write-statements.js";

type Restored = Content & Pick<ItemRecord, "version" | "createdAt" | "updatedAt" | "expiresAt" | "ttlMs">;

/** The last millisecond that a `Date` holds. */
const MAX_TIME = 8.64e15;

/** Moves items out of and into a database, exactly as they are. */
export class ItemRecords {
  readonly #tools: StoreTools;
  readonly #insert: Many<Restored>;

  constructor(tools: StoreTools) {
    const { sql } = tools.context.db;
    this.#tools = tools;
    this.#insert = prepareInsert(sql, "items", {
      fields: {
        ...CONTENT_FIELDS,
        version: (item: Restored) => item.version,
        created_at: (item: Restored) => item.createdAt,
        updated_at: (item: Restored) => item.updatedAt,
        expires_at: (item: Restored) => item.expiresAt,
        ttl: (item: Restored) => item.ttlMs,
      },
      sizeOf: (item: Restored) => rowSizeOf(item),
    });
  }

  async *export(prefix: Namespace, onDamaged: (problem: Problem) => void): AsyncGenerator<ItemRecord> {
    const report = (row: { address: string }) => {
      const names = damagedNamesOf(row);
      if (names.namespace.length === 0 || isUnder(names.namespace, prefix))
        onDamaged({ ...names, message: damagedItem().message });
    };
    for await (const group of wholeItems(this.#tools, { ...rangeUnder(prefix), narrowing: EVERY_ROW }, report)) {
      for (const item of group) {
        if (itemChecksum(item.row.address, item.row.body) !== item.row.checksum) report(item.row);
        else if (isUnder(namesOf(item.row).namespace, prefix)) yield recordOf(item);
      }
    }
  }

  async restore(records: readonly ItemRecord[]): Promise<{ written: number; skipped: number }> {
    const byAddress = new Map<string, Restored>();
    for (const item of records.map(restoredOf))
      if (!byAddress.has(item.address.text)) byAddress.set(item.address.text, item);
    const items = [...byAddress.values()].sort((left, right) => compareKeys(left.address.id, right.address.id));
    const written = await this.#tools.context.db.transaction(() => this.#insertAbsent(items));
    return { written, skipped: records.length - written };
  }

  *#insertAbsent(items: readonly Restored[]): Steps<number> {
    const { reader, writer } = this.#tools;
    const live = new Set((yield* reader.rows(items.map(({ address }) => address.id))).map(({ address }) => address));
    const absent = items.filter(({ address }) => !live.has(address.text));
    if (absent.length === 0) return 0;
    const ids = absent.map(({ address }) => address.id);
    const { deleteExpired, clearParts, insertParts } = writer.statements;
    yield [deleteExpired(ids), this.#insert(absent), clearParts(ids), insertParts(partsOf(absent))].flat();
    return absent.length;
  }
}

/** The names of an item whose address may be what is damaged. */
function damagedNamesOf(row: { address: string }): { namespace: string[]; key: string } {
  try {
    const { namespace, key } = namesOf(row);
    return { namespace: namespace.map(String), key: String(key) };
  } catch {
    return { namespace: [], key: "(unknown)" };
  }
}

function recordOf({ row, vectors }: WholeItem): ItemRecord {
  const index = indexOptionOf(row.own_fields);
  const record: ItemRecord = {
    ...namesOf(row),
    value: row.body,
    version: row.version,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    expiresAt: row.expires_at,
    ordinal: row.ordinal,
    ttlMs: row.ttl,
  };
  if (index !== undefined) record.index = index;
  if (row.embedded !== null) {
    const packed = vectors.map((vector) => PACKED_FLOATS.toParameter(vector).toString("base64"));
    record.embedding = { dims: vectors[0]?.length ?? 0, signature: row.embedded, vectors: packed };
  }
  return record;
}

/** Records come from files, so nothing in one is trusted. */
function restoredOf(record: ItemRecord): Restored {
  checkRecord(record, "An item record");
  if (typeof record.value !== "string") throw invalidInput("An item record's value must be encoded text.");
  const content = contentOf(
    addressOf(record.namespace, record.key),
    capture(decode(record.value)),
    embeddingOf(record),
  );
  const { ordinal = content.ordinal, expiresAt, ttlMs } = record;
  if (ttlMs && expiresAt === null) throw invalidInput("An item record with a ttlMs needs an expiresAt.");
  return {
    ...content,
    ordinal: checkCount(ordinal, "An item record's ordinal"),
    version: checkCount(record.version, "An item record's version", 1),
    createdAt: checkUpTo(record.createdAt, "createdAt", MAX_TIME),
    updatedAt: checkUpTo(record.updatedAt, "updatedAt", MAX_TIME),
    expiresAt: expiresAt === null ? null : checkUpTo(expiresAt, "expiresAt", MAX_TIME),
    // An expiry without a TTL is a deadline that `applyTtl` must not move.
    ttlMs: ttlMs === null ? expiresAt && 0 : checkUpTo(ttlMs, "ttlMs", minutesToMs(LIMITS.ttlMinutes)),
  };
}

function embeddingOf({ index, embedding }: ItemRecord): Embedding {
  const ownFields = ownFieldsOf(checkIndexOption(index));
  if (embedding === undefined) return { ownFields, embedded: null, texts: [], vectors: [] };
  checkRecord(embedding, "An item record's embedding");
  const dims = checkUpTo(embedding.dims, "embedding.dims", LIMITS.dimensions);
  const { signature = ownSignature(dims), vectors } = embedding;
  const malformed = () => invalidInput("An item record's embedding is malformed. Export the item again.");
  if (signature !== (Number(signature) | 0) || !Array.isArray(vectors) || vectors.length > LIMITS.vectors)
    throw malformed();
  const unpack = (packed: unknown) => {
    const bytes = Buffer.from(typeof packed === "string" ? packed : "", "base64");
    const vector = dims > 0 && bytes.length === 4 * dims && unitVector(PACKED_FLOATS.fromSelected(bytes));
    if (!vector) throw malformed();
    return vector;
  };
  return { ownFields, embedded: signature, texts: [], vectors: vectors.map(unpack) };
}

function checkUpTo(value: unknown, field: string, most: number): number {
  const number = checkCount(value, `An item record's ${field}`);
  if (number > most) throw invalidInput(`An item record's ${field} must be at most ${most}.`);
  return number;
}
