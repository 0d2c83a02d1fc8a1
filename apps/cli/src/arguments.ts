import { InvalidArgumentError, Option } from "commander";

/** Makes a parser of whole numbers within bounds. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

/** Minutes, or "never". */
export function ttl(text: string): number | "never" {
  if (text === "never") return text;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be minutes above 0, or "never".');
}

export function jsonObject(text: string): Record<string, unknown> {
  const value = parsed(text);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new InvalidArgumentError(`It must be a JSON object, such as '{"kind":"fact"}'.`);
}

/** Labels between slashes, or a JSON list of them. An empty one may be an unset variable, so it is refused. */
export function namespace(text: string): string[] {
  const labels = text.startsWith("[") ? parsed(text) : text.split("/");
  if (Array.isArray(labels) && labels.length > 0 && labels.every((label) => typeof label === "string" && label)) {
    return labels;
  }
  throw new InvalidArgumentError(`It must be labels that are not empty, as users/alice or '["users","alice"]'.`);
}

/** A namespace as {@link namespace} reads it. */
export function formatNamespace(labels: readonly string[]): string {
  const plain = !labels[0]?.startsWith("[") && labels.every((label) => !label.includes("/"));
  return plain ? labels.join("/") : JSON.stringify(labels);
}

export const yesOption = (): Option => new Option("-y, --yes", "do not ask before removing");

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
