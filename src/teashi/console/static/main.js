// The frame: signing in, navigation, and which view an address shows.

import { agentView } from "./agent.js";
import { address, get, root, token } from "./api.js";
import { chatView } from "./chat.js";
import { fill, h } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { inboxLink, inboxView } from "./inbox.js";
import { closePanel } from "./panel.js";
import { failureView, problem } from "./parts.js";
import { runView } from "./run.js";
import { runsView } from "./runs.js";
import { language, t } from "./strings.js";

const header = h("header.top");
const main = h("main", { tabindex: -1 });
let agent = null;
let leaving = new AbortController();
let lastChat = "";

async function start() {
  try {
    agent = await get("agent");
    show();
  } catch (error) {
    if (error.status !== 401)
      fill(main, h("div.page", failureView(error, start, h("button", { onclick: start }, t.retry))));
  }
}

function leave() {
  leaving.abort();
  leaving = new AbortController();
  closePanel();
}

function show() {
  leave();
  const [section, id] = location.pathname.slice(root.pathname.length).split("/");
  const query = new URLSearchParams(location.search);
  const { signal } = leaving;
  const views = {
    "": () => chatView(agent, query.get("context"), signal),
    runs: () => (id ? runView(id, signal) : runsView(query, signal)),
    inbox: () => inboxView(signal),
    agent: () => agentView(agent),
  };
  const names = { "": t.chat, runs: t.runs, inbox: t.inbox, agent: t.agent };
  const link = (path) => {
    const href = path ? address(path) : address(section ? lastChat : "");
    const element = h("a", { href, "aria-current": path === section && "page" }, names[path]);
    return path === "inbox" ? inboxLink(element, agent.user, signal) : element;
  };
  const leaveButton = token.get() && h("button.quiet.sign-out", { onclick: signOut, title: agent.user }, t.signOut);
  fill(header, brand(agent.name), h("nav", Object.keys(names).map(link)), leaveButton);
  document.title = `${names[section]} · ${agent.name} · teashi`;
  fill(main, views[section]()).scrollTop = 0;
  (main.querySelector("[data-first]") ?? main).focus({ preventScroll: true });
}

function brand(name) {
  const icon = h("img", { src: address("static/icon.svg"), alt: "", width: 24, height: 24 });
  return h("div.brand", icon, h("strong", "teashi"), name && h("span.line", name));
}

/** Signing out makes no request, so it works while the server is down. */
function signOut() {
  token.set(null);
  history.replaceState(null, "", address(""));
  askForToken();
}

function askForToken() {
  const refused = Boolean(token.get());
  token.set(null);
  leave();
  agent = null;
  lastChat = "";
  forgetDrafts();
  document.title = "teashi";
  const input = h("input", { type: "password", required: true, pattern: "\\s*[!-~]+\\s*", autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    token.set(input.value.trim());
    start();
  };
  const form = h(
    "form.sign-in.stack",
    { onsubmit },
    h("h1", t.signIn),
    h("p.muted", t.tokenHelp),
    h("label", t.token, input),
    refused && problem(t.tokenRefused),
    h("button.primary", { type: "submit" }, t.signIn),
  );
  fill(header, brand());
  fill(main, form);
  input.focus();
}

function followLink(event) {
  const link = event.target.closest("a[href]:not([target])");
  if (!link?.href.startsWith(root.href) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (main.querySelector(".chat")) lastChat = location.search;
  if (link.href !== location.href) history.pushState(null, "", link.href);
  show();
}

document.documentElement.lang = language;
// Browsers resolve the icon's relative address anew whenever the page's own changes.
document.querySelector("link[rel=icon]").href = address("static/icon.svg");
fill(document.body, h("button.skip", { onclick: () => main.focus() }, t.skip), fill(header, brand()), main);
addEventListener("click", followLink);
addEventListener("popstate", () => agent && show());
history.scrollRestoration = "manual";
// Several requests may be refused at once, and only the first should ask.
addEventListener("unauthorized", () => (token.get() || !main.querySelector(".sign-in")) && askForToken());
start();
