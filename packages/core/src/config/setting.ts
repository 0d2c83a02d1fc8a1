import { ThreadkeepError } from "../errors.js";
import { isPlainObject } from "../input.js";
import { LIMITS } from "../limits.js";
import { minutesToMs } from "../ttl.js";

/**
 * One place in a config, read as the type that belongs there. A setting that is left out or `null` reads as `null`.
 * Errors name the file, the key and what is allowed, and never the value.
 */
export class Setting {
  readonly value: unknown;
  readonly #source: string;
  readonly #key: string;

  constructor(value: unknown, source: string, key = "") {
    this.value = value;
    this.#source = source;
    this.#key = key;
  }

  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** An `invalid_config` error. `problem` continues a sentence that starts with the key. */
  error(problem: string, options?: { cause: unknown }): ThreadkeepError {
    const subject = this.#key || "the top level";
    return new ThreadkeepError("invalid_config", `In ${this.#source}, ${subject} ${problem}.`, options);
  }

  /** A key of this block. */
  at(key: string): Setting {
    return new Setting(this.#block()[key], this.#source, this.#key ? `${this.#key}.${key}` : key);
  }

  /** Refuses the keys of this block that are not `known`. */
  only(known: readonly string[]): this {
    const unknown = Object.keys(this.#block()).find((key) => !known.includes(key));
    if (unknown === undefined) return this;
    throw this.error(`has an unknown key, ${JSON.stringify(unknown)}. It takes: ${known.join(", ")}`);
  }

  /** Minutes, as milliseconds. */
  duration(most: number = LIMITS.ttlMinutes): number | null {
    if (!this.isSet) return null;
    if (typeof this.value === "number" && this.value > 0 && this.value <= most) return minutesToMs(this.value);
    throw this.error(`must be a number of minutes above 0${most < Infinity ? ` and at most ${most}` : ""}, or null`);
  }

  count(): number | null {
    if (!this.isSet) return null;
    if (Number.isSafeInteger(this.value) && (this.value as number) > 0) return this.value as number;
    throw this.error("must be a whole number, 1 or more, or null");
  }

  oneOf<const Choice>(...choices: Choice[]): Choice | null {
    if (!this.isSet) return null;
    if (choices.includes(this.value as Choice)) return this.value as Choice;
    throw this.error(`must be ${choices.map((choice) => JSON.stringify(choice)).join(" or ")}`);
  }

  /** The elements of a list of `what`. */
  list(what: string): Setting[] | null {
    if (!this.isSet) return null;
    if (!Array.isArray(this.value)) throw this.error(`must be a list of ${what}`);
    return Array.from(this.value, (element, index) => new Setting(element, this.#source, `${this.#key}[${index}]`));
  }

  strings(): string[] | null {
    const checked = this.list("strings")?.map((element) => {
      if (typeof element.value === "string" && element.value !== "") return element.value;
      throw element.error("must be a non-empty string");
    });
    return checked ?? null;
  }

  #block(): Record<string, unknown> {
    if (!this.isSet) return {};
    if (isPlainObject(this.value)) return this.value;
    throw this.error("must be an object");
  }
}
