// What waits for a person, and what they decided.

import { h } from "./dom.js";
import { moment } from "./format.js";
import { badge, callCard } from "./parts.js";
import { t } from "./strings.js";

/** `answer` takes true, false, or the text that answers a question. Without it, others are to decide. */
export function pendingView(item, answer) {
  // The second half of a double click could land on the next approval, unread.
  const button = (kind, label, given) => h(kind, { onclick: (event) => event.detail < 2 && answer(given) }, label);
  if (item.kind === "approval") {
    const actions = answer
      ? h("div.actions", button("button.primary", t.approve, true), button("button", t.deny, false))
      : h("p.waiting-for", h("span.pulse"), t.waitingFor(item.approvers));
    const still = answer && h("p.muted.small.still", t.stillWaiting);
    return h(
      "section.pending.stack",
      h("h3", t.approval),
      item.text && h("p", item.text),
      callCard(item),
      actions,
      still,
    );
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

/** `by` and `at` say who decided, and when. What was approved stays in view. */
export function decisionView(item) {
  const { answer, kind, by, at } = item;
  const verdict = answer === false ? badge("denied") : badge("completed", kind === "approval" ? t.approved : t.replied);
  const who = h("span.muted.small", [by, at && moment(at)].filter(Boolean).join(" · "));
  const about = kind === "approval" ? callCard(item) : h("p.kept", [item.text, answer].filter(Boolean).join(" → "));
  return h("section.decision.field", h("div.actions", verdict, who), about);
}
