// JSON or text of any size. A branch is fetched when it is opened, and a long one a page at a time.

import { debounced, h } from "./dom.js";
import { count } from "./format.js";
import { load } from "./parts.js";
import { t } from "./strings.js";

export function treeView(value) {
  function level(path, offset = 0) {
    return load(h("div"), async () => {
      const { nodes, total } = await value.get("tree", { path, offset });
      const reached = offset + nodes.length;
      const onclick = ({ target }) => {
        const rest = level(path, reached);
        rest.tabIndex = -1;
        target.replaceWith(rest);
        rest.focus({ preventScroll: true });
      };
      if (!total) return h("p.muted", t.empty);
      return [nodes.map(entry), reached < total && h("button.quiet", { onclick }, t.remaining(total - reached))];
    });
  }

  function entry({ key, kind, path, size, text }) {
    const name = h("span.key", key);
    if (size === undefined) return h("div.leaf", { "data-kind": kind }, name, h("span.content", text));
    const extent = h("span.muted", kind === "array" ? `[${count(size)}]` : `{${count(size)}}`);
    const branch = h("details.branch", h("summary", name, text && h("span.line", text), extent));
    branch.addEventListener("toggle", () => branch.append(level(path)), { once: true });
    return branch;
  }

  async function hits(text) {
    const { nodes, total, lacking } = await value.get("find", { text });
    const hit = (node) => h("div.hit", h("div.trail.muted", node.trail.join(" › ")), entry(node));
    const status = h("p.muted.small", { role: "status" }, total ? t.hits(nodes.length, total) : t.noMatch);
    return [lacking.length > 0 && h("p.notice", t.inexact(lacking.join(", "))), status, nodes.map(hit)];
  }

  const whole = level("");
  const tree = h("div.tree", whole);
  const oninput = debounced(() => load(tree, async () => (search.value.trim() ? hits(search.value) : whole)));
  const search = h("input", { type: "search", placeholder: t.searchValue, "aria-label": t.searchValue, oninput });
  return h("div.stack", search, tree);
}
