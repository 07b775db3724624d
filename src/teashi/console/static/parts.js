// Small pieces that several views share.

import { fill, h } from "./dom.js";
import { textWidth } from "./format.js";
import { t } from "./strings.js";

export const badge = (state, label = t[state] ?? state) => h("span.badge", { "data-state": state }, label);

export const problem = (text, ...more) => h("div.problem", { role: "alert" }, h("span", text), more);

export const block = (...content) => h("pre.block", { tabindex: 0 }, content);

export const field = (label, ...content) => h("section.field", h("h3", label), content);

export const fold = (label, ...content) => h("details.fold", h("summary", label), content);

/** A short cell, such as a date, stays on one line. Only a long one wraps. */
export function cellView(attributes, content) {
  const cell = h("td", attributes, content);
  cell.classList.toggle("long", textWidth(cell.textContent) > 200);
  return cell;
}

export function argumentList(pairs) {
  if (!pairs.length) return h("p.muted.small", t.noArguments);
  return h(
    "dl.arguments",
    pairs.map(([name, text]) => [h("dt", name), h("dd", text)]),
  );
}

export function callCard({ tool, arguments: pairs, agents = [] }) {
  const chain = agents.map((agent) => h("span.muted", `${agent} › `));
  return h("div.call", h("div.call-name", chain, h("strong", tool)), argumentList(pairs));
}

export const toolEntry = ({ name, description, schema }, ...tags) =>
  h(
    "details.tool",
    h("summary", h("code", name), h("span.line.muted", description.split("\n")[0]), tags),
    h("div.stack", description && block(description), block(schema)),
  );

/** Show in `element` what `make` resolves to, or why it failed. Only the latest request is shown. */
export function load(element, make) {
  const mine = (element.loading = Symbol());
  if (!element.hasChildNodes()) fill(element, h("p.muted.small.late", t.loading));
  element.setAttribute("aria-busy", "true");
  make()
    .catch((error) =>
      problem(error.message, error.passing && h("button", { onclick: () => load(element, make) }, t.retry)),
    )
    .then((content) => element.loading === mine && fill(element, content).removeAttribute("aria-busy"));
  return element;
}
