// A value in the side panel: the call that made it, its content, and its downloads.

import { download, get, runPath } from "./api.js";
import { chartView } from "./chart.js";
import { fill, h } from "./dom.js";
import { bytes } from "./format.js";
import { pagesView } from "./pages.js";
import { openPanel } from "./panel.js";
import { callCard, downloadButton, field, load } from "./parts.js";
import { t } from "./strings.js";
import { tableView } from "./table.js";
import { treeView } from "./tree.js";

const PAGE_ROWS = 50;
const MOST_TABS = 8;

/** What the run says of a value or of one of its parts (`v1.予算`), and the way to fetch its views. */
export function valueOf(run, fullName) {
  const [, name, part] = /^([^.]*)\.?(.*)$/s.exec(fullName);
  const known = run.values.find((value) => value.name === name);
  const path = `${runPath(run.id)}/values/${name}`;
  return (
    known && {
      ...known,
      part,
      kind: part ? "table" : known.kind,
      get: (view, parameters) => get(`${path}/${view}`, { part, ...parameters }),
      save: (format) => download(`${path}/download`, { part, format }),
    }
  );
}

const label = (run, value) => value.label || run.sources[value.source]?.tool || "";
const facts = ({ chart, kind, bytes: size }) =>
  chart ? t.chart : [t[kind], size !== null && bytes(size)].filter(Boolean).join(" · ");

export function valueChip(run, name) {
  const value = valueOf(run, name);
  if (!value) return h("span.chip", h("code", name));
  const attributes = { onclick: () => openValue(run, name), "aria-haspopup": "dialog" };
  return h(
    "button.chip",
    attributes,
    h("code", name),
    h("span.line", label(run, value)),
    h("span.muted", facts(value)),
  );
}

export function downloads(value) {
  if (value.kind !== "table") return downloadButton(value.chart ? t.picture : t.download, () => value.save());
  return [
    downloadButton("CSV", () => value.save("csv"), t.downloadAs("CSV")),
    downloadButton("Excel", () => value.save("xlsx"), t.downloadAs("Excel")),
  ];
}

export function openValue(run, name) {
  const value = valueOf(run, name);
  const whole = valueOf(run, value.name);
  const source = run.sources[value.source];
  const [saving, body] = [h("div.actions", downloads(value)), h("div.sections")];

  async function content() {
    const outline = await whole.get("outline");
    const show = (part) => {
      const chosen = part ? valueOf(run, `${value.name}.${part}`) : whole;
      fill(saving, downloads(chosen));
      load(fill(body), () => contentView(chosen, outline, source));
    };
    // A workbook with one sheet needs no tabs. A document with one table does, since its text is a choice too.
    const choices = [...(whole.kind === "text" ? [{ name: "" }] : []), ...outline.parts];
    const first = choices.length > 1 ? value.part || outline.main : "";
    show(first);
    return [outline.notices.map((text) => h("p.notice", text)), choices.length > 1 && tabs(choices, first, show), body];
  }

  openPanel(
    `${value.name} ${label(run, value)}`,
    h("div.actions", h("span.muted.grow", facts(whole), !source && ` · ${t.attached}`), saving),
    load(h("div.sections"), content),
  );
}

function tabs(parts, first, show) {
  const about = ({ rows, place }) =>
    [place?.replace(/^(page|slide) (\d+)$/, (_, unit, n) => t[`${unit}Number`](n)), rows && t.rowCount(rows)]
      .filter(Boolean)
      .join(" · ");
  if (parts.length > MOST_TABS) {
    const option = (part) =>
      h("option", { selected: part.name === first }, part.name ? `${part.name} (${about(part) || t.empty})` : t.text);
    const onchange = ({ target }) => show(parts[target.selectedIndex].name);
    return h("select", { "aria-label": t.parts, onchange }, parts.map(option));
  }
  const buttons = parts.map((part) => {
    const onclick = ({ currentTarget }) => {
      for (const button of buttons) button.setAttribute("aria-pressed", button === currentTarget);
      show(part.name);
    };
    const attributes = { onclick, "aria-pressed": String(part.name === first) };
    return h("button", attributes, h("span.line", part.name || t.text), h("span.muted.small", about(part)));
  });
  return h("div.tabs", { role: "group", "aria-label": t.parts }, buttons);
}

async function contentView(value, outline, source) {
  if (value.kind === "table") {
    const first = await value.get("rows");
    return [made(source, first.origin), tableView(value, first), chartView(value, true)];
  }
  if (value.kind === "binary") return [value.chart && chartView(value, false), made(source)];
  return [made(source), outline.sections.length ? pagesView(value, outline.sections) : treeView(value)];
}

/** The table's page that has this cell, with the cell marked. */
export async function cellInTable(value, cell) {
  const first = await value.get("rows", { offset: cell.row - (cell.row % PAGE_ROWS) });
  return tableView(value, first, cell);
}

/** For a worker's table, shows both the tool that computed it and this agent's call to the worker. */
function made(source, origin) {
  const maker = origin?.tool ? { ...origin, agents: origin.agent ? [origin.agent] : [] } : source;
  const { rows_read: read = null, rows_matched: matched = null, sources = [], totals_left_out: totals } = origin ?? {};
  const counts = [
    sources.join(", "),
    read !== null && t.rowsRead(read),
    matched !== null && t.rowsMatched(matched),
    totals && t.totalsLeftOut(totals),
  ].filter(Boolean);
  return [
    maker && field(t.madeBy, callCard(maker), counts.length > 0 && h("p.muted.small", counts.join(" · "))),
    source && source.tool !== maker.tool && field(t.via, callCard(source)),
  ];
}
