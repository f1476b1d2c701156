// The answer to a rule question, with where it is written.

import { sourceLink } from "./citations.js";
import { html } from "./dom.js";
import { say } from "./words.js";

export function answerCard({ answer, answered, sources, original }) {
  const near = sources.filter((source) => !source.cited && source.ref !== original?.ref);
  const links = (listed) => html("ul.sources", listed.map((source) => html("li", sourceLink(source))));
  return html(
    "div.answer",
    { class: !answered && "unanswered" },
    html("p", answer),
    links(sources.filter((source) => source.cited)),
    original && [html("blockquote", original.text), links([original])],
    near.length > 0 && html("details", { open: !answered }, html("summary", say(answered ? "see_also" : "nearest")), links(near)),
  );
}
