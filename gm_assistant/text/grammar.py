"""Names in sentences: articles, contractions, elision and agreement."""

import re
from collections.abc import Sequence

from gm_assistant.engine.base import Lang, Noun
from gm_assistant.text.folding import fold

_ARTICLE = {"fr": re.compile(r"(?:(les?|la) |(l['’]))(?=\S)"), "en": re.compile(r"(the) ()(?=\S)")}
_CONTRACTED = {("à", "le"): "au", ("à", "les"): "aux", ("de", "le"): "du", ("de", "les"): "des"}
# Masculine and feminine.
_FRENCH_FORMS = {"e": ("", "e"), "il": ("il", "elle"), "lui": ("lui", "elle"), "le": ("le", "la")}
# Masculine, feminine, and with no stated gender: a thing, then a proper name. "They" would change the verb.
_ENGLISH_FORMS = {
    "he": ("he", "she", "it", ""),
    "him": ("him", "her", "it", "them"),
    "his": ("his", "her", "its", "their"),
}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Sequence[str], lang: Lang) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {'et' if lang == 'fr' else 'and'} {parts[-1]}"


def percent(chance: float, lang: Lang) -> str:
    """To a tenth of a point, and never 0 or 100 for what is merely close."""
    points = min(max(chance * 100, 0.1), 99.9) if 0 < chance < 1 else chance * 100
    figure = f"{points:.1f}".removesuffix(".0")
    return f"{figure.replace('.', ',')} %" if lang == "fr" else f"{figure}%"


class Spoken:
    """A noun for `str.format`. The format spec picks the form:

    `{x}` le cultiste · `{x:The}` Le cultiste · `{x:bare}` cultiste · `{x:label}` Cultiste
    French: `{x:à}` au cultiste · `{x:de}` du cultiste, d'Aldric · `{x:que}` qu'Aldric · `{x:son}` son épée
    `{x:e}` the feminine ending · `{x:s}` the plural one · `{x:il}` · `{x:lui}` · `{x:le}`
    English: `{x:he}` · `{x:him}` · `{x:his}`
    """

    def __init__(self, noun: Noun, lang: Lang) -> None:
        self.full = noun[lang]
        article = _ARTICLE[lang].match(self.full)
        self.article = (article[1] or article[2]) if article else ""
        self.bare = self.full[article.end() :] if article else self.full
        french = noun.fr.split(" ")[0]
        self.gender = noun.gender or {"le": "m", "la": "f"}.get(french)

    def __str__(self) -> str:
        return self.full

    def __format__(self, form: str) -> str:
        feminine = self.gender == "f"
        if form in _FRENCH_FORMS:
            return _FRENCH_FORMS[form][feminine]
        if form in _ENGLISH_FORMS:
            return _ENGLISH_FORMS[form][feminine if self.gender else 2 if self.article else 3] or self.full
        match form:
            case "":
                return self.full
            case "The":
                return capitalised(self.full)
            case "s":
                return "s" if self.article == "les" else ""
            case "bare":
                return self.bare
            case "label":
                return capitalised(self.bare)
            case "à" | "de" | "que":
                return self._after(form)
            case "son":
                return f"{self._possessive()} {self.bare}"
        raise ValueError(f"unknown form {form!r}")

    def _after(self, word: str) -> str:
        if contracted := _CONTRACTED.get((word, self.article)):
            return f"{contracted} {self.bare}"
        if word != "à" and re.match("[aeiou]|y[^aeiou]", fold(self.full)):
            return f"{word[:-1]}'{self.full}"
        return f"{word} {self.full}"

    def _possessive(self) -> str:
        if self.article == "les":
            return "ses"
        vowel = self.article.startswith("l'") or fold(self.bare)[:1] in "aeiou"
        return "sa" if self.gender == "f" and not vowel else "son"


class Count(int):
    """A number for `str.format`. `{n:s}` is the plural ending that it calls for."""

    lang: Lang = "en"

    @classmethod
    def of(cls, value: int, lang: Lang) -> "Count":
        count = cls(value)
        count.lang = lang
        return count

    def __format__(self, form: str) -> str:
        if form == "s":
            return "" if abs(self) == 1 or (self == 0 and self.lang == "fr") else "s"
        return format(int(self), form).replace("-", "−")
