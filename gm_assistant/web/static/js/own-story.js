// The form that starts a story from the player's own premise.

import { call } from "./api.js";
import { html } from "./dom.js";
import { field } from "./new-game.js";
import { say } from "./words.js";

export function ownStoryForm(catalogue, open) {
  async function create(event) {
    event.preventDefault();
    const { premise, tone, avoid, who } = Object.fromEntries(new FormData(form));
    const [system, character] = JSON.parse(who);
    submit.disabled = true;
    fault.textContent = "";
    waiting.hidden = !catalogue.has_model;
    try {
      open((await call("POST", "games", { body: { premise, tone, avoid: [avoid], system, character } })).name);
    } catch (failure) {
      fault.textContent = failure.message;
      submit.disabled = false;
      waiting.hidden = true;
    }
  }

  const offer = (label, system = null, character = null) => html("option", { value: JSON.stringify([system, character]) }, label);
  const heroes = ({ id, name, characters }) =>
    html("optgroup", { label: name }, offer(say("fitting_hero_of", { name }), id), characters.map((one) => offer(one.name, id, one.id)));
  const who = html("select", { name: "who" }, offer(say("fitting_hero")), catalogue.systems.filter((one) => one.characters.length).map(heroes));
  const optional = (key) => field(key, html("input", { name: key, placeholder: say("optional"), autocomplete: "off" }));
  const submit = html("button.primary", say("tell_it"));
  const fault = html("p.fault", { role: "alert" });
  const waiting = html("p.notice.working", { role: "status", hidden: true }, say("preparing_story"));
  const form = html(
    "form.own-story",
    { onsubmit: create },
    field("premise", html("textarea", { name: "premise", rows: 2, required: true, placeholder: say("premise_example") })),
    html("div.last-row", html("div.hero", field("who_you_play", who)), optional("tone"), optional("avoid"), submit, fault),
    waiting,
    !catalogue.has_model && html("p.notice", say("without_a_model")),
  );
  return form;
}
