// One request and what became of it. While the run is active, A2A supplies the draft; the outcome is read from the store.

import * as a2a from "./a2a.js";
import { answerView } from "./answer.js";
import { address, download, get, runPath } from "./api.js";
import { decisionView, pendingView } from "./approval.js";
import { fill, h, pause } from "./dom.js";
import { clock, duration } from "./format.js";
import { downloadButton, failureView, problem } from "./parts.js";
import { noticeView, stoppedView } from "./stopped.js";
import { t } from "./strings.js";
import { valueChip } from "./value.js";

const ACTIVE = /submitted|working/i;
const VERDICTS = new Map([
  ["approve", true],
  ["承認", true],
  ["deny", false],
  ["拒否", false],
]);

export const milliseconds = (run) => run.turns.reduce((sum, turn) => sum + turn.milliseconds, 0);

export class Exchange {
  run = null;
  active = false;
  id;
  #signal;
  #options;
  #request = h("div.request");
  #history = h("div.stack");
  #outcome = h("div.stack", { "aria-live": "polite" });
  #error = h("div");
  #status = h("span.line");
  #draft = h("div.draft", { "data-label": t.draft, "aria-live": "off" });

  /**
   * `options.onchange` is called whenever what is shown changes. `options.footer` adds the way to the timeline,
   * and `options.retry(prompt, messageId)` goes on from a run that stopped.
   */
  constructor(id, signal, options) {
    [this.id, this.#signal, this.#options] = [id, signal, options];
    this.element = h("article.exchange", this.#request, this.#history, this.#outcome, this.#error);
  }

  /** Show a request that has just been sent. */
  begin(request, updates) {
    this.#showRequest(request);
    this.#follow(updates);
  }

  /** Show a stored run, and follow it if it is still going. */
  async open() {
    this.#show(await get(runPath(this.id)));
    if (this.active) this.#follow(null);
  }

  /** Take typed text as the answer, if it can be meant as nothing else. Otherwise an approval goes on waiting. */
  async answerInWords(text, files, messageId) {
    if (this.active || this.run?.pending.length !== 1) return false;
    const [item] = this.run.pending;
    const verdict = files.length ? undefined : VERDICTS.get(text.normalize("NFKC").trim().toLowerCase());
    const answer = item.kind === "question" ? text.trim() || files.map((file) => file.filename).join(", ") : verdict;
    if (answer === undefined) return false;
    if (item.approvers.length) throw new Error(t.waitingFor(item.approvers));
    await this.#answer(item, answer, files, messageId);
    return true;
  }

  async #answer(item, answer, files = [], messageId = a2a.newId()) {
    const parts = [a2a.answerPart(item.id, answer), ...files];
    const { updates } = await a2a.send(parts, { taskId: this.id, messageId }, this.#signal);
    fill(this.#error);
    this.#history.append(decisionView({ ...item, answer }));
    this.#follow(updates);
  }

  /** Do what a button asks. If it fails, the run may have moved on in another window, so look again. */
  async #act(action) {
    const buttons = this.#outcome.querySelectorAll(".pending button, .progress button, .retry");
    const disable = (disabled) => buttons.forEach((button) => (button.disabled = disabled));
    fill(this.#error);
    disable(true);
    try {
      await action();
    } catch (error) {
      fill(this.#error, failureView(error));
      if (!this.active) await this.open().catch(() => {});
      disable(false);
    }
  }

  #retryButton() {
    const [{ retry }, messageId] = [this.#options, a2a.newId()];
    return (
      retry && h("button.retry", { onclick: () => this.#act(() => retry(this.run.prompt, messageId)) }, t.retryFromHere)
    );
  }

  /** Poll while the run may change without this reader: an approver may decide, or a cancellation may finish. */
  async #watch(run) {
    if (this.active || !(run.settling || run.pending.some((item) => item.approvers.length))) return;
    while (this.run === run && !this.#signal.aborted) {
      await pause(run.settling ? 500 : 3000);
      const now = await get(runPath(this.id)).catch(() => run);
      const changed = now.state !== run.state || now.turn !== run.turn || now.settling !== run.settling;
      if (!changed || this.run !== run || this.active || this.#signal.aborted) continue;
      this.#show(now);
      if (this.active) this.#follow(null);
    }
  }

  #cancelButton() {
    const cancel = async () => {
      await a2a.cancel(this.id);
      if (!this.active) await this.open();
    };
    return h("button.quiet", { onclick: () => this.#act(cancel) }, t.cancel);
  }

  async #follow(updates) {
    this.active = true;
    fill(this.#status, t.working);
    const link = this.#options.footer && timelineLink(this.id);
    const progress = h("div.progress", h("span.pulse"), this.#status, stopwatch(), link, this.#cancelButton());
    fill(this.#outcome, fill(this.#draft), progress);
    this.#options.onchange();
    while (!this.#signal.aborted) {
      // However the stream ends, the store says how things stand.
      await this.#listen(updates ?? a2a.subscribe(this.id, this.#signal)).catch(() => {});
      if (this.#signal.aborted) return;
      try {
        const run = await get(runPath(this.id));
        if (!ACTIVE.test(run.state)) return this.#show(run);
      } catch (error) {
        if (error.status && !error.passing) return this.#lose(error);
      }
      updates = null;
      fill(this.#status, t.reconnecting);
      fill(this.#draft);
      await pause(1000);
    }
  }

  async #listen(updates) {
    for await (const { task, statusUpdate } of updates) {
      const status = (task ?? statusUpdate)?.status;
      if (!status) continue;
      if (!ACTIVE.test(status.state)) return;
      const text = status.message?.parts?.[0]?.text ?? "";
      const { draft, discard } = status.message?.metadata?.teashi ?? {};
      if (draft) this.#draft.append(text);
      if (discard) fill(this.#draft);
      const tool = !draft && /^Calling (.+)/.exec(text)?.[1];
      const doing = tool ? t.calling(tool) : t.working;
      if (this.#status.textContent !== doing) fill(this.#status, doing);
      this.#options.onchange();
    }
  }

  #lose(error) {
    this.active = false;
    fill(this.#outcome, problem(error.message));
    this.#options.onchange();
  }

  #showRequest({ prompt, files, retry }) {
    const chip = ({ label, value }) =>
      value ? valueChip(this.run, value) : h("span.chip", h("span.line", label || t.table));
    const words = retry ? h("p.muted.small", t.retried) : prompt.trim() && h("div.words", prompt.trim());
    fill(this.#request, words, files.length > 0 && h("div.chips", files.map(chip)));
  }

  #show(run) {
    this.run = run;
    this.active = ACTIVE.test(run.state);
    this.#showRequest(run);
    fill(this.#history, run.turns.flatMap((turn) => turn.answers).map(decisionView));
    const answer = (item) => (given) => this.#act(() => this.#answer(item, given));
    const made = run.values.filter((value) => value.fresh).map((value) => valueChip(run, value.name));
    fill(
      this.#outcome,
      run.notices.map(noticeView),
      run.answer && answerView(run),
      run.answer && run.unverified.length > 0 && doubts(run.unverified),
      ["failed", "canceled"].includes(run.state) && stoppedView(run, this.#retryButton()),
      run.pending.map((item) => pendingView(item, !item.approvers.length && answer(item))),
      h("footer", this.#options.footer && [summary(run), made], run.pending.length > 0 && this.#cancelButton()),
      run.answer && run.values.length > 0 && reports(run),
    );
    this.#watch(run);
    this.#options.onchange();
  }
}

function doubts(spans) {
  const lines = new Set(spans.filter((span) => span.reason).map(({ text, reason }) => `${text}: ${reason}`));
  const items = [...lines].slice(0, 10).map((line) => h("li", line));
  return h("div.notice", t.doubts(spans.length), items.length > 0 && h("ul", items));
}

function reports(run) {
  const button = (text, format, title) =>
    downloadButton(text, () => download(`${runPath(run.id)}/report`, { format }), title);
  const hasSheets = run.values.some((value) => value.fresh && (value.chart || value.kind === "table"));
  return h(
    "div.actions.reports",
    button(t.report, "html", t.reportHelp),
    hasSheets && button(t.workbook, "xlsx", t.workbookHelp),
    button("JSON", "json", t.resultHelp),
  );
}

const timelineLink = (id) => h("a", { href: address(runPath(id)) }, t.timeline);

/** A local model can think for minutes, during which this is the only sign of life. */
function stopwatch() {
  const [element, began] = [h("span.stopwatch", { "aria-hidden": "true" }), performance.now()];
  const timer = setInterval(() => {
    if (element.isConnected) fill(element, clock(performance.now() - began));
    else clearInterval(timer);
  }, 1000);
  return element;
}

function summary(run) {
  const steps = run.turns.flatMap((turn) => turn.steps).length;
  const tokens = run.usage.input_tokens + run.usage.output_tokens;
  const facts = [t.stepCount(steps), duration(milliseconds(run)), tokens && t.tokens(tokens)].filter(Boolean);
  return [timelineLink(run.id), h("span.muted", facts.join(" · "))];
}
