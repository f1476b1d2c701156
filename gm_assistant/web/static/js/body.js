// Wounds by body part, on a figure that faces the reader: its right is on the left.

import { html, svg } from "./dom.js";
import { say } from "./words.js";

const ARM = "M32 32c-7 0-10 4-11 10l-5 25-5 22c-2 6 0 10 3 10s5-3 5-8l7-22 6-18Z";
const LEG = "M33 98l16 8-2 30-3 28 1 7H31c0-4 4-4 4-8l-2-28Z";
const MIRROR = "matrix(-1 0 0 1 100 0)";
// The outline, where its figure goes, and whether it is mirrored.
const PARTS = {
  head: ["M50 2c7 0 11 5 11 12 0 5-3 9-6 11v4H45v-4c-3-2-6-6-6-11C39 7 43 2 50 2Z", [50, 18]],
  chest: ["M44 30.500h12L66.5 32v19L65 59H35l-1.5-8V32Z", [50, 49]],
  belly: ["M35 60.500h30L64 79H36Z", [50, 74]],
  hips: ["M36 80.500h28l3 16-17 8-17-8Z", [50, 95]],
  right_arm: [ARM, [23, 60]],
  left_arm: [ARM, [77, 60], MIRROR],
  right_leg: [LEG, [40.5, 128]],
  left_leg: [LEG, [59.5, 128], MIRROR],
};
const DROP = "M0-5c2 3 4 5 4 7a4 4 0 0 1-8 0c0-2 2-4 4-7Z";

function facts({ harm, most, bleeding, lost, armour }) {
  const listed = [lost ? say("part_lost") : harm && `${harm}/${most}`, bleeding && say("bleeding", { bleeding })];
  return [...listed, armour && say("armour", { armour })].filter(Boolean).join(", ");
}

function drawn(part) {
  const [d, [x, y], transform] = PARTS[part.location];
  const severity = part.harm ? 0.35 + 0.65 * Math.min(1, part.harm / part.most) : 0;
  const classes = [part.lost && "lost", part.armour && "armoured"].filter(Boolean).join(" ");
  return svg(
    "g.body-part",
    { class: classes, "data-part": part.location, "--severity": severity },
    svg("title", part.label),
    svg("path.flesh", { d, transform }),
    part.harm > 0 && svg("text", { x, y }, String(part.harm)),
    part.bleeding > 0 && svg("path.drop", { d: DROP, transform: `translate(${x + (x > 50 ? 11 : -11)} ${y - 3})` }),
  );
}

export function bodyDiagram(parts) {
  const noted = parts.filter(facts).map((part) => html("li", html("strong", part.label), " ", facts(part)));
  const figure = svg("svg.body", { viewBox: "0 0 100 173", "aria-hidden": "true" }, parts.filter((part) => part.location in PARTS).map(drawn));
  return html("div.anatomy", figure, html("ul.plain", noted.length ? noted : html("li", say("unhurt"))));
}
