// A table's chart, if the server finds one that suits it, with a choice of the column to draw.

import { get, runPath } from "./api.js";
import { fill, h } from "./dom.js";
import { plot } from "./plot.js";
import { t } from "./strings.js";

export function chartView(run, name) {
  const element = h("div.chart");
  // The table beside it says everything that the chart would, so a chart that cannot be had is left out.
  get(`${runPath(run.id)}/values/${name}/chart`).then(
    (chart) => chart && show(element, chart),
    () => {},
  );
  return element;
}

function show(element, chart) {
  const { measures } = chart;
  const canvas = h("div");
  const choice = h(
    "select",
    { "aria-label": t.measure, onchange: draw },
    measures.map(({ name }) => h("option", name)),
  );
  // A count usually comes first, and the total that it explains last.
  choice.selectedIndex = measures.length - 1;
  let width = 0;

  function draw() {
    const measure = measures[choice.selectedIndex];
    const drawing = plot(chart, measure.series, width);
    drawing.setAttribute("role", "img");
    drawing.setAttribute("aria-label", t.chartOf(measure.name, chart.axis));
    fill(canvas, drawing);
  }

  const names = measures[0].series.map(({ name }, index) => h("li", { "data-series": index }, name || "–"));
  const title = measures.length > 1 ? choice : h("strong", measures[0].name);
  fill(element, h("div.chart-top", title, names.length > 1 && h("ul.legend", names)), canvas);
  new ResizeObserver(() => {
    if (!canvas.clientWidth || canvas.clientWidth === width) return;
    width = canvas.clientWidth;
    requestAnimationFrame(draw);
  }).observe(canvas);
}
