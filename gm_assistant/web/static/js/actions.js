// Every action that can be declared now, each with its odds and its other targets and options.

import { citation } from "./citations.js";
import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { meter } from "./odds.js";
import { suggestions } from "./place.js";
import { say } from "./words.js";

export function moveButton(move, play) {
  const text = html("span", html("strong", move.rule.title), move.detail && html("small", move.detail));
  return button(".move", { "aria-description": move.label, "data-key": move.label, onclick: () => play(move) }, text, meter(move));
}

/** One row for each action: its most natural form, and the others folded under it. */
export function moveGroups(moves, play) {
  const groups = new Map();
  for (const move of moves) groups.set(move.rule.id, [...(groups.get(move.rule.id) ?? []), move]);
  return [...groups.values()].map(([first, ...others]) => {
    const variants = html("div.variants", { hidden: true }, others.map((move) => moveButton(move, play)), citation(first.rule));
    function onclick() {
      variants.hidden = !variants.hidden;
      unfold.setAttribute("aria-expanded", !variants.hidden);
    }
    const attributes = { "aria-label": say("variants", first.rule), "aria-expanded": "false", onclick };
    const unfold = button(".unfold", attributes, others.length > 0 && html("small", `+${others.length}`), icon("more"));
    return html("div.moves", moveButton(first, play), unfold, variants);
  });
}

const plainRows = (listed) =>
  html("div.move-list", listed.map(({ label, onclick }) => html("div.moves", button(".move", { onclick }, html("span", html("strong", label))))));

const betweenFights = (session) => [plainRows(suggestions(session)), html("p.notice", say("say_anything"))];

/** The prompt's question again, where the pointer already is. A number is the table's own only if it asks no other. */
function question(session, { question: text, choices }) {
  const answers = choices.map((label, index) => ({ label, onclick: () => session.answer(String(index + 1), label) }));
  return [html("p.empty", text), !session.state.pending && plainRows(answers)];
}

export function actionsPanel(session, options, invite) {
  const element = html("section.panel.actions");

  function content() {
    const { waiting_for: waiting, story } = session.scene;
    if (waiting && story?.at_peace) return betweenFights(session);
    if (!waiting) return html("p.empty", say("nothing_to_do"));
    if (waiting.question) return question(session, waiting);
    const text = html("span", html("strong", say("improvise")), html("small", say("improvise_hint")));
    const stunt = button(".move", { onclick: () => invite(say("improvise_example")) }, text);
    const groups = moveGroups(options.current.moves, (move) => options.stale || session.act(move));
    const reacted = options.current.moves.some((move) => move.after_reaction !== null);
    return [
      html("div.move-list", groups, waiting.options.includes("improvise") && html("div.moves.stunt", stunt)),
      reacted && html("p.notice", say("odds_key")),
    ];
  }

  options.addEventListener("change", () => {
    element.setAttribute("aria-busy", options.stale);
    const { waiting_for: waiting, story } = session.scene;
    const needsMoves = waiting && !waiting.question && !story?.at_peace;
    if (!options.stale || !needsMoves) fill(element, content());
  });
  return element;
}
