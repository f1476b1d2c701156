// Fighters' tokens, centred on the origin and 40 units across. The party's are round and the foes' have
// corners, so that colour is never the only sign.

import { svg } from "./dom.js";

const FOE = "M0-15.5 11-11 15.5 0 11 11 0 15.5-11 11-15.5 0-11-11Z";
const RING = 17.5;

export const healthShare = ({ health, max_health: most }) => Math.max(0, Math.min(1, health / most));

export function healthClass(fighter) {
  const share = healthShare(fighter);
  return share > 0.6 ? "hale" : share > 0.3 ? "hurt" : "failing";
}

/** By fighter id, up to three characters that tell it from the others. */
export function marksOf(fighters) {
  const marks = new Map();
  for (const { id, name } of fighters) {
    const letters = name.match(/[\p{L}\p{N}]/gu) ?? [id[0]];
    const number = name.match(/\d{1,2}$/);
    const seconds = [...(number ?? ["", ...letters.slice(1)]), ..."23456789"];
    const taken = new Set(marks.values());
    const tries = seconds.map((second) => letters[0].toUpperCase() + second);
    marks.set(id, tries.find((mark) => !taken.has(mark)) ?? tries[0]);
  }
  return marks;
}

export function token(fighter, mark, active = false) {
  const ring = { r: RING, pathLength: 1, "stroke-dasharray": `${healthShare(fighter)} 1`, transform: "rotate(-90)" };
  return svg(
    "g.token",
    { class: `${fighter.side} ${fighter.out ? "out" : healthClass(fighter)}` },
    active && svg("circle.halo", { r: 22.5 }),
    !fighter.out && [svg("circle.shadow", { r: 19.5, cy: 1.5 }), svg("circle.track", { r: RING }), svg("circle.ring", ring)],
    fighter.side === "party" ? svg("circle.face", { r: 15 }) : svg("path.face", { d: FOE }),
    svg("text", { y: mark.length > 1 ? 5 : 6.5, class: mark.length > 1 && "long" }, mark),
    fighter.out && svg("path.cross", { d: "m-12-12 24 24m0-24-24 24" }),
    !fighter.out && fighter.conditions.length > 0 && svg("path.afflicted", { d: "m14-20 6 6-6 6-6-6Z" }),
  );
}

export const portrait = (fighter, mark, active) =>
  svg("svg.portrait", { viewBox: "-24 -24 48 48", "aria-hidden": "true" }, token(fighter, mark, active));
