// A table of any length, a page at a time.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { cellView, load } from "./parts.js";
import { t } from "./strings.js";

export function tableView(path, first) {
  const { columns, quantities, size, total, notes } = first;
  const pages = Math.ceil(total / size);
  const align = (column) => ({ "data-align": quantities[column] && "right" });
  const grid = h("div.grid", { tabindex: 0 });
  const range = h("span.muted.small.grow", { role: "status" });
  const number = h("input", { type: "number", min: 1, max: pages, "aria-label": t.page, onchange: () => turn(0) });
  const [previous, next] = [
    h("button", { onclick: () => turn(-1) }, t.previous),
    h("button", { onclick: () => turn(1) }, t.next),
  ];

  function show(page, rows) {
    const offset = (page - 1) * size;
    number.value = page;
    previous.setAttribute("aria-disabled", page === 1);
    next.setAttribute("aria-disabled", page === pages);
    fill(range, pages > 1 ? t.rowRange(offset + 1, offset + rows.length, total) : t.rowCount(total));
    const head = h(
      "tr",
      columns.map((name, column) => h("th", { scope: "col", ...align(column) }, name)),
    );
    const body = rows.map((row) =>
      h(
        "tr",
        row.map((cell, column) => cellView(align(column), cell)),
      ),
    );
    grid.scrollTop = 0;
    return h("table", h("thead", head), h("tbody", body));
  }

  function turn(by) {
    const page = (number.value = Math.min(Math.max(Math.trunc(Number(number.value)) + by, 1), pages));
    load(grid, async () => {
      const { rows } = await get(`${path}/rows`, { offset: (page - 1) * size });
      return Number(number.value) === page && show(page, rows);
    });
  }

  fill(grid, show(1, first.rows));
  const pager = h("div.actions.pager", range, pages > 1 && [previous, number, next]);
  return h(
    "div.stack",
    notes.map((note) => h("p.notice", note)),
    grid,
    pager,
  );
}
