import type { SqlValue, Statement } from "@threadkeep/sql";

/** The text between the parameters of each statement that is reused. */
const templates = new Map<string, readonly string[]>();

/**
 * A statement with its parameters written in. Text and bytes go as hex, which no `sql_mode` and no connection
 * character set can read as anything else.
 */
export function render({ sql, parameters, reused }: Statement): string {
  if (parameters.length === 0) return sql;
  let parts = templates.get(sql);
  if (!parts) {
    parts = split(sql);
    if (reused) templates.set(sql, parts);
  }
  let text = parts[0] as string;
  for (let index = 0; index < parameters.length; index++) {
    text += literal(parameters[index] as SqlValue) + parts[index + 1];
  }
  return text;
}

/** A `?` within a quoted name or string is no parameter. */
function split(sql: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: token, index } of sql.matchAll(/`[^`]*`|'[^']*'|\?/g)) {
    if (token !== "?") continue;
    parts.push(sql.slice(start, index));
    start = index + 1;
  }
  return [...parts, sql.slice(start)];
}

function literal(value: SqlValue): string {
  if (value === null || typeof value === "number") return String(value);
  if (typeof value === "string") return `_utf8mb4 x'${Buffer.from(value).toString("hex")}'`;
  const bytes = Buffer.isBuffer(value) ? value : Buffer.from(value.buffer, value.byteOffset, value.length);
  return `_binary x'${bytes.toString("hex")}'`;
}
