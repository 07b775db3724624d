// Small pieces that several views share.

import { fill, h } from "./dom.js";
import { textWidth } from "./format.js";
import { t } from "./strings.js";

export const badge = (state, label = t[state] ?? state) => h("span.badge", { "data-state": state }, label);

export const problem = (text, ...more) => h("div.problem", { role: "alert" }, h("span", text), more);

/** Why a request failed. If that was an outage, `recover` is called when it is over; by default the message goes. */
export function failureView(error, recover, ...more) {
  const view = problem(error.message, more);
  const over = () => view.isConnected && (recover ? recover() : view.remove());
  if (error.outage) addEventListener("reachable", over, { once: true });
  return view;
}

export const block = (...content) => h("pre.block", { tabindex: 0 }, content);

export const field = (label, ...content) => h("section.field", h("h3", label), content);

export const fold = (label, ...content) => h("details.fold", h("summary", label), content);

/** A short cell, such as a date, stays on one line. Only a long one wraps. */
export function cellView(attributes, content) {
  const cell = h("td", attributes, content);
  cell.classList.toggle("long", textWidth(cell.textContent) > 200);
  return cell;
}

/** `statement` is SQL, as clauses that each have a depth. */
export function argumentList(pairs, statement = []) {
  if (!pairs.length && !statement.length) return h("p.muted.small", t.noArguments);
  const clauses = statement.map(([depth, text]) => h("span", { "--depth": String(depth) }, text));
  const entries = pairs.map(([name, text]) => [h("dt", name), h("dd", text)]);
  return [clauses.length > 0 && h("pre.statement", clauses), entries.length > 0 && h("dl.arguments", entries)];
}

export function callCard({ tool, arguments: pairs, statement, agents = [] }) {
  const chain = agents.map((agent) => h("span.muted", `${agent} › `));
  return h("div.call", h("div.call-name", chain, h("strong", tool)), argumentList(pairs, statement));
}

/** The text with each of these phrases marked, whatever its case and line breaks. */
export function marked(text, phrases) {
  const spelled = (phrase) =>
    [...phrase.replace(/\s/g, "")].map((c) => `\\u{${c.codePointAt(0).toString(16)}}`).join("\\s*");
  const pattern = phrases.map(spelled).filter(Boolean).join("|");
  if (!pattern) return text;
  return text.split(new RegExp(`(${pattern})`, "iu")).map((piece, index) => (index % 2 ? h("mark", piece) : piece));
}

export function downloadButton(text, save, title) {
  const error = h("div.download-error");
  const onclick = async () => {
    button.disabled = true;
    await save().then(
      () => fill(error),
      (failure) => fill(error, failureView(failure)),
    );
    button.disabled = false;
  };
  const button = h("button.download", { onclick, title, "aria-label": title }, text);
  return [button, error];
}

export const toolEntry = ({ name, description, schema }, ...tags) =>
  h(
    "details.tool",
    h("summary", h("code", name), h("span.line.muted", description.split("\n")[0]), tags),
    h("div.stack", description && block(description), block(schema)),
  );

/** Show in `element` what `make(isLatest)` resolves to, or why it failed. Only the latest request is shown. */
export function load(element, make) {
  const mine = (element.loading = Symbol());
  const [isLatest, again] = [() => element.loading === mine, () => load(element, make)];
  if (!element.hasChildNodes()) fill(element, h("p.muted.small.late", t.loading));
  element.setAttribute("aria-busy", "true");
  make(isLatest)
    .catch((error) => failureView(error, again, error.passing && h("button", { onclick: again }, t.retry)))
    .then((content) => isLatest() && fill(element, content).removeAttribute("aria-busy"));
  return element;
}
