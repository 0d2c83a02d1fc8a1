/** The servers that tests run against. `pgbouncer` is Postgres behind PgBouncer in transaction mode. */
export const SERVER_KINDS = ["postgres", "pgbouncer", "mysql", "mariadb"] as const;

export type ServerKind = (typeof SERVER_KINDS)[number];

/** The environment variable that holds the URL of a running server. */
export function urlVariable(kind: ServerKind): string {
  return `THREADKEEP_TEST_${kind.toUpperCase()}_URL`;
}
