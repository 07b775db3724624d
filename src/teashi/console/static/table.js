// A table of any length, a page at a time. The server searches, filters and sorts all of it.

import { debounced, fill, h } from "./dom.js";
import { cellView, load } from "./parts.js";
import { t } from "./strings.js";

/** `first` is the page to begin with. `cell` has the row and column to point out, if there is one. */
export function tableView(value, first, cell = {}) {
  const { columns, headings, quantities, size, total, notes } = first;
  const align = (column) => ({ "data-align": quantities[column] && "right" });
  const choice = {};
  let pages = 1;

  const choose = debounced(() => turn(1));
  const input = (name, label, placeholder) => {
    const oninput = ({ target }) => {
      choice[name] = target.value.trim();
      choose();
    };
    return h("input.grow", { type: "search", "aria-label": label, placeholder, oninput });
  };
  const example = (column) => (quantities[column] ? "> 100" : "");
  const filters = h(
    "tr.filters",
    { hidden: true },
    columns.map((name, column) => h("th", input(`filter${column}`, t.filterBy(name), example(column)))),
  );
  const filtering = h("button", { "aria-expanded": "false", onclick: toggleFilters }, t.filter);
  const help = h("p.muted.small", { hidden: true }, t.filterHelp);
  const heads = headings.map((name, column) =>
    h("th", { scope: "col", ...align(column) }, h("button.sort", { onclick: () => sort(column) }, name)),
  );
  const [body, trouble] = [h("tbody"), h("div")];
  const grid = h("div.grid", { tabindex: 0 }, h("table", h("thead", h("tr", heads), filters), body));
  const range = h("span.muted.small.grow", { role: "status" });
  const step = (by) => () => turn(Math.trunc(Number(number.value)) + by);
  const number = h("input", { type: "number", min: 1, "aria-label": t.page, onchange: step(0) });
  const [previous, next] = [h("button", { onclick: step(-1) }, t.previous), h("button", { onclick: step(1) }, t.next)];

  function toggleFilters() {
    help.hidden = filters.hidden = !filters.hidden;
    filtering.setAttribute("aria-expanded", !filters.hidden);
    const inputs = [...filters.querySelectorAll("input")];
    if (!filters.hidden) return inputs[0].focus();
    // A filter that is out of sight must not go on hiding rows.
    for (const each of inputs.filter((each) => each.value)) {
      each.value = "";
      each.dispatchEvent(new Event("input"));
    }
  }

  /** Ascending, then descending, then the table's own order. */
  function sort(column) {
    const order = { ascending: "descending", descending: null }[heads[column].ariaSort];
    heads.forEach(
      (head, index) => (head.ariaSort = index !== column ? null : order === undefined ? "ascending" : order),
    );
    choice.sort = heads[column].ariaSort && String(column);
    choice.descending = order === "descending";
    turn(1);
  }

  function show(page, { rows, indexes, matched }) {
    const offset = (page - 1) * size;
    pages = Math.max(1, Math.ceil(matched / size));
    number.value = page;
    number.max = pages;
    for (const control of [previous, number, next]) control.hidden = pages === 1;
    previous.setAttribute("aria-disabled", page === 1);
    next.setAttribute("aria-disabled", page === pages);
    const counted = pages > 1 ? t.rowRange(offset + 1, offset + rows.length, matched) : t.rowCount(matched);
    fill(range, matched < total ? t.amongRows(counted, total) : counted);
    const row = (cells, at) => {
      const pointed = indexes[at] === cell.row;
      const content = (text, column) => (pointed && columns[column] === cell.column ? h("mark", text) : text);
      const built = cells.map((text, column) => cellView(align(column), content(text, column)));
      return h(pointed ? "tr.pointed" : "tr", built);
    };
    fill(body, rows.map(row));
    grid.scrollTop = 0;
  }

  function turn(wanted) {
    const page = (number.value = Math.min(Math.max(wanted, 1), pages));
    grid.setAttribute("aria-busy", "true");
    load(trouble, async (isLatest) => {
      const asked = value.get("rows", { ...choice, offset: (page - 1) * size });
      const found = await asked.finally(() => isLatest() && grid.removeAttribute("aria-busy"));
      if (isLatest()) show(page, found);
    });
  }

  show(Math.floor((first.indexes[0] ?? 0) / size) + 1, first);
  requestAnimationFrame(() => {
    const mark = body.querySelector("mark")?.parentElement;
    if (mark) grid.scrollTo(mark.offsetLeft + mark.offsetWidth - grid.clientWidth, mark.offsetTop - 100);
  });
  return h(
    "div.stack.table-view",
    notes.map((note) => h("p.notice", note)),
    total > 5 && h("div.actions", { role: "search" }, input("search", t.searchRows, t.searchRows), filtering),
    help,
    grid,
    h("div.actions.pager", range, previous, number, next),
    trouble,
  );
}
