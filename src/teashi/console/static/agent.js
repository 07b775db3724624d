// The agent: its workers and their health, and its tools as the model sees them.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { duration } from "./format.js";
import { badge, block, fold, load, toolEntry } from "./parts.js";
import { t } from "./strings.js";

export function agentView(agent) {
  const [workers, tools] = [h("div.workers", { "aria-live": "polite" }), h("div.sections")];
  const again = h("button", { onclick: () => again.ariaDisabled === "true" || load(tools, check) }, t.checkAgain);
  const section = h("section.stack", { hidden: true }, h("div.title", h("h2.grow", t.workers), again), workers);
  const showWorkers = (all) => {
    section.hidden = !all.length;
    fill(workers, all.map(workerView));
  };

  async function check() {
    showWorkers(await get("members"));
    again.ariaDisabled = true;
    const found = await get("tools").finally(() => (again.ariaDisabled = false));
    showWorkers(found.workers);
    return [
      toolList(t.tools, found.tools.length ? t.toolsHelp : t.noTools, found.tools),
      toolList(t.builtin, t.builtinHelp, found.builtin),
    ];
  }

  const instructions = agent.instructions === null ? h("p.muted", t.madeInstructions) : block(agent.instructions);
  return h(
    "div.page",
    h(
      "div",
      h("div.title", h("h1.line", agent.name), h("code.chip", { title: t.model }, agent.model)),
      h("p.muted", agent.description),
    ),
    agent.instructions !== "" && h("section.stack", h("h2", t.instructions), instructions),
    section,
    load(tools, check),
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
    problem ? [h("p", t.workerDown), fold(t.details, block(problem))] : h("p.kept", description ?? tools?.join(", ")),
    facts.length > 0 && h("p.muted.small", facts.join(" · ")),
    card && fold(t.card, block(card)),
  );
}
