// What a click on a fighter, a thing or a square offers.

import { moveGroups } from "./actions.js";
import { button, fill, html } from "./dom.js";
import { toastFailure } from "./toasts.js";
import { say } from "./words.js";

const MARGIN = 8;

export function spotMenu(session, signal, showSheet) {
  const element = html("div.spot-menu", { role: "dialog", hidden: true, tabindex: -1, onkeydown });
  // What is open: its spot, the control to give the focus back to, the state that it is for, and its moves.
  let open = null;

  function close() {
    if (element.contains(document.activeElement)) open.origin.focus({ preventScroll: true });
    element.hidden = true;
    open = null;
  }

  function play(move) {
    close();
    session.act(move);
  }

  function onkeydown(event) {
    if (event.key === "Escape") return close();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...element.querySelectorAll(".move, .quiet")].filter((stop) => stop.offsetParent);
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length)?.focus();
  }

  /** Beside the spot where there is room, or else under or over it. */
  function placeBy(box) {
    const { offsetWidth: width, offsetHeight: height } = element;
    const within = (start, size, room) => Math.max(MARGIN, Math.min(start, room - size - MARGIN));
    const beside = [box.right + MARGIN, box.left - width - MARGIN].find((x) => x === within(x, width, innerWidth));
    const under = box.bottom + height + 2 * MARGIN < innerHeight ? box.bottom + MARGIN : box.top - height - MARGIN;
    element.style.left = `${within(beside ?? box.left - width / 2, width, innerWidth)}px`;
    element.style.top = `${within(beside ? box.top : under, height, innerHeight)}px`;
    element.style.maxHeight = `min(26rem, ${innerHeight - element.offsetTop - MARGIN}px)`;
  }

  function draw(spot, box) {
    const onclick = () => {
      close();
      showSheet(spot.fighter);
    };
    fill(
      element,
      html("header", html("strong", spot.title), html("small", spot.notes.join(" · "))),
      moveGroups(spot.moves, play),
      spot.refusal && html("p.notice", spot.refusal),
      spot.fighter && button(".quiet", { onclick }, say("open_sheet")),
    );
    Object.assign(element, { hidden: false, ariaLabel: spot.title }).style.maxHeight = "";
    element.classList.toggle("on-map", open.origin instanceof SVGElement);
    placeBy(box);
    (element.querySelector("button") ?? element).focus({ preventScroll: true });
  }

  /** `at` is a square or a fighter's id. A double click plays the first entry, except on oneself. */
  async function choose(at, event, box = event.currentTarget.getBoundingClientRect()) {
    const origin = event.currentTarget;
    if (open?.at === at) {
      const asked = open;
      const spot = await asked.spot;
      const meant = event.detail === 2 && spot?.fighter !== session.scene.waiting_for?.fighter && spot?.moves[0];
      return open === asked && (meant ? play(meant) : close());
    }
    const asked = (open = { at, origin, version: session.state.version });
    asked.spot = session.call("GET", "/spot", { query: { at } }).catch(toastFailure);
    const spot = await asked.spot;
    if (open !== asked) return;
    if (spot) draw(spot, box);
    else close();
  }

  function closeUnlessWithin({ target }) {
    if (open && !element.contains(target) && !open.origin.contains(target)) close();
  }

  document.addEventListener("pointerdown", closeUnlessWithin, { signal });
  document.addEventListener("focusin", closeUnlessWithin, { signal });
  session.on("change", () => open && open.version !== session.state.version && close());
  return { element, choose, close };
}
