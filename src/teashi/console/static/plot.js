// Draws a chart as SVG. A point is [height, exact text]: only the height is ever a number here.

import { svg } from "./dom.js";
import { textWidth } from "./format.js";
import { language } from "./strings.js";

const HEIGHT = 200;
const BAR_ROW = 26;

export function plot(chart, series, width) {
  const heights = series.flatMap(({ points }) => points.filter(Boolean).map(([height]) => height));
  // A bar's length is its value, so bars start at zero. A line need not.
  if (chart.kind !== "line") heights.push(0);
  const range = [Math.min(...heights), Math.max(...heights)];
  return (chart.kind === "bars" ? bars : overTime)(chart, series, range, width);
}

function bars({ labels }, [{ points }], [low, high], width) {
  const left = Math.min(Math.max(...labels.map(textWidth)) + 12, width * 0.4);
  const right = Math.min(Math.max(...points.map((point) => textWidth(point?.[1] ?? ""))) + 12, width * 0.45);
  const x = scale(low, high, left, width - right);
  const rows = labels.map((label, index) => {
    const [y, [height, text]] = [index * BAR_ROW, points[index] ?? [0, "–"]];
    const [from, to] = [x(Math.min(height, 0)), x(Math.max(height, 0))];
    return svg(
      "g",
      svg("title", `${label}: ${text}`),
      svg("text", { x: left - 8, y: y + 17, "text-anchor": "end" }, shortened(label, left - 8)),
      svg("rect", { x: from, y: y + 5, width: to - from, height: 16, rx: 2, "data-series": 0 }),
      svg("text.exact", { x: to + 6, y: y + 17 }, text),
    );
  });
  return svg("svg", { width, height: labels.length * BAR_ROW }, rows);
}

function overTime({ kind, labels, positions }, series, range, width) {
  const levels = ticks(...range);
  const names = tickNames(levels);
  const left = Math.max(...names.map(textWidth)) + 10;
  const y = scale(levels[0], levels.at(-1), HEIGHT - 24, 10);
  const band = (width - left) / labels.length;
  const along = scale(positions[0], positions.at(-1), left + 8, width - 8);
  const xs = labels.map((_, index) => (kind === "line" ? along(positions[index]) : left + band * (index + 0.5)));
  const grid = levels.map((level, index) => [
    svg("line", { x1: left, x2: width, y1: y(level), y2: y(level) }),
    svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, names[index]),
  ]);
  const thickness = Math.min((band * 0.76) / series.length, 28);

  const marks = series.map(({ name, points }, number) => {
    const each = (draw) => points.map((point, index) => point && draw(xs[index], point[0], tip(index, point)));
    const tip = (index, point) => svg("title", `${[labels[index], name].filter(Boolean).join(" ")}: ${point[1]}`);
    if (kind === "line") {
      const line = svg("polyline", {
        points: each((x, height) => `${x},${y(height)}`)
          .filter(Boolean)
          .join(" "),
      });
      const style = labels.length > 60 ? "circle.faint" : "circle";
      const dots = each((cx, height, title) => svg(style, { cx, cy: y(height), r: 3 }, title));
      return svg("g", { "data-series": number }, line, dots);
    }
    const column = (x, height, title) => {
      const box = { x: x + thickness * (number - series.length / 2), y: y(Math.max(height, 0)) };
      return svg(
        "rect",
        { ...box, width: Math.max(thickness - 1, 1), height: Math.abs(y(height) - y(0)), rx: 1.5 },
        title,
      );
    };
    return svg("g", { "data-series": number }, each(column));
  });
  return svg("svg", { width, height: HEIGHT }, grid, marks, timeAxis(labels, xs, width));
}

/** As many labels as fit, without the year or day that all of them share. */
function timeAxis(labels, xs, width) {
  let names = labels;
  for (const shared of [/^\d{4}-(?=\d\d-)/, /^\d\d-\d\d /, /[+-]\d\d:\d\d$/, /(?<=\d\d:\d\d):00$/]) {
    const found = new Set(names.map((name) => shared.exec(name)?.[0]));
    if (found.size === 1 && !found.has(undefined)) names = names.map((name) => name.replace(shared, ""));
  }
  let free = 0;
  return names.map((name, index) => {
    const half = textWidth(name) / 2;
    const x = Math.min(Math.max(xs[index], half), width - half);
    if (x - half < free) return null;
    free = x + half + (names.length > 12 ? 28 : 4);
    return svg("text", { x, y: HEIGHT - 6, "text-anchor": "middle" }, name);
  });
}

function ticks(low, high) {
  const spread = Math.max(high - low || Math.abs(high) || 1, Math.abs(high) * 1e-12, 1e-300);
  const power = 10 ** Math.floor(Math.log10(spread / 4));
  const step = power * [1, 2, 5, 10].find((multiple) => spread / (power * multiple) <= 5);
  const first = Math.floor(low / step);
  const steps = Math.max(Math.ceil(high / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

function tickNames(levels) {
  const notation = Math.max(...levels.map(Math.abs)) >= 1e6 ? "compact" : "standard";
  return levels.map((level) => level.toLocaleString(language, { notation, maximumSignificantDigits: 13 }));
}

const scale = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);

function shortened(text, room) {
  const characters = [...text].slice(0, 80);
  if (textWidth(text) <= room) return text;
  while (characters.length && textWidth(characters.join("")) > room - 12) characters.pop();
  return `${characters.join("")}…`;
}
