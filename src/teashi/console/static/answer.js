// The checked answer, built from the tree that the server parsed.

import { chartView } from "./chart.js";
import { fill, h } from "./dom.js";
import { cellView } from "./parts.js";
import { openSource, openUnverified } from "./provenance.js";
import { t } from "./strings.js";
import { downloads, openValue, valueChip, valueOf } from "./value.js";

const [UNFOLDED_ROWS, FOLDED_ROWS] = [20, 12];
const PLAIN = new Set("p br hr em strong s code pre blockquote ul ol li span thead tbody tr th".split(" "));

export function answerView(run) {
  function build(node) {
    if (typeof node === "string") return node;
    const children = node.children.map(build);
    const figure = (kind, title, open) => {
      const onclick = (event) => {
        event.preventDefault(); // It may stand inside a link.
        event.stopPropagation();
        open(event.currentTarget.textContent);
      };
      return h(`button.figure.${kind}`, { title, onclick, "aria-haspopup": "dialog" }, children);
    };
    const doubted = (span) => figure("unverified", span.reason || t.unverified, (text) => openUnverified(text, span));
    switch (node.tag) {
      case "sourced":
        return figure("sourced", t.showSource, (text) => openSource(run, text, run.sourced[node.index]));
      case "unverified":
        return doubted(run.unverified[node.index]);
      case "value":
        return figure("sourced", t.showSource, () => openValue(run, node.name));
      case "placed":
        return placed(run, node.name, children);
      case "table":
        return h("div.grid", { tabindex: 0 }, h("table", children));
      case "td":
        return cellView({ "data-align": node.align }, children);
      case "a":
        return h("a", { href: node.href, title: node.href, target: "_blank", rel: "noopener noreferrer" }, children);
    }
    if (/^h[1-6]$/.test(node.tag)) return h(node.tag < "h3" ? "h3" : "h4", children);
    return h(PLAIN.has(node.tag) ? node.tag : "span", { "data-align": node.align, start: node.start }, children);
  }

  // A chart that a worker made is shown even if the answer forgot to place it.
  const unplaced = run.values.filter(
    ({ name, chart, fresh }) => chart && fresh && !run.answer.some((node) => node.name === name),
  );
  return h(
    "div.answer",
    run.answer.map(build),
    unplaced.map(({ name }) => placed(run, name, [])),
  );
}

function placed(run, name, [content, ...notes]) {
  const value = valueOf(run, name);
  const source = h("button", { onclick: () => openValue(run, name), "aria-haspopup": "dialog" }, t.source);
  const actions = h("div.actions", source, downloads(value));
  if (value.chart) return h("figure.placed", chartView(value, false), h("figcaption", h("div.notes"), actions));
  if (content.localName === "p") return h("div.actions.file", valueChip(run, name), downloads(value));
  // Dragging over cells to copy them is not a click.
  content.addEventListener("click", () => {
    if (!getSelection().isCollapsed) return;
    source.focus({ preventScroll: true });
    source.click();
  });
  const suggest = value.kind === "table" && !run.values.some((each) => each.chart && each.fresh);
  const caption = h("figcaption", h("div.notes", notes), actions);
  return h("figure.placed", suggest && chartView(value, true), content, folded(content), caption);
}

/** A long table shows its first rows and says how many there are, where a scrolling box would hide the rest. */
function folded(grid) {
  const rows = [...grid.querySelectorAll("tbody tr")];
  if (rows.length <= UNFOLDED_ROWS) return null;
  const set = (open) => {
    // An unverified cell is never out of sight.
    for (const row of rows.slice(FOLDED_ROWS)) row.hidden = !open && !row.querySelector(".unverified");
    fill(button, open ? t.fewerRows : t.moreRows(rows.filter((row) => row.hidden).length)).ariaExpanded = open;
  };
  const button = h("button.more", { onclick: () => set(button.ariaExpanded === "false") });
  set(false);
  return button;
}
