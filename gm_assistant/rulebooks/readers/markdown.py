"""Markdown, with what Obsidian and static sites add to it."""

import re
from collections.abc import Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gm_assistant.content.documents import decode
from gm_assistant.rulebooks.readers.blocks import (
    Block,
    Document,
    Heading,
    tidy,
    with_loose_headings,
    with_notes,
)
from gm_assistant.rulebooks.readers.hypertext import html_blocks, without_stray_markup
from gm_assistant.rulebooks.readers.superscripts import note_mark
from gm_assistant.rulebooks.readers.wiki import as_markdown, is_wiki

_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n((?:\w[^\n:]{0,60}:.*\n|[ \t#-].*\n|\n){0,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)"
)
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)
_QUOTES = re.compile(r"^[\"']|[\"']$")
# No link nests this deep, and the parser would try each depth at each bracket. They pass as a private mark.
_PILED_BRACKET, _MARK = re.compile(r"\[(?=(?:[^\[\]]{0,200}\[){3})"), "\ue000"
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]]{1,300})\]\]")
_NOTE = re.compile(r"^ {0,3}\[\^([^\[\]\s]{1,60})\]:(.*(\n+(\t|  )[ \t]*\S.*)*)", re.MULTILINE)
_NOTE_CALL = re.compile(r"\[\^([^\[\]\s]{1,60})\]")
_TABLE_RULE = re.compile(r"[ \t|:]*-[ \t|:-]*")
_PIPE = re.compile(r"(?<!\\)\|")
_REWRITES = (
    # Comments; containers and attribute lists of static sites; Obsidian's callout marks and block ids.
    (r"(?s)%%.{0,5000}?%%", ""),
    (r"^[ \t]*(?:§§§|:::).*$|\{:[^}\n]{0,80}\}|\{#[\w-]+\}", ""),
    (r"^(>[ \t]*)\[![\w-]+\][+-]?[ \t]*(.*)$", r"\1\2\n>"),
    (r" \^[\w-]+$", ""),
    (r"==(\S[^=\n]{0,300})==", r"\1"),
    # "[Fire]: 2d6" is not the address of a link.
    (r"^( {0,3})(?=\[[^\[\]\n]{1,80}\]:[ \t]*[^\s/#.<]+\.?[ \t]*$)", r"\1\\"),
    (r"\^\[([^\[\]\n]{1,1000})\]", r" (\1)"),
    (r"(?<=\w)\^(\w{1,4})\^(?!\w)", r"<sup>\1</sup>"),
    # A product is no emphasis, and a bonus that a line end cut from its sentence is no list.
    (r"(?<=\d)\*(?=[^\W_]|\()|(?<=[^\W_]|\))\*(?=\d)", r"\\*"),
    (r"^([^\W\d_].*[^\s.:!?])[ \t]*\n(?=\+ \d)", r"\1 "),
    (r"(?<=[^\W\d_]-)\n(?=[a-zà-ÿ])", ""),
    # What a careless conversion from HTML leaves of a heading or a list item.
    (r"^[ \t]*(#{1,6})>", r"\1 "),
    (r"^([ \t]*-)[ \t]+(?:(?:style|class)=\"[^\"\n]*\" ?)+>?", r"\1 "),
    (r"^(#{2,6})(?=[^\W\d])", r"\1 "),
    (r"^\*\* +(?=\w[^*\n]{0,200}\*\*)", "**"),
    # Markdown ignores line ends, but a line that opens in bold stands alone.
    (r"(?<=[^\s|])\n(?=\*\*|__)", "<br>\n"),
)


def _shown(link: re.Match[str]) -> str:
    """What a reader of the vault sees of `[[note#heading|label]]`. Embedded files show nothing."""
    target, _, label = link[2].replace("\\|", "|").partition("|")
    if link[1] and re.search(r"\.\w{2,4}$", target):
        return ""
    return label or next((part for part in reversed(re.split("[#/]", target)) if part[:1] not in "^"), "")


def _with_whole_tables(text: str) -> str:
    """A header as wide as the widest row: the parser drops the cells that have none."""

    def cells(line: str) -> list[str]:
        return _PIPE.split(line.strip().removeprefix("|").removesuffix("|"))

    lines: list[str] = []
    for piped, group in groupby(text.split("\n"), lambda line: "|" in line):
        rows = list(group)
        if piped and len(rows) > 1 and _TABLE_RULE.fullmatch(rows[1]):
            names, width = cells(rows[0]), max(len(cells(row)) for row in (rows[0], *rows[2:]))
            if len(names) != width or len(cells(rows[1])) != width:
                rows[:2] = "|" + "|".join(names) + "|" * (width - len(names) + 1), "|" + "-|" * width
        lines += rows
    return "\n".join(lines)


def _keep_numbers(tokens: Sequence[Token]) -> None:
    """A list numbered 1, 4, 6 may be a table of rolls. One numbered 1, 1, 1 asks to be counted."""
    latest: dict[int, int] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            latest.pop(token.level + 1, None)
        elif token.type == "list_item_open" and int(token.info or -1) > latest.get(token.level, -1):
            token.attrSet("value", token.info)
            latest[token.level] = int(token.info)


def markdown_blocks(text: str, document: Document) -> list[Block]:
    """`document` takes the remarks."""
    text = _WIKI_LINK.sub(_shown, without_stray_markup(text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    text = _PILED_BRACKET.sub(_MARK, _with_whole_tables(text).replace(_MARK, ""))
    # In a rulebook, indented text is not code, and Markdown goes on inside HTML.
    parser = MarkdownIt("commonmark", {"maxNesting": 30}).enable(["table", "strikethrough"])
    parser.core.ruler.after("block", "keep_numbers", lambda state: _keep_numbers(state.tokens))
    html = parser.disable(["code", "html_block"]).render(text)
    return html_blocks(html.replace(_MARK, "["), document, keep_unknown_tags=True)


def _with_footnotes(text: str, document: Document) -> list[Block]:
    marks: dict[str, str] = {}

    def mark(note: re.Match[str]) -> str:
        return marks.setdefault(note[1], note_mark(len(marks) + 1))

    body = _NOTE_CALL.sub(mark, _NOTE.sub("", text))
    written = "\n\n".join(
        f"{mark(note)} {' '.join(_NOTE_CALL.sub(mark, note[2]).split())}" for note in _NOTE.finditer(text)
    )
    notes: dict[str, list[Block]] = {}
    for block in markdown_blocks(written, document) if written else ():
        notes.setdefault(getattr(block, "text", "").partition(" ")[0], []).append(block)
    return with_notes(markdown_blocks(body, document), notes)


def read(data: bytes) -> Document:
    text, title = decode(data), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = _QUOTES.sub("", tidy(named[1])) if (named := _TITLE.search(front[1])) else ""
    document = Document([], title)
    blocks = _with_footnotes(as_markdown(text) if is_wiki(text) else text, document)
    bare = sum(isinstance(block, Heading) for block in blocks) < len(text) // 20_000
    document.blocks = with_loose_headings(blocks, bare)
    return document
