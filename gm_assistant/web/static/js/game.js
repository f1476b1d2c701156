// The table: lays out its parts around one session.

import { actionsPanel } from "./actions.js";
import { address, gamePath } from "./api.js";
import { openRulesOnClick } from "./citations.js";
import { composer } from "./composer.js";
import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { storyLog } from "./log.js";
import { masthead, named } from "./masthead.js";
import { Options } from "./options.js";
import { prompt } from "./prompt.js";
import { roster } from "./roster.js";
import { rulesPanel } from "./rules.js";
import { Session } from "./session.js";
import { sheetsPanel } from "./sheets.js";
import { spotMenu } from "./spot-menu.js";
import { stage } from "./stage.js";
import { tabs } from "./tabs.js";
import { toast, toastFailure } from "./toasts.js";
import { language, say, speak } from "./words.js";

const TAB_SHOWING = { state: "sheets", options: "actions" };

function header(session) {
  const title = html("h1");
  const facts = html("p");
  const undo = button(".tool", { ...named("undo"), onclick: () => session.undo() }, icon("undo"));
  const journal = { ...named("journal"), href: address(gamePath(session.name, "/log")), download: true };
  const tools = [
    undo,
    html("a.tool", journal, icon("journal")),
    button(".tool", { ...named("help"), onclick: () => session.send({ do: "show", topic: "help" }, say("help")) }, icon("help")),
  ];
  session.on("change", () => {
    const { scene, state } = session;
    const progress = scene.over ? say("over") : !scene.story?.at_peace && say("round", scene);
    title.textContent = scene.title;
    document.title = `${scene.title} · gm-assistant`;
    const parts = [progress, state.system, state.model].filter(Boolean).join(" · ");
    fill(facts, session.connected ? parts : html("strong", say("offline")));
  });
  return masthead([title, facts], tools, (lang) => session.configure({ lang }).catch(toastFailure));
}

/** A quick table has redrawn its buttons before the second half of a double click, which would play again. */
function dropRepeatedClick(event) {
  if (event.detail > 1 && event.target.closest(".move, .prompt button")) event.stopPropagation();
}

/** Clicks work meanwhile; a line in free words may have to wait for it. */
function preparation(session) {
  const note = html("p.notice.preparing", say("preparing"));
  const done = session.call("POST", "/prepare").then(({ notices }) => notices.forEach(toast), toastFailure);
  done.then(() => note.remove());
  return note;
}

export async function showGame(page, name) {
  const session = await Session.open(name);
  await speak(session.scene.lang);
  const options = new Options(session);
  const line = composer(session, page.signal);
  const sheets = sheetsPanel(session);
  const menu = spotMenu(session, page.signal, (id) => {
    panels.select("sheets");
    sheets.show(id);
  });
  const panels = tabs(page.signal, {
    story: storyLog(session),
    actions: actionsPanel(session, options, line.invite),
    sheets: sheets.element,
    rules: rulesPanel(session),
  });
  const table = html(
    "main.game",
    html("div.telling", panels.story, html("div.dock", preparation(session), prompt(session), line.element)),
    roster(session, menu),
    stage(session, options, menu),
    panels.list,
    panels.others,
    menu.element,
  );
  table.addEventListener("click", dropRepeatedClick, { capture: true });
  openRulesOnClick(table, session);
  session.on("busy", () => table.setAttribute("aria-busy", session.busy));
  session.on("change", () => page.signal.aborted || session.scene.lang === language() || page.redraw());
  session.on("played", ({ detail: reply }) => {
    panels.select(TAB_SHOWING[reply.show] ?? "story");
    if (document.activeElement === document.body) line.focus();
  });
  page.show(header(session), table);
  session.dispatchEvent(new Event("change"));
  if (document.activeElement === document.body) line.focus();
  session.follow(page.signal);
}
