// The form that starts a game: a system, something to play in it, and who plays it.

import { call } from "./api.js";
import { fill, html } from "./dom.js";
import { language, say } from "./words.js";

function option(name, value, checked, title, text, badge) {
  return html(
    "label.option",
    html("input", { type: "radio", name, value, checked }),
    html("span", html("strong", title), badge && html("span.badge", badge), text && html("small", text)),
  );
}

const field = (key, control) => html("label.field", html("span", say(key)), control);

export function newGameForm(catalogue, open) {
  const starts = html("div.options");
  const hero = html("div");
  const fault = html("p.fault", { role: "alert" });
  const system = () => catalogue.systems[form.elements.system.value];
  const start = () => system().starts[form.elements.start.value];

  function offerHeroes() {
    const { characters } = system();
    const options = characters.map((one) => html("option", { value: one.id }, one.label));
    const select = html("select", { name: "character" }, options);
    fill(hero, start().kind !== "scenario" && characters.length > 0 && field("character", select));
  }

  function offerStarts() {
    const offer = (one, index) => option("start", index, !index, one.title, one.summary, say(`kind_${one.kind}`));
    fill(starts, system().starts.map(offer));
    offerHeroes();
  }

  async function create(event) {
    event.preventDefault();
    const { name, seed, character } = Object.fromEntries(new FormData(form));
    const { kind, id } = start();
    const body = { system: system().id, kind, id, character, lang: language(), name: name.trim() || null };
    submit.disabled = true;
    try {
      open((await call("POST", "games", { body: { ...body, seed: seed || null } })).name);
    } catch (failure) {
      fault.textContent = failure.message;
      submit.disabled = false;
    }
  }

  const systems = catalogue.systems.map((one, index) => option("system", index, !index, one.name, one.summary));
  const submit = html("button.primary", say("begin"));
  const form = html(
    "form.new-game",
    { onsubmit: create },
    html("fieldset", { onchange: offerStarts }, html("legend", say("system")), html("div.options", systems)),
    html("fieldset", { onchange: offerHeroes }, html("legend", say("what_to_play")), starts),
    hero,
    html(
      "div.last-row",
      field("game_name", html("input", { name: "name", placeholder: say("optional"), autocomplete: "off" })),
      field("seed", html("input", { name: "seed", type: "number", placeholder: say("optional") })),
      submit,
    ),
    fault,
  );
  offerStarts();
  return form;
}
