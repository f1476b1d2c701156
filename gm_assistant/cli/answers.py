"""A rule answer in the terminal, with where it is written. The page's is `web/static/js/answer.js`."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

from gm_assistant.cli.quotations import on_one_line, print_quoted, print_text
from gm_assistant.cli.terminal import Terminal
from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.answers import PATH_SEPARATOR, Answer, Section, Source
from gm_assistant.text.folding import printable
from gm_assistant.text.messages import message

_NEAR_SHOWN = 3
_NEAR_CHARACTERS = 150


def _place(source: Source | Section, headings: str, lang: Lang) -> str:
    parts = [headings]
    if source.page:
        parts.append(message("books.page", lang, page=source.page))
    # A passage of the user's own book is the table's too, which goes without saying.
    if source.origin != "text" and not source.file:
        parts.append(message(f"books.origin_{source.origin}", lang))
    return printable(f"{' · '.join(parts)} [{source.ref}]")


def _cite(out: Terminal, margin: str, source: Source, lang: Lang, style: str) -> None:
    """Its heading, and the one above if the line has room. The reference names the book."""
    path = source.section.split(PATH_SEPARATOR)
    line = margin + _place(source, PATH_SEPARATOR.join(path[-2:]), lang)
    if cell_len(line) > out.console.width:
        line = margin + _place(source, path[-1], lang)
    if cell_len(line) > out.console.width:
        # A reference that is broken over two lines cannot be pasted.
        line = "\n    [".join(line.rsplit(" [", 1))
    out.console.print(line, style=style, soft_wrap=True)


def print_briefly(
    out: Terminal, heading: str, sources: Sequence[Source], lang: Lang, excerpts: bool = True
) -> None:
    if sources:
        out.console.print(message(heading, lang), style="dim")
    for source in sources:
        _cite(out, "  ", source, lang, "dim cyan")
        if excerpts:
            start = textwrap.shorten(on_one_line(source.text), _NEAR_CHARACTERS, placeholder="…")
            lines = textwrap.fill(start, max(out.console.width, 20) - 4)
            out.console.print(textwrap.indent(lines, "    "), style="dim")


def _elsewhere(answer: Answer) -> list[Source]:
    """One passage for each section that is near the question, and neither cited nor quoted."""
    shown = [*(source for source in answer.sources if source.cited), *filter(None, [answer.original])]
    near: list[Source] = []
    for source in answer.sources:
        listed = any((one.book, one.section) == (source.book, source.section) for one in (*shown, *near))
        if not listed and source.text not in answer.quoted:
            near.append(source)
    return near[:_NEAR_SHOWN]


def print_answer(out: Terminal, answer: Answer) -> None:
    """The answer, its quotation and sources, any original of the user's, then where else to look."""
    print_quoted(out, answer)
    for source in answer.sources:
        if source.cited:
            _cite(out, "— ", source, answer.lang, "cyan")
    if answer.original:
        out.console.print(message("books.original", answer.lang), style="dim")
        print_text(out, answer.original.text, "italic")
        _cite(out, "— ", answer.original, answer.lang, "cyan")
    heading = "books.see_also" if answer.answered else "books.nearest"
    print_briefly(out, heading, _elsewhere(answer), answer.lang, excerpts=not answer.answered)


def print_section(out: Terminal, section: Section) -> None:
    out.console.print(_place(section, f"{section.book} · {section.section}", out.lang), style="bold cyan")
    print_text(out, section.text)
    print_briefly(out, "books.see_also", section.see, out.lang)
