// Where a number or a quotation in an answer came from.

import { h } from "./dom.js";
import { pagesView } from "./pages.js";
import { openPanel } from "./panel.js";
import { block, callCard, field, fold, load } from "./parts.js";
import { t } from "./strings.js";
import { cellInTable, valueChip, valueOf } from "./value.js";

export function openSource(run, text, figure) {
  const source = run.sources[figure.source] ?? { text: "" };
  const value = figure.value && valueOf(run, figure.value);
  const inCell = value?.kind === "table" && figure.row !== null;
  const inPage = value?.kind === "text" && figure.page;
  const place = [
    value?.label,
    value?.part,
    figure.page,
    figure.path ?? (inCell && t.cell(figure.row + 1, figure.column)),
  ];
  const shown = block(highlighted(source.text, text));
  const chips = [...new Set([...(value ? [figure.value] : []), ...(source.values ?? [])])];
  const pages = async () => pagesView(value, (await value.get("outline")).sections, text);
  openPanel(
    t.source,
    h(
      "div",
      h(text.length > 30 ? "p.quotation" : "p.headline", text),
      h("p.muted", place.filter(Boolean).join(" › ") || whose(figure.source, source)),
    ),
    inCell && load(h("div"), () => cellInTable(value, figure)),
    inPage && load(h("div"), pages),
    source.tool && field(t.madeBy, callCard(source)),
    inCell || inPage ? fold(t.sawThis, shown) : field(t.sawThis, shown),
    chips.length > 0 &&
      h(
        "div.chips",
        chips.map((name) => valueChip(run, name)),
      ),
    further(run, text, figure.others, t.alsoIn),
    further(run, text, figure.echoes, t.echoed, h("p.muted.small", t.echoedHelp)),
    h("p.muted.small", t.caveat),
  );
  shown.scrollTop = (shown.querySelector("mark")?.offsetTop ?? 0) - 60;
}

const whose = (id, source) => (source.tool ? t.fromCall : id === "user" ? t.fromUser : t.fromInstructions);

function further(run, text, ids, title, help) {
  const entry = (id) => {
    const source = run.sources[id] ?? { text: "" };
    return [
      source.tool ? callCard(source) : h("p", whose(id, source)),
      fold(t.sawThis, block(highlighted(source.text, text))),
    ];
  };
  return ids.length > 0 && field(title, help, ids.map(entry));
}

export function openUnverified(text, { reason }) {
  const headline = h(text.length > 30 ? "p.quotation" : "p.headline.doubted", text);
  openPanel(
    t.unverified,
    h("div", headline),
    h("p.notice", reason || t.noReason),
    h("p.muted.small", t.unverifiedHelp),
  );
}

/** Marks the number wherever it is spelled the same, separators aside. One that was rounded is left unmarked. */
function highlighted(text, number) {
  const characters = [...number.normalize("NFKC").replace(/[,%]/g, "")];
  if (!characters.length) return text;
  const spelled = characters.map((c) => `\\u{${c.codePointAt(0).toString(16)}}`).join(",?");
  const pattern = new RegExp(`(?<![\\dA-Za-z.]|\\d,(?=\\d{3}\\b))(${spelled}(?:\\.0+)?)(?!\\d|\\.\\d|,\\d{3}\\b)`, "u");
  return text.split(pattern).map((piece, index) => (index % 2 ? h("mark", piece) : piece));
}
