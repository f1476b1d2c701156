"""The styles and list numbers of a Word document."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from gm_assistant.rulebooks.readers.archive import setting

_DEEPEST_STYLE = 10


class WordStyles:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._found: dict[tuple[str, str], str | None] = {}

    def of_style(self, style_id: str | None, path: str) -> str | None:
        """A setting of this style, or of those that it is based on."""
        if not style_id:
            return None
        if (style_id, path) not in self._found:
            style, value = self._styles.get(style_id), None
            for _ in range(_DEEPEST_STYLE):
                if style is None or (value := setting(style, path)) is not None:
                    break
                style = self._styles.get(setting(style, "basedOn"))
            self._found[style_id, path] = value
        return self._found[style_id, path]

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        own = setting(paragraph, f"pPr/{path}")
        return self.of_style(setting(paragraph, "pPr/pStyle"), f"pPr/{path}") if own is None else own

    def of_run(self, run: Element, paragraph_style: str | None, name: str) -> str | None:
        own = run.find("rPr")
        values = (
            setting(own, name),
            self.of_style(setting(own, "rStyle"), f"rPr/{name}"),
            self.of_style(paragraph_style, f"rPr/{name}"),
        )
        return next((value for value in values if value is not None), None)

    def name(self, paragraph: Element) -> str:
        return (self.of_style(setting(paragraph, "pPr/pStyle"), "name") or "").lower()

    def heading_level(self, paragraph: Element) -> int:
        name = self.name(paragraph)
        if named := re.fullmatch(r"(?:heading|titre) ?([1-9])", name):
            return int(named[1])
        outline = self.of_paragraph(paragraph, "outlineLvl") or ""
        return int(outline) + 1 if re.fullmatch("[0-8]", outline) else int(name == "title")


class ListNumbers:
    """Word does not store the numbers that it shows, and a numbered list may be a table of rolls."""

    def __init__(self, numbering: Element) -> None:
        self._kinds = {
            kind.get("abstractNumId"): {level.get("ilvl"): level for level in kind.iter("lvl")}
            for kind in numbering.iter("abstractNum")
        }
        self._lists = {one.get("numId"): setting(one, "abstractNumId") for one in numbering.iter("num")}
        self._restarts = {
            (one.get("numId"), level.get("ilvl")): start
            for one in numbering.iter("num")
            for level in one.iter("lvlOverride")
            if (start := setting(level, "startOverride"))
        }
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)

    def advance(self, list_id: str, depth: str) -> int | None:
        """The number of the next item, or None if this list shows no figures."""
        kind = self._lists.get(list_id)
        level, counts, at = self._kinds.get(kind, {}).get(depth), self._counts[kind], int(depth)
        if level is None:
            return None
        if restart := self._restarts.pop((list_id, depth), None):
            counts[at] = int(restart)
        else:
            counts[at] = counts[at] + 1 if at in counts else int(setting(level, "start") or 0)
        self._counts[kind] = {above: count for above, count in counts.items() if above <= at}
        return counts[at] if (setting(level, "numFmt") or "decimal").startswith("decimal") else None
