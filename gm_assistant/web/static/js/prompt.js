// Buttons for whatever the table is asking: a reaction, a roll, a clarification or a ruling.

import { button, fill, html } from "./dom.js";
import { suggestions } from "./place.js";
import { say } from "./words.js";

const END_TURN = "end_turn";

const key = (number) => html("kbd", { "aria-hidden": "true" }, number);

export function prompt(session) {
  const element = html("div.prompt", { role: "group", "aria-label": say("your_call"), "aria-live": "polite" });

  const offer = (classes, line, label, ...before) =>
    button(classes, { onclick: () => session.answer(line, label) }, before, html("span", label));

  const numbered = (labels) =>
    labels.map((label, index) => offer(".choice", String(index + 1), label, key(index + 1)));

  function endTurn() {
    const move = { intent: { action: END_TURN }, label: say("end_turn") };
    return html("div.choices.closing", button(".choice", { onclick: () => session.act(move) }, move.label));
  }

  function parts() {
    const pending = session.state.pending?.reply;
    const waiting = session.scene.waiting_for;
    if (pending?.ruling) {
      const verdicts = [offer(".primary", say("yes_line"), say("accept")), offer(".choice", say("no_line"), say("drop"))];
      return html("div.choices.verdicts", verdicts, numbered(pending.choices));
    }
    if (pending?.choices.length) return html("div.choices", numbered(pending.choices));
    if (session.scene.story?.at_peace) {
      const listed = suggestions(session).map(({ label, number, onclick }) => button(".choice", { onclick }, key(number), label));
      return listed.length > 0 && html("div.choices.suggested", listed);
    }
    if (!waiting?.question) return waiting?.options.includes(END_TURN) && endTurn();
    const roll = waiting.options.includes("roll") && offer(".primary", say("roll_line"), say("roll_for_me"));
    return [html("p.question", waiting.question), html("div.choices", numbered(waiting.choices), roll)];
  }

  let drawn;
  session.on("change", () => {
    if (drawn !== session.state.version) fill(element, parts());
    drawn = session.state.version;
  });
  return element;
}
