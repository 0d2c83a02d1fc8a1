import type { Figure } from "../harness/scenario.js";

const STEPS: Record<Figure["unit"], [size: number, suffix: string][]> = {
  ms: [
    [1000, " s"],
    [1, " ms"],
    [0.001, " µs"],
  ],
  bytes: [
    [1e9, " GB"],
    [1e6, " MB"],
    [1e3, " kB"],
    [1, " B"],
  ],
  count: [[1, ""]],
};

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export function formatAmount(value: number, unit: Figure["unit"]): string {
  const steps = STEPS[unit];
  const [size, suffix] = steps.find(([size]) => value >= size) ?? (steps.at(-1) as [number, string]);
  return `${threeDigits.format(value / size)}${suffix}`;
}

export function formatRatio(ratio: number): string {
  return `${threeDigits.format(ratio)}x`;
}

/** A Markdown table, padded so that a terminal shows it well too. Columns with no entries are left out. */
export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = [...header.keys()].filter((column) => rows.some((row) => row[column]));
  const widths = columns.map((column) => Math.max(3, ...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  const cellsOf = (row: readonly string[]) => columns.map((column) => row[column] ?? "");
  return [cellsOf(header), widths.map((width) => "-".repeat(width)), ...rows.map(cellsOf)].map(line).join("\n");
}
