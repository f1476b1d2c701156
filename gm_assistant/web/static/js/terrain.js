// The ground of a map: floor, hatched walls and coordinates.

import { svg } from "./dom.js";
import { CELL, areaPath, borderPath, columnLabel } from "./squares.js";

// The room around the map for its coordinates.
export const MARGIN = 18;

const HATCHING = "M2 3h16M2 8h16M2 13h16M2 18h16M23 2v16m5-16v16m5-16v16m5-16v16M3 22v16m5-16v16m5-16v16m5-16v16m4-15h16m-16 5h16m-16 5h16m-16 5h16";

const pattern = (id, content, patternTransform) =>
  svg("pattern", { id, width: CELL, height: CELL, patternUnits: "userSpaceOnUse", patternTransform }, content);

export function terrain(rows) {
  const size = { width: rows[0].length * CELL, height: rows.length * CELL };
  const walls = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [[x, y]] : [])));
  const solid = areaPath(walls);
  const coordinate = (x, y, text) => svg("text.coordinate", { x, y }, text);
  return [
    svg(
      "defs",
      pattern("squares", svg("path.gridline", { d: `M0 ${CELL}V0H${CELL}` })),
      pattern("hatching", svg("path.hatch", { d: HATCHING }), "rotate(32) scale(.8)"),
    ),
    svg("rect.floor", size),
    svg("rect", { ...size, fill: "url(#squares)" }),
    svg("path.wall-shadow", { d: solid, transform: "translate(3 4)" }),
    svg("path.wall", { d: solid }),
    svg("path", { d: solid, fill: "url(#hatching)" }),
    svg("path.wall-edge", { d: borderPath(walls) }),
    [...rows[0]].map((_, x) => coordinate((x + 0.5) * CELL, -6, columnLabel(x))),
    rows.map((_, y) => coordinate(-10, (y + 0.5) * CELL + 4, String(y + 1))),
  ];
}
