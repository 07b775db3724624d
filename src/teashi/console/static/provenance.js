// Where a number in an answer came from.

import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { block, callCard, field } from "./parts.js";
import { t } from "./strings.js";
import { valueChip } from "./value.js";

export function openSource(run, text, id) {
  const source = run.sources[id] ?? { text: "" };
  const lead = source.tool ? t.fromCall : id === "user" ? t.fromUser : t.fromInstructions;
  const shown = block(highlighted(source.text, text));
  openPanel(
    t.source,
    h("div", h("p.headline", text), h("p.muted", lead)),
    source.tool && callCard(source),
    field(t.sawThis, shown),
    source.values?.length > 0 &&
      field(
        t.values,
        h(
          "div.chips",
          source.values.map((name) => valueChip(run, name)),
        ),
      ),
    h("p.muted.small", t.caveat),
  );
  shown.scrollTop = (shown.querySelector("mark")?.offsetTop ?? 0) - 60;
}

export function openUnverified(text) {
  openPanel(t.unverified, h("div", h("p.headline.doubted", text)), h("p.notice", t.unverifiedHelp));
}

/** Marks the number wherever it is spelled the same, separators aside. One that was rounded is left unmarked. */
function highlighted(text, number) {
  const characters = [...number.normalize("NFKC").replace(/[,%]/g, "")];
  if (!characters.length) return text;
  const spelled = characters.map((c) => `\\u{${c.codePointAt(0).toString(16)}}`).join(",?");
  const pattern = new RegExp(`(?<![\\dA-Za-z.]|\\d,(?=\\d{3}\\b))(${spelled}(?:\\.0+)?)(?!\\d|\\.\\d|,\\d{3}\\b)`, "u");
  return text.split(pattern).map((piece, index) => (index % 2 ? h("mark", piece) : piece));
}
