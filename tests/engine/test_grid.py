import random
from itertools import pairwise

from gm_assistant.engine.grid import Grid, distance, line, parse_square, square_label


def test_labels_name_squares_past_the_alphabet():
    assert [parse_square(label) for label in ("A1", "c4", "AA10", "4C", "A0")] == [
        (0, 0),
        (2, 3),
        (26, 9),
        None,
        None,
    ]
    assert all(parse_square(square_label((x, 7))) == (x, 7) for x in range(300))


def test_a_line_is_unbroken_and_the_same_from_both_ends():
    rng = random.Random(1)
    for _ in range(300):
        a, b = (rng.randrange(20), rng.randrange(20)), (20 + rng.randrange(20), rng.randrange(20))
        assert line(a, b) == line(b, a)[::-1]
        assert all(distance(one, other) == 1 for one, other in pairwise([a, *line(a, b), b]))


def test_paths_go_round_walls_and_fighters_and_never_between_touching_corners():
    terrain = Grid(rows=(".#.", ".#.", "...")).terrain
    assert terrain.paths((0, 0), 9, ())[2, 0] == ((0, 1), (1, 2), (2, 1), (2, 0))
    assert (2, 0) not in terrain.paths((0, 0), 9, frozenset([(1, 2)]))
    assert list(Grid(rows=(".#", "#.")).terrain.paths((0, 0), 9, ())) == [(0, 0)]


def test_a_search_for_the_nearest_of_some_squares_goes_no_further_than_their_ring():
    terrain = Grid(rows=("." * 9,) * 9).terrain
    steps = terrain.spread(((0, 0),), until=frozenset([(2, 0), (8, 8)]))
    assert steps == {(x, y): max(x, y) for x in range(3) for y in range(3)}
