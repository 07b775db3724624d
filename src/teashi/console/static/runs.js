// The caller's runs, latest first.

import { address, get, runPath } from "./api.js";
import { debounced, fill, h } from "./dom.js";
import { moment } from "./format.js";
import { badge, load } from "./parts.js";
import { t } from "./strings.js";

const STATES = ["working", "input_required", "completed", "failed", "canceled"];
const REFRESH = 4000;

/** The history entry remembers how many pages were open and where they were scrolled to, for the way back. */
export function runsView(query, signal) {
  const [list, total] = [h("div.runs"), h("span.muted", { role: "status" })];
  const oninput = debounced(() => signal.aborted || refresh());
  const search = h("input.grow", { type: "search", placeholder: t.searchRuns, "aria-label": t.searchRuns, oninput });
  const options = [h("option", { value: "" }, t.anyState), STATES.map((value) => h("option", { value }, t[value]))];
  const state = h("select", { "aria-label": t.state, onchange: refresh }, options);
  search.value = query.get("search") ?? "";
  state.value = STATES.includes(query.get("state")) ? query.get("state") : "";
  const filter = () => ({ search: search.value, state: state.value });
  let place = history.state ?? { pages: 1, top: 0 };

  async function pages() {
    let [found, runs] = [{}, []];
    for (let page = 0; page < place.pages && found.next !== null; page++) {
      found = await get("runs", { ...filter(), before: found.next });
      runs = [...runs, ...found.runs];
    }
    const onclick = () => {
      remember({ pages: place.pages + 1 });
      load(list, pages);
    };
    const counted = t.runCount(found.total);
    if (total.textContent !== counted) fill(total, counted);
    if (!found.total) return h("p.blank", search.value || state.value ? t.noMatch : t.noRuns);
    return [runs.map(row), found.next && h("button.more", { onclick }, t.more)];
  }

  function remember(changes) {
    history.replaceState((place = { ...place, ...changes }), "", address("runs", filter()));
  }

  function refresh() {
    remember({ pages: 1, top: 0, opened: null });
    load(list, pages);
  }

  // The list refreshes itself, except while it is hovered over, focused or paged.
  const timer = setInterval(
    () => document.hidden || place.pages > 1 || list.matches(":hover, :focus-within") || load(list, pages),
    REFRESH,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
  list.addEventListener("click", ({ target }) =>
    remember({ top: list.closest("main").scrollTop, opened: target.closest("a")?.href }),
  );
  load(list, async () => {
    const content = await pages();
    requestAnimationFrame(() => {
      if (signal.aborted) return;
      list.closest("main").scrollTop = place.top;
      [...list.querySelectorAll("a")].find((link) => link.href === place.opened)?.focus({ preventScroll: true });
    });
    return content;
  });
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
