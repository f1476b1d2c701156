from collections import Counter

import pytest

from gm_assistant.engine.dice import Dice, DiceStream, NotationError, parse_dice
from gm_assistant.errors import GmError
from gm_assistant.story.oracle import throw


def test_the_stream_is_the_same_on_every_machine_and_resumes_from_its_position():
    stream = DiceStream(3)
    assert [stream.face(10) for _ in range(5)] == [9, 1, 3, 7, 2]
    assert DiceStream(3, position=3).face(10) == 7


def test_faces_and_pairs_of_faces_are_evenly_spread():
    stream = DiceStream(1)
    pairs = Counter((stream.face(6), stream.face(6)) for _ in range(18_000))
    chi_square = sum((count - 500) ** 2 / 500 for count in pairs.values())
    # The 99.9th percentile for 35 degrees of freedom.
    assert (len(pairs), chi_square < 66.6) == (36, True)


@pytest.mark.parametrize(
    ("expression", "total"),
    [
        ("2d10+3", 13),
        (" 2 D 10 − 1 ", 9),
        ("d10", 9),
        ("3d10kh2", 12),
        ("3d10kl1", 1),
        ("-d10+2d10+1", -4),
        ("7", 7),
        ("2d10*10", 100),
        ("2d10 x 10 + 1", 101),
        ("(2d10+6)×5", 80),
        ("5d10>=7", 2),
        ("5d10 > 7", 1),
        ("5d10≤3", 3),
        ("5d10<3", 2),
        ("1d10+4 with advantage", 13),
        ("4+d10, Disadvantage", 5),
        ("1d10+4 avec désavantage", 5),
        ("2d10 avec avantage", 12),
    ],
)
@pytest.mark.fault(kind="dice_edge_cases")
def test_ordinary_spellings_are_rolled(expression, total):
    assert throw(expression, DiceStream(3)).total == total


def test_d66_is_two_d6_read_as_digits():
    tens, units = throw("2d6", DiceStream(3)).dice
    rolled = throw("d66", DiceStream(3))
    assert (rolled.dice, rolled.total) == ([tens, units], 10 * tens + units)
    totals = {throw("d66", DiceStream(seed)).total for seed in range(300)}
    assert totals == {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}


def test_gear_takes_one_kind_of_die_and_a_bonus():
    assert (parse_dice("2 D10 − 1"), parse_dice("d66")) == (Dice(2, 10, -1), Dice(1, 66))
    for other in ("3", "-1d6", "1d6+1d4", "2d6*10", "3d6!", "4d6kh3", "4dF", "6d10>=7", "d20 with advantage"):
        with pytest.raises(NotationError):
            parse_dice(other)


def test_percentile_fudge_and_exploding_dice():
    assert throw("d%", DiceStream(3)).dice == [DiceStream(3).face(100)]
    assert set(throw("60dF", DiceStream(3)).dice) == {-1, 0, 1}
    exploded = throw("20d2!", DiceStream(3)).dice
    assert (exploded.count(1), exploded[-1]) == (20, 1)


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1d1!", "explode"),
        ("1d0", "faces"),
        ("d9999999", "faces"),
        ("0d6", "1 to 1000 dice"),
        ("999999999d6", "1 to 1000 dice"),
        ("600d6+600d6", "1 to 1000 dice"),
        ("2d6kh3", "keep no more"),
        ("4d6kh3 with advantage", "plain dice"),
        ("1d20+4>=15", "not a dice roll"),
        *((wrong, "not a dice roll") for wrong in ("2d6+", "2d", "", "2d6 3", "2d6++1", "banana")),
    ],
)
@pytest.mark.fault(kind="dice_edge_cases")
def test_impossible_rolls_are_refused_with_their_cause(expression, cause):
    with pytest.raises(GmError, match=cause):
        throw(expression, DiceStream(3))
