// Things and hazards on the map. Each drawing is centred on its square.

import { svg } from "./dom.js";
import { CELL, areaPath, centreOf, squareOf } from "./squares.js";

const disc = (r) => `M0-${r}a${r} ${r} 0 1 0 .01 0Z`;
const BLOCK = "M-17-17h34v34h-34Z";
const FLAME = "M1-12c1 6 8 8 8 15a9 9 0 0 1-18 0c0-3 2-5 4-7 0 3 1 4 3 4-1-5 0-9 3-12Z";
// The body, then the lines on it.
const DRAWINGS = {
  crate: [BLOCK, "M-12-12h24v24h-24Zl24 24m0-24-24 24"],
  planks: ["M-20-14h40v28h-40Z", "M-20-7h40m-40 7h40m-40 7h40"],
  barrel: [disc(16), `${disc(12)}M-4-11v22M4-11v22`],
  block: [BLOCK, "M-12-12h24v24h-24Z"],
  bowl: [disc(16), disc(13)],
  door: ["M-5-19h10v38H-5Z", "M0-19v38"],
  pit: [BLOCK, "M-17-17-9-9h18l8-8M9-9V9l8 8M9 9H-9l-8 8M-9 9V-9"],
  jar: ["M-4-11h8v4c9 4 7 18-4 18S-13-3-4-7Z", "M-8 1h16"],
  hanging: [disc(10), "M0-19v9M-5 0H5M0-5V5"],
  coil: [disc(11), disc(7) + disc(3)],
  landmark: ["M0-9 9 0 0 9-9 0Z", ""],
};
const HAZARDS = {
  flames: FLAME,
  slick: "M-13-6q4-5 9 0t8 0 9 0M-13 6q4-5 9 0t8 0 9 0",
  shards: "m-12-4 5-9 3 11Zm13 1 11-7-3 12Zm-7 16 3-9 9 7Z",
};
// Tried on a thing's id, then its properties. Only the picture depends on it.
const LIKENESS = [
  ["bowl", /burning/],
  ["door", /door|gate/],
  ["pit", /\bpit\b|drop_/],
  ["crate", /crate|box|chest/],
  ["barrel", /barrel|drum|cask|keg|cistern|well\b/],
  ["planks", /\btable|pew|bench|cart|sleepers|counter|desk|shelf|bridge/],
  ["hanging", /hanging/],
  ["jar", /jar|oil|bottle|fragile/],
  ["coil", /binding/],
];

const at = (label) => ({ transform: `translate(${centreOf(squareOf(label))})` });

function thing({ id, at: squares, cover, properties, spent }) {
  const traits = [id, ...properties].join(" ");
  const kind = LIKENESS.find(([, pattern]) => pattern.test(traits))?.[0] ?? (cover ? "block" : "landmark");
  const [body, lines] = DRAWINGS[kind];
  const upright = kind === "planks" && squares.length > 1 && squareOf(squares[0])[0] === squareOf(squares[1])[0];
  const drawing = () => [svg("path.body", { d: body }), svg("path.lines", { d: lines })];
  const fire = () => kind === "bowl" && !spent && [svg("circle.glow", { r: CELL * 0.7 }), svg("path.flame", { d: FLAME })];
  const placed = (label) => svg("g", at(label), svg("g", { transform: upright && "rotate(90)" }, drawing()), fire());
  return svg("g.thing", { class: spent ? "spent" : (cover ?? "open") }, squares.map(placed));
}

/** Under the thing's lowest squares. */
function caption({ name, at: labels }, columns) {
  const squares = labels.map(squareOf);
  const bottom = Math.max(...squares.map(([, y]) => y));
  const lowest = squares.filter(([, y]) => y === bottom).map(([x]) => x);
  const middle = (Math.min(...lowest) + Math.max(...lowest) + 1) / 2;
  const x = Math.min(Math.max(middle * CELL, name.length * 3), columns * CELL - name.length * 3);
  return svg("text.caption", { x, y: (bottom + 1) * CELL + 7 }, name);
}

function hazard({ kind, at: squares }) {
  const marks = squares.map((label) => svg("path.mark", { d: HAZARDS[kind], ...at(label) }));
  return svg("g.hazard", { class: kind }, svg("path.area", { d: areaPath(squares.map(squareOf)) }), marks);
}

export function scenery({ things, hazards, map }) {
  const placed = things.filter((one) => one.at.length);
  return [hazards.map(hazard), placed.map(thing), placed.map((one) => !one.spent && caption(one, map[0].length))];
}
