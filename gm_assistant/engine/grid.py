"""Squares, walls and things; distance, sight, cover and paths. Diagonals count 1."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, field_validator

from gm_assistant.engine.base import Model, Named

Square = tuple[int, int]
Squares = frozenset[Square]

WALL = "#"
FLOOR = "."
# Straight steps come first, so that paths of equal length run straight.
STEPS: tuple[Square, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))

_LABEL = re.compile(r"([a-z]{1,2})([1-9]\d{0,2})", re.IGNORECASE | re.ASCII)


def parse_square(label: str) -> Square | None:
    """Read a label such as C4: the column as letters, then the row, counted from the top left."""
    match = _LABEL.fullmatch(label.strip())
    if not match:
        return None
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1


def column_label(column: int) -> str:
    high, low = divmod(column, 26)
    return (column_label(high - 1) if high else "") + chr(ord("A") + low)


def square_label(square: Square) -> str:
    return f"{column_label(square[0])}{square[1] + 1}"


class NotASquare(ValueError):
    pass


def _from_label(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    square = parse_square(value)
    if square is None:
        raise NotASquare(f"{value!r} is not a square such as C4")
    return square


Position = Annotated[Square, BeforeValidator(_from_label)]


def distance(a: Square, b: Square) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


@lru_cache(maxsize=4096)
def around(square: Square) -> Squares:
    """The eight squares at distance 1, whatever is on them."""
    return frozenset((square[0] + dx, square[1] + dy) for dx, dy in STEPS)


def heading(origin: Square, towards: Square) -> Square:
    """The one step that points most nearly from `origin` to `towards`."""
    span = distance(origin, towards) or 1
    return round((towards[0] - origin[0]) / span), round((towards[1] - origin[1]) / span)


def alignment(origin: Square, a: Square, b: Square) -> float:
    """The cosine of the angle between `a` and `b` as seen from `origin`."""
    ax, ay, bx, by = a[0] - origin[0], a[1] - origin[1], b[0] - origin[0], b[1] - origin[1]
    lengths: float = ((ax * ax + ay * ay) * (bx * bx + by * by)) ** 0.5
    return (ax * bx + ay * by) / lengths if lengths else 1.0


def line(a: Square, b: Square) -> list[Square]:
    """The squares strictly between `a` and `b`, from `a`'s end; the same squares both ways."""
    if b < a:
        return line(b, a)[::-1]
    span = distance(a, b)
    return [
        (
            a[0] + (2 * (b[0] - a[0]) * i + span) // (2 * span),
            a[1] + (2 * (b[1] - a[1]) * i + span) // (2 * span),
        )
        for i in range(1, span)
    ]


class Thing(Named):
    """A piece of scenery. With `cover` it is an obstacle; without, a landmark that can be walked on."""

    at: tuple[Position, ...] = ()
    cover: Literal["light", "solid"] | None = None
    properties: tuple[str, ...] = ()
    # Used up by a stunt.
    spent: bool = False

    @field_validator("properties", mode="before")
    @classmethod
    def _as_typed(cls, value: Any) -> Any:
        words = value.split(",") if isinstance(value, str) else value
        return [str(word).strip().lower() for word in words] if isinstance(words, list) else value

    @field_validator("at", mode="before")
    @classmethod
    def _one_square(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value


class Terrain:
    """What a layout implies, worked out on demand and shared by every fight on that layout."""

    def __init__(self, rows: tuple[str, ...], obstacles: Squares) -> None:
        cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        self.walls = frozenset(square for square, cell in cells.items() if cell == WALL)
        self.floor = frozenset(cells.keys() - self.walls - obstacles)
        self.neighbours = lru_cache(maxsize=None)(self._neighbours)
        self.sees = lru_cache(maxsize=65536)(self._sees)
        # A move is worked out to choose it, to check it, to pay for it and to walk it.
        self.paths = lru_cache(maxsize=32)(self._paths)
        self.spread = lru_cache(maxsize=32)(self._spread)

    def _neighbours(self, square: Square) -> tuple[Square, ...]:
        """Floor squares one step away. Nobody slips between two walls that touch at a corner."""
        x, y = square
        return tuple(
            (x + dx, y + dy)
            for dx, dy in STEPS
            if (x + dx, y + dy) in self.floor
            and not ((x + dx, y) in self.walls and (x, y + dy) in self.walls)
        )

    def _sees(self, a: Square, b: Square) -> bool:
        return self.walls.isdisjoint(line(a, b))

    def _spread(
        self, goals: tuple[Square, ...], occupied: Squares = frozenset(), until: Squares = frozenset()
    ) -> Mapping[Square, int]:
        """Walking distance to the nearest goal, nearest first, and no further than the first of `until`."""
        steps = dict.fromkeys(goals, 0)
        ring, count, neighbours = list(steps), 0, self.neighbours
        while ring and until.isdisjoint(ring):
            inner, ring, count = ring, [], count + 1
            for square in inner:
                for neighbour in neighbours(square):
                    if neighbour not in steps and neighbour not in occupied:
                        steps[neighbour] = count
                        ring.append(neighbour)
        return steps

    def _paths(self, start: Square, steps: int, occupied: Squares) -> Mapping[Square, tuple[Square, ...]]:
        """A shortest path to each square within `steps`, nearest first. `start` has the empty path."""
        paths: dict[Square, tuple[Square, ...]] = {start: ()}
        queue = [start]
        for square in queue:
            path = paths[square]
            if len(path) >= steps:
                break
            for neighbour in self.neighbours(square):
                if neighbour not in paths and neighbour not in occupied:
                    paths[neighbour] = (*path, neighbour)
                    queue.append(neighbour)
        return paths


_terrain = lru_cache(maxsize=16)(Terrain)

# Just over cos 45°: an obstacle shelters from the front, not from the exact diagonal or the side.
_SHELTER_ALIGNMENT = 0.71


class Grid(Model):
    """The map. It never changes in place: replace it to add or remove a thing."""

    model_config = ConfigDict(frozen=True)

    rows: tuple[str, ...] = ()
    things: tuple[Thing, ...] = ()

    @cached_property
    def obstacles(self) -> dict[Square, Thing]:
        return {square: thing for thing in self.things if thing.cover for square in thing.at}

    @cached_property
    def terrain(self) -> Terrain:
        return _terrain(self.rows, frozenset(self.obstacles))

    @cached_property
    def sheltered(self) -> dict[Square, list[Square]]:
        """For each floor square beside an obstacle, the obstacle squares that it touches."""
        beside: dict[Square, list[Square]] = {}
        for obstacle in self.obstacles:
            for square in self.terrain.neighbours(obstacle):
                beside.setdefault(square, []).append(obstacle)
        return beside

    def thing(self, thing_id: str) -> Thing | None:
        return next((thing for thing in self.things if thing.id == thing_id), None)

    def with_thing(self, thing: Thing) -> "Grid":
        """The map with `thing` added, or put in place of the one that has its id."""
        things = {other.id: other for other in (*self.things, thing)}
        return Grid(rows=self.rows, things=tuple(things.values()))

    def without_thing(self, thing_id: str) -> "Grid":
        return Grid(rows=self.rows, things=tuple(thing for thing in self.things if thing.id != thing_id))

    def cover(self, target: Square, shooter: Square) -> Thing | None:
        """The best obstacle beside `target` that lies between it and `shooter`."""
        best = None
        if target in self.sheltered and distance(target, shooter) > 1:
            for obstacle in self.sheltered[target]:
                thing = self.obstacles[obstacle]
                between = alignment(target, obstacle, shooter) > _SHELTER_ALIGNMENT
                if between and (best is None or thing.cover == "solid"):
                    best = thing
        return best
