// The line to type in. It keeps its draft over a reload, and the arrows recall earlier lines.

import { html } from "./dom.js";
import { icon } from "./icons.js";
import { thisTab } from "./memory.js";
import { say } from "./words.js";

const hasKeyboard = matchMedia("(pointer: fine)");

export function composer(session, signal) {
  const draftKey = `draft ${session.name}`;
  const typed = thisTab.get(`typed ${session.name}`, []);
  let recalled = typed.length;

  function write(text) {
    input.value = text;
    thisTab.set(draftKey, text);
  }

  async function onsubmit(event) {
    event.preventDefault();
    const line = input.value.trim();
    if (!line || !(await session.say(line))) return;
    recalled = typed.push(line);
    thisTab.set(`typed ${session.name}`, typed.slice(-50));
    // The next line may have been started while this one was being played.
    const now = input.value.trimStart();
    if (now.startsWith(line)) write(now.slice(line.length).trimStart());
  }

  function onkeydown(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || input.value !== (typed[recalled] ?? "")) return;
    event.preventDefault();
    recalled = Math.min(Math.max(recalled + step, 0), typed.length);
    write(typed[recalled] ?? "");
  }

  function onSlash(event) {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    input.focus();
  }

  const input = html("input", {
    id: "line",
    "aria-label": say("line"),
    autocomplete: "off",
    enterkeyhint: "send",
    oninput: () => thisTab.set(draftKey, input.value),
    onkeydown,
  });
  input.value = thisTab.get(draftKey, "");
  document.addEventListener("keydown", onSlash, { signal });
  session.on("change", () => {
    const { waiting_for: waiting, fighters } = session.scene;
    const speaker = fighters.find((fighter) => fighter.id === waiting?.fighter);
    const asking = speaker?.name ? say("what_does", speaker) : say("what_next");
    input.placeholder = session.state.pending?.reply.ruling ? say("argue") : asking;
  });

  return {
    element: html("form.composer", { onsubmit }, input, html("button.primary", { "aria-label": say("send") }, icon("send"))),
    // On a phone, the focus would raise the keyboard over the story.
    focus: () => hasKeyboard.matches && input.focus({ preventScroll: true }),
    invite(placeholder) {
      input.placeholder = placeholder;
      input.focus();
    },
  };
}
