// The bar at the top: the way home, a title, and the language and theme switches.

import { button, html } from "./dom.js";
import { icon } from "./icons.js";
import { preferences } from "./memory.js";
import { language, say } from "./words.js";

export function applyTheme(theme = preferences.get("theme")) {
  if (theme) document.documentElement.dataset.theme = theme;
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  preferences.set("theme", theme);
  applyTheme(theme);
}

export const named = (key) => ({ "aria-label": say(key), title: say(key), "data-key": key });

export function masthead(title, tools, setLanguage) {
  const other = language() === "fr" ? "en" : "fr";
  const switchLanguage = () => {
    preferences.set("lang", other);
    setLanguage(other);
  };
  return html(
    "header.masthead",
    html("a.home", { href: "#", ...named("all_games") }, html("img", { src: "static/icon.svg", alt: "" })),
    html("div.titles", title),
    html(
      "div.tools",
      tools,
      button(".tool", { ...named("other_language"), lang: other, onclick: switchLanguage }, other.toUpperCase()),
      button(".tool", { ...named("theme"), onclick: switchTheme }, icon("theme")),
    ),
  );
}
