import type pg from "pg";

/** Bytes to fetch in one query, unless a single row is larger. */
const GROUP_BYTES = 8 * 1024 * 1024;

/** A connection to the schema that holds the official tables. */
export class PostgresTables {
  readonly #client: pg.Client;
  readonly #columns: ReadonlySet<string>;

  private constructor(
    client: pg.Client,
    /** Quoted. */
    readonly schema: string,
    columns: ReadonlySet<string>,
  ) {
    this.#client = client;
    this.#columns = columns;
  }

  /** Asks the catalog, not `information_schema`, which would hide a table that the role may not read. */
  static async find(client: pg.Client, schema: string): Promise<PostgresTables> {
    const { rows } = await client.query<{ name: string }>(
      `select relname || '.' || attname as name from pg_attribute
       join pg_class on pg_class.oid = attrelid join pg_namespace on pg_namespace.oid = relnamespace
       where nspname = $1 and attnum > 0`,
      [schema],
    );
    return new PostgresTables(client, client.escapeIdentifier(schema), new Set(rows.map(({ name }) => name)));
  }

  has(table: string, column: string): boolean {
    return this.#columns.has(`${table}.${column}`);
  }

  async rows<Row>(sql: string, values: unknown[] = []): Promise<Row[]> {
    return (await this.#client.query(sql, values)).rows;
  }

  /** Runs reads against one state of the database. */
  async *inSnapshot<Value>(read: () => AsyncIterable<Value>): AsyncGenerator<Value> {
    await this.#client.query("begin isolation level repeatable read read only");
    try {
      yield* read();
    } finally {
      await this.#client.query("rollback");
    }
  }

  close(): Promise<void> {
    return this.#client.end();
  }
}

/** Splits rows, in order, into groups whose content is small enough to fetch at once. */
export function* groupsBySize<Row>(rows: readonly Row[], sizeOf: (row: Row) => number): Generator<Row[]> {
  let group: Row[] = [];
  let size = 0;
  for (const row of rows) {
    const rowSize = sizeOf(row);
    if (group.length > 0 && size + rowSize > GROUP_BYTES) {
      yield group;
      group = [];
      size = 0;
    }
    group.push(row);
    size += rowSize;
  }
  if (group.length > 0) yield group;
}
