// A run's steps, each with a bar for when it ran. One opens to show all that went in and came out.

import { decisionView } from "./approval.js";
import { h } from "./dom.js";
import { count, duration } from "./format.js";
import { argumentList, badge, block, field } from "./parts.js";
import { openPrompt } from "./prompt.js";
import { t } from "./strings.js";
import { valueChip } from "./value.js";

/** Brings `element` up to date. Rows that have not changed are left alone, so that they can be read meanwhile. */
export function timelineView(element, run) {
  const rows = run.turns.flatMap(({ answers, steps, milliseconds }, turn) => [
    ...answers.map((answer) => ({ about: answer, make: () => decisionView(answer) })),
    ...steps.map((step) => ({
      about: [step, run.values.length, step.end ?? milliseconds, step.end ?? run.state],
      make: () => stepView(run, turn, step),
      milliseconds,
    })),
  ]);
  rows.forEach(({ about, make, milliseconds }, place) => {
    const [old, signature] = [element.children[place], JSON.stringify(about)];
    const row = old?.signature === signature ? old : Object.assign(make(), { signature, open: old?.open });
    row.style.setProperty("--whole", milliseconds || 1);
    if (row === old) return;
    const focused = old?.matches(":focus-within");
    if (old) old.replaceWith(row);
    else element.append(row);
    if (focused) row.firstChild.focus({ preventScroll: true });
  });
  while (element.children.length > rows.length) element.lastChild.remove();
  if (!rows.length) element.append(h("p.blank", t.noSteps));
}

function stepView(run, turn, step) {
  const { kind, usage } = step;
  const timed = kind !== "repair" && kind !== "notice";
  const end = step.end ?? (timed ? Math.max(run.turns[turn].milliseconds, step.start) : step.start);
  const state =
    step.status ?? (timed && step.end === undefined && (run.state === "working" ? "working" : "unfinished"));
  const tokens =
    usage?.input_tokens + usage?.output_tokens > 0 && `${count(usage.input_tokens)} → ${count(usage.output_tokens)}`;
  const summary = h(
    "summary",
    h(
      "span.step-name",
      h("span.kind", step.coded ? t.code : t[kind]),
      step.name && !step.coded && h("code.line", step.name),
      state && state !== "completed" && badge(state),
    ),
    h("span.step-tokens.muted", { title: t.tokensInOut }, tokens),
    h("span.track", { "aria-hidden": "true" }, h("span", { "--from": step.start, "--length": end - step.start })),
    h("span.step-time.muted", timed && duration(end - step.start)),
    h(
      "span.step-gist",
      gist(step).map((line) => line && h("span.line", line.slice(0, 300))),
    ),
  );
  const body = kind === "model" ? modelBody(run, turn, step) : timed ? callBody(run, step) : block(step.text);
  return h("details.step", { "data-kind": kind, "--depth": step.depth }, summary, h("div.step-body.stack", body));
}

function gist({ kind, text, reasoning, calls, arguments: pairs, statement }) {
  if (kind === "model")
    return [reasoning && `${t.reasoning}: ${reasoning}`, calls?.length ? `→ ${calls.join(", ")}` : text];
  if (!pairs) return [text];
  // A value is introduced to the model with advice that a person does not need.
  const result = text?.replace(/^\[(v\d+): .*\]$/gm, "$1 ·");
  const given = statement.map(([, clause]) => clause).join("") || pairs.map((pair) => pair.join(": ")).join(", ");
  return [given, result && `→ ${result}`];
}

function modelBody(run, turn, step) {
  const cached = step.usage?.cached_tokens;
  const facts = [step.agent, step.key, cached && t.cached(cached)].filter(Boolean).join(" · ");
  const prompt = h(
    "button",
    { onclick: () => openPrompt(run.id, turn, step), "aria-haspopup": "dialog" },
    t.showPrompt,
  );
  return [
    step.reasoning && field(t.reasoning, block(step.reasoning)),
    step.text && field(t.output, block(step.text)),
    h("div.actions", !step.coded && prompt, h("span.muted.small", facts)),
  ];
}

function callBody(run, step) {
  const news = ({ at, state, text }) => h("li", h("span.muted", `+${duration(at - step.start)}`), badge(state), text);
  const task = step.states.findLast((each) => each.task)?.task;
  return [
    field(t.arguments, h("div.call", argumentList(step.arguments, step.statement))),
    step.states.length > 0 && field(t.remoteTask, h("ul.states", step.states.map(news)), task && h("code.muted", task)),
    step.text && field(t.result, block(step.text)),
    step.value && h("div.chips", valueChip(run, step.value)),
  ];
}
