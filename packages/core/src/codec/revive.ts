import { ThreadkeepError } from "../errors.js";
import { BINARY_CLASSES, ERROR_CLASSES } from "./built-ins.js";
import { type Branch, Tag, type Tree } from "./tree.js";
import { StoredInstance, type ValueTypes } from "./value-types.js";

/** Builds a new value from a tree. Instances of other classes than the built-in ones come as `StoredInstance`. */
export function revive(tree: Tree): unknown {
  try {
    return new Revival(undefined).value(tree);
  } catch (error) {
    throw undecodable(error);
  }
}

/** Builds new values from trees, with the instances of `types`. It waits only if one of those has to. */
export async function reviveAll(trees: readonly Tree[], types: ValueTypes | undefined): Promise<unknown[]> {
  try {
    const revival = new Revival(types);
    for (;;) {
      const values = trees.map((tree) => revival.value(tree));
      if (!revival.isWaiting) return values;
      await revival.settle();
    }
  } catch (error) {
    throw undecodable(error);
  }
}

/** The error for stored text that is not what Threadkeep wrote. It has no cause that could quote the text. */
export function undecodable(error: unknown): ThreadkeepError {
  if (error instanceof ThreadkeepError) return error;
  const message = "A stored value cannot be decoded. Restore it from a backup, or delete it.";
  return new ThreadkeepError("corrupt", message, error instanceof SyntaxError ? undefined : { cause: error });
}

function text(tree: Tree | undefined): string {
  if (typeof tree !== "string") throw new TypeError("Expected text.");
  return tree;
}

function known<Entry>(table: ReadonlyMap<string, Entry>, name: Tree | undefined): Entry {
  const entry = table.get(text(name));
  if (!entry) throw new TypeError("Unknown class.");
  return entry;
}

function define(target: object, key: string, value: unknown, enumerable: boolean): void {
  Object.defineProperty(target, key, { value, enumerable, writable: true, configurable: true });
}

/**
 * A type that builds its instances asynchronously leaves a gap, and the pass is repeated once they are there.
 * Every pass meets instances in the same order, so their number in that order identifies them.
 */
class Revival {
  readonly #types: ValueTypes | undefined;
  #awaited: Map<number, unknown> | undefined;
  #waiting: Promise<unknown>[] = [];
  #instances = 0;

  constructor(types: ValueTypes | undefined) {
    this.#types = types;
  }

  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  async settle(): Promise<void> {
    await Promise.all(this.#waiting.splice(0));
    this.#instances = 0;
  }

  value(tree: Tree | undefined): unknown {
    if (typeof tree !== "object" || tree === null) return tree;
    switch (tree[0]) {
      case Tag.object:
        return this.#fill({}, tree);
      case Tag.array:
        return this.#elements(tree);
      case Tag.undefined:
        return undefined;
      case Tag.instance:
        return this.#instance(tree);
      case Tag.number:
        return Number(text(tree[1]));
      case Tag.bigint: {
        const digits = text(tree[1]);
        return digits.startsWith("-") ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`);
      }
      case Tag.date:
        return new Date(Number(this.value(tree[1])));
      case Tag.map: {
        const map = new Map();
        for (let at = 1; at < tree.length; at += 2) map.set(this.value(tree[at]), this.value(tree[at + 1]));
        return map;
      }
      case Tag.set:
        return new Set(this.#elements(tree));
      case Tag.binary:
        // Copied, because a small Buffer shares its memory with unrelated ones.
        return known(BINARY_CLASSES, tree[1])(new Uint8Array(Buffer.from(text(tree[2]), "base64")).buffer);
      case Tag.regexp:
        return new RegExp(text(tree[1]), text(tree[2]));
      case Tag.error:
        return this.#error(tree);
      case Tag.url:
        return new URL(text(tree[1]));
      case Tag.bareObject:
        return this.#fill(Object.create(null), tree);
      default:
        throw new TypeError("Unknown tag.");
    }
  }

  #fill(target: Record<string, unknown>, tree: Branch): Record<string, unknown> {
    for (let at = 1; at < tree.length; at += 2) {
      const key = text(tree[at]);
      const value = this.value(tree[at + 1]);
      if (key === "__proto__") define(target, key, value, true);
      else target[key] = value;
    }
    return target;
  }

  #elements(tree: Branch): unknown[] {
    const items: unknown[] = [];
    for (let at = 1; at < tree.length; at++) {
      const item = tree[at];
      if (typeof item === "object" && item?.[0] === Tag.hole) items.length++;
      else items.push(this.value(item));
    }
    return items;
  }

  #error(tree: Branch): Error {
    const [, name, message, stack, fields, ...cause] = this.#elements(tree);
    const error = new (known(ERROR_CLASSES, tree[1]))();
    if (error.name !== name) define(error, "name", name, false);
    define(error, "message", message, false);
    define(error, "stack", stack, false);
    if (cause.length > 0) define(error, "cause", cause[0], false);
    for (const [key, value] of Object.entries(fields as object)) define(error, key, value, true);
    return error;
  }

  #instance(tree: Branch): unknown {
    const name = text(tree[1]);
    const waitingBefore = this.#waiting.length;
    const data = this.value(tree[2]);
    const type = this.#types?.named(name);
    if (!type) return new StoredInstance(name, data);
    const number = this.#instances++;
    if (this.#waiting.length > waitingBefore) return undefined;
    if (this.#awaited?.has(number)) return this.#awaited.get(number);
    const instance = type.fromData(data);
    if (!(instance instanceof Promise)) return instance;
    this.#awaited ??= new Map();
    const stored = instance.then((value) => this.#awaited?.set(number, value));
    // If this pass throws, nobody will wait for it.
    stored.catch(() => {});
    this.#waiting.push(stored);
    return undefined;
  }
}
