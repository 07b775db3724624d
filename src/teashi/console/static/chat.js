// A conversation: the runs of one context, and the box to write the next in.

import * as a2a from "./a2a.js";
import { address, get, request } from "./api.js";
import { Composer } from "./composer.js";
import { fill, h } from "./dom.js";
import { draftOf, moveDraft } from "./drafts.js";
import { Exchange } from "./exchange.js";
import { failureView, problem } from "./parts.js";
import { language, t } from "./strings.js";

const EXAMPLES = 5;

export function chatView(agent, context, signal) {
  const thread = h("div.thread");
  const scroller = h("div.scroller", thread);
  const restart = h("a.button.quiet", { href: address(""), hidden: true }, t.newChat);
  const erase = h("button.quiet", { onclick: askToErase, hidden: true }, t.erase);
  const composer = new Composer(draftOf(context), send, [restart, erase]);
  const view = h("div.chat", scroller, composer.element);
  let latest = null;

  async function send(text, files, messageId) {
    const attached = await Promise.all(files.map(a2a.filePart));
    if (await latest?.answerInWords(text, attached, messageId)) return;
    const parts = [...(text.trim() ? [{ text }] : []), ...attached];
    await start(parts, { messageId }, { prompt: text, files: files.map((file) => ({ label: file.name })) });
  }

  async function start(parts, fields, request) {
    const { task, updates } = await a2a.send(parts, { ...fields, contextId: context ?? undefined }, signal);
    if (signal.aborted) return;
    if (!context) begin();
    moveDraft(context, (context = task.contextId));
    history.replaceState(null, "", address("", { context }));
    // A message that was sent again may lead to a task that is shown already.
    if (latest?.id !== task.id) add(task.id).begin(request, updates);
    reveal();
  }

  const retry = (text, messageId) =>
    start(
      [{ text: text.trim() || t.retry }],
      { messageId, metadata: { teashi: { retry: true } } },
      { retry: true, prompt: "", files: [] },
    );

  function begin(...content) {
    fill(thread, h("h1.unseen", t.chat), content);
    restart.hidden = erase.hidden = false;
  }

  function add(id) {
    const exchange = new Exchange(id, signal, { footer: true, retry, onchange: () => changed(exchange) });
    thread.append(exchange.element);
    return (latest = exchange);
  }

  function askToErase() {
    const trouble = h("div");
    const onclick = () =>
      request(address(`../conversations/${encodeURIComponent(context)}`), { method: "DELETE" }).then(
        () => restart.click(),
        (error) => fill(trouble, failureView(error)),
      );
    const keep = h("button", { onclick: () => dialog.close(), autofocus: true }, t.cancel);
    const actions = h("div.actions", keep, h("button.danger", { onclick }, t.eraseForGood));
    const attributes = { "aria-label": t.eraseTitle, onclose: () => dialog.remove() };
    const dialog = h(
      "dialog.confirm",
      attributes,
      h("div.stack", h("h2", t.eraseTitle), h("p", t.eraseHelp), trouble, actions),
    );
    view.append(dialog);
    dialog.showModal();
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
    const { runs, next } = await get("runs", { context });
    composer.busy = false;
    if (!runs.length) {
      // What is typed here starts a conversation of one's own.
      moveDraft(context, (context = null));
      return fill(thread, problem(t.missingChat));
    }
    begin(next && h("p.muted.small", t.earlier));
    const exchanges = runs.sort((a, b) => a.created - b.created).map((run) => add(run.id));
    await Promise.all(exchanges.map((exchange) => exchange.open()));
    reveal();
  }

  const open = () =>
    resume().catch((error) => fill(thread, failureView(error, open, h("button", { onclick: open }, t.retry))));
  if (context) open();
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
