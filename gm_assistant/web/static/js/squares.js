// Square labels such as C4, and the SVG paths of sets of squares.

export const CELL = 40;

export const columnLabel = (x) => (x >= 26 ? columnLabel(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));

export const labelOf = ([x, y]) => `${columnLabel(x)}${y + 1}`;

export function squareOf(label) {
  const [, letters, row] = label.match(/^([A-Z]+)(\d+)$/);
  return [[...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1, row - 1];
}

export const centreOf = (square) => square.map((index) => (index + 0.5) * CELL);

export const areaPath = (squares) => squares.map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}Z`).join("");

/** The edges that these squares do not share with one another. */
export function borderPath(squares) {
  const inside = new Set(squares.map(String));
  const edge = (x, y, neighbour, direction) => (inside.has(String(neighbour)) ? "" : `M${x * CELL} ${y * CELL}${direction}${CELL}`);
  const edges = ([x, y]) =>
    edge(x, y, [x, y - 1], "h") + edge(x, y + 1, [x, y + 1], "h") + edge(x, y, [x - 1, y], "v") + edge(x + 1, y, [x + 1, y], "v");
  return squares.map(edges).join("");
}
