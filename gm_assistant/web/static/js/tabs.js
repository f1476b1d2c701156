// The panels' tabs. On a phone the story is one of them; on a wide screen it has a column of its own.

import { button, html } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const narrow = matchMedia("(max-width: 52rem)");

export function tabs(signal, panels) {
  const names = Object.keys(panels);
  const offered = () => (narrow.matches ? names : names.slice(1));
  let selected = offered()[0];

  function select(name) {
    if (offered().includes(name)) selected = name;
    else if (!offered().includes(selected)) selected = offered()[0];
    list.dataset.selected = selected;
    for (const [index, each] of names.entries()) {
      const tab = list.children[index];
      tab.hidden = !offered().includes(each);
      tab.tabIndex = each === selected ? 0 : -1;
      tab.setAttribute("aria-selected", each === selected);
      panels[each].hidden = !tab.hidden && each !== selected;
    }
    panels[selected].dispatchEvent(new Event("shown"));
  }

  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    select(offered().at((offered().indexOf(selected) + step) % offered().length));
    list.children[names.indexOf(selected)].focus();
  }

  function tab(name) {
    Object.assign(panels[name], { id: `panel-${name}`, ariaLabel: say(`tab_${name}`) });
    panels[name].role ??= "tabpanel";
    const attributes = { role: "tab", "aria-controls": `panel-${name}`, onclick: () => select(name) };
    return button(".tab", attributes, icon(name), say(`tab_${name}`));
  }

  const list = html("div.tabs", { role: "tablist", onkeydown }, names.map(tab));
  narrow.addEventListener("change", () => select(selected), { signal });
  select(selected);
  return { list, select, story: panels.story, others: names.slice(1).map((name) => panels[name]) };
}
