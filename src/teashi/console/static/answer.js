// The checked answer, built from the tree that the server parsed.

import { chartView } from "./chart.js";
import { h } from "./dom.js";
import { cellView } from "./parts.js";
import { openSource, openUnverified } from "./provenance.js";
import { t } from "./strings.js";
import { downloads, openValue } from "./value.js";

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
    switch (node.tag) {
      case "sourced":
        return figure("sourced", t.showSource, (text) => openSource(run, text, run.sourced[node.index].source));
      case "unverified":
        return figure("unverified", t.unverified, openUnverified);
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

  return h("div.answer", run.answer.map(build));
}

function placed(run, name, [content, ...notes]) {
  const value = run.values.find((each) => each.name === name);
  const source = h("button", { onclick: () => openValue(run, name), "aria-haspopup": "dialog" }, t.source);
  // Dragging over cells to copy them is not a click.
  content.addEventListener("click", () => {
    if (!getSelection().isCollapsed) return;
    source.focus({ preventScroll: true });
    source.click();
  });
  const caption = h("figcaption", h("div.notes", notes), h("div.actions", source, downloads(run, value)));
  return h("figure.placed", value.kind === "table" && chartView(run, name), content, caption);
}
