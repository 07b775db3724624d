// Times, sizes and counts of the console's own. Numbers in data arrive as text, and are never formatted here.

import { language } from "./strings.js";

export const count = (number) => number.toLocaleString(language);

/** Roughly, in pixels of small type. */
export const textWidth = (text) => [...text].reduce((sum, character) => sum + (character > "\u2e7f" ? 12 : 7), 0);

export function duration(milliseconds) {
  const [minute, second] = language === "ja" ? ["分", "秒"] : ["min", "s"];
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} ${second}`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} ${minute} ${seconds % 60} ${second}`;
}

export function clock(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function bytes(size) {
  if (size < 1000) return `${size} B`;
  return size < 999_950 ? `${(size / 1e3).toFixed(1)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export function moment(milliseconds) {
  const date = new Date(milliseconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
