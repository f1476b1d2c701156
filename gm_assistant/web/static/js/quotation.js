// A book's text: its tables as tables, and the words that answer marked. The terminal does the same in cli/quotations.py.

import { html } from "./dom.js";

const DIVIDER = /^\|( *:?-{3,}:? *\|)+ *$/;
const SENTENCE_END = /(?<=[.!?])\s+|\s*\[?…\]?\s*/;

const isRow = (line) => line.startsWith("| ");

function cellsOf(row) {
  const cells = row.trimEnd().split(/(?<!\\)\|/).slice(1).map((cell) => cell.trim().replaceAll("\\|", "|"));
  return cells.at(-1) ? cells : cells.slice(0, -1);
}

/** The row that "Club — Cost: 1 sp | Weight: 2 lb." gives cells of. */
function rowOf(line, quoted) {
  const [name, ...given] = line.split(" — ");
  const parts = given.join(" — ").split(" | ");
  const gives = (part, cell) => cell && (part === cell || part.replace(/^.*?: /, "") === cell);
  const holds = (cells) => ` ${name}`.endsWith(` ${cells[0]}`) && parts.every((part) => cells.some((cell) => gives(part, cell)));
  return quoted.find((row) => isRow(row) && holds(cellsOf(row)));
}

/** The sentences of a line of the answer, if the quotation holds them all. */
function repeats(line, quoted) {
  if (quoted.includes(line)) return [line];
  if (isRow(line)) return undefined;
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

/** The answer, then its quotation with the same words marked. One that opens with them stands alone. */
export function quotedAnswer({ answer, by, quoted = "" }) {
  const held = quoted.split("\n");
  const own = bookText(answer.split("\n").map((line) => (isRow(line) ? line : line.replaceAll(" | ", " · "))).join("\n"));
  if (held.every((line) => answer.includes(line))) return own;
  const lines = answer.split("\n").filter((line) => line.trim());
  // Under its title. A verdict in a model's words comes first, even if the book has the same.
  const opens = by !== "model" && lines.length > 0 && lines.every((line) => repeats(line, held)) && repeats(lines[0], held.slice(0, 2));
  const answering = lines.flatMap((line) => repeats(line, held) ?? rowOf(line, held) ?? []);
  return [!opens && own, html("blockquote.quoted", { class: !opens && "under" }, bookText(quoted, answering))];
}
