// Requests to the server, with the caller's token.

import { t } from "./strings.js";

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
  const headers = { ...options.headers, ...(token.get() && { Authorization: `Bearer ${token.get()}` }) };
  const response = await fetch(url, { ...options, headers }).catch(() => {
    throw new Failure(t.offline, 0);
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("unauthorized"));
  const body = await response.json().catch(() => null);
  const message = response.status === 404 ? t.missing : body?.error?.message;
  throw new Failure(message ?? `HTTP ${response.status}`, response.status);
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
