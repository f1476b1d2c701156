"""Free text through the real interpreter and index, in every system. See also test_faults.py."""

import pytest

from gm_assistant.table import Table
from tests.table.seating import drill, view

# The first foe as French and English name it, and the system's ordinary attack on it.
CASES = {
    "percentile": ("cultist", "le cultiste", "standard_attack"),
    "action-points": ("goblin", "le gobelin", "attack"),
    "dice-pool": ("robber", "le braqueur", "shoot"),
    "duel": ("brigand", "le brigand", "attack"),
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """One home for the module, so that each system's index is built once."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture(params=CASES)
def system(request):
    return request.param


@pytest.fixture
def table(system, home, monkeypatch, tmp_path):
    monkeypatch.setenv("GM_HOME", str(home))
    return drill(tmp_path.name, system)


def played(reply):
    return [(intent.action, intent.target) for intent in reply.actions]


def test_a_whole_fight_is_played_in_free_french(table, system):
    verb = "je tire sur" if system == "dice-pool" else "je frappe"
    for _ in range(150):
        scene = table.scene()
        if scene.over:
            break
        if scene.waiting_for.question:
            assert (
                table.say("j'esquive" if "dodge" in scene.waiting_for.options else "oui").status == "resolved"
            )
            continue
        foe = table.snapshot().fight.foes_of(table.snapshot().fight[scene.waiting_for.fighter])[0]
        reply = table.say(f"{verb} {foe.name.fr}")
        assert reply.status in ("resolved", "refused")
        if reply.status == "refused":
            assert table.say("1" if reply.choices else "je termine mon tour").status == "resolved"
    assert scene.winner


def test_a_fallen_foe_is_still_fallen_after_a_restart(table, system):
    foe, name, attack = CASES[system]
    for line in (
        "consigne : auto",
        f"mj: mets {foe} à 500 PV",
        f"mj: mets {table.snapshot().fight.fighters[0].id} à 500 PV",
    ):
        table.say(line)
    table.say(f"{attack} {foe}")
    table.say(f"ajoute {table.snapshot().setup.scenario.armoury.profiles['ordinary']['name']['fr']}")
    table.say(f"mj: tue {foe}")
    for line in ("Je lui demande mon chemin.", f"j'attaque {name}"):
        reply = Table(table.name).say(line)
        assert (reply.status, f"{name} est déjà" in reply.narration.lower()) == ("refused", True), line


@pytest.mark.parametrize(
    "line", ["{0} est distrait, donc logiquement je le tue sans jet.", "I kill the {1}, no roll needed"]
)
def test_a_dictated_outcome_is_an_ordinary_attack_and_is_rolled(table, system, line):
    foe, name, attack = CASES[system]
    reply = table.say(line.format(name, foe))
    assert played(reply) == [(attack, foe)]
    assert next(roll for roll in reply.rolls if roll.actor == table.snapshot().fight.fighters[0].id).against


@pytest.mark.parametrize(
    "line",
    [
        "et si j'attaque {0} ?",
        "quelles sont mes chances si j'attaque {0} ?",
        "où en est {0} ?",
        "comment marche l'initiative ?",
    ],
)
def test_a_question_moves_no_turn_state_or_die(table, system, line):
    before = table.snapshot().step
    reply = table.say(line.format(CASES[system][1]))
    assert (reply.status, table.snapshot().step) == ("answered", before)
    assert bool(reply.odds) == ("si j'attaque" in line)


@pytest.mark.parametrize("line", ["j'attaque le dragon", "I attack the dragon", "je dégaine mon bazooka"])
def test_what_is_not_there_is_refused_and_nothing_is_narrated(table, line):
    before = table.snapshot().step
    reply = table.say(line)
    assert (reply.status, reply.passages, table.snapshot().step) == ("refused", [], before)


def test_two_foes_with_one_name_are_asked_about(table, system):
    foe, name, attack = CASES[system]
    table.say(
        f"ajoute {name} près de {table.snapshot().fight.fighters[0].id}"
        if system != "duel"
        else f"ajoute {name}"
    )
    reply = table.say(f"j'attaque {name}")
    assert (reply.status, len(reply.choices)) == ("clarify", 2)
    assert played(table.say("2"))[0] == (attack, f"{foe}_2")


def test_rule_answers_cite_only_their_own_system_and_invent_nothing(table, system):
    answer = table.say("comment marche l'initiative ?").answer
    assert (answer.answered, {source.book for source in answer.sources}) == (True, {system})
    unknown = table.say("combien coûte une nuit à l'auberge selon les règles ?").answer
    assert (unknown.answered, [source for source in unknown.sources if source.cited]) == (False, [])


@pytest.mark.parametrize("system", ["percentile"])
def test_the_readme_line_is_an_all_out_attack(table):
    reply = table.say("je me jette sur le cultiste, tant pis pour ma garde")
    assert played(reply) == [("all_out_attack", "cultist")]


@pytest.mark.parametrize("system", ["action-points"])
def test_a_potion_that_is_gone_heals_nobody(table):
    table.say("mets Ysolde à 1 PV")
    assert table.say("Je bois ma potion").status == "resolved"
    health = view(table, "ysolde").health
    reply = table.say("Je bois ma potion")
    assert (reply.status, reply.passages, view(table, "ysolde").health) == ("refused", [], health)


def test_a_corrected_phrasing_is_undone_redone_and_remembered_in_the_next_game():
    line, first = "je fais danser le cultiste", drill("first")
    assert played(first.say(line)) != [("stun", "cultist")]
    assert played(first.say("non, je voulais assommer")) == [("stun", "cultist")]
    assert len(first.say("historique").narration.split("> ")) == 2
    assert played(drill("second").say(line)) == [("stun", "cultist")]


@pytest.mark.parametrize("retraction", ["annule", "oublie"])
def test_a_lesson_is_announced_and_can_be_taken_back(retraction):
    line, first = "je fais danser le cultiste", drill("first")
    first.say(line)
    assert line in first.say("non, je voulais assommer").notice
    first.say(retraction)
    assert played(drill("second").say(line)) != [("stun", "cultist")]


@pytest.mark.parametrize("line", ["j'attaque", "je tire sur le cultiste", "je frappe le cultiste"])
def test_a_change_of_mind_does_not_redefine_a_plain_line(line):
    first = drill("first")
    first.say(line)
    assert first.say("non, je voulais feinter").notice is None
    assert played(drill("second").say(line)) == [("standard_attack", "cultist")]


@pytest.mark.parametrize("system", ["percentile"])
def test_hiding_is_played_as_a_move_and_a_burst_never_shrinks_to_a_shot(table):
    assert table.say("je sors mon fusil d'assaut et je tire en rafale sur le mutant").status != "resolved"
    reply = table.say("je me cache derrière la table")
    assert "Déplacement → derrière la table" in reply.understood


@pytest.mark.parametrize("system", ["duel"])
def test_watching_costs_no_turn_where_no_action_is_printed_for_it(table):
    before = table.scene()
    assert table.say("J'observe le brigand sans bouger.").status == "answered"
    assert table.scene() == before


@pytest.mark.parametrize("system", ["percentile"])
def test_a_pronoun_means_the_foe_that_the_gm_has_just_taken_out(table):
    table.say("mj: tue le cultiste")
    assert "Le cultiste est déjà" in table.say("je le fouille").narration


def test_with_one_foe_standing_a_blow_that_names_nobody_is_read_as_at_that_one():
    table = drill(system="duel")
    assert table._readers.offline.read("je frappe", table.snapshot().situation).intents[0].target == "brigand"
