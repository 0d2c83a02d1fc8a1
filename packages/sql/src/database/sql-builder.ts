import { type Compilable, DummyDriver, Kysely, type RawBuilder, sql } from "kysely";
import type { ColumnValues } from "../schema/table.js";
import type { Tables } from "../schema/tables.js";
import type { Dialect } from "./dialect.js";
import type { SqlParameter, SqlValue, Statement } from "./statement.js";
import { type TableNames, TableNamesPlugin } from "./table-names.js";

/** Stands for a parameter whose value comes when the statement runs. */
class Placeholder {
  constructor(readonly read: (input: never) => SqlParameter) {}
}

/** Makes a parameter that takes its value from the statement's input. */
export type Parameter<Input> = <Value extends SqlParameter>(read: (input: Input) => Value) => RawBuilder<Value>;

/** Statements over any number of rows. */
export type Many<Input, Row = unknown> = (inputs: readonly Input[]) => Statement<Row>[];

/** Keys in one statement of {@link SqlBuilder.prepareList}. */
const MAX_KEYS = 128;
/** Characters in one statement: well under MariaDB's 16 MiB packet, even at three bytes each and in hex. */
const MAX_SIZE = 1024 * 1024;

const parameter = <Value extends SqlParameter>(read: (input: never) => Value): RawBuilder<Value> =>
  sql<Value>`${new Placeholder(read)}`;

/** Compiles Kysely queries over the logical table names into statements for one database. */
export class SqlBuilder {
  /** Builds queries. It cannot run them. */
  readonly kysely: Kysely<Tables>;
  /** The database's clock in milliseconds. */
  readonly now: RawBuilder<number>;

  constructor(
    readonly dialect: Dialect,
    readonly names: TableNames,
    clockOffset?: () => number,
    /** Whether the tables may be sharded. */
    readonly sharded = false,
  ) {
    this.kysely = new Kysely<Tables>({
      dialect: {
        createAdapter: () => dialect.createAdapter(),
        createQueryCompiler: () => dialect.createQueryCompiler(),
        createDriver: () => new DummyDriver(),
        createIntrospector: () => {
          throw new Error("Threadkeep does not introspect.");
        },
      },
      plugins: [new TableNamesPlugin(names)],
    });
    this.now = clockOffset ? sql`(${dialect.now} + ${parameter(() => Math.round(clockOffset()))})` : dialect.now;
  }

  /** Makes a whole query that is written as raw SQL compilable. */
  raw<Row>(query: RawBuilder<Row>): Compilable<Row> {
    return { compile: () => query.compile(this.kysely) };
  }

  /** `case when`, for an UPDATE's assignment that reads the clock. */
  either<Value extends number | null>(
    condition: RawBuilder<unknown>,
    then: RawBuilder<Value>,
    otherwise: RawBuilder<Value>,
  ): RawBuilder<Value> {
    const spelt = this.dialect.either?.(condition, then, otherwise);
    return (spelt ?? sql`case when ${condition} then ${then} else ${otherwise} end`) as RawBuilder<Value>;
  }

  /** A value that the database works out once for a statement, and does not plan by. */
  opaque(value: RawBuilder<unknown>, type: keyof ColumnValues): RawBuilder<unknown> {
    return (!this.sharded && this.dialect.opaque?.(value, type)) || value;
  }

  /** Compiles a query that is used once. */
  compile<Row>(query: Compilable<Row>): Statement<Row> {
    const compiled = query.compile();
    return { sql: compiled.sql, parameters: bind(compiled.parameters, undefined) };
  }

  /**
   * Compiles a query on first use and after that only fills in its parameters.
   *
   * @example
   * const byKey = sql.prepare((p: Parameter<Buffer>) => threads.selectAll().where("key", "=", p((key) => key)));
   */
  prepare<Input, Row>(build: (parameter: Parameter<Input>) => Compilable<Row>): (input: Input) => Statement<Row> {
    let compiled: { sql: string; parameters: readonly unknown[] } | undefined;
    return (input) => {
      compiled ??= build(parameter).compile();
      return { sql: compiled.sql, parameters: bind(compiled.parameters, input), reused: true };
    };
  }

  /**
   * As {@link prepare}, for a query over any number of rows: `build` gets one parameter maker for each.
   * Rows are split over statements whose sizes are powers of two, so that few distinct ones need preparing.
   */
  prepareRows<Input, Row>(
    build: (rows: Parameter<Input>[]) => Compilable<Row>,
    maxRows: number,
    sizeOf: (input: Input) => number = () => 0,
  ): Many<Input, Row> {
    const byCount = new Map<number, (inputs: readonly Input[]) => Statement<Row>>();
    const statementFor = (inputs: readonly Input[]): Statement<Row> => {
      let prepared = byCount.get(inputs.length);
      if (!prepared) {
        const rowParameter = (_: unknown, row: number): Parameter<Input> => {
          return (read) => parameter((all: readonly Input[]) => read(all[row] as Input));
        };
        const rows = Array.from({ length: inputs.length }, rowParameter);
        prepared = this.prepare(() => build(rows));
        byCount.set(inputs.length, prepared);
      }
      return prepared(inputs);
    };
    return (inputs) => {
      const statements: Statement<Row>[] = [];
      for (const rows of takeRows(inputs, sizeOf, maxRows)) {
        for (let start = 0, count = 0; start < rows.length; start += count) {
          count = 2 ** Math.floor(Math.log2(rows.length - start));
          statements.push(statementFor(rows.slice(start, start + count)));
        }
      }
      return statements;
    };
  }

  /**
   * As {@link prepareRows}, for a query with an `in`: `build` gets the list, and the parameter maker of its first row.
   * The last row is repeated up to a power of two, so that a short list makes one statement.
   */
  prepareList<Input, Row>(
    read: (input: Input) => SqlValue,
    build: (list: RawBuilder<never>, first: Parameter<Input>) => Compilable<Row>,
  ): Many<Input, Row> {
    const statements = this.prepareRows(
      (rows: Parameter<Input>[]) => build(sql`(${sql.join(rows.map((p) => p(read)))})`, rows[0] as Parameter<Input>),
      MAX_KEYS,
    );
    return (inputs) => {
      const rest = inputs.length % MAX_KEYS;
      const padding = rest === 0 ? 0 : 2 ** Math.ceil(Math.log2(rest)) - rest;
      return statements(padding === 0 ? inputs : inputs.concat(new Array(padding).fill(inputs.at(-1))));
    };
  }

  /** {@link prepareList} over plain keys. */
  prepareKeys<Row>(build: (keys: RawBuilder<never>) => Compilable<Row>): Many<Buffer, Row> {
    return this.prepareList((key: Buffer) => key, build);
  }
}

/** Splits inputs into runs that each fit one statement. */
export function takeRows<Input>(inputs: readonly Input[], sizeOf: (input: Input) => number, most: number): Input[][] {
  const runs: Input[][] = [];
  let size = 0;
  for (const input of inputs) {
    const run = runs.at(-1);
    const added = sizeOf(input);
    size += added;
    if (run && run.length < most && size <= MAX_SIZE) run.push(input);
    else {
      runs.push([input]);
      size = added;
    }
  }
  return runs;
}

function bind(parameters: readonly unknown[], input: unknown): SqlParameter[] {
  return parameters.map((value) => (value instanceof Placeholder ? value.read(input as never) : (value as SqlValue)));
}
