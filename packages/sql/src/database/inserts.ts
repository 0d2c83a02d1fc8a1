import { type RawBuilder, sql as raw } from "kysely";
import type { ColumnValues, Table } from "../schema/table.js";
import { TABLES, type Tables } from "../schema/tables.js";
import { type Many, type Parameter, type SqlBuilder, takeRows } from "./sql-builder.js";
import type { SqlValue } from "./statement.js";

/** SQL for some columns, by name. */
export type Columns<Name extends string = string> = Readonly<Record<Name, RawBuilder<unknown>>>;

/** How to read each of some columns from an input. */
export type Fields<Input, Name extends string = string> = Readonly<Record<Name, (input: Input) => SqlValue>>;

/** Describes an insert. */
export interface Insert<Input, Name extends string> {
  readonly fields: Fields<Input, Name>;
  /** Fields that are usually the same in all rows, and are then sent once. */
  readonly uniform?: readonly NoInfer<Name>[];
  /** Columns that the database works out. They replace fields of the same name. */
  derive?(fields: Columns<Name>): Columns;
  /** What follows the rows, such as an upsert's assignments. */
  readonly ending?: RawBuilder<unknown>;
  /** About how many characters a row adds to a statement. */
  sizeOf(input: Input): number;
}

/** A longer list of values runs no quicker, and takes milliseconds to compile. */
const MAX_VALUE_ROWS = 16;
/** Fewer rows are quicker as a list of values. */
const LEAST_ARRAY_ROWS = 3;
const MAX_ARRAY_ROWS = 1024;

/** Fields that are an input's properties of the same names. */
export function properties<Name extends string>(names: readonly Name[]): Fields<Record<Name, SqlValue>, Name> {
  const fields = names.map((name) => [name, (input: Record<Name, SqlValue>) => input[name]]);
  return Object.fromEntries(fields);
}

/** Prepares the insert of any number of rows, in their order. */
export function prepareInsert<Input, TableName extends keyof Tables, Name extends keyof Tables[TableName] & string>(
  sql: SqlBuilder,
  table: TableName,
  { fields, uniform = [], derive, ending = raw``, sizeOf }: Insert<Input, Name>,
): Many<Input> {
  const names = Object.keys(fields) as Name[];
  const typeOf = (name: Name) => String((TABLES[table] as Table).columns[name]).replace("?", "") as keyof ColumnValues;
  const rowOf = (field: (name: Name) => RawBuilder<unknown>): Columns => {
    const given = Object.fromEntries(names.map((name) => [name, field(name)])) as Columns<Name>;
    return { ...given, ...derive?.(given) };
  };
  const listed = (row: Columns) => raw.join(Object.values(row));
  const insert = (row: Columns | undefined, source: RawBuilder<unknown>) => {
    const columns = raw.join(Object.keys(row ?? {}).map((name) => raw.id(name)));
    return sql.raw(raw`insert into ${raw.table(table)} (${columns}) ${source} ${ending}`);
  };

  const fromValues = sql.prepareRows(
    (parameters: Parameter<Input>[]) => {
      const rows = parameters.map((p) => rowOf((name) => p(fields[name])));
      return insert(rows[0], raw`values ${raw.join(rows.map((row) => raw`(${listed(row)})`))}`);
    },
    MAX_VALUE_ROWS,
    sizeOf,
  );
  const { unnest } = sql.dialect;
  if (!unnest || sql.sharded || names.some((name) => typeOf(name) === "vector")) return fromValues;

  const fromArrays = (sentOnce: readonly Name[]) =>
    sql.prepare((p: Parameter<readonly Input[]>) => {
      const selected = names.map((name) => {
        const [type, read] = [typeOf(name), fields[name]];
        const first = p((inputs) => read(inputs[0] as Input));
        const array = p((inputs) => ({ type, values: inputs.map(read) }));
        return raw`${sentOnce.includes(name) ? sql.opaque(first, type) : unnest(array, type)} as ${raw.id(name)}`;
      });
      const row = rowOf((name) => raw`given.${raw.id(name)}`);
      return insert(row, raw`select ${listed(row)} from (select ${raw.join(selected)}) as given`);
    });
  const [fromUniform, fromVaried] = [fromArrays(uniform), fromArrays([])];
  const readers = uniform.map((name) => fields[name]);
  const statementsOf = (rows: readonly Input[]) => {
    if (rows.length < LEAST_ARRAY_ROWS) return fromValues(rows);
    const isUniform = readers.every((read) => rows.every((row) => read(row) === read(rows[0] as Input)));
    return (isUniform ? fromUniform : fromVaried)(rows);
  };
  return (inputs) => takeRows(inputs, sizeOf, MAX_ARRAY_ROWS).flatMap(statementsOf);
}
