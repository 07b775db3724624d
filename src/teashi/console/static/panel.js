// The side panel. It stands beside the page where there is room, and over it where there is not.

import { h } from "./dom.js";
import { t } from "./strings.js";

const roomy = matchMedia("(min-width: 1000px)");
let panel = null;
let opener = null;

export function openPanel(title, ...content) {
  // Safari does not focus a button that is clicked, in which case this is the body.
  const from = panel?.contains(document.activeElement) ? opener : document.activeElement;
  panel?.remove();
  opener?.classList.remove("selected");
  opener = from;
  opener.classList.add("selected");
  const heading = h("h2.line", { id: "panel-title", tabindex: -1 }, title);
  const close = h("button.quiet", { onclick: closePanel }, t.close);
  const attributes = { "aria-labelledby": "panel-title", oncancel: closePanel };
  panel = h("dialog.panel", attributes, h("header", heading, close), h("div.panel-body", content));
  document.body.append(panel);
  if (roomy.matches) panel.show();
  else panel.showModal();
  heading.focus();
}

export function closePanel() {
  panel?.close();
  panel?.remove();
  opener?.classList.remove("selected");
  opener?.focus();
  panel = opener = null;
}

addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && closePanel());
roomy.addEventListener("change", closePanel);
