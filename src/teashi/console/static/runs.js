// The caller's runs, latest first.

import { address, get, runPath } from "./api.js";
import { debounced, fill, h } from "./dom.js";
import { moment } from "./format.js";
import { badge, load } from "./parts.js";
import { t } from "./strings.js";

const STATES = ["working", "input_required", "completed", "failed", "canceled"];
const REFRESH = 4000;

export function runsView(query, signal) {
  const [list, total] = [h("div.runs"), h("span.muted", { role: "status" })];
  const oninput = debounced(() => signal.aborted || refresh());
  const search = h("input.grow", { type: "search", placeholder: t.searchRuns, "aria-label": t.searchRuns, oninput });
  const options = [h("option", { value: "" }, t.anyState), STATES.map((value) => h("option", { value }, t[value]))];
  const state = h("select", { "aria-label": t.state, onchange: refresh }, options);
  search.value = query.get("search") ?? "";
  state.value = STATES.includes(query.get("state")) ? query.get("state") : "";
  const filter = () => ({ search: search.value, state: state.value });
  let extended = false;

  async function page(before) {
    const found = await get("runs", { ...filter(), before });
    const onclick = ({ target }) => {
      extended = true;
      target.replaceWith(load(h("div"), () => page(found.next)));
    };
    const counted = t.runCount(found.total);
    if (total.textContent !== counted) fill(total, counted);
    if (!found.total) return h("p.blank", search.value || state.value ? t.noMatch : t.noRuns);
    return [found.runs.map(row), found.next && h("button.more", { onclick }, t.more)];
  }

  function refresh() {
    extended = false;
    if (list.isConnected) history.replaceState(null, "", address("runs", filter()));
    load(list, page);
  }

  // The list keeps itself current, except under the hands of someone who is using it.
  const timer = setInterval(
    () => document.hidden || extended || list.matches(":hover, :focus-within") || load(list, page),
    REFRESH,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
  refresh();
  return h(
    "div.page",
    h("div.title", h("h1", t.runs), total),
    h("div.actions", { role: "search" }, search, state),
    list,
  );
}

function row(run) {
  return h(
    "a.run",
    { href: address(runPath(run.id)) },
    badge(run.state),
    h("span.run-text", h("strong.line", run.title || t.untitled), h("span.line.muted", run.summary)),
    h("time.muted", { datetime: new Date(run.updated).toISOString() }, moment(run.updated)),
  );
}
