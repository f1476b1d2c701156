// Citations, and the dialog that opens one into its rule.

import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { bookText } from "./quotation.js";
import { toastFailure } from "./toasts.js";
import { say } from "./words.js";

const link = (ref, text, mark) =>
  button(".citation", { "data-ref": ref, "aria-haspopup": "dialog" }, `§\u00a0${text}`, mark && html("i", ` (${mark})`));

// A passage of the user's own book is the table's, which goes without saying.
const markOf = ({ origin, file }) => origin !== "text" && !file && say(`report.${origin}`);

const placeOf = ({ book, page }) => [book, page && say("page", { page })].filter(Boolean).join(" · ");

export const citation = (rule) => link(rule.id, rule.title, markOf(rule));

export const citations = (rules) => rules.map((rule) => [citation(rule), " "]);

/** Its last two headings: the dialog gives them all. */
export function sourceLink(source, withBook = false) {
  const place = source.file && placeOf({ book: withBook && source.book, page: source.page });
  const headings = source.section.split(" › ").slice(-2).join(" › ");
  return link(source.ref, [headings, place].filter(Boolean).join(" · "), markOf(source));
}

/** Any click on a citation inside `table` shows its rule. */
export function openRulesOnClick(table, session) {
  const dialog = html("dialog.rule", { "aria-labelledby": "rule-title" });
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

  function show(section) {
    const close = button(".tool", { "aria-label": say("close"), onclick: () => dialog.close() }, icon("close"));
    const origin = !section.file && html("span.badge", say(`report.${section.origin}`));
    const heading = html("div", html("small", placeOf(section), " ", origin), html("h2", { id: "rule-title" }, section.section));
    const see = section.see.map((source) => html("li", sourceLink(source)));
    const related = see.length > 0 && [html("h3", say("see_also")), html("ul.sources", see)];
    fill(dialog, html("article", html("header", heading, close), html("div.text", bookText(section.text)), related));
    if (dialog.open) close.focus();
    else dialog.showModal();
  }

  table.append(dialog);
  table.addEventListener("click", (event) => {
    const ref = event.target.closest("[data-ref]")?.dataset.ref;
    if (ref) session.call("GET", "/citation", { query: { ref } }).then(show, toastFailure);
  });
}
