// The answer to a rule question, with where it is written.

import { sourceLink } from "./citations.js";
import { html } from "./dom.js";
import { bookText, quotedAnswer } from "./quotation.js";
import { say } from "./words.js";

const sameSection = (one, other) => one?.book === other.book && one.section === other.section;

export function answerCard(answer) {
  const { answered, sources, original, quoted = "" } = answer;
  const cited = sources.filter((source) => source.cited);
  // One passage for each section that is neither cited nor quoted.
  const near = sources.filter(
    (source, at) => ![...cited, original, ...sources.slice(0, at)].some((one) => sameSection(one, source)) && !quoted.includes(source.text),
  );
  const books = new Set(sources.map((source) => source.book));
  // A book is named once, and only beside another.
  const links = (listed) =>
    html("ul.sources", listed.map((source, at) => html("li", sourceLink(source, books.size > 1 && listed[at - 1]?.book !== source.book))));
  return html(
    "div.answer",
    { class: !answered && "unanswered" },
    quotedAnswer(answer),
    links(cited),
    original && [html("blockquote.original", bookText(original.text)), links([original])],
    near.length > 0 && html("details", { open: !answered }, html("summary", say(answered ? "see_also" : "nearest")), links(near)),
  );
}
