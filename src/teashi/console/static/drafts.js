// What is typed and attached but not yet sent, for each conversation. Text outlives a reload too; files cannot.

import { root } from "./api.js";

const KEY = `teashi:drafts:${root.pathname}`;
const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
const drafts = new Map(stored.map(([context, text, id]) => [context, restored(text, id)]));

/** `id` is that of an attempt to send this text, which may have arrived. */
function restored(text, id) {
  const files = [];
  return { text, files, attempt: id && { text, files, id } };
}

/** `context` is null for a conversation that has not begun. */
export function draftOf(context) {
  if (!drafts.has(context)) drafts.set(context, { text: "", files: [] });
  return drafts.get(context);
}

export function moveDraft(from, to) {
  const draft = draftOf(from);
  drafts.delete(from);
  drafts.set(to, draft);
}

export function forgetDrafts() {
  drafts.clear();
  sessionStorage.removeItem(KEY);
}

addEventListener("pagehide", () => {
  const idOf = ({ text, attempt }) => (attempt?.text === text && !attempt.files.length ? attempt.id : null);
  const unsent = [...drafts].filter(([, draft]) => draft.text);
  sessionStorage.setItem(KEY, JSON.stringify(unsent.map(([context, draft]) => [context, draft.text, idOf(draft)])));
});
