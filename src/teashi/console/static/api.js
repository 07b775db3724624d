// Requests to the server, with the caller's token.

import { pause } from "./dom.js";
import { bytes } from "./format.js";
import { language, t } from "./strings.js";

/** Where the console is, whatever prefix it is served under. Ends in a slash. */
export const root = new URL("..", import.meta.url);

const TOKEN_KEY = `teashi:${root.pathname}`;

export const token = {
  get: () => sessionStorage.getItem(TOKEN_KEY),
  set: (value) => (value ? sessionStorage.setItem(TOKEN_KEY, value) : sessionStorage.removeItem(TOKEN_KEY)),
};

export class Failure extends Error {
  /** A `status` of 0 means that no reply came. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** The server, or a proxy in its place, could not be reached. */
  get outage() {
    return [0, 502, 503, 504].includes(this.status);
  }

  /** The same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function address(path, parameters = {}) {
  const url = new URL(path, root);
  for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
  return url;
}

export async function request(url, options = {}) {
  const credentials = token.get() && { Authorization: `Bearer ${token.get()}` };
  const headers = { ...options.headers, ...credentials, "Accept-Language": language };
  const response = await fetch(url, { ...options, headers }).catch(() => null);
  if (response?.ok) return response;
  const status = response?.status ?? 0;
  if (status === 401) dispatchEvent(new Event("unauthorized"));
  const { error } = (await response?.json().catch(() => null)) ?? {};
  const failure = new Failure(explained(status, error), status);
  if (failure.outage && !options.signal?.aborted) awaitRecovery();
  throw failure;
}

/** The server's own messages are written for programmers, in English. */
function explained(status, error) {
  if (status === 413) return t.overLimit(error?.limit && bytes(0.75 * error.limit)); // Base64 adds a third.
  const known = { 0: t.offline, 401: t.tokenRefused, 403: t.forbidden, 404: t.missing, 429: t.busy }[status];
  return known ?? (status >= 500 ? t.serverFailed(status) : (error?.message ?? `HTTP ${status}`));
}

let waiting = false;

/** Polls until the server is back, then fires "reachable", which clears the messages about the outage. */
async function awaitRecovery() {
  if (waiting) return;
  waiting = true;
  do await pause(1500);
  while (
    !(await fetch(address("../readyz"), { cache: "no-store" }).then(
      ({ status }) => status < 500,
      () => false,
    ))
  );
  waiting = false;
  dispatchEvent(new Event("reachable"));
}

export async function get(path, parameters) {
  return (await request(address(`api/${path}`, parameters))).json();
}

export const runPath = (id) => `runs/${encodeURIComponent(id)}`;

/** A plain link could not carry the token. */
export async function download(path, parameters) {
  const response = await request(address(`api/${path}`, parameters));
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
