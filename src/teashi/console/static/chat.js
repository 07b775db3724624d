// A conversation: the runs of one context, and the box to write the next in.

import * as a2a from "./a2a.js";
import { address, get } from "./api.js";
import { Composer } from "./composer.js";
import { fill, h } from "./dom.js";
import { Exchange } from "./exchange.js";
import { problem } from "./parts.js";
import { language, t } from "./strings.js";

const EXAMPLES = 5;

export function chatView(agent, context, signal) {
  const thread = h("div.thread");
  const scroller = h("div.scroller", thread);
  const restart = h("a.button.quiet", { href: address(""), hidden: true }, t.newChat);
  const composer = new Composer(send, restart);
  const view = h("div.chat", scroller, composer.element);
  let latest = null;

  async function send(text, files) {
    if (!files.length && (await latest?.answerInWords(text))) return;
    const parts = [...(text.trim() ? [{ text }] : []), ...(await Promise.all(files.map(a2a.filePart)))];
    const { task, updates } = await a2a.send(parts, context ? { contextId: context } : {}, signal);
    if (signal.aborted) return;
    if (!context) begin();
    context = task.contextId;
    history.replaceState(null, "", address("", { context }));
    add(task.id).begin({ prompt: text, files: files.map((file) => ({ label: file.name })) }, updates);
    reveal();
  }

  function begin(...content) {
    fill(thread, h("h1.unseen", t.chat), content);
    restart.hidden = false;
  }

  function add(id) {
    const exchange = new Exchange(id, signal, { footer: true, onchange: () => changed(exchange) });
    thread.append(exchange.element);
    return (latest = exchange);
  }

  function changed(exchange) {
    if (exchange !== latest) return;
    composer.busy = exchange.active;
    // Follow a growing draft, unless the reader has scrolled away. An answer is shown from its start.
    const fromEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    if (!exchange.active) reveal();
    else if (fromEnd < 160) scroller.scrollTop = scroller.scrollHeight;
    if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) composer.focus();
  }

  function reveal() {
    scroller.scrollTop += latest.element.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 24;
    latest.element.querySelector(".pending .actions")?.scrollIntoView({ block: "nearest" });
  }

  async function resume() {
    composer.busy = true;
    const { runs, next } = await get("runs", { context }).finally(() => (composer.busy = false));
    begin(next && h("p.muted.small", t.earlier));
    const exchanges = runs.sort((a, b) => a.created - b.created).map((run) => add(run.id));
    await Promise.all(exchanges.map((exchange) => exchange.open()));
    if (latest) reveal();
  }

  if (context) resume().catch((error) => begin(problem(error.message)));
  else
    fill(
      thread,
      welcome(agent, (example) => composer.suggest(example)),
    );
  composer.takeDropsOn(view);
  return view;
}

function welcome(agent, choose) {
  const list = h("ul.examples");
  const offer = (examples) =>
    fill(
      list,
      examples.slice(0, EXAMPLES).map((text) => h("li", h("button", { onclick: () => choose(text) }, text))),
    );
  if (agent.examples.length) offer(inLanguage(agent.examples));
  else
    get("tools").then(
      ({ workers }) => offer(workers.flatMap((worker) => inLanguage(worker.examples).slice(0, 1))),
      () => {},
    );
  return h("div.welcome", h("h1", agent.name), agent.description && h("p.muted", agent.description), list);
}

function inLanguage(examples = []) {
  const fitting = examples.filter((text) => /[\u3040-\u9fff]/.test(text) === (language === "ja"));
  return fitting.length ? fitting : examples;
}
