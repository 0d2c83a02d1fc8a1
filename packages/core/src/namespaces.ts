import type { Namespace } from "./api/store.js";
import { ThreadkeepError } from "./errors.js";
import { checkName, invalidInput } from "./input.js";
import { LIMITS } from "./limits.js";
import type { Policy } from "./policy.js";

/** A checked copy of a namespace, or with `least` 0 of a prefix that may be empty. */
export function checkNamespace(value: unknown, what: string, least: 0 | 1 = 1): string[] {
  if (!Array.isArray(value) || value.length < least) {
    throw invalidInput(`${what} must be a list of ${least ? "one or more " : ""}labels, such as ["users", "alice"].`);
  }
  const labels: string[] = [];
  let length = 0;
  for (const label of value) {
    labels.push(checkName(label, "A namespace label"));
    length += label.length;
    if (labels.length > LIMITS.labels || length > LIMITS.namespaceLength) {
      const limits = `${LIMITS.labels} labels or ${LIMITS.namespaceLength} characters`;
      throw new ThreadkeepError("too_large", `${what} has more than ${limits}. Shorten it.`);
    }
  }
  return labels;
}

/** Whether a namespace starts with exactly these labels. */
export function isUnder(namespace: Namespace, prefix: Namespace): boolean {
  return prefix.every((label, index) => namespace[index] === label);
}

/** Whether the labels from `start` on fit a pattern, in which `*` stands for any one label. */
export function fitsPattern(namespace: Namespace, pattern: Namespace, start = 0): boolean {
  if (start < 0 || start + pattern.length > namespace.length) return false;
  return pattern.every((label, index) => label === "*" || namespace[start + index] === label);
}

/** Label by label, each by UTF-16 code unit; a namespace comes before those below it. */
export function compareNamespaces(left: Namespace, right: Namespace): number {
  for (const [index, label] of left.entries()) {
    const other = right[index];
    if (other === undefined) return 1;
    if (label !== other) return label < other ? -1 : 1;
  }
  return left.length - right.length;
}

/** The TTL of a new item in milliseconds: 0 where a namespace's rule says never, `null` where no policy applies. */
export function defaultItemTtl(policy: Policy["items"], namespace: Namespace): number | null {
  const rule = policy.namespaces.find(({ prefix }) => fitsPattern(namespace, prefix));
  return rule ? (rule.ttlMs ?? 0) : policy.ttlMs;
}
