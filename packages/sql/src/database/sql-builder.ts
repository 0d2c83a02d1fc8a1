import { type Compilable, DummyDriver, Kysely, type RawBuilder, sql } from "kysely";
import type { Tables } from "../schema/tables.js";
import type { Dialect } from "./dialect.js";
import type { SqlValue, Statement } from "./statement.js";
import { type TableNames, TableNamesPlugin } from "./table-names.js";

/** Stands for a parameter whose value comes when the statement runs. */
class Placeholder {
  constructor(readonly read: (input: never) => SqlValue) {}
}

/** Makes a parameter that takes its value from the statement's input. */
export type Parameter<Input> = <Value extends SqlValue>(read: (input: Input) => Value) => RawBuilder<Value>;

/** Rows in one statement of {@link SqlBuilder.prepareRows}. With 25 columns it stays under every parameter limit. */
const MAX_ROWS = 128;
/** Characters in one such statement: well under MariaDB's 16 MiB packet, even at three bytes each and in hex. */
const MAX_SIZE = 1024 * 1024;

const parameter = <Value extends SqlValue>(read: (input: never) => Value): RawBuilder<Value> =>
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
    sizeOf: (input: Input) => number = () => 0,
  ): (inputs: readonly Input[]) => Statement<Row>[] {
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
      for (let start = 0; start < inputs.length; ) {
        let fitting = 0;
        for (let size = 0; fitting < MAX_ROWS && start + fitting < inputs.length; fitting++) {
          size += sizeOf(inputs[start + fitting] as Input);
          if (size > MAX_SIZE && fitting > 0) break;
        }
        const count = 2 ** Math.floor(Math.log2(fitting));
        statements.push(statementFor(inputs.slice(start, start + count)));
        start += count;
      }
      return statements;
    };
  }
}

function bind(parameters: readonly unknown[], input: unknown): SqlValue[] {
  return parameters.map((value) => (value instanceof Placeholder ? value.read(input as never) : (value as SqlValue)));
}
