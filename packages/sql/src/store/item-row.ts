import { type Item, ThreadkeepError } from "@threadkeep/core";
import { parseTree, revive, type Tree } from "@threadkeep/core/internal";
import { type RawBuilder, sql as raw } from "kysely";
import type { SqlBuilder } from "../database/sql-builder.js";
import { checksumOf } from "../keys.js";
import type { Tables } from "../schema/tables.js";
import { itemId } from "./address.js";

const COLUMNS = [
  "address",
  "body",
  "checksum",
  "chunks",
  "vectors",
  "embedded",
  "own_fields",
  "version",
  "stamp",
  "created_at",
  "updated_at",
  "ordinal",
  "expires_at",
  "ttl",
] as const;

/** An item as reads select it, with the database's time of reading. */
export type ItemRow = Pick<Tables["items"], (typeof COLUMNS)[number]> & { read_at: number };

/** The tables, for raw SQL. */
export const ITEMS = raw.table("items");
export const ITEM_PARTS = raw.table("item_parts");

/** The select list of an {@link ItemRow}. */
export function itemColumns({ now }: SqlBuilder): RawBuilder<unknown> {
  return raw`${raw.raw(COLUMNS.join(", "))}, ${now} as read_at`;
}

/** The condition for a row that has not expired. */
export function isLive({ now }: { now: RawBuilder<unknown> }): RawBuilder<unknown> {
  return raw`(expires_at is null or expires_at > ${now})`;
}

/** The `checksum` column. */
export function itemChecksum(address: string, body: string): number {
  return checksumOf(body, checksumOf(address));
}

/** The error for an item that is not as it was written. */
export function damagedItem(): ThreadkeepError {
  return new ThreadkeepError(
    "corrupt",
    "A stored item is damaged. Restore it from a backup, put it again or delete it.",
  );
}

/** The encoded value of a row whose chunks, if it has any, have been read into `body`. */
export function checkedBody(row: ItemRow): string {
  if (itemChecksum(row.address, row.body) !== row.checksum) throw damagedItem();
  return row.body;
}

/** The value of such a row, as the codec's tree. */
export function treeOf(row: ItemRow): Tree {
  return parseTree(checkedBody(row));
}

/** The namespace and the key in an `address` column. */
export function namesOf({ address }: { address: string }): { namespace: string[]; key: string } {
  const namespace = parseTree(address);
  if (!Array.isArray(namespace)) throw damagedItem();
  const key = namespace.pop();
  return { namespace, key };
}

/** The `item` column of a row. */
export function idOf(row: ItemRow): Buffer {
  return itemId(namesOf(row).namespace, row.address);
}

/** A new item, which shares nothing with any other. */
export function itemOf(row: ItemRow, tree = treeOf(row)): Item {
  const { namespace, key } = namesOf(row);
  return {
    namespace,
    key,
    value: revive(tree) as Item["value"],
    version: row.version,
    createdAt: new Date(row.created_at),
    updatedAt: new Date(row.updated_at),
    expiresAt: row.expires_at === null ? null : new Date(row.expires_at),
  };
}
