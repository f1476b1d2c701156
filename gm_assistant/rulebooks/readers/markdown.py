"""Markdown, with what Obsidian and static sites add to it."""

import re

from markdown_it import MarkdownIt

from gm_assistant.content.documents import decode
from gm_assistant.rulebooks.readers.blocks import Block, Document, Heading, tidy, with_loose_headings
from gm_assistant.rulebooks.readers.hypertext import html_blocks, without_stray_markup

_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n((?:\w[^\n:]{0,60}:.*\n|[ \t#-].*\n|\n){0,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)"
)
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)
_QUOTES = re.compile(r"^[\"']|[\"']$")
# No link nests this deep, and the parser would try each depth at each bracket. They pass as a private mark.
_PILED_BRACKET, _MARK = re.compile(r"\[(?=(?:[^\[\]]{0,200}\[){3})"), "\ue000"
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,300})\]\]")
_REWRITES = (
    # Comments; containers and attribute lists of static sites; Obsidian's callout marks and block ids.
    (r"(?s)%%.{0,5000}?%%", ""),
    (r"^[ \t]*(?:§§§|:::).*$|\{:[^}\n]{0,80}\}|\{#[\w-]+\}", ""),
    (r"^(>[ \t]*)\[![\w-]+\][+-]?[ \t]*(.*)$", r"\1\2\n>"),
    (r" \^[\w-]+$", ""),
    (r"==(\S[^=\n]{0,300})==", r"\1"),
    # What a careless conversion from HTML leaves of a heading or a list item.
    (r"^[ \t]*(#{1,6})>", r"\1 "),
    (r"^([ \t]*-)[ \t]+(?:(?:style|class)=\"[^\"\n]*\" ?)+>?", r"\1 "),
    (r"^(#{2,6})(?=[^\W\d])", r"\1 "),
    # Markdown ignores line ends, but a line that opens in bold stands alone.
    (r"(?<=[^\s|])\n(?=\*\*|__)", "<br>\n"),
)


def _shown(link: re.Match[str]) -> str:
    """What a reader of the vault sees of `[[note#heading|label]]`. Embedded files show nothing."""
    target, _, label = link[2].replace("\\|", "|").partition("|")
    if link[1] and re.search(r"\.\w{2,4}$", target):
        return ""
    return label or next((part for part in reversed(re.split("[#/]", target)) if part[:1] not in "^"), "")


def markdown_blocks(text: str) -> list[Block]:
    text = _WIKI_LINK.sub(_shown, without_stray_markup(text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    # In a rulebook, indented text is not code, and Markdown goes on inside HTML.
    parser = MarkdownIt("commonmark", {"maxNesting": 30}).enable(["table", "strikethrough"])
    html = parser.disable(["code", "html_block"]).render(_PILED_BRACKET.sub(_MARK, text.replace(_MARK, "")))
    return html_blocks(html.replace(_MARK, "["), keep_unknown_tags=True)


def read(data: bytes) -> Document:
    text, title = decode(data), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = _QUOTES.sub("", tidy(named[1])) if (named := _TITLE.search(front[1])) else ""
    blocks = markdown_blocks(text)
    bare = sum(isinstance(block, Heading) for block in blocks) < len(text) // 20_000
    return Document(with_loose_headings(blocks, bare), title)
