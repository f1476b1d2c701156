// The user's own books: which of them this game searches, and dropping in a new one.

import { call } from "./api.js";
import { button, fill, html } from "./dom.js";
import { toastFailure } from "./toasts.js";
import { say } from "./words.js";

/** Files can be dropped anywhere on `panel`. */
export function bookShelf(session, panel) {
  const list = html("ul.plain.books");
  const status = html("div", { role: "status" });
  const limits = html("small");
  let shelf = null;

  function attach(name, attached) {
    const others = session.state.books.filter((book) => book !== name);
    return session.configure({ books: attached ? [...others, name] : others });
  }

  function row({ name, system, passages }) {
    const joined = system === session.scene.system || session.state.books_in_play.includes(name);
    const onchange = (event) => attach(name, event.target.checked).catch(toastFailure).finally(draw);
    const box = { type: "checkbox", checked: joined || session.state.books.includes(name), disabled: joined, "data-key": name, onchange };
    return html("li", html("label", html("input", box), html("span", name, " ", html("small", say("passages", { passages })))));
  }

  function goneRow(name) {
    const onclick = () => session.send({ do: "detach_book", name }, say("detach"));
    return html("li.gone", html("span", name, " ", html("small", say("book_gone"))), button(".quiet", { onclick }, say("detach")));
  }

  function draw() {
    if (!shelf) return;
    const attached = new Set([...session.state.books, ...session.state.books_in_play]);
    const gone = [...attached].filter((name) => !shelf.books.some((book) => book.name.toLowerCase() === name.toLowerCase()));
    const usable = ({ system }) => !system || system === session.scene.system;
    fill(list, shelf.books.filter(usable).map(row), gone.map(goneRow));
  }

  async function load() {
    shelf = await call("GET", "books");
    picker.accept = shelf.formats.map((format) => `.${format}`).join();
    limits.textContent = say("upload_limit", shelf);
    draw();
  }

  async function upload(file, replace = false) {
    const [, name, format = ""] = file.name.match(/^(.+?)(?:\.([^.]*))?$/s);
    fill(status, html("p.notice.working", say("importing", { name })));
    try {
      await load();
      if (file.size > shelf.megabytes * 1e6) throw new Error(say("too_large", { name, megabytes: shelf.megabytes }));
      const { book, notices } = await call("POST", "books", { query: { name, format: format.toLowerCase(), replace }, body: file });
      await Promise.all([load(), attach(book.name, true)]);
      fill(status, [say("imported", book), ...notices].map((text) => html("p.notice", text)));
    } catch (failure) {
      const again = failure.code === "web.book_exists" && button(".quiet", { onclick: () => upload(file, true) }, say("replace"));
      fill(status, html("p.fault", failure.message, " ", again));
    }
  }

  async function uploadAll(files) {
    for (const file of [...files]) await upload(file);
    picker.value = "";
  }

  const picker = html("input.visually-hidden", { type: "file", multiple: true, onchange: () => uploadAll(picker.files) });
  const zone = html("label.drop-zone", picker, html("strong", say("drop_book")), limits);
  for (const type of ["dragover", "dragleave", "drop"]) {
    panel.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") uploadAll(event.dataTransfer.files);
    });
  }
  panel.addEventListener("shown", () => load().catch(toastFailure));
  session.on("change", draw);
  return html("div.shelf", html("h3", say("your_books")), list, zone, status);
}
