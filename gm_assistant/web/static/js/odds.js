// A chance, as a figure over a bar.

import { html } from "./dom.js";
import { percent, say } from "./words.js";

export function meter({ chance, after_reaction: after = null }) {
  if (chance === null) return null;
  const lessened = after !== null && after !== chance;
  const note = lessened && say("after_reaction", { chance: percent(after) });
  return html(
    "span.meter",
    { "--chance": chance, "--after": after ?? chance, title: note },
    html("b", percent(chance)),
    lessened && [html("small", { "aria-hidden": "true" }, percent(after)), html("span.visually-hidden", note)],
  );
}
