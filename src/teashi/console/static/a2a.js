// The console talks to its agent as any other A2A client would.

import { Failure, address, request } from "./api.js";
import { t } from "./strings.js";

// Beyond this, base64 outgrows the longest string that a browser can hold.
const LARGEST_FILE = 300 * 2 ** 20;

// Not randomUUID, which a page served over plain HTTP does not have.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * `fields` has the contextId to go on with, or the taskId to answer. Resolves once the message is accepted.
 * Sent again with the same messageId, a message gives the task that it started the first time.
 */
export async function send(parts, fields, signal) {
  const updates = stream("SendStreamingMessage", parameters(parts, fields), signal);
  const first = await updates.next().catch((error) => {
    throw error instanceof Failure ? error : new Failure(t.offline, 0);
  });
  if (first.done) throw new Failure(t.offline, 0);
  return { task: first.value.task, updates };
}

/** For a task that is someone else's, and so cannot be followed. */
export async function sendOnly(parts, fields) {
  return resultOf(await (await post("SendMessage", parameters(parts, fields, { returnImmediately: true }))).json());
}

function parameters(parts, fields, configuration) {
  const message = { messageId: newId(), role: "ROLE_USER", parts, ...fields };
  return { message, configuration: { historyLength: 0, ...configuration } };
}

export const answerPart = (id, answer) => ({
  data: { id, [typeof answer === "boolean" ? "approved" : "answer"]: answer },
});

export function subscribe(id, signal) {
  return stream("SubscribeToTask", { id }, signal);
}

export async function cancel(id) {
  return resultOf(await (await post("CancelTask", { id })).json());
}

export function filePart(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(t.tooLarge(file.name));
    const reader = new FileReader();
    // The name decides what a file is. Windows would call a CSV file an Excel workbook.
    const mediaType = file.name.includes(".") ? undefined : file.type;
    reader.onload = () => resolve({ raw: reader.result.split(";base64,")[1] ?? "", filename: file.name, mediaType });
    reader.onerror = () => reject(new Error(t.unreadable(file.name)));
    reader.readAsDataURL(file);
  });
}

function post(method, params, signal) {
  const headers = { "A2A-Version": "1.0", "Content-Type": "application/json" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  return request(address(".."), { method: "POST", headers, body, signal });
}

async function* stream(method, params, signal) {
  const response = await post(method, params, signal);
  if (!response.headers.get("Content-Type").startsWith("text/event-stream")) {
    yield resultOf(await response.json());
    return;
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      for (const line of lines) if (line.startsWith("data:")) yield resultOf(JSON.parse(line.slice(5)));
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

function resultOf(reply) {
  const known = { [-32001]: t.missing, [-32002]: t.movedOn, [-32004]: t.movedOn, [-32603]: t.serverFailed(500) };
  if (reply.error) throw new Failure(known[reply.error.code] ?? reply.error.message, 400);
  return reply.result;
}
