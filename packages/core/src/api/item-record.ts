/** An item exactly as it is stored, in a form that JSON holds: what moves it to another database. */
export interface ItemRecord {
  namespace: string[];
  key: string;
  /** The value as the codec's text. */
  value: string;
  version: number;
  /** Milliseconds since 1970, as are the other times. */
  createdAt: number;
  updatedAt: number;
  expiresAt: number | null;
  /** Orders the items that have one `updatedAt`. */
  ordinal?: number;
  /** Milliseconds. 0: told never to expire. Null: created under no policy. */
  ttlMs: number | null;
  /** The `index` option of the item's last put, if it had one. */
  index?: false | string[];
  /** The item's vectors, if it has been through an embedder. */
  embedding?: {
    dims: number;
    /** Identifies the `dims` and `fields` that were embedded. Left out, the vectors are taken to fit the target's. */
    signature?: number;
    /** Each is little-endian 32-bit floats in base64. */
    vectors: string[];
  };
}
