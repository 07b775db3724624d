// A chart as the server draws it for the room that there is: a chart value, or one that suits a table.

import { fill, h, svg } from "./dom.js";
import { problem } from "./parts.js";
import { t } from "./strings.js";

/** A `suggested` chart that cannot be had is left out, since the table beside it says everything that it would. */
export function chartView(value, suggested) {
  const [title, canvas] = [h("div.chart-top"), h("div.canvas")];
  const element = h("div.chart", { "data-empty": suggested }, title, canvas);
  let [width, measure, latest] = [0, "", null];

  async function draw() {
    const asked = (latest = value.get("chart", { width, measure }));
    const chart = await asked.catch((error) => void (suggested || fill(canvas, problem(error.message))));
    if (!chart || asked !== latest) return;
    const drawing = build(chart.drawing);
    drawing.setAttribute("role", "img");
    drawing.setAttribute("aria-label", t.chartOf(chart.caption));
    fill(canvas, drawing);
    element.removeAttribute("data-empty");
    if (!title.hasChildNodes()) fill(title, chart.measures.length > 1 ? choice(chart) : h("strong", chart.caption));
  }

  function choice(chart) {
    const onchange = ({ target }) => {
      measure = target.value;
      draw();
    };
    const options = chart.measures.map((name) => h("option", { value: name, selected: name === chart.measure }, name));
    return h("select", { "aria-label": t.measure, onchange }, options);
  }

  // Between two steps of width the picture is only scaled, so that resizing a window asks for few drawings.
  new ResizeObserver(() => {
    const step = Math.floor(canvas.clientWidth / 40) * 40;
    if (!step || step === width || (width && element.hasAttribute("data-empty"))) return;
    width = step;
    draw();
  }).observe(canvas);
  return element;
}

function build(node) {
  if (typeof node === "string") return node;
  const [name, attributes, ...children] = node;
  return svg(name, attributes, children.map(build));
}
