// Everything that the model was given on one step.

import { get, runPath } from "./api.js";
import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { block, callCard, field, fold, load, toolEntry } from "./parts.js";
import { t } from "./strings.js";

export function openPrompt(id, turn, { key, name }) {
  const content = async () => {
    const prompt = await get(`${runPath(id)}/prompt`, { turn, key });
    const tools = h(
      "div.list",
      prompt.tools.map((tool) => toolEntry(tool)),
    );
    return [
      prompt.instructions && field(t.instructions, block(prompt.instructions)),
      prompt.messages.map(message),
      prompt.tools.length > 0 && field(`${t.offered} · ${prompt.choice}`, tools),
      prompt.output && field(t.outputSchema, block(prompt.output)),
      fold(t.asJson, block(prompt.json)),
    ];
  };
  openPanel(`${t.prompt} · ${name} · ${key}`, load(h("div.sections"), content));
}

function message({ role, name, text, images, calls }) {
  const heading = [t[role], name, images && t.images(images)].filter(Boolean).join(" · ");
  return field(heading, text && block(text), calls.map(callCard));
}
