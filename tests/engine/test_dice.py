from collections import Counter

import pytest

from gm_assistant.engine.dice import DiceStream
from gm_assistant.errors import GmError
from gm_assistant.story.dice_expression import throw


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
    ],
)
@pytest.mark.fault(kind="dice_edge_cases")
def test_ordinary_spellings_are_rolled(expression, total):
    assert throw(expression, DiceStream(3)).total == total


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
        *((wrong, "not a dice roll") for wrong in ("2d6+", "2d", "", "2d6 3", "2d6++1", "banana")),
    ],
)
@pytest.mark.fault(kind="dice_edge_cases")
def test_impossible_rolls_are_refused_with_their_cause(expression, cause):
    with pytest.raises(GmError, match=cause):
        throw(expression, DiceStream(3))
