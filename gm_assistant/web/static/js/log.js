// The story so far: the journal's steps, and between them what this tab asked and was told.

import { button, html } from "./dom.js";
import { entry } from "./entry.js";
import { icon } from "./icons.js";
import { toastFailure } from "./toasts.js";
import { say } from "./words.js";

/** What the log holds, in order, each with a key that changes when its content does. */
function items(session) {
  const { state, entries, asides, narrating } = session;
  // An accepted ruling is shown with the step that played it.
  const played = ({ reply }, next) => reply.ruling && JSON.stringify(reply.ruling) === JSON.stringify(next?.reply.accepted);
  const listed = entries.flatMap((told, index) => [
    { key: `step ${told.number}`, told, prose: told.number === narrating ? "awaited" : told.prose },
    ...asides
      .filter((aside) => aside.after === told.number && !played(aside, entries[index + 1]))
      .map((aside) => ({ key: aside.key, told: aside })),
  ]);
  const last = listed.at(-1).told;
  const same = (one, other) => JSON.stringify([one.ruling, one.choices]) === JSON.stringify([other.ruling, other.choices]);
  if (state.pending && last.version !== state.version && !same(last.reply, state.pending.reply)) {
    listed.push({ key: state.version, told: state.pending });
  }
  return listed;
}

export function storyLog(session) {
  const earlier = button(".quiet.earlier", { onclick: () => session.loadEarlier().catch(toastFailure) }, say("earlier"));
  const intro = html("p.intro");
  const list = html("div.entries");
  const thinking = html("p.notice.working", { hidden: true }, say("thinking"));
  const pageDown = () => element.scrollBy({ top: element.clientHeight * 0.8, behavior: "smooth" });
  const below = html("div.below", { "aria-hidden": "true" }, button(".tool", { tabindex: -1, onclick: pageDown }, icon("more")));
  const markEnd = () => (below.hidden = element.scrollHeight - element.scrollTop - element.clientHeight < 24);
  const element = html("section.log", { role: "log", tabindex: 0, onscroll: markEnd }, earlier, intro, list, thinking, below);
  let drawn = new Map();
  let unseen = null;

  /** To the end, unless that would push the start of the newest entry out of sight. */
  function reveal() {
    if (!unseen || element.hidden) return;
    element.scrollTop = unseen === list.firstChild && !intro.hidden ? 0 : unseen.offsetTop - 12;
    unseen = null;
  }

  function draw() {
    const listed = items(session);
    const fresh = drawn.size > 0;
    const next = new Map(listed.map(({ key, told }) => [key, drawn.get(key) ?? entry(told)]));
    for (const [key, old] of drawn) if (!next.has(key)) old.element.remove();
    // Entries that stay are not moved: they keep their focus, and a screen reader does not repeat them.
    for (const [index, { key, prose }] of listed.entries()) {
      const shown = next.get(key);
      if (list.children[index] !== shown.element) list.insertBefore(shown.element, list.children[index] ?? null);
      shown.setProse(prose);
    }
    const newest = listed.at(-1).key;
    if (newest !== [...drawn.keys()].at(-1)) {
      unseen = next.get(newest).element;
      unseen.classList.toggle("fresh", fresh && !drawn.has(newest));
    }
    drawn = next;
    earlier.hidden = !session.hasEarlier;
    intro.hidden = !earlier.hidden || !session.state.intro;
    if (intro.textContent !== session.state.intro) intro.textContent = session.state.intro;
    // The prompt below takes its room first.
    requestAnimationFrame(reveal);
  }

  const sizes = new ResizeObserver(markEnd);
  [element, list].forEach((watched) => sizes.observe(watched));
  element.addEventListener("shown", reveal);
  session.on("change", draw);
  session.on("busy", () => {
    thinking.hidden = !(session.busy && session.state.model && session.scene.story?.at_peace);
    if (!thinking.hidden) element.scrollTop = element.scrollHeight;
  });
  return element;
}
