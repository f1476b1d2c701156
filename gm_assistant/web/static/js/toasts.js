// Short notices, beside whatever the page shows.

import { button, html } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const SHOWN_MS = 9000;

export const toasts = html("div.toasts", { role: "status" });

export function toast(text) {
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const dismiss = () => note.remove();
  const close = button(".tool", { "aria-label": say("close"), onclick: dismiss }, icon("close"));
  const note = html("div.toast", html("span", text), close);
  toasts.append(note);
  setTimeout(dismiss, SHOWN_MS);
}

export const toastFailure = (failure) => toast(failure.message);
