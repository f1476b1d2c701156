"""How an HTML element shows its text: struck, hidden, raised or lowered."""

import re
from collections.abc import Iterator
from enum import Flag, auto

Attributes = dict[str, str | None]


class TextLook(Flag):
    PLAIN = 0
    STRUCK = auto()
    HIDDEN = auto()
    RAISED = auto()
    LOWERED = auto()


_OF_TAGS = {
    **dict.fromkeys(("del", "s", "strike"), TextLook.STRUCK),
    "sup": TextLook.RAISED,
    "sub": TextLook.LOWERED,
}
_OF_STYLES = {
    ("text-decoration", "line-through"): TextLook.STRUCK,
    ("text-decoration-line", "line-through"): TextLook.STRUCK,
    ("display", "none"): TextLook.HIDDEN,
    # It keeps its place, as a struck cell does.
    ("visibility", "hidden"): TextLook.STRUCK,
    ("vertical-align", "super"): TextLook.RAISED,
    ("vertical-align", "sub"): TextLook.LOWERED,
}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_ENDS_PARAGRAPH = {
    "p",
    "div",
    "ul",
    "ol",
    "dl",
    "table",
    "blockquote",
    "pre",
    *(f"h{n}" for n in range(1, 7)),
}
# A tag ends these elements, whose end tags are optional, unless one of those others was opened since.
_ENDED_BY = {
    **dict.fromkeys(_ENDS_PARAGRAPH, (("p",), ())),
    "li": (("li",), ("ul", "ol")),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("table",))),
    "tr": (("tr",), ("table",)),
    **dict.fromkeys(("tbody", "tfoot"), (("thead", "tbody"), ("table",))),
}


def _declared(style: str) -> TextLook:
    look = TextLook.PLAIN
    for declaration in style.lower().split(";"):
        name, _, values = declaration.partition(":")
        for value in values.replace("!", " ").split():
            look |= _OF_STYLES.get((name.strip(), value), TextLook.PLAIN)
    return look


def _rules(sheet: str) -> Iterator[tuple[str, str, bool]]:
    """Each selector with its declarations, and whether it depends on the medium."""
    heads: list[str] = []
    parts = re.split("([{}])", re.sub(r"(?s)/\*.*?(\*/|\Z)", "", sheet))
    for text, brace in zip(parts[::2], parts[1::2], strict=False):
        if brace == "{":
            heads.append(text.rpartition(";")[2])
        elif heads:
            yield heads.pop(), text, bool(heads)


def class_looks(sheet: str) -> dict[str, TextLook]:
    """By selector, of the form `.class` or `tag.class`: word processors export their styles so."""
    looks: dict[str, TextLook] = {}
    revealed: set[str] = set()
    for selectors, declarations, conditional in _rules(sheet):
        look = _declared(declarations)
        if not look and ("display" in declarations or "visibility" in declarations):
            revealed.update(re.findall(r"\.([\w-]+)", selectors))
        elif look and not conditional:
            looks |= dict.fromkeys(map(str.strip, selectors.split(",")), look)
    # What another rule may show, such as a tab or a spoiler, is part of the page.
    return {name: look for name, look in looks.items() if name.partition(".")[2] not in revealed}


class OpenElements:
    """The elements around the text that is being read."""

    def __init__(self, classes: dict[str, TextLook]) -> None:
        self.classes = classes
        self._stack: list[tuple[str, TextLook]] = []
        self._depths: dict[str, list[int]] = {}

    @property
    def look(self) -> TextLook:
        return self._stack[-1][1] if self._stack else TextLook.PLAIN

    def __len__(self) -> int:
        return len(self._stack)

    def depth(self, *tags: str) -> int:
        """Of the innermost of these elements; 0 if none is open."""
        return max((self._depths[tag][-1] for tag in tags if self._depths.get(tag)), default=0)

    def look_of(self, tag: str, attributes: Attributes) -> TextLook:
        # Sites hide the whole page until their scripts have run.
        if tag in ("html", "body"):
            return TextLook.PLAIN
        look = _OF_TAGS.get(tag, TextLook.PLAIN) | _declared(attributes.get("style") or "")
        for name in (attributes.get("class") or "").split():
            look |= self.classes.get(f".{name}") or self.classes.get(f"{tag}.{name}", TextLook.PLAIN)
        hidden = "hidden" in attributes and attributes["hidden"] != "until-found"
        return look | TextLook.HIDDEN if hidden else look

    def open(self, tag: str, look: TextLook) -> None:
        ended, unless = _ENDED_BY.get(tag, ((), ()))
        if (depth := self.depth(*ended)) > self.depth(*unless):
            self._close_from(depth)
        if tag not in _VOID:
            self._stack.append((tag, self.look | look))
            self._depths.setdefault(tag, []).append(len(self._stack))

    def close(self, tag: str) -> TextLook:
        """The look of the element that it closes."""
        if not (depth := self.depth(tag)):
            return self.look
        look = self._stack[depth - 1][1]
        self._close_from(depth)
        return look

    def _close_from(self, depth: int) -> None:
        while len(self._stack) >= depth:
            self._depths[self._stack.pop()[0]].pop()
