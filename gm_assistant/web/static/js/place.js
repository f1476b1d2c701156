// A story between fights: the place, who and what is there, and what the party carries and seeks.

import { html, svg } from "./dom.js";
import { say } from "./words.js";

const RADIUS = 10;

function clock({ name, filled, size }) {
  const rim = (step) => [Math.sin, (angle) => -Math.cos(angle)].map((axis) => RADIUS * axis((2 * Math.PI * step) / size));
  // Two arcs to a slice, so that a clock of one slice is still a disc.
  const arc = (step) => `A${RADIUS} ${RADIUS} 0 0 1 ${rim(step)}`;
  const slice = (_, step) => svg("path", { class: step < filled && "filled", d: `M0 0L${rim(step)}${arc(step + 0.5)}${arc(step + 1)}Z` });
  const face = svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true" }, Array.from({ length: size }, slice));
  return html("li.clock", face, html("span", name, " ", html("small", `${filled}/${size}`)));
}

const known = ({ name, about }, current) =>
  html("li", { "aria-current": current && "true" }, html("strong", name), about && [" ", html("small", about)]);

export function placeView({ story, title }) {
  const part = (key, items) => items.length > 0 && html("div.part", html("h3", say(key)), html("ul.plain", items));
  const lists = ["people", "things", "exits", "items", "threads"].map((key) => part(key, story[key].map((one) => known(one))));
  const tracked = story.tracked.map((one) => known(one, one.id === story.turn));
  const purse = part("purse", story.purse ? [html("li", html("strong", story.purse))] : []);
  const parts = [part("order", tracked), ...lists, purse, part("clocks", story.clocks.map(clock))].filter(Boolean);
  return html(
    "article.place",
    html("h2", story.place?.name ?? title),
    story.place?.about && html("p.about", story.place.about),
    parts.length > 0 ? html("div.parts", parts) : html("p.empty", say("blank_page")),
  );
}

/** What the scene suggests. Each is sent by its id, which no question in the air can renumber. */
export function suggestions(session) {
  const waiting = session.scene.waiting_for;
  const play = (index) => () => session.send({ do: "suggestion", id: waiting.options[index] }, waiting.choices[index]);
  return (waiting?.choices ?? []).map((label, index) => ({ label, number: index + 1, onclick: play(index) }));
}
