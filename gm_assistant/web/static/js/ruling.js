// A ruling on a stunt, as it stands before any die is rolled.

import { citations } from "./citations.js";
import { capitalised, html } from "./dom.js";
import { meter } from "./odds.js";
import { say, signed } from "./words.js";

export function rulingCard(ruling) {
  const rolled = ruling.figures !== null;
  const reasons = ruling.reasons.map(({ steps, label }) => `${signed(steps)} ${label}`).join(", ");
  const rows = {
    test: rolled ? `${ruling.test} (${ruling.figures})` : ruling.test,
    difficulty: rolled && reasons,
    cost: ruling.cost,
    [rolled ? "on_success" : "effect"]: ruling.on_success,
    on_failure: rolled && ruling.on_failure,
  };
  const row = ([key, text]) => text && [html("dt", { class: key }, say(`rulings.${key}`)), html("dd", capitalised(text))];
  return html(
    "div.ruling",
    html("header", html("div", html("small", say("ruling")), html("strong", ruling.what)), rolled && meter(ruling)),
    html("dl", Object.entries(rows).map(row)),
    ruling.notes.map((note) => html("p.notice", note)),
    html("p", citations(ruling.rules)),
  );
}
