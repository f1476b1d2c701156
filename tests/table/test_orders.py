"""Orders to allies, and an argument over a ruling. Any model here is a mock."""

import pytest

from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.state import Order
from gm_assistant.game.commands import Act, OrderAllies
from gm_assistant.rulebooks.library import Library
from gm_assistant.understand.fight_talk import orders_in
from gm_assistant.understand.reading import Reading
from tests.mock_model import reads, says, serving, step
from tests.table.seating import brawl, drill

TOMAS = {"id": "tomas", "name": "Tomas", "profile": "trooper", "side": "party", "at": "D2", "health": 200}
SNIPER = {"id": "sniper", "profile": "sniper", "at": "J4", "health": 200}


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setattr(Library, "nearest_cards", lambda *_: [])
    with serving(monkeypatch) as server:
        yield server


def deeds_of(table, who):
    """What the fighter does in the next round."""
    events, start = [], table.snapshot().fight.round
    while (game := table.snapshot()).fight.round == start and not game.fight.winner:
        answer = game.choice.options[-1] if game.choice else Intent(action="end_turn")
        assert table.send(Act(intents=[answer.plain()])).status == "resolved"
        events += table.snapshot().step.events
    return [one for one in events if one.actor == who and one.roll and one.item and one.target]


@pytest.mark.parametrize(
    ("line", "orders", "rest"),
    [
        ("Tomas, cover me", [("cover", None)], ""),
        ("Tomas, attaque le sniper !", [("attack", "sniper")], ""),
        ("take down the sniper, Tomas! I hit the thug.", [("attack", "sniper")], "I hit the thug."),
        ("je dis à Tomas de reculer", [("fall_back", None)], ""),
        ("fall back!", [("fall_back", None)], ""),
        ("Tomas, ne bouge pas", [("hold", None)], ""),
        ("Tomas, reload", [("deed", None)], ""),
        ("Tomas, couvre-moi, je recharge", [("cover", None)], "je recharge"),
        ("Tomas, I attack the thug", [], None),
        ("Tomas, don't kill the thug", [], None),
        ("I fall back behind Tomas", [], None),
        ("I cover Tomas, then shoot the thug", [], None),
        ("Tomas, can you get the sniper?", [], None),
    ],
)
def test_an_order_is_told_from_a_deed(line, orders, rest):
    def mock_reader(words, situation):
        assert (words, situation.speaker.id) == ("reload", "tomas")
        return Reading(kind="action", intents=[Intent(action="reload")])

    given, left = orders_in(line, brawl(TOMAS, SNIPER).snapshot().situation, mock_reader)
    assert ([(one.kind, one.target) for one in given], left) == (orders, line if rest is None else rest)


def test_an_order_is_free_is_followed_and_is_undone():
    table = brawl(TOMAS | {"at": "B4", "gear": ["sniper_rifle"]}, SNIPER)
    assert table.say("Tomas, cover me").status == "resolved" and table.snapshot().speaker.id == "ada"
    assert {one.target for one in deeds_of(table, "tomas")} == {"thug"}
    table.say("Tomas, shoot the sniper")
    table.say("undo")
    assert [one.kind for one in table.snapshot().fight.orders] == ["cover"]
    table.say("Tomas, shoot the sniper")
    assert {one.target for one in deeds_of(table, "tomas")} == {"sniper"}


@pytest.mark.parametrize("system", ["percentile", "action-points"])
def test_an_ally_who_falls_back_leaves_the_melee(system):
    table = drill(system=system, lang="en")
    game = table.snapshot()
    ally, foe = game.situation.followers[0], game.fight.foes_of(game.speaker)[0]
    table.say(f"gm: move {ally.id} next to {foe.id}")
    table.say(f"gm: set {ally.id} to 200 HP")
    before = table.snapshot().fight[ally.id].at
    table.send(OrderAllies(orders=[Order(ally=ally.id, by="", kind="fall_back")]))
    deeds_of(table, ally.id)
    deeds_of(table, ally.id)
    assert distance(table.snapshot().fight[ally.id].at, before) > 0


def test_a_foe_takes_no_order():
    reply = brawl().send(OrderAllies(orders=[Order(ally="thug", by="ada", kind="hold")]))
    assert reply.status == "refused" and "takes no orders" in reply.narration


def test_a_mock_model_reads_an_order_and_a_blow_in_one_line(mock):
    order = {"ally": "tomas", "order": "attack", "target": "sniper"}
    mock.will(reads(step("standard_attack", "thug"), orders=[order]))
    table = brawl(TOMAS, SNIPER)
    reply = table.say("The one on the roof is yours, old friend, while I see to this lout myself")
    assert [one.action for one in reply.actions] == ["standard_attack"]
    assert [(one.ally, one.target) for one in table.snapshot().fight.orders] == [("tomas", "sniper")]


def test_a_mock_model_reads_an_argument_with_the_ruling_in_view(mock):
    sketch = dict.fromkeys(("prop", "unlisted", "towards", "gesture", "impossible"))
    sketch |= {
        "effects": ["knock_down"],
        "approach": "force",
        "target": "thug",
        "efforts": [],
        "far_fetched": 1,
    }
    mock.will(reads(step("improvise", "thug")), says(sketch))
    table = brawl()
    ruling = table.say("I hook my boot round his ankle and heave with everything I have").ruling
    mock.will(reads(kind="argue"), says(sketch | {"far_fetched": 0}))
    assert table.say("that is a stingy figure for a wrestler like me").ruling.chance == ruling.chance
    for prompt in mock.prompts[-2:]:
        assert all(
            part in prompt for part in (ruling.test, ruling.cost, ruling.on_success, ruling.on_failure)
        )
    mock.will(reads(kind="argue"), says(sketch | {"efforts": ["care", "daring"]}))
    assert table.say("suppose that I bide until he overreaches").ruling.chance > ruling.chance
