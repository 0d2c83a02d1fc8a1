import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import { isPlainObject } from "@threadkeep/core/internal";

type Rule = readonly [allowed: string, accepts: (value: unknown) => boolean];

const BOOLEAN: Rule = ["true or false", (value) => typeof value === "boolean"];
const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
/** Node fires a longer timer at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** `null` marks the options that `loadPolicy` checks. */
const RULES: Readonly<Record<keyof OpenOptions, Rule | null>> = {
  config: null,
  embed: null,
  migrate: BOOLEAN,
  sweeper: BOOLEAN,
  tablePrefix: ["a string", (value) => typeof value === "string"],
  schema: ["a non-empty string", (value) => typeof value === "string" && value !== ""],
  onSweep: FUNCTION,
  onError: FUNCTION,
  timeoutMs: [
    `milliseconds above 0 and at most ${MAX_TIMEOUT_MS}`,
    (value) => typeof value === "number" && value > 0 && value <= MAX_TIMEOUT_MS,
  ],
  cacheBytes: ["a whole number of bytes, 0 or more", (value) => Number.isSafeInteger(value) && (value as number) >= 0],
  clockOffset: FUNCTION,
};

/** A checked copy of the options of `open`. */
export function checkOpenOptions(options: OpenOptions): OpenOptions {
  const invalid = (message: string) => new ThreadkeepError("invalid_config", message);
  if (!isPlainObject(options)) throw invalid("The options of open must be a plain object.");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      throw invalid(`open has no option ${JSON.stringify(name)}. It takes: ${Object.keys(RULES).join(", ")}.`);
    }
    const rule = RULES[name as keyof OpenOptions];
    if (rule && value !== undefined && !rule[1](value)) throw invalid(`The ${name} option must be ${rule[0]}.`);
  }
  return { ...options };
}
