import type { Context } from "../engine.js";
import { Indexer } from "./indexer.js";
import { ItemReader } from "./item-reader.js";
import { ItemUpkeep } from "./item-upkeep.js";
import { ItemWriter } from "./item-writer.js";
import { RememberedPlans } from "./newest-first.js";
import { Refresher } from "./refresher.js";
import { Selections } from "./selections.js";
import { Similarity } from "./similarity.js";
import { Turns } from "./turns.js";
import { VectorCache } from "./vector-cache.js";

/** What all views of one database's store share. */
export class StoreTools {
  readonly context: Context;
  readonly indexer: Indexer;
  readonly selections: Selections;
  readonly reader: ItemReader;
  readonly writer: ItemWriter;
  readonly refresher: Refresher;
  readonly similarity: Similarity;
  readonly vectorCache: VectorCache;
  readonly upkeep: ItemUpkeep;
  readonly plans = new RememberedPlans();
  readonly updateTurns = new Turns();

  constructor(context: Context) {
    const { db, policy } = context;
    this.context = context;
    this.indexer = new Indexer(policy.index);
    this.selections = new Selections(db.sql);
    this.reader = new ItemReader(db);
    this.writer = new ItemWriter(db, this.reader);
    this.refresher = new Refresher(db, this.reader);
    this.similarity = new Similarity(db, this.indexer);
    this.vectorCache = new VectorCache(context.cacheBytes / 2);
    this.upkeep = new ItemUpkeep(context, this.selections, this.writer.statements);
  }
}
