/** What a column holds. Each driver names its own type for each. */
export interface ColumnValues {
  /** At most 32 bytes, compared exactly. */
  key: Buffer;
  /** At most 1,024 bytes, compared exactly and ordered bytewise, fit for an index. */
  sortKey: Buffer;
  /** Up to 6 MiB of well-formed text without NUL, in any script. Never compared or indexed. */
  text: string;
  /** Up to 4,096 floats, in the form of the dialect's `vectors`. */
  vector: Buffer;
  /** 32 bits, signed. */
  int: number;
  /** Up to 53 bits, signed. */
  bigint: number;
}

/** A column's type. With a `?` it may be null. */
export type Column = keyof ColumnValues | `${keyof ColumnValues}?`;

/** A secondary index. */
export interface Index {
  readonly columns: readonly string[];
  /** Rows with null in this column are never looked up, so the index may leave them out. */
  readonly whereNotNull?: string;
}

/** A table. The first column of its primary key is the one to shard by. */
export interface Table {
  readonly columns: Readonly<Record<string, Column>>;
  readonly primaryKey: readonly string[];
  readonly indexes?: Readonly<Record<string, Index>>;
}

/** The row type of a table. */
export type RowOf<Definition extends Table> = {
  -readonly [Name in keyof Definition["columns"]]: Definition["columns"][Name] extends `${infer Type extends
    keyof ColumnValues}?`
    ? ColumnValues[Type] | null
    : ColumnValues[Definition["columns"][Name] & keyof ColumnValues];
};
