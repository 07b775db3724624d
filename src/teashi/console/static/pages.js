// A document by its pages, slides or headings.

import { debounced, h } from "./dom.js";
import { load, marked } from "./parts.js";
import { t } from "./strings.js";

/** `quotation` is text to find and point out. */
export function pagesView(value, sections, quotation = "") {
  const named = ({ unit, name }) => (unit === "heading" ? name || t.beginning : t[`${unit}Number`](name));
  const options = sections.map((section) => h("option", named(section)));
  const choice = h("select.grow", { "aria-label": t.page, onchange: () => turn(choice.selectedIndex) }, options);
  const step = (label, by) => h("button", { onclick: () => turn(choice.selectedIndex + by) }, label);
  const [previous, next] = [step(t.previous, -1), step(t.next, 1)];
  const [sheet, hits] = [h("div.sheet", { tabindex: 0 }), h("div.hits")];
  const oninput = debounced(() => load(hits, found));
  const search = h("input", { type: "search", placeholder: t.searchPages, "aria-label": t.searchPages, oninput });

  function turn(wanted) {
    const index = (choice.selectedIndex = Math.min(Math.max(wanted, 0), sections.length - 1));
    previous.setAttribute("aria-disabled", index === 0);
    next.setAttribute("aria-disabled", index === sections.length - 1);
    load(sheet, async () => {
      const { text } = await value.get("section", { index });
      requestAnimationFrame(() => (sheet.scrollTop = (sheet.querySelector("mark")?.offsetTop ?? 0) - 60));
      return text.trim() ? marked(text, words()) : h("p.muted", t.empty);
    });
  }

  const words = () => (search.value.trim() ? search.value.trim().split(/\s+/) : [quotation]);

  async function found() {
    if (!search.value.trim()) return null;
    const matches = await value.get("sections", { text: search.value });
    const hit = ({ index, text }) =>
      h("button.hit", { onclick: () => turn(index) }, h("strong", named(sections[index])), marked(text, words()));
    const counted = matches.total ? t.found(matches.sections.length, matches.total) : t.noMatch;
    return [h("p.muted.small", { role: "status" }, counted), matches.sections.map(hit)];
  }

  if (!quotation) turn(0);
  else
    value.get("sections", { text: quotation }).then(
      (matches) => turn(matches.sections[0]?.index ?? 0),
      () => turn(0),
    );
  return h("div.stack", search, hits, h("div.actions", choice, previous, next), sheet);
}
