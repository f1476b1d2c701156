// Everyone in the fight, in order of play.

import { button, fill, html } from "./dom.js";
import { marksOf, portrait } from "./tokens.js";
import { say } from "./words.js";

export function inOrder({ fighters, order }) {
  const rank = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.length);
  // With no engine, a nameless fighter only holds the player's seat.
  return fighters.filter((fighter) => fighter.name).sort((one, other) => rank(one) - rank(other));
}

export const healthText = ({ health, max_health: most }) => `${String(health).replace("-", "−")}/${most}`;

/** A button that opens the fighter's menu. */
export function fighterButton(classes, scene, fighter, menu, ...more) {
  const active = fighter.id === scene.waiting_for?.fighter && !scene.story?.at_peace;
  const attributes = {
    class: fighter.out && "out",
    title: fighter.notes.join(", "),
    "aria-current": active && "true",
    "aria-haspopup": "dialog",
    "data-key": fighter.id,
    onclick: (event) => menu.choose(fighter.id, event),
  };
  const text = html("span", html("strong", fighter.name), html("small", healthText(fighter)), more);
  return button(classes, attributes, portrait(fighter, marksOf(scene.fighters).get(fighter.id), active), text);
}

export function roster(session, menu) {
  const element = html("div.roster", { role: "group", "aria-label": say("order") });
  session.on("change", () => {
    const { scene } = session;
    fill(element, inOrder(scene).map((fighter) => fighterButton(".seat", scene, fighter, menu)));
  });
  return element;
}
