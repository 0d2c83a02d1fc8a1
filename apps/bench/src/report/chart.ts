import { scaleLinear } from "d3-scale";
import type { DatabaseKind } from "../harness/place.js";
import { growth, MARKS } from "../scenarios/growth.js";
import { formatAmount } from "./format.js";
import { medianOf, type Results } from "./results.js";
import { DATABASE_NAMES } from "./tables.js";

const PANEL = { width: 440, height: 270, left: 62, right: 66, top: 34, bottom: 44 };
const LEGEND_HEIGHT = 40;
const LABEL_HEIGHT = 13;

/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
const SERIES = [
  { contender: "threadkeep", name: "Threadkeep", colour: "#0072b2", dashes: "none" },
  { contender: "official", name: "Official saver", colour: "#d55e00", dashes: "none" },
  { contender: "official-delta", name: "Official with DeltaChannel", colour: "#009e73", dashes: "7 3" },
  { contender: "nothing", name: "A saver that does nothing", colour: "#666666", dashes: "2 3" },
];

const MEASURES = [
  { metric: "ms", unit: "ms", title: "time so far" },
  { metric: "disk", unit: "bytes", title: "disk" },
] as const;

type Measure = (typeof MEASURES)[number];
type Series = (typeof SERIES)[number];

const text = (x: number, y: number, content: string, attributes = "") =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${content}</text>`;

const line = (points: number[][], { colour, dashes }: Pick<Series, "colour" | "dashes">, width = 2) =>
  `<polyline points="${points.map((point) => point.map((value) => value.toFixed(1))).join(" ")}" fill="none" ` +
  `stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

function pointsOf(results: Results, database: DatabaseKind, { contender }: Series, { metric }: Measure) {
  return MARKS.map((turns) => ({
    turns,
    value:
      medianOf(results, growth.name, contender === "nothing" ? "none" : database, contender, `${metric}@${turns}`) ?? 0,
  })).filter(({ value }) => value > 0);
}

function panel(results: Results, database: "sqlite" | "postgres", measure: Measure): string[] {
  const curves = SERIES.map((series) => ({ series, points: pointsOf(results, database, series, measure) }));
  const values = curves.flatMap(({ points }) => points.map(({ value }) => value));
  if (values.length === 0) return [];
  const [left, right, bottom] = [PANEL.left, PANEL.width - PANEL.right, PANEL.height - PANEL.bottom];
  const x = scaleLinear([0, Math.max(...MARKS)], [left, right]);
  const y = scaleLinear([0, Math.max(...values)], [bottom, PANEL.top]).nice(5);
  const amount = (value: number) => (value ? formatAmount(value, measure.unit) : "0");
  let lastLabel = -Infinity;
  const ends = curves
    .flatMap(({ series, points }) => points.slice(-1).map((end) => ({ series, ...end })))
    .sort((a, b) => a.turns - b.turns || b.value - a.value)
    .map(({ series, turns, value }, index, all) => {
      const crowded = all[index - 1]?.turns === turns;
      lastLabel = Math.max(
        y(value) + (turns === x.domain()[1] ? 4 : -4),
        crowded ? lastLabel + LABEL_HEIGHT : -Infinity,
      );
      // The steepest line has the free space on its left.
      const [gap, anchor] = series.contender === "official" ? [-6, "end"] : [6, "start"];
      const style = `fill="${series.colour}" font-weight="bold" text-anchor="${anchor}"`;
      return text(x(turns) + gap, lastLabel, amount(value), style);
    });
  return [
    text(left, 18, `${DATABASE_NAMES[database]}: ${measure.title}`, 'font-size="14" font-weight="bold"'),
    ...y.ticks(5).flatMap((tick) => [
      line(
        [
          [left, y(tick)],
          [right, y(tick)],
        ],
        { colour: "#e3e3e3", dashes: "none" },
        1,
      ),
      text(left - 6, y(tick) + 4, amount(tick), 'text-anchor="end"'),
    ]),
    ...x.ticks(5).map((tick) => text(x(tick), bottom + 16, formatAmount(tick, "count"), 'text-anchor="middle"')),
    text((left + right) / 2, bottom + 32, "turns", 'text-anchor="middle"'),
    ...curves.map(({ series, points }) =>
      line(
        points.map(({ turns, value }) => [x(turns), y(value)]),
        series,
      ),
    ),
    ...ends,
  ];
}

/** Time and disk against a chat's length, ours beside the official savers'. */
export function growthChart(results: Results): string {
  const [width, height] = [2 * PANEL.width, LEGEND_HEIGHT + 2 * PANEL.height];
  let at = PANEL.left;
  const legend = SERIES.flatMap((series) => {
    const start = at;
    at += 60 + series.name.length * 6.5;
    return [
      line(
        [
          [start, 20],
          [start + 26, 20],
        ],
        series,
      ),
      text(start + 32, 24, series.name),
    ];
  });
  const panels = (["sqlite", "postgres"] as const).flatMap((database, column) =>
    MEASURES.flatMap((measure, row) => [
      `<g transform="translate(${column * PANEL.width} ${LEGEND_HEIGHT + row * PANEL.height})">`,
      ...panel(results, database, measure),
      "</g>",
    ]),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="12" fill="#222222">`,
    "<title>Time and disk against the turns of one chat</title>",
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...legend,
    ...panels,
    "</svg>\n",
  ].join("\n");
}
