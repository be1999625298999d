// A chart for answers of one label column and one number column: a line over time, or else bars.

import { cellText, element, shape } from "./dom.js";

const MAX_BARS = 24;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const isPeriod = (label) => /^(19|20)\d\d(-\d\d){0,2}$/.test(label);

export function chart({ columns, rows }) {
  const isNumeric = (index) => rows.every((row) => typeof row[index] === "number");
  const measure = [1, 0].find((index) => isNumeric(index) && !/(^|[_ ])id$/i.test(columns[index]));
  if (columns.length !== 2 || rows.length < 2 || measure === undefined) return null;
  const points = rows.map((row) => ({ label: cellText(row[1 - measure]), value: row[measure] }));
  if (new Set(points.map((point) => point.label)).size < points.length) return null;
  const values = points.map((point) => point.value);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const scale = (value) => (value - low) / (high - low || 1);
  const title = `${columns[measure]} by ${columns[1 - measure]}`;
  let drawing;
  if (points.length > 2 && points.every((point) => isPeriod(point.label))) drawing = line(points, scale, low, high);
  else if (points.length <= MAX_BARS && !isNumeric(1 - measure)) drawing = bars(points, scale);
  else return null;
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", title);
  return element("figure", {}, element("figcaption", { class: "quiet" }, title), drawing);
}

function bars(points, scale) {
  const x = (value) => 120 + 220 * scale(value);
  return shape("svg", { viewBox: `0 0 390 ${points.length * 28}` }, points.map(({ label, value }, index) =>
    shape("g", { transform: `translate(0 ${index * 28})` },
      shape("title", {}, `${label}: ${cellText(value)}`),
      shape("text", { x: 112, y: 18, "text-anchor": "end" }, label.length > 17 ? `${label.slice(0, 16)}…` : label),
      shape("rect", { x: x(Math.min(value, 0)), y: 4, width: Math.abs(x(value) - x(0)), height: 20, rx: 3 }),
      shape("text", { x: x(Math.max(value, 0)) + 6, y: 18 }, compact.format(value)))));
}

function line(points, scale, low, high) {
  const sorted = points.toSorted((a, b) => a.label.localeCompare(b.label));
  const [first, last] = [sorted[0], sorted.at(-1)].map((point) => Date.parse(point.label));
  const x = (point) => 46 + (334 * (Date.parse(point.label) - first)) / (last - first);
  const y = (value) => 180 - 168 * scale(value);
  return shape("svg", { viewBox: "0 0 390 206" },
    [low, (low + high) / 2, high].map((value) => shape("g", {},
      shape("line", { x1: 46, x2: 380, y1: y(value), y2: y(value) }),
      shape("text", { x: 40, y: y(value) + 4, "text-anchor": "end" }, compact.format(value)))),
    shape("polyline", { points: sorted.map((point) => `${x(point)},${y(point.value)}`).join(" ") }),
    sorted.map((point) => shape("circle", { cx: x(point), cy: y(point.value), r: 3 },
      shape("title", {}, `${point.label}: ${cellText(point.value)}`))),
    shape("text", { x: 46, y: 200 }, sorted[0].label),
    shape("text", { x: 380, y: 200, "text-anchor": "end" }, sorted.at(-1).label));
}
