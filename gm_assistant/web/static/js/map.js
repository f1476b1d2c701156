// The battle map. A click on a square, or the arrows and Enter, opens what can be done there.

import { fill, html, svg } from "./dom.js";
import { healthText } from "./roster.js";
import { scenery } from "./scenery.js";
import { CELL, areaPath, centreOf, labelOf, squareOf } from "./squares.js";
import { MARGIN, terrain } from "./terrain.js";
import { marksOf, token } from "./tokens.js";
import { say } from "./words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function describe(scene, label) {
  const here = (one) => one.at.includes(label);
  const fighters = scene.fighters.filter(({ at, fate }) => at === label && fate !== "fled");
  const names = [...scene.things.filter(here), ...scene.hazards.filter(here)].map((one) => one.name);
  return [label, ...fighters.map((fighter) => `${fighter.name} ${healthText(fighter)}`), ...names].join(" · ");
}

export function battleMap(session, options, menu) {
  const [ground, reach, things, fallen, standing] = Array.from({ length: 5 }, () => svg("g"));
  const cursor = svg("rect.cursor", { width: CELL, height: CELL, rx: 4 });
  const attributes = { tabindex: 0, role: "application", "aria-label": say("map_keys"), onkeydown, onclick, onpointermove };
  const picture = svg("svg.map", attributes, ground, reach, things, fallen, standing, cursor);
  const readout = html("p.readout", { "aria-live": "polite" });
  const scroller = html("div.scroller", { tabindex: -1 }, picture);
  const pieces = new Map();
  let rows = [];
  let pointed = [0, 0];
  let followed;

  function point([x, y]) {
    const within = (index, size) => Math.min(Math.max(index, 0), size - 1);
    pointed = [within(x, rows[0].length), within(y, rows.length)];
    cursor.setAttribute("x", pointed[0] * CELL);
    cursor.setAttribute("y", pointed[1] * CELL);
    const text = describe(session.scene, labelOf(pointed));
    if (readout.textContent !== text) readout.textContent = text;
  }

  function onpointermove(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
    const square = [Math.floor(x / CELL), Math.floor(y / CELL)];
    const onMap = Boolean(rows[square[1]]?.[square[0]]);
    if (onMap) point(square);
    return onMap;
  }

  const choose = (event) => menu.choose(labelOf(pointed), event, cursor.getBoundingClientRect());

  function onclick(event) {
    if (onpointermove(event)) choose(event);
    else menu.close();
  }

  function onkeydown(event) {
    const step = ARROWS[event.key];
    if (!step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!step) return choose(event);
    point([pointed[0] + step[0], pointed[1] + step[1]]);
    cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function drawGround(map) {
    rows = map;
    const [width, height] = [rows[0].length * CELL + MARGIN + 6, rows.length * CELL + MARGIN + 10];
    picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
    picture.style.setProperty("--columns", width / CELL);
    picture.style.setProperty("--rows", height / CELL);
    fill(ground, terrain(rows));
  }

  /** Each piece keeps its element, so that it slides to its new square. */
  function drawFighters({ fighters, waiting_for: waiting }) {
    const marks = marksOf(fighters);
    const present = fighters.filter((fighter) => fighter.fate !== "fled");
    for (const [id, piece] of pieces) if (!present.some((fighter) => fighter.id === id)) piece.remove();
    for (const fighter of present) {
      const piece = pieces.get(fighter.id) ?? svg("g.piece", { "data-fighter": fighter.id });
      const layer = fighter.out ? fallen : standing;
      const [x, y] = centreOf(squareOf(fighter.at));
      pieces.set(fighter.id, piece);
      piece.dataset.at = fighter.at;
      piece.style.transform = `translate(${x}px, ${y}px)`;
      fill(piece, token(fighter, marks.get(fighter.id), fighter.id === waiting?.fighter));
      if (piece.parentNode !== layer) layer.append(piece);
    }
  }

  /** Brings whoever is to play to the middle of a map that does not fit. */
  function follow(label) {
    if (!label || label === followed) return point(pointed);
    followed = label;
    point(squareOf(label));
    const [spot, frame] = [cursor.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollBy(spot.x - frame.x - frame.width / 2, spot.y - frame.y - frame.height / 2);
  }

  function draw() {
    const { scene } = session;
    if (String(scene.map) !== String(rows)) drawGround(scene.map);
    fill(things, scenery(scene));
    drawFighters(scene);
    follow(scene.fighters.find((fighter) => fighter.id === scene.waiting_for?.fighter)?.at);
  }

  function drawReach() {
    const band = ({ squares, rank }) => svg("path.reach", { class: rank ? "far" : "near", d: areaPath(squares.map(squareOf)) });
    fill(reach, !options.stale && options.current.reach.map(band));
  }

  options.addEventListener("change", drawReach);
  return { element: html("div.battle-map", scroller, readout), draw };
}
