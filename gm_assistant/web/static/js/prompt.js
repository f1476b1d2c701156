// Buttons for whatever the table is asking: a reaction, a roll, a clarification or a ruling.

import { button, fill, html } from "./dom.js";
import { suggestions } from "./place.js";
import { say } from "./words.js";

const END_TURN = "end_turn";

const key = (number) => html("kbd", { "aria-hidden": "true" }, number);

export function prompt(session) {
  const element = html("div.prompt", { role: "group", "aria-label": say("your_call"), "aria-live": "polite" });

  const offer = (classes, command, label, ...before) =>
    button(classes, { onclick: () => session.answer(command, label) }, before, html("span", label));

  const numbered = (labels) =>
    labels.map((label, index) => offer(".choice", { do: "pick", number: index + 1 }, label, key(index + 1)));

  function actionButton(classes, action, word) {
    const move = { intent: { action }, label: say(word) };
    return button(classes, { onclick: () => session.act(move) }, move.label);
  }

  const endTurn = () => html("div.choices.closing", actionButton(".choice", END_TURN, "end_turn"));

  function parts() {
    const pending = session.state.pending?.reply;
    const waiting = session.scene.waiting_for;
    if (pending?.ruling) {
      const verdicts = [offer(".primary", { do: "accept" }, say("accept")), offer(".choice", { do: "decline" }, say("drop"))];
      return html("div.choices.verdicts", verdicts, numbered(pending.choices));
    }
    if (pending?.choices.length) return html("div.choices", numbered(pending.choices));
    if (session.scene.story?.at_peace) {
      const listed = suggestions(session).map(({ label, number, onclick }) => button(".choice", { onclick }, key(number), label));
      return listed.length > 0 && html("div.choices.suggested", listed);
    }
    if (!waiting?.question) return waiting?.options.includes(END_TURN) && endTurn();
    const roll = waiting.options.includes("roll") && actionButton(".primary", "roll", "roll_for_me");
    return [html("p.question", waiting.question), html("div.choices", numbered(waiting.choices), roll)];
  }

  let drawn;
  session.on("change", () => {
    if (drawn !== session.state.version) fill(element, parts());
    drawn = session.state.version;
  });
  return element;
}
