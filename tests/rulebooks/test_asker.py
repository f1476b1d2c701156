import pytest

from gm_assistant.rulebooks.answers import Asker
from gm_assistant.rulebooks.asker import with_scene

VERA = Asker(
    name="Vera", holds=("sword", "pistol", "medkit"), conditions=("prone", "stunned"), has_cards=True
)
KAEL = Asker(name="Kael", conditions=("prone",))
MOREL = Asker(name="Morel", holds=("épée", "arbalète", "cotte de mailles"), conditions=("à terre",))


@pytest.mark.parametrize(
    ("asker", "question", "searched"),
    [
        (VERA, "how much damage does my weapon do?", "how much damage does sword do?"),
        (VERA, "can I reload this?", "can I reload pistol?"),
        (VERA, "Can I parry with this while prone?", "Can I parry with sword while prone?"),
        (VERA, "What is my weapon's range?", "What is pistol's range?"),
        (VERA, "can I use my gun in my current state?", "can I use pistol in prone, stunned?"),
        (VERA, "Does my condition hinder my shooting?", "Does prone, stunned affect my shooting?"),
        (MOREL, "mon état me gêne pour tirer ?", "à terre me affecte pour tirer ?"),
        (KAEL, "Does my condition hinder my shooting?", "Does the prone condition affect my shooting?"),
        (VERA, "Does my weapon hinder a climb?", "Does sword hinder a climb?"),
        (MOREL, "Je peux recharger ça ?", "Je peux recharger arbalète ?"),
        (MOREL, "Que protège mon armure ?", "Que protège cotte de mailles ?"),
        (MOREL, "Quels dégâts pour l’arme que j’ai en main ?", "Quels dégâts pour épée ?"),
    ],
)
def test_what_a_question_points_at_is_named(asker, question, searched):
    assert with_scene(question, asker) == searched


@pytest.mark.parametrize(
    "question",
    [
        *("how much damage does a weapon do?", "does this stack?", "can I reload this crossbow?"),
        *("ça dure combien de temps ?", "Quels sont les états ?", "what does my armour stop?", ""),
    ],
)
def test_any_other_question_is_left_alone(question):
    assert with_scene(question, VERA) == question


def test_nothing_is_named_that_the_asker_lacks():
    question = "does my condition spoil my weapon?"
    assert with_scene(question, Asker(name="Ada")) == with_scene(question, None) == question
