import type { Namespace } from "@threadkeep/core";
import { isUnder } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import type { Parameter } from "../database/sql-builder.js";
import type { Statement, Steps } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import { rangeUnder } from "./address.js";
import { type Embedding, newStamp } from "./content.js";
import { indexOptionOf, NOT_INDEXED } from "./indexer.js";
import { ITEM_PARTS, ITEMS, type ItemRow, idOf, namesOf, treeOf } from "./item-row.js";
import type { StoreTools } from "./store-tools.js";
import { wholeItems } from "./whole-items.js";
import { vectorParts } from "./write-statements.js";

interface Job {
  readonly id: Buffer;
  readonly row: ItemRow;
  readonly embedding: Embedding;
}

/** Texts in one call to the embedder, unless one item has more. Hosted embedders take about this many. */
const TEXTS_A_CALL = 96;

/** Embeds the items under a prefix whose vectors are missing or outdated. It changes no version, time or expiry. */
export async function reindex(tools: StoreTools, prefix: Namespace): Promise<number> {
  const { context, indexer } = tools;
  const { configured, own } = indexer.signatures;
  const outdated = raw`coalesce(own_fields, '') <> ${raw.lit(NOT_INDEXED)} and (embedded is null
    or (embedded <> ${raw.lit(configured)} and embedded <> ${raw.lit(own)}))`;
  const selection = { ...rangeUnder(prefix), narrowing: { shape: "outdated", values: [], toSql: () => outdated } };
  const store = storing(tools);
  let count = 0;
  for await (const group of wholeItems(tools, selection)) {
    const jobs = group
      .filter(({ row }) => isUnder(namesOf(row).namespace, prefix))
      .map(({ row }) => ({ id: idOf(row), row, embedding: indexer.plan(treeOf(row), indexOptionOf(row.own_fields)) }))
      .sort((left, right) => compareKeys(left.id, right.id));
    while (jobs.length > 0) {
      context.calls.checkOpen("reindex");
      let texts = 0;
      const over = jobs.findIndex(({ embedding }) => {
        texts += embedding.texts.length;
        return texts > TEXTS_A_CALL;
      });
      const batch = jobs.splice(0, over < 0 ? jobs.length : Math.max(over, 1));
      await indexer.embed(batch.map(({ embedding }) => embedding));
      count += await context.db.transaction(() => store(batch));
    }
  }
  return count;
}

function storing({ context, writer }: StoreTools): (jobs: readonly Job[]) => Steps<number> {
  const { sql } = context.db;
  const claim = sql.prepare((p: Parameter<Job>) =>
    sql.raw(raw`update ${ITEMS}
      set embedded = ${p(({ embedding }) => embedding.embedded)}, vectors = ${p(({ embedding }) => embedding.vectors.length)},
        stamp = ${p(newStamp)}
      where item = ${p(({ id }) => id)} and stamp = ${p(({ row }) => row.stamp)}`),
  );
  const clear = sql.prepare((p: Parameter<Job>) =>
    sql.raw(raw`delete from ${ITEM_PARTS} where item = ${p(({ id }) => id)} and part >= ${p(({ row }) => row.chunks)}`),
  );
  return function* (jobs) {
    const claims = yield jobs.map(claim);
    // An item that was rewritten meanwhile has had its own vectors made.
    const claimed = jobs.filter((_, index) => claims[index]?.changed);
    const parts = claimed.flatMap(({ id, row, embedding }) => vectorParts(id, row.chunks, embedding.vectors));
    const statements: Statement[] = [...claimed.map(clear), ...writer.statements.insertParts(parts)];
    if (statements.length > 0) yield statements;
    return claimed.length;
  };
}
