import { ThreadkeepError } from "@threadkeep/core";
import { sql as raw } from "kysely";
import { Batcher } from "../batcher.js";
import type { Database } from "../database/database.js";
import { type Statement, type Steps, select } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import { sizeOf } from "./content.js";
import type { ItemReader } from "./item-reader.js";
import type { Put, Write } from "./requests.js";
import { partsOf, type WriteStatements, writeStatements } from "./write-statements.js";

type Kind = "delete" | "insert" | "upsertKeepingTtl" | "upsertWithTtl";

/** The error for a put whose `ifVersion` does not hold. */
export function versionConflict(): ThreadkeepError {
  const message = "The item is not as `ifVersion` expects, so nothing was written. Read it again, or use store.update.";
  return new ThreadkeepError("conflict", message);
}

/** Commits puts and deletes. Those that arrive together share a transaction and a round trip. */
export class ItemWriter {
  readonly statements: WriteStatements;
  readonly #db: Database;
  readonly #reader: ItemReader;
  readonly #plain: Batcher<readonly Write[], true>;
  /** Apart, so that a conflict never makes plain writes start over. */
  readonly #conditional: Batcher<readonly Write[], true>;
  readonly #clock: (input: undefined) => Statement<{ read_at: number }>;

  constructor(db: Database, reader: ItemReader) {
    this.#db = db;
    this.#reader = reader;
    this.statements = writeStatements(db.sql);
    this.#clock = db.sql.prepare(() => db.sql.raw(raw<{ read_at: number }>`select ${db.sql.now} as read_at`));
    const options = {
      concurrency: db.writers,
      sizeOf: (writes: readonly Write[]) =>
        writes.reduce((sum, one) => sum + (one.type === "put" ? sizeOf(one) : 0), 0),
      run: async (groups: (readonly Write[])[]) =>
        (await db.batch(this.#plan(groups.flat()))) ? groups.map(() => true as const) : undefined,
    };
    this.#plain = new Batcher(options);
    this.#conditional = new Batcher(options);
  }

  /** Commits writes in order, all or nothing. Resolves to `undefined` if an expectation does not hold. */
  commit(writes: readonly Write[]): Promise<true | undefined> {
    const batcher = writes.some((write) => write.type === "put" && write.expects) ? this.#conditional : this.#plain;
    if (writes.length === 1) return batcher.submit(writes);
    return this.#db.read(() => this.shareTime(writes)).then(() => batcher.submit(writes));
  }

  /** Gives the puts of a batch one time, so that their order in it decides which is newest. */
  *shareTime(writes: readonly Write[]): Steps<void> {
    const puts = writes.filter((write) => write.type === "put");
    if (puts.length < 2) return;
    const [clock] = yield* select(this.#clock(undefined));
    for (const put of puts) put.at = clock?.read_at ?? null;
  }

  /** Writes within a transaction, and throws `conflict` if an expectation does not hold. */
  *write(writes: readonly Write[]): Steps<void> {
    for (const round of roundsOf(writes)) {
      const absent = round.filter((write) => kindOf(write) === "insert").map(({ address }) => address.id);
      if ((yield* this.#reader.rows(absent)).length > 0) throw versionConflict();
      const statements = this.#planRound(round);
      const results = yield statements.map((statement) => ({ ...statement, guard: false }));
      if (statements.some(({ guard }, index) => guard && results[index]?.changed === 0)) throw versionConflict();
    }
  }

  #plan(writes: readonly Write[]): Statement[] {
    return roundsOf(writes).flatMap((round) => this.#planRound(round));
  }

  /** Items' rows come first: their locks are what keeps two writers' parts from mixing. */
  #planRound(writes: readonly Write[]): Statement[] {
    const { statements } = this;
    const planned: Statement[][] = [];
    for (let start = 0, end = 0; start < writes.length; start = end) {
      const kind = kindOf(writes[start] as Write);
      while (end < writes.length && kindOf(writes[end] as Write) === kind) end++;
      const run = writes.slice(start, end);
      if (kind === "delete") planned.push(statements.delete(idsOf(run)));
      else planned.push(this.#preconditions(run as Put[]), statements[kind](run as Put[]));
    }
    const puts = writes.filter((write) => write.type === "put");
    planned.push(
      statements.clearOrphans(idsOf(writes.filter((write) => write.type === "delete"))),
      statements.clearParts(idsOf(puts)),
      statements.insertParts(partsOf(puts)),
    );
    return planned.flat();
  }

  #preconditions(puts: readonly Put[]): Statement[] {
    if (puts[0]?.expects === "absent") return this.statements.deleteExpired(idsOf(puts));
    const claims: Statement[] = [];
    for (const { address, expects } of puts) {
      if (typeof expects !== "object") continue;
      claims.push({
        ...this.statements.claim[expects.column]({ id: address.id, expected: expects.value }),
        guard: true,
      });
    }
    return claims;
  }
}

function idsOf(writes: readonly Write[]): Buffer[] {
  return writes.map(({ address }) => address.id);
}

function kindOf(write: Write): Kind {
  if (write.type === "delete") return "delete";
  if (write.expects === "absent") return "insert";
  return write.keepsTtl ? "upsertKeepingTtl" : "upsertWithTtl";
}

/**
 * One statement cannot write a row twice, so an item's second write goes into a second round. Each round is in the
 * order of ids, so that two transactions take their locks in the same order.
 */
function roundsOf(writes: readonly Write[]): (readonly Write[])[] {
  if (writes.length === 1) return [writes];
  const rounds: Write[][] = [];
  const counts = new Map<string, number>();
  for (const write of writes) {
    const round = counts.get(write.address.text) ?? 0;
    counts.set(write.address.text, round + 1);
    rounds[round] ??= [];
    rounds[round].push(write);
  }
  return rounds.map((round) => round.sort((left, right) => compareKeys(left.address.id, right.address.id)));
}
