// What waits for a person, and what they decided.

import { h } from "./dom.js";
import { badge, callCard } from "./parts.js";
import { t } from "./strings.js";

/** `answer` takes true, false, or the text that answers a question. */
export function pendingView(item, answer) {
  // The second half of a double click could land on the next approval, unread.
  const button = (kind, label, given) => h(kind, { onclick: (event) => event.detail < 2 && answer(given) }, label);
  if (item.kind === "approval") {
    const actions = h("div.actions", button("button.primary", t.approve, true), button("button", t.deny, false));
    return h("section.pending.stack", h("h3", t.approval), item.text && h("p", item.text), callCard(item), actions);
  }
  const input = h("input", { type: "text", required: true, "aria-label": t.yourAnswer });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.value);
  };
  const reply = h("button.primary", { type: "submit" }, t.reply);
  const form = h("form.actions", { onsubmit }, input, reply, button("button", t.decline, false));
  return h("section.pending.stack", h("h3", t.question), h("p.kept", item.text), form);
}

export function decisionView(item) {
  const { answer, kind } = item;
  const verdict = answer === false ? badge("denied") : badge("completed", kind === "approval" ? t.approved : t.replied);
  const about = kind === "approval" ? h("code", item.tool) : [item.text, answer].filter(Boolean).join(" → ");
  return h("details.fold.decision", h("summary", verdict, h("span.line", about)), callCard(item));
}
