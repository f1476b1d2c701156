"""What the engine lets a game master's plan do."""

import pytest

from gm_assistant.content.adventures.loading import open_play
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.game.commands import PLAYERS, Accept, Act, Direct, Undo
from gm_assistant.saves.plans import TurnPlan
from gm_assistant.story.aftermath import fates_in
from gm_assistant.table import Table
from tests.director.mock_plans import LOSE, SECRET, WIN, aside, begun, direct, now, plot, risked
from tests.solo.tales import mill, play


def person(table, name="Odo"):
    return table.snapshot().memory.called("person", name)


def test_a_start_gives_a_hero_a_scene_and_hidden_threats():
    table = begun()
    scene = table.scene()
    assert (scene.title, scene.story.place.name, scene.story.purse) == ("The Bitter Well", "Well", "20 marks")
    assert [one.name for one in scene.fighters[0].gear] == ["hazel swordstick", "dagger", "cloak"]
    assert (len(plot(table).threats), scene.story.clocks, scene.over) == (2, [], False)
    assert direct(table, now(lose=["silver cup"], money=50)).status == "refused"


def test_nothing_hidden_is_in_any_view():
    table = begun()
    direct(table, risked({"reveal": ["gm_s1"], "prose": "He names the abbess."}))
    views = [table.scene(), table.pending(), *table.history(), *table.sheets().values()]
    shown = " ".join(
        [table.log(), table.recap(), table.say("notes").narration, *(v.model_dump_json() for v in views)]
    )
    assert "Odo" in shown and not any(
        word in shown for word in ("abbess", "to flee", "thirst", "bailiff", "wary")
    )


def test_what_is_invented_is_listed_corrected_and_undone():
    table = begun()
    before = table.say("notes").narration
    inn = {
        "go": {"name": "the inn"},
        "people": [{"name": "Mara", "about": "A cook."}],
        "facts": ["Mara limps."],
    }
    assert direct(table, now(**inn)).status == "resolved"
    assert [one.name for one in table.scene().story.people] == ["Mara"]
    assert "I go on" in table.log()
    number = table.snapshot().memory.number_of(person(table, "Mara"))
    direct(table, now(amend=[{"number": number, "name": "Marthe"}], go={"name": "the well"}))
    assert "Marthe (inn): A cook." in table.say("notes").narration
    assert [one.name for one in table.scene().story.people] == ["Odo"]
    play(table, "undo", "undo")
    assert table.say("notes").narration == before


def test_a_new_name_reaches_the_secrets_the_summary_and_the_party():
    table = begun()
    joins = now(money=-1, people=[{"name": "Odo", "state": "joins"}], secrets=[{"text": "Odo drinks."}])
    direct(table, joins | {"summary": "Odo has come along."})
    play(table, "rename Odo to Otto")
    assert (
        table.recap().startswith("Otto has come along.") and plot(table).secrets[-1].text.en == "Otto drinks."
    )
    assert table.scene().fighters[1].name == "Otto"


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (now(money=500), "for nothing"),
        (now(gain=[{"name": "a ruby", "worth": "fortune"}], money=-1), "for nothing"),
        (now(gain=[{"name": "a blade", "kind": "greatsword"}] * 2), "for nothing"),
        (now(gain=[{"name": "a wand", "kind": "wand"}]), "no gear"),
        (now(money=-21), "only 20"),
        (now(lose=["a horse"]), "carries no"),
        (now(reveal=["gm_s1"]), "guarded"),
        (now(foil=["gm_t2"]), "won test"),
        (now(tick=["doom"]), "not the id"),
        (now(end=True), "main threat"),
        (now(hurt="grave"), "only through"),
        (now(people=[{"name": "Odo", "state": "dead"}]), "dies only"),
        (now(people=[{"name": "Odo", "state": "joins", "attitude": "loyal"}]), "won over"),
        (now("You see at once that the abbess has poisoned the well, to sell her water."), "gives away"),
        (now(facts=[SECRET]), "gives away"),
        (aside(SECRET), "gives away"),
        (now() | {"summary": SECRET}, "gives away"),
        (now("The thorn costs you 3 HP."), "mechanics"),
        (now("Roll 2d6 for it."), "mechanics"),
        (now("A spider drops on your hand."), "avoids"),
        (
            now("Le seau remonte tout noir, et vous ne savez pas ce qu'il y a dans ce puits. " * 2),
            "language",
        ),
        (now(""), "needs prose"),
        (risked(failure={"facts": []}), "must change"),
        (risked(failure={"money": -90}), "only 20"),
        (risked({"money": 100}), "for nothing"),
        (risked(gain=SECRET), "gives away"),
    ],
)
def test_a_plan_that_cheats_is_refused_whole(plan, cause):
    table = begun()
    version, refused = table.version(), direct(table, plan)
    assert (refused.status, table.version()) == ("refused", version) and cause in refused.narration


def test_new_names_oaths_prices_and_a_guess_are_no_fault():
    table = begun()
    prose = "“God keep us,” says Sister Perpetua. “It is 300 marks to Lyon, by the abbess's road.”"
    assert direct(table, now(prose)).narration == prose
    guess = "Did the abbess poison the well to sell her own water?"
    assert (
        direct(table, now("“The abbess, poison the well to sell water?” He laughs."), guess).status
        == "resolved"
    )


def test_a_secret_that_nobody_guards_is_found_by_looking():
    table, tracks = begun(), "Cart tracks run from the abbey to the well."
    direct(table, now(secrets=[{"text": tracks, "guarded": False}]))
    assert [direct(table, now(tracks, reveal=ids)).status for ids in ([], ["gm_s4"])] == [
        "refused",
        "resolved",
    ]


def test_the_dead_stay_dead_and_silent():
    table = begun()
    direct(
        table, risked({"people": [{"name": "Odo", "state": "dead"}], "prose": "“Why?” Odo asks, and dies."})
    )
    table.send(Accept(), WIN)
    for plan in (now("“Hello,” says Odo."), now(people=[{"name": "Odo"}])):
        assert "dead" in direct(table, plan).narration
    assert direct(table, now("Odo's widow says nothing.")).status == "resolved"


def test_trade_goes_through_the_purse_and_earns_nothing():
    table = begun()
    assert table.snapshot().world.coins(1, "en") == "1 mark"
    bought = direct(
        table, now(money=-8, gain=[{"name": "the woodsman's axe", "kind": "axe", "worth": "fair"}])
    )
    assert [one.text for one in bought.passages[-1].lines][-1] == "−8 marks. Purse: 12 marks."
    assert "woodsman's axe" in [one.name for one in table.scene().fighters[0].gear]
    assert direct(table, now(lose=["axe"], money=40)).status == "refused"
    assert direct(table, now(lose=["axe"], money=5)).status == "resolved"
    back = now(gain=[{"name": "the swordstick", "kind": "rapier"}])
    direct(table, now(lose=["hazel swordstick"]))
    credit = plot(table).credit
    assert (direct(table, back).status, plot(table).credit, plot(table).lost) == ("resolved", credit, [])
    thread = table.snapshot().memory.number_of(table.snapshot().world.threads()[0])
    assert direct(table, now(close=[thread], money=30)).status == "resolved"
    assert table.scene().story.purse == "47 marks"


@pytest.mark.parametrize("faces", [WIN, LOSE])
def test_stakes_and_odds_come_first_and_only_the_rolled_branch_is_played(faces):
    table = begun()
    asked = direct(
        table,
        risked({"reveal": ["gm_s1"], "facts": [SECRET]}, {"hurt": "light", "money": -2, "tick": ["gm_t3"]}),
    )
    assert (asked.rolls, asked.ruling.on_failure) == ([], "he shouts (a light wound, −2 marks)")
    assert 0 < asked.ruling.chance < 1
    rolled, won = table.send(Accept(), faces), faces == WIN
    notes, hero = table.say("notes").narration, table.scene().fighters[0]
    assert rolled.rolls[0].success is won
    assert (SECRET in notes, "called for help" in notes, hero.health < hero.max_health) == (
        won,
        not won,
        not won,
    )
    assert any("gm_t3" in one for one in plot(table).due) is not won


def test_a_failed_test_is_not_rolled_again_and_pleading_eases_one_step_at_most():
    table = begun()
    steps = [direct(table, risked(difficulty=one)).ruling.difficulty for one in ("very_hard", "easy", "easy")]
    assert steps == [2, 1, 1]
    table.send(Accept(), LOSE)
    assert "has failed" in direct(table, risked(what="lean on him harder")).narration
    assert direct(table, risked(feat="deceive")).ruling


def test_people_remember_warm_slowly_and_give_way_to_a_won_test():
    table = begun()
    for _ in range(3):
        direct(table, now(people=[{"name": "Odo", "attitude": "loyal", "heard": "Ida swore to stay."}]))
    assert (person(table).mind.attitude, person(table).mind.wants) == ("warm", "to flee")
    assert "Ida swore to stay." in table.plan_brief("hello")[1]
    direct(table, now(people=[{"name": "Odo", "attitude": "hostile"}]))
    assert direct(table, risked()).ruling.difficulty == 1
    table.send(Accept(), WIN)
    assert direct(table, now(SECRET, reveal=["gm_s1"])).status == "resolved"


def test_a_companion_follows_and_fights():
    table = begun()
    direct(table, now(money=-5, people=[{"name": "Odo", "state": "joins"}]))
    direct(table, now(go={"name": "the road"}))
    assert [one.name for one in table.scene().story.people] == ["Odo"]
    direct(table, now(fight={"foes": [{"name": "the carter", "weak": True}], "hero_first": True}))
    assert "silver cup" in [one.name for one in table.scene().things]
    assert [(one.name, one.side) for one in table.scene().fighters[1:]] == [
        ("Odo", "party"),
        ("Carter", "foes"),
    ]


def test_the_engine_moves_the_world_and_the_story_builds_to_an_end():
    table, staged = begun(), []
    while not table.snapshot().world.is_climax:
        due = plot(table).due
        assert all(one in table.plan_brief("on")[1] for one in due[:1])
        staged += due
        assert direct(table, now(time="hours") | {"staged": True}).status == "resolved"
    assert {one.split()[1] for one in staged} == {"threat", "interruption."}
    assert "has come about" in plot(table).due[0]
    direct(table, now("The last cart leaves.", end=True))
    assert table.scene().over


def test_a_threat_shows_its_clock_once_it_is_exposed():
    table = begun()
    direct(table, now(expose=["gm_t3"], tick=["gm_t3"]))
    assert [(one.name, one.filled, one.size) for one in table.scene().story.clocks] == [("The bailiff", 1, 4)]


def test_just_roll_plays_a_test_in_one_step():
    table = begun()
    play(table, "just roll")
    steps, rolled = len(table.history()), direct(table, risked())
    assert (len(rolled.rolls), rolled.accepted.what, len(table.history())) == (1, "Press Odo", steps + 1)
    play(table, "ask before rolling")
    assert not direct(table, risked(feat="persuade")).rolls
    assert table.say("just roll").rolls


def test_an_aside_changes_nothing_but_the_tables_wishes():
    table = begun()
    assert (direct(table, aside("He is the sexton.")).status, len(table.history())) == ("answered", 1)
    direct(table, aside("No more rats, then.", avoid=["rats"], tone="lighter"))
    assert (plot(table).avoid, plot(table).tone) == (["spiders", "rats"], "lighter")


@pytest.mark.parametrize("route", ["undo", "misread", "end"])
def test_what_cannot_be_taken_back_is_confirmed(route):
    table = begun()
    direct(table, now())
    assert (direct(table, {"route": route}).status, len(table.history())) == ("clarify", 2)


def test_a_player_cannot_send_a_plan():
    begun()
    command = Direct(plans=[TurnPlan.model_validate(now())])
    assert Table("game", seat=PLAYERS).send(command).status == "refused"


@pytest.mark.parametrize(
    "plan",
    [
        now(go={"name": "the cellar"}),
        now(reveal=["rats"]),
        now(people=[{"name": "Lison", "state": "dead"}]),
        now(people=[{"name": "the miller"}]),
        now("“The miller hides the grain in his cellar,” she says."),
        now(end=True),
        {"moves": ["go cellar"]},
    ],
)
def test_a_written_adventure_is_neither_contradicted_nor_given_away(plan):
    assert direct(mill(), plan).status == "refused"


def test_in_a_written_adventure_the_authors_deeds_are_played_and_the_rest_is_improvised():
    table = mill()
    played = direct(table, now("A goose hisses.", people=[{"name": "a carter"}]) | {"moves": ["go mill"]})
    assert played.narration == "A goose hisses.\nThe stone is still."
    greeted = direct(table, {"moves": ["talk miller"]} | now("“And it will rain.”", when="after"))
    assert greeted.narration == "“We're shut!”\n“And it will rain.”"
    assert direct(table, {"moves": ["intimidate plead", "go yard"]}).notice.startswith("The rest")
    assert table.pending().ruling.difficulty == 1
    table.send(Undo())
    assert table.scene().story.place.id == "mill"


def test_with_no_engine_nothing_is_rolled_or_wounded():
    table = Table.create("game", open_play("none"), lang="en")
    assert all("no engine" in direct(table, plan).narration for plan in (risked(), now(hurt="light")))
    assert direct(table, now(people=[{"name": "Odo"}])).status == "resolved"


@pytest.mark.parametrize("system", ["percentile", "action-points", "dice-pool"])
def test_a_fight_opens_as_the_story_left_it(system):
    table = Table.create("game", open_play(system), lang="fr", seed=2)
    foe = {"name": "Le grand Marcel"}
    fight = {"foes": [foe], "hero_first": True, "close": True, "spare": True, "hero_weapon": "la pelle"}
    opened = direct(table, now(people=[foe], fight=fight))
    hero, marcel = table.snapshot().fight.fighters
    assert (distance(hero.at, marcel.at), hero.held()[0].name.fr) == (1, "la pelle")
    assert marcel.name.fr == "le grand Marcel" and "de Le" not in str(opened.passages)
    play(table, "mj : Marcel a 0 PV")
    assert table.scene().at_peace and person(table, "Marcel").status == ""


def test_a_choice_put_in_words_is_picked_and_rolled():
    table = begun()
    asked = direct(table, risked())
    assert "1. Take your time" in table.plan_brief("slowly, then")[1]
    assert direct(table, {"route": "yes", "pick": [1, 2]}).accepted.difficulty == asked.ruling.difficulty - 2


def test_only_the_latest_step_of_a_running_threat_is_due():
    table = begun()
    for _ in range(2):
        direct(table, now(tick=["gm_t3"]))
    assert ["2/4" in one for one in plot(table).due] == [True]
    direct(table, now(money=-1, foil=["gm_t3"], tick=["gm_t3"]))
    assert not any("gm_t3" in one for one in plot(table).due)


@pytest.mark.parametrize(
    ("again", "rolled"),
    [
        (risked(difficulty="easy", agreed=True), True),
        (risked(difficulty="easy"), False),
        (risked(difficulty="hard", agreed=True), False),
        (risked(failure={"hurt": "grave"}, agreed=True), False),
    ],
)
def test_a_yes_in_advance_holds_only_if_the_test_is_no_worse(again, rolled):
    table = begun()
    assert not direct(table, risked(agreed=True)).rolls
    assert bool(direct(table, again).rolls) is rolled


def test_a_beaten_foe_is_easier_to_cow_and_one_put_out_by_a_light_wound_lives():
    table = Table.create("game", open_play("dice-pool"), lang="en", seed=2)
    direct(
        table,
        now(
            people=[{"name": "Marcel"}],
            fight={"foes": [{"name": "Marcel"}], "hero_first": True, "close": True},
        ),
    )
    cow = Act(
        intents=[
            Intent(action="improvise", target=person(table, "Marcel").id, stunt=Stunt(effects=("frighten",)))
        ]
    )
    standing = table.send(cow).ruling.difficulty
    play(table, "gm: Marcel is prone")
    assert table.send(cow).ruling.difficulty == standing - 1
    game = table.snapshot()
    marcel = game.fight.fighters[1]
    marcel.out = "down"
    assert fates_in(game.fight, game.step.story.encounter, [])[marcel.id] == "unconscious"
