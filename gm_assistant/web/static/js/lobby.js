// The list of games, beside the form for a new one.

import { call } from "./api.js";
import { die } from "./dice.js";
import { html } from "./dom.js";
import { masthead } from "./masthead.js";
import { newGameForm } from "./new-game.js";
import { ownStoryForm } from "./own-story.js";
import { say } from "./words.js";

const gameLink = (name) => `#${new URLSearchParams({ game: name })}`;

function savedGame(game) {
  if (game.fault) return html("li.saved.broken", html("strong", game.name), html("small", game.fault));
  const progress = game.over ? say("over") : game.place ?? say("round", game);
  const facts = [game.name, game.system].join(" · ");
  const parts = [html("strong", game.title), html("small", facts), progress && html("span.badge", progress)];
  return html("li", html("a.saved", { href: gameLink(game.name), class: game.over && "over" }, parts));
}

export async function showLobby(page) {
  const [games, catalogue] = await Promise.all([call("GET", "games"), call("GET", "catalogue")]);
  const handful = [die(6, 5), die(10, 7), die(20, 20), die(12, 12), die(8, 3)];
  const open = (name) => (location.hash = gameLink(name));
  const forms = [
    html("section.card", html("h2", say("own_story")), ownStoryForm(catalogue, open)),
    html("section.card", html("h2", say("new_game")), newGameForm(catalogue, open)),
  ];
  document.title = "gm-assistant";
  page.show(
    masthead(html("p.brand", "gm-assistant"), [], page.redraw),
    html(
      "main.lobby",
      html("div.welcome", html("div.handful", handful), html("h1", say("motto")), html("p", say("pitch"))),
      games.length > 0 && html("section.card", html("h2", say("your_games")), html("ul.games", games.map(savedGame))),
      html("div.starts", catalogue.has_model ? forms : forms.reverse()),
    ),
  );
}
