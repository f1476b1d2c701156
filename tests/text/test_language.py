from string import Formatter

import pytest

from gm_assistant.engine.base import Noun
from gm_assistant.settings import locale_lang, shipped
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.grammar import Count, Spoken, percent
from gm_assistant.text.yaml_text import read_yaml


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ({"fr": "le cultiste"}, "au cultiste, du cultiste, son cultiste, touché"),
        ({"fr": "la sorcière"}, "à la sorcière, de la sorcière, sa sorcière, touchée"),
        ({"fr": "l'épée", "gender": "f"}, "à l'épée, de l'épée, son épée, touchée"),
        ({"fr": "les griffes", "gender": "f"}, "aux griffes, des griffes, ses griffes, touchée"),
        ({"fr": "la hache"}, "à la hache, de la hache, sa hache, touchée"),
        ({"fr": "Ysolde", "gender": "f"}, "à Ysolde, d'Ysolde, sa Ysolde, touchée"),
        ({"fr": "Yann"}, "à Yann, de Yann, son Yann, touché"),
        ({"fr": "Émile"}, "à Émile, d'Émile, son Émile, touché"),
    ],
)
def test_french_contracts_elides_and_agrees(noun, expected):
    assert "{0:à}, {0:de}, {0:son}, touché{0:e}".format(Spoken(Noun.model_validate(noun), "fr")) == expected


def test_numbers_follow_the_language():
    assert [f"{Count.of(n, lang):s}" for lang in ("fr", "en") for n in (0, 1, 2)] == [
        "",
        "",
        "s",
        "s",
        "",
        "s",
    ]
    assert [percent(0.4162, "fr"), percent(0.99999, "en"), percent(1, "en")] == ["41,6 %", "99.9%", "100%"]


def test_folding_neither_empties_nor_swells_a_word():
    assert (fold("L`Orc"), len(fold("\ufdfa" * 10))) == ("l'orc", 10)


def test_spellings_fold_together_and_escapes_are_dropped():
    assert fold("  L’ÉPÉE du Cœur") == fold("l'e\u0301pe\u0301e du coeur") == "l'epee du coeur"
    assert printable("a\x1b[31m\x07\udcffé") == "a[31mé"


@pytest.mark.parametrize(("name", "lang"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")])
def test_the_language_follows_the_locale(name, lang, monkeypatch):
    for variable in ("GM_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert locale_lang() == lang


@pytest.mark.parametrize(
    "path", sorted((shipped("knowledge") / "common" / "messages").glob("*.yaml")), ids=lambda p: p.stem
)
def test_every_message_has_both_languages_and_the_same_blanks(path):
    for key, texts in read_yaml(path).items():
        # An ending for agreement is no blank.
        french, english = (
            {name for _, name, form, _ in Formatter().parse(texts[lang]) if name and form not in ("e", "s")}
            for lang in ("fr", "en")
        )
        assert french == english, key
