import pytest

from gm_assistant.engine.base import Noun
from gm_assistant.text.folding import fold
from gm_assistant.text.names import Fit, Lexicon

NOUNS = {
    "cultist": Noun(fr="le cultiste", en="the cultist", aliases=("fanatique",)),
    "cultist_2": Noun(fr="le cultiste 2", en="the cultist 2", aliases=("fanatique",)),
    "sniper": Noun(fr="le sniper", en="the sniper", aliases=("tireur",)),
    "sniper_rifle": Noun(fr="le fusil de précision", en="the sniper rifle"),
    "maelle": Noun(fr="Maëlle Cœur-d'Acier", en="Maëlle Cœur-d'Acier"),
    "sword": Noun(fr="l'épée", en="the sword"),
    "table": Noun(fr="la table", en="the table"),
}


def found(line, **options):
    return [mention.ids for mention in Lexicon(NOUNS, **options).find(fold(line))]


@pytest.mark.parametrize(
    ("line", "ids"),
    [
        ("je frappe le cultiste", [("cultist", "cultist_2")]),
        ("the cultists", [("cultist", "cultist_2")]),
        ("le cultiste 2", [("cultist_2",)]),
        ("cultist_2", [("cultist_2",)]),
        ("le cultiste 1", [("cultist",)]),
        ("le deuxième fanatique", [("cultist_2",)]),
        ("le cultsite n°2 à l’ÉPÉE", [("cultist_2",), ("sword",)]),
        ("the sniper rifle of the sniper", [("sniper_rifle",), ("sniper",)]),
        ("Cœur-d'Acier prend le fusil", [("maelle",), ("sniper_rifle",)]),
        ("du sable sur une étable", []),
        ("", []),
    ],
)
def test_finds_names(line, ids):
    assert found(line) == ids


def test_a_mention_gives_its_place_and_how_it_fits():
    text = "vise le snipper"
    (mention,) = Lexicon(NOUNS).find(text)
    assert (text[mention.start : mention.end], mention.fit) == ("snipper", Fit.TYPO)


def test_a_plain_word_is_no_misspelt_name():
    assert found("je veux tirer") == [("sniper",)]
    assert found("je veux tirer", plain_words={"tirer"}) == []
