// Dice, drawn as their solids on a 40-unit square.

import { html, svg } from "./dom.js";

// The outline, the face that is read, the edges between the two, and the baseline of the number.
const SOLIDS = {
  4: ["M20 2 39 36H1Z", "M20 6 35.5 34H4.500Z", "", 30],
  8: ["M20 1 37 10.500v19L20 39 3 29.500v-19Z", "M20 1 37 29.500H3Z", "", 26],
  10: ["M20 1 38 16v9L20 39 2 25v-9Z", "M20 1 32 25l-12 7-12-7Z", "M2 25h6m24 0h6M20 32v7", 25.5],
  12: [
    "M20 1 31.2 4.6 38 14.100v11.800l-6.8 9.500L20 39 8.8 35.4 2 25.900V14.100l6.8-9.500Z",
    "M20 6.5 32.8 15.8 27.9 30.900H12.100L7.2 15.800Z",
    "M20 1v5.500M38 14.100l-5.2 1.700m-1.6 19.6-3.3-4.500M8.8 35.400l3.3-4.500M2 14.100l5.2 1.7",
    25,
  ],
  20: [
    "M20 1 37 10.500v19L20 39 3 29.500v-19Z",
    "M20 6 33 29H7Z",
    "M20 1v5L3 10.5 7 29l-4 .5M7 29l13 10 13-10 4 .5M33 29l4-18.500L20 6",
    26,
  ],
};
const CUBE = ["M9 3h22a6 6 0 0 1 6 6v22a6 6 0 0 1-6 6H9a6 6 0 0 1-6-6V9a6 6 0 0 1 6-6Z", "M10 6h20l4 4v20l-4 4H10l-4-4V10Z", "", 25];
// Cells of a three-by-three grid.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_DRAWN = 24;

export function die(sides, face, classes = "") {
  const [outline, front, edges, baseline] = SOLIDS[sides] ?? CUBE;
  const pip = (cell) => svg("circle", { cx: 12 + (cell % 3) * 8, cy: 12 + Math.floor(cell / 3) * 8, r: 2.9 });
  return svg(
    "svg.die",
    { viewBox: "0 0 40 40", class: `d${sides} ${classes}`, "aria-hidden": "true" },
    svg("path.outline", { d: outline }),
    svg("path.front", { d: front }),
    edges && svg("path.edges", { d: edges }),
    sides === 6 ? PIPS[face - 1].map(pip) : svg("text", { x: 20, y: baseline }, String(face)),
  );
}

/** A d100 is its two ten-sided dice, on which 100 reads 00 and 0. */
function percentile(face) {
  return [die(10, `${Math.floor(face / 10) % 10}0`, "tens"), die(10, face % 10)];
}

export function dice({ dice: faces, sides }) {
  const drawn = faces.slice(0, MOST_DRAWN).map((face) => (sides === 100 ? percentile(face) : die(sides, face)));
  const attributes = { role: "img", "aria-label": `d${sides} ${faces.join(" ")}`, class: faces.length > 2 && "pool" };
  return html("span.dice", attributes, drawn, faces.length > MOST_DRAWN && "…");
}
