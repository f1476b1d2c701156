// A book's text: its tables as tables, and the words that answer marked. The terminal does the same in cli/quotations.py.

import { html } from "./dom.js";

const DIVIDER = /^\|( *:?-{3,}:? *\|)+ *$/;
const SENTENCE_END = /(?<=[.!?])\s+|\s*\[?…\]?\s*/;

const isRow = (line) => line.startsWith("| ");

function cellsOf(row) {
  const cells = row.trimEnd().split(/(?<!\\)\|/).slice(1).map((cell) => cell.trim().replaceAll("\\|", "|"));
  return cells.at(-1) ? cells : cells.slice(0, -1);
}

/** The row that "Name: Club | Cost: 1 sp" gives cells of. */
function rowOf(line, quoted) {
  const parts = line.split(" | ");
  const gives = (part, cell) => cell && (part === cell || part.replace(/^.*?: /, "") === cell);
  return quoted.find((row) => parts.length > 1 && isRow(row) && parts.every((part) => cellsOf(row).some((cell) => gives(part, cell))));
}

/** The sentences of a line of the answer, if the quotation holds them all. */
function repeats(line, quoted) {
  if (quoted.includes(line)) return [line];
  if (isRow(line)) return undefined;
  const row = rowOf(line, quoted);
  // A few of its cells are a shorter answer than the row.
  if (row) return line.split(" | ").length >= cellsOf(row).filter(Boolean).length ? [row] : undefined;
  const colon = line.indexOf(": ");
  const titled = colon > 0 && quoted.some((one) => one.endsWith(line.slice(0, colon).trim()));
  const isQuoted = (sentence) => quoted.some((one) => !isRow(one) && one.includes(sentence));
  return (titled ? [line, line.slice(colon + 2)] : [line])
    .map((text) => text.split(SENTENCE_END).filter(Boolean))
    .find((sentences) => sentences.length > 0 && sentences.every(isQuoted));
}

function marked(text, answering) {
  const words = answering.find((one) => text.includes(one));
  if (!words) return text;
  const start = text.indexOf(words);
  return [marked(text.slice(0, start), answering), html("mark", words), marked(text.slice(start + words.length), answering)];
}

function table(lines, answering) {
  const headed = DIVIDER.test(lines[1] ?? "");
  const head = headed ? cellsOf(lines[0]) : [];
  const row = (line) => html("tr", { class: answering.includes(line) && "answering" }, cellsOf(line).map((cell) => html("td", cell)));
  const heading = head.some(Boolean) && html("thead", html("tr", head.map((cell) => html("th", { scope: "col" }, cell))));
  return html("div.book-table", { tabindex: 0 }, html("table", heading, html("tbody", lines.slice(headed ? 2 : 0).map(row))));
}

/** Paragraphs and tables, with the words of `answering` marked. */
export function bookText(text, answering = []) {
  const runs = [[]];
  for (const line of text.split("\n")) {
    const run = runs.at(-1);
    if (!line.trim()) runs.push([]);
    else if (run.length > 0 && isRow(run[0]) !== isRow(line)) runs.push([line]);
    else run.push(line);
  }
  return runs.map((run) => run.length > 0 && (isRow(run[0]) ? table(run, answering) : html("p", marked(run.join("\n"), answering))));
}

/** The answer, then its quotation. What both hold is shown once, and marked in the quotation. */
export function quotedAnswer({ answer, by, quoted = "" }) {
  const held = quoted.split("\n");
  if (held.every((line) => answer.includes(line))) return bookText(answer);
  const lines = answer.split("\n").filter((line) => line.trim());
  // A verdict in a model's words comes first, even if the book has the same.
  const found = (line) => (by === "model" ? undefined : repeats(line, held));
  // A table is read whole or not at all.
  const addsRows = lines.some((line) => isRow(line) && !found(line));
  const own = lines.filter((line) => !found(line) || (isRow(line) && addsRows)).join("\n");
  return [bookText(own), html("blockquote.quoted", { class: own && "under" }, bookText(quoted, lines.flatMap((line) => found(line) ?? rowOf(line, held) ?? [])))];
}
