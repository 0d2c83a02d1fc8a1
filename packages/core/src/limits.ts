const MIB = 1024 * 1024;

/** What Threadkeep refuses with `too_large`. The same on every database. */
export const LIMITS = Object.freeze({
  /** Characters of text plus bytes of binary data in a store value, or in one string or buffer of thread state. */
  valueSize: 128 * MIB,
  /** Characters of text plus bytes of binary data in one channel of a checkpoint. */
  channelSize: 1024 * MIB,
  /** Elements, keys and fields in one value; an array or object counts as four. */
  elements: 16_000_000,
  /** Levels of nesting in one value. */
  depth: 1024,
  /** Characters in an id, owner, key, label or checkpoint namespace. */
  nameLength: 16_384,
  /** Characters in a thread's encoded metadata. */
  metadataSize: MIB,
  /** Labels in a store namespace. */
  labels: 1024,
  /** Characters in all the labels of a store namespace. */
  namespaceLength: 262_144,
  /** Characters in a search query. */
  queryLength: MIB,
  /** Different words in the query of a text or hybrid search. */
  queryTerms: 4096,
  /** Texts to embed in one item. */
  vectors: 10_000,
  /** Fields, operators and objects in a filter. The values of an `$in` do not count. */
  filterConditions: 10_000,
  /** Values in all of a filter's operands. */
  filterValues: 1_000_000,
  /** Numbers in an embedding. */
  dimensions: 4096,
  /** Minutes in a TTL: a thousand years, so that every expiry is a valid `Date`. */
  ttlMinutes: 1000 * 365 * 24 * 60,
});
