"""What searches return. Answers own their memory: later queries and edits never change them."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._pictures import Picture
from ._types import Cell

MOVES: NDArray[np.int32] = _core.offsets()
"""The (row, col) that each number of a flow field adds: L, R, U, D, UL, DR, UR, DL.

Its last row is (0, 0), so that -1 stays put.
"""
MOVES.flags.writeable = False


class _Way:
    """What routes and walks share. They are true only when found."""

    _cells: NDArray[np.int32] | None = None

    def __init__(self, way: _core.Route | _core.Walk, on: _core.Map | None) -> None:
        self._way = way
        self._map = on

    @property
    def status(self) -> str:
        """Such as "found", "partial", "unreachable", "start_blocked" or "goal_blocked"."""
        return self._way.status

    @property
    def steps(self) -> int:
        return self._way.steps

    @property
    def moves(self) -> str:
        """Such as "LDDR", or with 8 moves "L DL D"."""
        return self._way.moves()

    @property  # A cached_property would take a fifth of a short query's time.
    def cells(self) -> NDArray[np.int32]:
        """Shape (steps + 1, 2), from start to end; no rows if there is no way."""
        if self._cells is None:
            self._cells = self._way.cells()
        return self._cells

    @property
    def waypoints(self) -> NDArray[np.int32]:
        """The start, each cell where the way turns, and the end."""
        return self._way.waypoints()

    def picture(self) -> Picture:
        """Draws the way on its grid, as that is now."""
        if self._map is None:
            raise ValueError("a pickle leaves the grid behind; use grid.picture(route)")
        return self._draw(self._map)

    def _draw(self, on: _core.Map) -> Picture:
        line = self.waypoints
        return Picture(_core.Scene(on, line[:1], line[-1:], line), on.files)

    def _repr_png_(self) -> bytes | None:
        return None if self._map is None else self.picture().png()

    def __bool__(self) -> bool:
        return self.status == "found"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._way, None)


class Route(_Way):
    """A cheapest way from a start to a goal."""

    _way: _core.Route

    @property
    def cost(self) -> float:
        """Infinite if there is no way."""
        return self._way.cost

    def __repr__(self) -> str:
        totals = f", cost {self.cost:.10g}, {self.steps} steps" if self._way.has_way else ""
        return f"<Route {self.status}{totals}>"


class Walk(_Way):
    """A walk of an exact length.

    Its status may also be "too_few_steps", "wrong_parity" or "no_room".
    `moves` and `cells` raise ValueError above 2**32 steps, where `compact` still works.
    """

    _way: _core.Walk

    @property
    def compact(self) -> str:
        """Such as "(RL)*4 RRDD"."""
        return self._way.compact()

    @property
    def next_possible(self) -> int | None:
        """If there is no such walk, the next length that works."""
        return self._way.next_possible

    def __repr__(self) -> str:
        return f"<Walk found, {self.steps} steps>" if self else f"<Walk {self._way.reason()}>"


class Routes(Sequence[Route]):
    """The answers to a batch, in order."""

    def __init__(self, routes: _core.Routes, on: _core.Map | None) -> None:
        self._routes = routes
        self._map = on

    @functools.cached_property
    def costs(self) -> NDArray[np.float64]:
        """Infinite where there is no way."""
        return self._routes.costs()

    @functools.cached_property
    def steps(self) -> NDArray[np.int64]:
        return self._routes.steps()

    @functools.cached_property
    def found(self) -> NDArray[np.bool_]:
        return self._routes.found().view(np.bool_)

    def __len__(self) -> int:
        return len(self._routes)

    @overload
    def __getitem__(self, index: int) -> Route: ...
    @overload
    def __getitem__(self, index: slice) -> list[Route]: ...
    def __getitem__(self, index: int | slice) -> Route | list[Route]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        return Route(self._routes.item(range(len(self))[index]), self._map)

    def __reduce__(self) -> tuple[Any, ...]:
        return Routes, (self._routes, None)

    def __repr__(self) -> str:
        return f"<Routes: {self.found.sum()} of {len(self)} found>"


class Field:
    """The distance between every cell and its nearest source. False if all sources are blocked."""

    def __init__(self, field: _core.Field, options: dict[str, Any], read: _core.Files) -> None:
        self._read = read
        self._field = field
        self._options = options

    @property
    def status(self) -> str:
        """Either "found" or "start_blocked"."""
        return self._field.status

    @functools.cached_property
    def distances(self) -> NDArray[Any]:
        """Read-only: float64 with inf where unreached, or the field's `dtype`.

        In int32, an unreached cell holds that type's maximum.
        """
        return self._field.distances()

    @functools.cached_property
    def reached(self) -> NDArray[np.bool_]:
        never = np.inf if self.distances.dtype.kind == "f" else np.iinfo(np.int32).max
        return self.distances < never

    @functools.cached_property
    def flow(self) -> NDArray[np.int8]:
        """For each cell, the row of `clew.MOVES` that leads towards its source; -1 if none does.

        With costs, ask for the field with `toward=True`, so that it is priced in that direction.
        """
        return self._field.flow()

    @functools.cached_property
    def nearest(self) -> NDArray[np.int32]:
        """For each cell, the position of its nearest source in the list of sources, or -1."""
        return self._field.nearest()

    def route(self, cell: Cell) -> Route:
        """From the nearest source to `cell`; with `toward`, from `cell` to that source."""
        return Route(self._field.route(cell), self._field.map(self._read))

    def picture(self, route: Route | None = None) -> Picture:
        """A heat map with its scale, and a route on it if one is given."""
        line = None if route is None else route.waypoints
        end = None if line is None else line[:1] if self._options["toward"] else line[-1:]
        field = self._field
        return Picture(
            _core.Scene(field.map(self._read), field.sources(), end, line, field=field), self._read
        )

    def _repr_png_(self) -> bytes:
        return self.picture().png()

    def __bool__(self) -> bool:
        return self.status == "found"

    def __reduce__(self) -> tuple[Any, ...]:
        from ._grid import Grid

        # Searching again is about as fast as copying the distances.
        ask = functools.partial(Grid.field, **self._options)
        return ask, (Grid._wrap(self._field.map(self._read)), self._field.sources())

    def __repr__(self) -> str:
        field = self._field
        return (
            f"<Field {self.status}, {field.reached_count()} cells within {field.farthest():.10g}>"
        )


class Regions(NamedTuple):
    """The connected areas of a map."""

    labels: NDArray[np.int32]
    """From 1 in reading order; 0 for a blocked cell."""
    count: int  # type: ignore[assignment]


@dataclasses.dataclass(frozen=True)
class Verdict:
    """The judgement of somebody's answer. True only if that is optimal."""

    grade: Literal["optimal", "longer", "wrong"]
    reason: str
    cost: float | None
    """Of the answer, if all its steps are allowed."""
    best: float | None
    bad_step: int | None
    """Counted from 1."""

    def __bool__(self) -> bool:
        return self.grade == "optimal"
