// A value in the side panel: the call that made it, its content, and its downloads.

import { download, get, runPath } from "./api.js";
import { chartView } from "./chart.js";
import { fill, h } from "./dom.js";
import { bytes } from "./format.js";
import { openPanel } from "./panel.js";
import { callCard, field, load, problem } from "./parts.js";
import { t } from "./strings.js";
import { tableView } from "./table.js";
import { treeView } from "./tree.js";

const named = (run, name) => run.values.find((value) => value.name === name);
const label = (run, value) => value.label || run.sources[value.source]?.tool || "";
const facts = (value) => [t[value.kind], value.bytes !== null && bytes(value.bytes)].filter(Boolean).join(" · ");

export function valueChip(run, name) {
  const value = named(run, name);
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

export function downloads(run, value) {
  const error = h("div.download-error");
  const button = (text, format, title) => {
    const save = () => download(`${runPath(run.id)}/values/${value.name}/download`, { format });
    const onclick = () =>
      save().then(
        () => fill(error),
        (failure) => fill(error, problem(failure.message)),
      );
    return h("button.download", { onclick, title, "aria-label": title }, text);
  };
  if (value.kind !== "table") return [button(t.download), error];
  return [button("CSV", "csv", t.downloadAs("CSV")), button("Excel", "xlsx", t.downloadAs("Excel")), error];
}

export function openValue(run, name) {
  const value = named(run, name);
  const path = `${runPath(run.id)}/values/${name}`;
  const source = run.sources[value.source];
  const content = async () => {
    if (value.kind !== "table") return [made(source), value.kind !== "binary" && treeView(path)];
    const first = await get(`${path}/rows`);
    return [made(source, first.origin), tableView(path, first), chartView(run, name)];
  };
  openPanel(
    `${name} ${label(run, value)}`,
    h("div.actions", h("span.muted.grow", facts(value), !source && ` · ${t.attached}`), downloads(run, value)),
    value.problem && h("p.notice", value.problem),
    load(h("div.sections"), content),
  );
}

/** A worker's table knows the tool that computed it, which lies beyond the call that this agent made. */
function made(source, origin) {
  const maker = origin?.tool ? { ...origin, agents: origin.agent ? [origin.agent] : [] } : source;
  const { rows_read: read = null, rows_matched: matched = null } = origin ?? {};
  const counts = [read !== null && t.rowsRead(read), matched !== null && t.rowsMatched(matched)].filter(Boolean);
  return [
    maker && field(t.madeBy, callCard(maker), counts.length > 0 && h("p.muted.small", counts.join(" · "))),
    source && source.tool !== maker.tool && field(t.via, callCard(source)),
  ];
}
