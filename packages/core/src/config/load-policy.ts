import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Embedder, OpenOptions } from "../api/options.js";
import { ThreadkeepError } from "../errors.js";
import { isPlainObject } from "../input.js";
import { LIMITS } from "../limits.js";
import type { Policy } from "../policy.js";
import { minutesToMs } from "../ttl.js";
import { readConfigFile } from "./config-file.js";
import { EMBEDDER_SHAPE, isEmbedder, loadEmbedder } from "./embedder.js";
import { Setting } from "./setting.js";

const THREAD_TTL_KEYS = ["default_ttl", "strategy", "sweep_interval_minutes", "sweep_limit", "expire_from"];
const ITEM_TTL_KEYS = ["default_ttl", "refresh_on_read", "sweep_interval_minutes", "namespaces"];
/** The LangGraph platform reads these. They mean nothing here, where what has expired is always left out. */
const PLATFORM_TTL_KEYS = ["omit_expired"];

const DEFAULT_THREAD_SWEEP_MINUTES = 5;

/** Reads and checks a `langgraph.json`, or an object of its shape. `embed` takes the place of `store.index.embed`. */
export async function loadPolicy(config?: OpenOptions["config"], embed?: Embedder): Promise<Policy> {
  if (embed !== undefined && !isEmbedder(embed)) {
    throw new ThreadkeepError("invalid_config", `The embed option must be ${EMBEDDER_SHAPE}.`);
  }
  const path = config === undefined || isPlainObject(config) ? undefined : pathOf(config);
  const root = new Setting(path ? await readConfigFile(path) : (config ?? {}), path ?? "the config object");
  if (!root.isSet) throw root.error("must be an object");
  return {
    threads: threadPolicy(root.at("checkpointer")),
    items: itemPolicy(root.at("store")),
    index: await indexPolicy(root.at("store").at("index"), embed, path ? dirname(path) : "."),
  };
}

function pathOf(config: unknown): string {
  if (typeof config === "string" && config !== "") return resolve(config);
  const message = "The config option must be the path or file URL of a langgraph.json, or an object of that shape.";
  if (!(config instanceof URL)) throw new ThreadkeepError("invalid_config", message);
  try {
    return fileURLToPath(config);
  } catch (cause) {
    throw new ThreadkeepError("invalid_config", message, { cause });
  }
}

/** A misspelt or misplaced key is refused, because ignoring it would mean "keep for ever". */
function ttlBlock(parent: Setting, keys: readonly string[]): Setting {
  const misplaced = keys.map((key) => parent.at(key)).find((setting) => setting.isSet);
  if (misplaced) throw misplaced.error('belongs one level down, inside the "ttl" block');
  return parent.at("ttl").only([...keys, ...PLATFORM_TTL_KEYS]);
}

function threadPolicy(checkpointer: Setting): Policy["threads"] {
  const ttl = ttlBlock(checkpointer, THREAD_TTL_KEYS);
  return {
    ttlMs: ttl.at("default_ttl").duration(),
    strategy: ttl.at("strategy").oneOf("delete", "keep_latest") ?? "delete",
    expireFrom: ttl.at("expire_from").oneOf("last_write", "creation") ?? "last_write",
    sweepIntervalMs: ttl.at("sweep_interval_minutes").duration(Infinity) ?? minutesToMs(DEFAULT_THREAD_SWEEP_MINUTES),
    sweepLimit: ttl.at("sweep_limit").count(),
    maxCheckpoints: checkpointer.at("max_checkpoints").count(),
  };
}

function itemPolicy(store: Setting): Policy["items"] {
  const ttl = ttlBlock(store, ITEM_TTL_KEYS);
  return {
    ttlMs: ttl.at("default_ttl").duration(),
    refreshOnRead: ttl.at("refresh_on_read").oneOf(true, false) ?? true,
    sweepIntervalMs: ttl.at("sweep_interval_minutes").duration(Infinity),
    namespaces: namespaceRules(ttl.at("namespaces")),
  };
}

function namespaceRules(namespaces: Setting): Policy["items"]["namespaces"] {
  const seen = new Set<string>();
  const rules = (namespaces.list('rules, each with "prefix" and "default_ttl"') ?? []).map((rule) => {
    const prefix = rule.only(["prefix", "default_ttl"]).at("prefix").strings();
    if (!prefix?.length) throw rule.at("prefix").error("must be a list of one or more labels");
    const identity = JSON.stringify(prefix);
    if (seen.has(identity)) throw rule.at("prefix").error("repeats an earlier rule's. Keep one of the two");
    seen.add(identity);
    const ttl = rule.at("default_ttl");
    if (ttl.value === undefined) throw ttl.error("is missing. Give minutes, or null for never");
    return { prefix, ttlMs: ttl.duration() };
  });
  return rules.sort((a, b) => bySpecificity(a.prefix, b.prefix));
}

/** The longer prefix first, then the one with fewer wildcards, then the one whose wildcards come later. */
function bySpecificity(a: readonly string[], b: readonly string[]): number {
  const wildcards = (prefix: readonly string[]) => prefix.filter((label) => label === "*").length;
  const differing = a.findIndex((label, index) => (label === "*") !== (b[index] === "*"));
  const byPosition = differing < 0 ? 0 : a[differing] === "*" ? 1 : -1;
  return b.length - a.length || wildcards(a) - wildcards(b) || byPosition;
}

async function indexPolicy(index: Setting, embed: Embedder | undefined, directory: string): Promise<Policy["index"]> {
  if (!index.isSet) return null;
  const dims = index.at("dims").value;
  if (typeof dims !== "number" || !Number.isInteger(dims) || dims < 1 || dims > LIMITS.dimensions) {
    throw index.at("dims").error(`must be the length of a vector: a whole number from 1 to ${LIMITS.dimensions}`);
  }
  const fields = index.at("fields").strings() ?? ["$"];
  return { dims, fields, embed: embed ?? (await loadEmbedder(index.at("embed"), directory)) };
}
