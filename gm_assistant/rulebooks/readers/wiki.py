"""The markup of DokuWiki and MediaWiki, which stays in many a Markdown or text export, as Markdown."""

import re

_HEADING = re.compile(r"^[ \t]*(={2,7})\n?([^=\n][^\n]{0,200}?)={2,}[ \t]*(\\\\)?$", re.MULTILINE)
_ITALIC_LINE = re.compile(r"^//\w.*//[ \t]*$", re.MULTILINE)
_REWRITES = (
    # Under a line of text, Markdown would take a rule for the underline of a heading.
    (r"^[ \t]*-{4,}[ \t]*$", "\n---\n"),
    (r"\\\\([ \t]+|$)", "<br>"),
    (r"(?<![:/])//(?=[^/])((?:[^/]|/(?!/)){1,3000}?)(?<!:)//", r"\1"),
    (r"'''([^'\n][^\n]{0,300}?)'''", r"**\1**"),
    (r"\(\(([^()\n]{1,1000})\)\)", r" (\1)"),
)


def is_wiki(text: str) -> bool:
    """Two equal signs on each side of a line may be a mere highlight."""
    headed = any(len(heading[1]) > 2 and heading[2].strip("= ") for heading in _HEADING.finditer(text))
    return headed or bool(_ITALIC_LINE.search(text))


def _column_names(row: re.Match[str]) -> str:
    names = row[1].split("^")
    return f"\n|{'|'.join(names)}|\n|{'-|' * len(names)}"


def as_markdown(text: str) -> str:
    # DokuWiki gives its title the most equal signs, and MediaWiki the fewest.
    signs = [len(heading[1]) for heading in _HEADING.finditer(text)]
    top = max([6, *signs])

    def heading(found: re.Match[str]) -> str:
        level = len(found[1]) if signs[0] == 2 else top + 1 - len(found[1])
        return f"\n{'#' * min(level, 6)} {found[2].strip()}\n"

    text = re.sub(r"(?m)^\^(.*)\^[ \t]*$", _column_names, _HEADING.sub(heading, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text
