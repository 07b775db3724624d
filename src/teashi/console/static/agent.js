// The agent: its workers and their health, and its tools as the model sees them.

import { get } from "./api.js";
import { h } from "./dom.js";
import { duration } from "./format.js";
import { badge, block, fold, load, toolEntry } from "./parts.js";
import { t } from "./strings.js";

export function agentView(agent) {
  const body = h("div.sections");
  const again = h("button", { onclick: () => load(body, content).focus() }, t.checkAgain);
  body.tabIndex = -1;

  async function content() {
    const { workers, tools, builtin } = await get("tools");
    const title = h("div.title", h("h2.grow", t.workers), again);
    return [
      workers.length > 0 && h("section.stack", title, h("div.workers", workers.map(workerView))),
      toolList(t.tools, tools.length ? t.toolsHelp : t.noTools, tools),
      toolList(t.builtin, t.builtinHelp, builtin),
    ];
  }

  return h(
    "div.page",
    h(
      "div",
      h("div.title", h("h1.line", agent.name), h("code.chip", { title: t.model }, agent.model)),
      h("p.muted", agent.description),
    ),
    agent.instructions && h("section.stack", h("h2", t.instructions), block(agent.instructions)),
    load(body, content),
  );
}

function toolList(title, help, tools) {
  const entry = (tool) =>
    toolEntry(
      tool,
      tool.approval && badge("input_required", t.needsApproval),
      h("span.muted.small.cost", t.tokens(tool.tokens)),
    );
  return h("section.stack", h("div", h("h2", title), h("p.muted.small", help)), h("div.list", tools.map(entry)));
}

function workerView({ name, health, milliseconds, description, problem, url, protocol, card, tools }) {
  const facts = [url, protocol, milliseconds !== undefined && duration(milliseconds)].filter(Boolean);
  return h(
    "article.worker.stack",
    h("div.title", h("h3.line.grow", name), badge(health)),
    h("p.kept", description ?? problem ?? tools.join(", ")),
    facts.length > 0 && h("p.muted.small", facts.join(" · ")),
    card && fold(t.card, block(card)),
  );
}
