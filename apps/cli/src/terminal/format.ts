import stringWidth from "string-width";
import { safeLine } from "./safe-text.js";

const UNITS = ["B", "kB", "MB", "GB", "TB"];

/** A whole number with its thousands marked. */
export const formatCount = (count: number): string => count.toLocaleString("en-US");

/** A count and its noun: "1 thread", "2 threads". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "2 threads and 1 item". */
export function threadsAndItems({ threads, items }: { threads: number; items: number }): string {
  return `${counted(threads, "thread")} and ${counted(items, "item")}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`;
}

/** A time in UTC, to the second. `null` is an expiry that never comes. */
export function formatTime(time: Date | null): string {
  return time ? time.toISOString().replace(/\.\d+Z$/, "Z") : "never";
}

/** The start of a text that may be long. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Lines up rows in columns: text to the left, numbers to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const columns: { width: number; numeric: boolean }[] = [];
  const measured = rows.map((row) =>
    row.map((cell, index) => {
      const text = typeof cell === "number" ? formatCount(cell) : safeLine(cell);
      const width = stringWidth(text);
      const column = columns[index] ?? { width: 0, numeric: false };
      column.width = Math.max(column.width, width);
      column.numeric ||= typeof cell === "number";
      columns[index] = column;
      return { text, width, column };
    }),
  );
  return measured.map((row) =>
    row
      .map(({ text, width, column }) => {
        const padding = " ".repeat(column.width - width);
        return column.numeric ? padding + text : text + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}
