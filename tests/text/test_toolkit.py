import pytest

from gm_assistant.text.answers import yes_or_no
from gm_assistant.text.clauses import Link, clauses_in
from gm_assistant.text.fuzzy import closest, meant_by, near_words
from gm_assistant.text.words import (
    grammar_with,
    number_of,
    rank_of,
    split_line,
    split_list,
    stem,
    without_article,
)


def stated(line, grammar=None):
    return " ".join(each.word for clause in clauses_in(line, grammar) for each in clause.tokens if each.live)


def test_a_line_keeps_its_own_letters_beside_the_folded_words():
    line = "J'épaule, puis… feu ?!"
    words = list(split_line(line))
    assert [each.word for each in words] == ["j", "epaule", ",", "puis", ".", "feu", "?"]
    assert "".join(each.written for each in words) == line


@pytest.mark.parametrize(
    ("line", "dialogue", "speech"),
    [
        ("je crie « halte là » et je tire", False, "halte la"),
        ('I say "stop" and "go" twice', False, "stop go"),
        ('a 12" blade', False, ""),
        ("je dis : ouvrez", False, ""),
        ("je dis : ouvrez", True, "ouvrez"),
        ("— Qui va là", True, "qui va la"),
        ("I say 'open up' and wait", True, "open up"),
    ],
)
def test_speech_is_told_from_deeds(line, dialogue, speech):
    assert " ".join(each.word for each in split_line(line, dialogue=dialogue) if each.quoted) == speech


def test_clauses_come_with_what_links_them():
    clauses = clauses_in("Je recharge, et puis je vise et je tire. J'attends")
    assert [(clause.link, clause.text) for clause in clauses[1:]] == [
        (Link.THEN, "je vise"),
        (Link.AND, "je tire"),
        (Link.STOP, "J'attends"),
    ]


def test_speech_is_not_cut():
    spoken = [clause for clause in clauses_in("je dis « pars, et vite »") if clause.tokens[-1].quoted]
    assert [[each.word for each in clause.tokens if each.quoted] for clause in spoken] == [
        ["pars", ",", "et", "vite"]
    ]


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("je ne tire pas, je recharge", "je je recharge"),
        ("je tire pas je recharge", "je recharge"),
        ("I don't shoot, I run", "i i run"),
        ("j'entre sans frapper", "j entre"),
        ("instead of running, I hide", "i hide"),
        ("pas de rafale juste un tir", "juste un tir"),
        ("je renonce à parer et à esquiver", ""),
        ("je tire, non attends, je recharge", "je recharge"),
        ("I run, actually I hide", "i hide"),
        ("je fais un pas de côté", "je fais un pas de cote"),
        ("je n'hésite pas à tirer", "je n hesite pas a tirer"),
        ("je pousse pour qu'il ne tire pas", "je pousse pour qu il ne tire pas"),
        ("je crie « non, attends » et je cours", "je crie et je cours"),
    ],
)
def test_what_is_denied_or_taken_back_states_nothing(line, left):
    assert stated(line) == left


def test_a_reader_adds_its_own_negations():
    assert stated("enough talk, I run") == "enough talk i run"
    assert stated("enough talk, I run", grammar_with({"not": "enough"})) == "i run"


@pytest.mark.parametrize(
    ("line", "plain", "to_ruling"),
    [
        ("Oui !", True, True),
        ("d’accord", True, True),
        ("vas-y", True, True),
        ("n", False, False),
        ("non merci", False, False),
        ("ok, je tente le coup", None, True),
        ("tant pis, je le tente quand même", None, True),
        ("fine, let's do it anyway", None, True),
        ("merci", None, True),
        ("tant pis", None, False),
        ("ok, laisse tomber", None, False),
        ("actually, I'd rather not", None, False),
        ("bon", None, None),
        ("oui, non", None, None),
        ("non, le mutant", None, None),
        ("I try the door", None, None),
        ("?", None, None),
    ],
)
def test_an_answer_is_a_whole_line(line, plain, to_ruling):
    assert (yes_or_no(line), yes_or_no(line, to_ruling=True)) == (plain, to_ruling)


def test_an_offer_takes_fewer_answers_than_a_ruling():
    assert [yes_or_no(line, to_offer=True) for line in ("volontiers", "tant pis", "I take it")] == [
        True,
        False,
        None,
    ]


def test_numbers_and_ranks():
    assert (number_of("seize", "fr"), number_of("seize", "en")) == (16, None)
    assert list(map(number_of, ["12", "Trois", "an", "dix-sept", "des", "9" * 5000])) == [
        12,
        3,
        1,
        17,
        None,
        None,
    ]
    assert list(map(rank_of, ["le premier", "The second one.", "3e", "le premier garde", ""])) == [
        1,
        2,
        3,
        None,
        None,
    ]


def test_names_lose_their_article_and_lists_their_joints():
    assert list(map(without_article, ["l’Épée", "The old mill", "Lara", "a"])) == [
        "Épée",
        "old mill",
        "Lara",
        "a",
    ]
    assert split_list("Aldric, le garde et Étienne") == ["Aldric", "le garde", "Étienne"]
    assert split_list("Sandy then B > C, and D") == ["Sandy", "B", "C", "D"]


def test_stems_join_forms_and_part_homonyms():
    assert stem("blessee", "fr") == stem("blesser", "fr")
    assert stem("sort", "fr") != stem("sortir", "fr")


def test_slips():
    assert near_words("grade", ["garde", "grande", "brade", "grade"]) == [
        ("grade", 0),
        ("garde", 1),
        ("grande", 1),
    ]
    assert meant_by("recahrge", ["regarde", "recharge"]) == "recharge"
    assert meant_by("faites", ["fuites"]) is None
    assert closest("strenght", ["speed", "strength"]) == ["strength"]
