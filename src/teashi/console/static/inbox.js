// Other people's calls that wait for this person's decision.

import * as a2a from "./a2a.js";
import { get } from "./api.js";
import { decisionView, pendingView } from "./approval.js";
import { fill, h } from "./dom.js";
import { count, moment } from "./format.js";
import { badge, failureView, load } from "./parts.js";
import { t } from "./strings.js";

const REFRESH = 5000;
let everWaited = false;

function every(milliseconds, signal, action) {
  const timer = setInterval(() => document.hidden || action(), milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** The link shows how many wait. Most people approve nothing, so it appears only once something has. */
export function inboxLink(link, user, signal) {
  if (!user) return null;
  const number = h("span");
  const update = ({ total }) => {
    everWaited = total > 0 ? user : everWaited;
    link.hidden = everWaited !== user && !link.ariaCurrent;
    fill(number, total > 0 && badge("input_required", count(total)));
  };
  const look = () => get("inbox").then(update, () => {});
  update({ total: 0 });
  look();
  every(3 * REFRESH, signal, look);
  addEventListener("decided", look, { signal });
  link.append(number);
  return link;
}

export function inboxView(signal) {
  const [list, rest] = [h("div.sections"), h("div")];
  const shown = new Map();

  // New requests are added below, and none is moved, so that a click never lands on one that was not read.
  async function look() {
    const { referrals, total } = await get("inbox");
    const waiting = new Map(
      referrals.reverse().flatMap((each) => each.pending.map((item) => [`${each.id}/${item.id}/${item.text}`, [each, item]])),
    );
    for (const [key, card] of shown) if (!waiting.has(key) && total === referrals.length) card.withdraw();
    for (const [key, [referral, item]] of waiting) {
      if (!shown.has(key)) list.append(shown.set(key, referralView(referral, item)).get(key).element);
    }
    if (total > referrals.length) return h("p.muted.small", t.inboxRest(total - referrals.length));
    return !total && h("p.blank", t.inboxEmpty);
  }

  every(REFRESH, signal, () => load(rest, look));
  return h("div.page", h("div", h("h1", t.inbox), h("p.muted", t.inboxHelp)), list, load(rest, look));
}

function referralView(referral, item) {
  const [body, trouble] = [h("div", pendingView(item, decide)), h("div")];
  let settled = false;

  async function decide(answer) {
    const disable = (disabled) => body.querySelectorAll("button").forEach((button) => (button.disabled = disabled));
    disable((settled = true));
    try {
      await a2a.sendOnly([a2a.answerPart(item.id, answer)], { taskId: referral.id });
      fill(body, decisionView({ ...item, answer, at: Date.now() }));
      fill(trouble);
      dispatchEvent(new Event("decided"));
    } catch (error) {
      fill(trouble, failureView(error));
      disable((settled = false));
    }
  }

  const element = h(
    "article.referral.stack",
    h("div.title", h("h2.line.grow", t.asks(referral.requester)), h("time.muted.small", moment(referral.updated))),
    referral.request && h("div.words", referral.request),
    body,
    trouble,
  );
  const withdraw = () => settled || body.querySelector(".actions").replaceChildren(h("p.muted", t.movedOn));
  return { element, withdraw };
}
