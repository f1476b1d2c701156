// The answer to a rule question, with where it is written.

import { sourceLink } from "./citations.js";
import { html } from "./dom.js";
import { bookText, quotedAnswer } from "./quotation.js";
import { say } from "./words.js";

export function answerCard(answer) {
  const { answered, sources, original } = answer;
  const near = sources.filter((source) => !source.cited && source.ref !== original?.ref);
  const links = (listed) => html("ul.sources", listed.map((source) => html("li", sourceLink(source))));
  return html(
    "div.answer",
    { class: !answered && "unanswered" },
    quotedAnswer(answer),
    links(sources.filter((source) => source.cited)),
    original && [html("blockquote.original", bookText(original.text)), links([original])],
    near.length > 0 && html("details", { open: !answered }, html("summary", say(answered ? "see_also" : "nearest")), links(near)),
  );
}
