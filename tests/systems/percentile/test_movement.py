import pytest

from tests.systems.percentile.stage import Skirmish, foe, hero

rule = pytest.mark.rule


def crate(at, id="crate"):
    return {"id": id, "name": id, "at": at, "cover": "solid"}


def apart(**fields):
    return Skirmish(hero(), foe("X5"), **fields)


@rule("move", "grid")
@pytest.mark.parametrize(("to", "halves_left"), [("F5", 1), ("F8", 1), ("G5", 0), ("I11", 0)])
def test_a_move_is_a_half_action_up_to_three_squares_and_a_full_one_up_to_six(to, halves_left):
    bout = apart()
    assert bout.do("move", place={"of": to}).events[0].data["square"] == to
    assert bout["hero"].halves == halves_left


@rule("move", "grid")
def test_a_move_is_refused_past_its_reach_or_through_what_blocks_it():
    assert apart().refused("move", place={"of": "J5"}).kind == "square_too_far"
    bout = apart()
    bout.do("aim")
    assert bout.refused("move", place={"of": "G5"}).kind == "square_too_far"
    corridor = Skirmish(hero(at="A1"), foe("B1"), map="....")
    assert corridor.refused("move", place={"of": "C1"}).kind == "square_too_far"
    assert corridor.refused("move", place={"of": "B1"}).kind == "square_blocked"


@rule("engaged")
def test_ending_a_move_beside_a_foe_engages_it():
    bout = Skirmish(hero(), foe("F5"))
    assert bout.do("move", "foe").kinds == ["moves", "engages"]
    assert bout.fight.engaging(bout["hero"]) == [bout["foe"]]


@rule("free_attack")
def test_leaving_reach_draws_one_free_attack_which_can_stop_the_move():
    bout = Skirmish()
    assert not bout.do("move", place={"of": "C4"}).asked
    outcome = bout.turn_of("hero").do("move", place={"of": "A4"}, dice=[99], choices=["standard_attack"])
    assert (outcome.kinds, bout["foe"].reaction) == (["miss", "moves"], True)
    bout = Skirmish(hero(health=1), foe())
    bout.do("move", place={"of": "A5"}, dice=[5, 10], choices=["standard_attack"])
    assert (bout["hero"].out, bout["hero"].at) == ("down", (2, 4))


@rule("disengage", "failed_disengage", "speed")
@pytest.mark.parametrize(("face", "at"), [(40, (2, 1)), (41, (2, 4))])
def test_disengaging_takes_an_agility_test_and_draws_no_attack_either_way(face, at):
    bout = Skirmish()
    assert bout.refused("disengage", place={"of": "C1"}).kind == "square_too_far"
    assert not bout.do("disengage", place={"of": "C2"}, dice=[face]).asked
    assert (bout["hero"].at, bout.fight.turn) == (at, None)


@rule("charge", "run", "run_distance")
def test_a_runner_is_easier_to_charge_and_harder_to_shoot_until_its_next_turn():
    bout = Skirmish(hero(), foe("T5")).turn_of("foe")
    assert bout.refused("run", place={"of": "G5"}).kind == "square_too_far"
    bout.do("run", place={"of": "H5"})
    assert bout.turn_of("hero").do("standard_attack", "foe", dice=[99]).rolls[0].against == 25
    assert bout.turn_of("hero").do("charge", "foe", dice=[99]).rolls[0].against == 75
    assert bout["hero"].at == (6, 4)
    bout.turn_of("foe")
    assert bout.turn_of("hero").do("standard_attack", "foe", dice=[99]).rolls[0].against == 45


@rule("running_reactions")
def test_a_runner_can_still_dodge():
    bout = Skirmish(hero(), foe("H5", conditions=["running"]))
    assert not bout.do("standard_attack", "foe", dice=[5, 5], choices=["dodge"]).success


@rule("charge", "charge_path")
def test_a_charge_needs_two_to_nine_squares_a_clear_path_and_no_engagement():
    for at in ("E5", "L5"):
        assert Skirmish(hero(), foe(at)).do("charge", "foe", dice=[99]).rolls[0].against == 55
    assert Skirmish().refused("charge", "foe").kind == "too_close_to_charge"
    assert Skirmish(hero(), foe("M5")).refused("charge", "foe").kind == "too_far_to_charge"
    assert (
        Skirmish(hero(), foe("H5"), foe("C6", "near")).refused("charge", "foe").kind
        == "engaged_cannot_charge"
    )
    barred = Skirmish(hero(), foe("F5"), things=[crate(["D4", "D5", "D6"])])
    assert barred.refused("charge", "foe").kind == "charge_blocked"


@rule("tactical_advance", "speed", "cover")
def test_a_tactical_advance_goes_six_squares_from_cover_to_cover_and_stays_covered():
    things = [crate("B5"), crate("I4", "second"), crate("K7", "third")]
    assert (
        apart(things=things[1:]).refused("tactical_advance", place={"of": "I5"}).kind == "must_start_in_cover"
    )
    bout = Skirmish(hero(), foe("R5", gear=["pistol"]), things=things)
    for square in ("F5", "J7"):
        assert bout.refused("tactical_advance", place={"of": square}).kind == "must_end_in_cover"
    bout.do("tactical_advance", place={"of": "I5"})
    damage = bout.turn_of("foe").do("standard_attack", "hero", dice=[5, 5]).rolls[1]
    assert (-2, "cover") in [(modifier.value, modifier.rule) for modifier in damage.modifiers]


def test_behind_an_obstacle_is_the_side_away_from_the_foe():
    bout = apart(things=[crate("E7")])
    assert bout.do("move", place={"relation": "behind", "of": "crate"}).events[0].data["square"] == "D7"


@rule("stand", "riding")
def test_mounting_is_a_half_action_that_doubles_movement():
    assert apart().refused("stand").kind == "already_standing"
    bout = apart(things=[{"id": "horse", "name": "horse", "at": "C6", "properties": ["mount"]}])
    assert bout.do("stand").kinds == ["mounts"]
    bout.do("move", place={"of": "I5"})
    assert bout.turn_of("hero").do("stand").kinds == ["dismounts"]
    assert bout.fight.grid.thing("horse").at == ((8, 4),)
