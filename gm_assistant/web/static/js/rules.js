// Rule questions. Asking here never plays a turn.

import { answerCard } from "./answer.js";
import { bookShelf } from "./books.js";
import { fill, html } from "./dom.js";
import { thisTab } from "./memory.js";
import { toast } from "./toasts.js";
import { say } from "./words.js";

const MOST_KEPT = 5;

export function rulesPanel(session) {
  const key = `answers ${session.state.identity}`;
  let answers = thisTab.get(key, []);
  const list = html("div.answers", { "aria-live": "polite" });
  const draw = (first) => fill(list, first, answers.map((one) => html("div", html("h3", one.question), answerCard(one))));

  async function onsubmit(event) {
    event.preventDefault();
    const question = input.value;
    draw(html("p.notice.working", say("searching")));
    try {
      const { answer, notices } = await session.call("POST", "/ask", { body: { question, after: answers[0]?.thread } });
      notices.forEach(toast);
      answers = [answer, ...answers].slice(0, MOST_KEPT);
      thisTab.set(key, answers);
      if (input.value === question) input.value = "";
      draw();
    } catch (failure) {
      draw(html("p.fault", failure.message));
    }
  }

  const input = html("input", { "aria-label": say("question"), placeholder: say("question_example"), required: true, autocomplete: "off" });
  const form = html("form.composer", { onsubmit }, input, html("button.primary", say("ask")));
  const element = html("section.panel.rules", html("div.asking", form, list));
  element.append(bookShelf(session, element));
  draw();
  return element;
}
