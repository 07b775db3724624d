// One run: the exchange, its timeline and its values.

import { address, get, runPath } from "./api.js";
import { fill, h, pause } from "./dom.js";
import { Exchange, milliseconds } from "./exchange.js";
import { count, duration, moment } from "./format.js";
import { badge, load } from "./parts.js";
import { t } from "./strings.js";
import { timelineView } from "./timeline.js";
import { valueChip } from "./value.js";

export function runView(id, signal) {
  const [head, timeline, values] = [h("div.stack"), h("div.timeline"), h("section.stack")];
  const exchange = new Exchange(id, signal, { onchange });
  let shown = null;
  let watching = false;

  function onchange() {
    if (exchange.run !== shown) show((shown = exchange.run));
    if (exchange.active && !watching) watch();
  }

  /** Steps are not streamed, so they are read again for as long as the run goes on. */
  async function watch() {
    watching = true;
    while (exchange.active && !signal.aborted) {
      const asked = performance.now();
      const run = await get(runPath(id)).catch(() => null);
      if (run && exchange.active) show(run);
      // A run with large files is slow to read, and must not keep the server busy.
      await pause(Math.max(1000, 5 * (performance.now() - asked)));
    }
    watching = false;
  }

  function show(run) {
    fill(head, heading(run));
    timelineView(timeline, run);
    const chips = run.values.map(({ name }) => valueChip(run, name));
    fill(values, chips.length > 0 && [h("h2", t.values), h("div.chips", chips)]);
  }

  return load(h("div.page.wide"), async () => {
    await exchange.open();
    const work = h("div.sections", h("section.stack", h("h2", t.timeline), timeline), values);
    return [head, h("div.run-body", exchange.element, work)];
  });
}

function heading(run) {
  const { requests, input_tokens: input, output_tokens: output, cached_tokens: cached } = run.usage;
  const fact = (name, ...text) => h("div", h("dt", name), h("dd", text));
  const chat = h("a.button", { href: address("", { context: run.context }) }, t.openChat);
  return [
    h("div.title", h("h1.line", run.title || t.untitled), badge(run.state), h("span.grow"), chat),
    h(
      "dl.facts",
      fact(t.started, moment(run.created)),
      fact(t.took, duration(milliseconds(run))),
      fact(t.modelCalls, count(requests)),
      fact(
        t.tokensInOut,
        `${count(input)} → ${count(output)}`,
        cached > 0 && h("span.muted", ` (${t.cached(cached)})`),
      ),
      fact("ID", h("code", run.id)),
    ),
  ];
}
