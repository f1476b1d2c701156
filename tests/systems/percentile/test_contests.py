import pytest

from tests.systems.percentile.stage import Skirmish, foe, hero

rule = pytest.mark.rule


def grappling(**sheet):
    bout = Skirmish(hero(**sheet), foe())
    bout.do("grapple", "foe", dice=[5])
    return bout.turn_of("hero")


@rule("opposed_tests")
@pytest.mark.parametrize(
    ("dice", "won"),
    [([45, 36], True), ([21, 16], True), ([21, 15], False), ([46, 36], False), ([46, 35], False)],
)
def test_an_opposed_test_is_won_by_success_then_by_degrees(dice, won):
    assert Skirmish().do("feint", "foe", dice=dice).success is won


@rule("knock_down", "knock_down_gap")
@pytest.mark.parametrize(
    ("dice", "prone", "health"),
    [
        ([25, 60], "foe", 6),
        ([25, 20], "foe", 10),
        ([70, 12], "hero", 10),
        ([50, 5], None, 10),
        ([70, 30], None, 10),
    ],
)
def test_a_knock_down_after_a_half_move(dice, prone, health):
    bout = Skirmish(hero(), foe("F5"))
    bout.do("move", "foe")
    assert [rolled.against for rolled in bout.do("knock_down", "foe", dice=dice).rolls] == [50, 35]
    assert [fighter.id for fighter in bout.fight.fighters if "prone" in fighter.conditions] == [prone] * bool(
        prone
    )
    assert bout["foe"].health == health


@rule("knock_down_gap")
def test_a_move_in_an_earlier_turn_gives_no_momentum():
    bout = Skirmish(hero(), foe("F5"))
    bout.do("move", "foe")
    assert bout.turn_of("hero").do("knock_down", "foe", dice=[99, 99]).rolls[0].against == 40


@rule("prone", "stand")
def test_a_prone_fighter_is_hindered_until_it_spends_a_half_action_to_stand():
    bout = Skirmish(hero(), foe(conditions=["prone"]))
    outcome = bout.do("standard_attack", "foe", dice=[5, 99, 1], choices=["dodge"])
    assert [rolled.against for rolled in outcome.rolls[:2]] == [55, 15]
    assert (
        bout.turn_of("hero").do("standard_attack", "foe", options=("ranged",), dice=[99]).rolls[0].against
        == 35
    )
    assert bout.turn_of("foe").refused("move", place={"of": "F5"}).kind == "cannot_move_prone"
    assert bout.do("standard_attack", "hero", dice=[99]).rolls[0].against == 25
    bout.turn_of("foe").do("stand")
    assert (bout["foe"].conditions, bout["foe"].halves) == ({}, 1)


@rule("manoeuvre", "metres_and_squares", "free_attack")
@pytest.mark.parametrize(
    ("slots", "squares"),
    [
        ({}, [(2, 4), (4, 4)]),
        ({"place": {"relation": "north"}}, [(2, 4), (3, 3)]),
        ({"options": ("follow",)}, [(3, 4), (4, 4)]),
    ],
)
def test_a_manoeuvre_shifts_the_foe_one_square_and_may_be_followed(slots, squares):
    bout = Skirmish()
    assert not bout.do("manoeuvre", "foe", dice=[5, 99], **slots).asked
    assert [fighter.at for fighter in bout.fight.fighters] == squares


@rule("manoeuvre")
def test_a_manoeuvre_never_pushes_into_an_obstacle_or_a_fighter():
    bout = Skirmish(things=[{"id": "barrel", "name": "barrel", "at": "E5", "cover": "light"}])
    for relation in ("east", "west"):
        assert bout.refused("manoeuvre", "foe", place={"relation": relation}).kind == "push_blocked"
    bout.do("manoeuvre", "foe", dice=[99, 5])
    assert bout["foe"].at == (3, 4)


@rule("grapple", "starting_a_grapple")
def test_grapplers_can_do_nothing_else_and_have_no_reactions():
    bout = Skirmish(hero(), foe(), foe("C6", "other"))
    assert bout.do("grapple", "foe", dice=[5]).kinds == ["attack", "seizes"]
    for fighter, other in (("hero", "foe"), ("foe", "hero")):
        assert bout.turn_of(fighter).refused("standard_attack", other).kind == "locked_in_grapple"
    assert not bout.turn_of("other").do("standard_attack", "hero", dice=[5, 1]).asked


@rule("starting_a_grapple")
def test_a_grapple_can_be_dodged_is_let_go_for_free_and_ends_when_one_falls():
    assert not Skirmish().do("grapple", "foe", dice=[5, 5], choices=["dodge"]).success
    bout = grappling()
    bout.do("grapple", options=("let_go",))
    assert (bout["foe"].grappling, bout["hero"].halves) == (False, 2)
    bout = grappling(scores={"strength": 100})
    bout.do("grapple", dice=[5, 99, 5])
    assert (bout["foe"].out, bout["hero"].grappling) == ("down", False)


@rule("grapple_holder")
@pytest.mark.parametrize(
    ("dice", "health"), [([15, 30, 4], 10 - (4 + 4 - 3 - 2)), ([15, 30, 1], 9), ([90, 30], 10)]
)
def test_the_holder_hurts_on_a_win_by_at_least_one_and_keeps_the_hold_on_a_loss(dice, health):
    bout = grappling()
    bout.do("grapple", dice=dice)
    assert (bout["foe"].health, bout["hero"].grips) == (health, "foe")


@rule("grapple_held")
@pytest.mark.parametrize(
    ("aim", "dice", "grips"),
    [
        ("break_free", [5, 99], [None, None]),
        ("take_over", [5, 99], [None, "hero"]),
        ("take_over", [99, 5], ["foe", None]),
    ],
)
def test_the_held_fighter_breaks_free_or_takes_over_on_a_win(aim, dice, grips):
    bout = grappling().turn_of("foe")
    bout.do("grapple", options=(aim,), dice=dice)
    assert [fighter.grips for fighter in bout.fight.fighters] == grips
    assert bout["hero"].health == 14
