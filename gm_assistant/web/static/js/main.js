// Shows the list of games, or the game that the address names.

import { fill } from "./dom.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { applyTheme } from "./masthead.js";
import { preferences } from "./memory.js";
import { toastFailure, toasts } from "./toasts.js";
import { speak } from "./words.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const name = new URLSearchParams(location.hash.slice(1)).get("game");
  const page = { signal, redraw: route, show: (...parts) => signal.aborted || fill(document.body, parts, toasts) };
  try {
    await speak(preferences.get("lang"));
    await (name ? showGame(page, name) : showLobby(page));
  } catch (failure) {
    document.body.append(toasts);
    toastFailure(failure);
    if (name) location.replace("#");
  }
}

applyTheme();
addEventListener("hashchange", route);
route();
