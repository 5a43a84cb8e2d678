"""The map, and the questions that can be put to it."""

from __future__ import annotations

import math
import operator
import reprlib
import weakref
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._answers import Field, Regions, Route, Routes, Verdict, Walk
from ._arrays import as_costs, as_map, is_mask, rectangle, select
from ._pictures import Picture
from ._types import Cell, Cells, IndexUse, Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack

WALL = math.inf
FLOOR = 1.0

_PICKLE_VERSION = 2
_SMALL = 1 << 16  # Cells. Such a grid is made too quickly to pay for a finalizer.
_WHOLE = (int, np.integer)


class Grid:
    """A map of walls and floor, where floor may have costs.

    Give `walls` or `floor`, a mask whose non-zero cells are that; or `costs`, which are above 0
    with inf as wall; or costs and a mask. Masked cells of a masked array are walls. The arrays
    are copied.

    >>> grid = clew.Grid(costs=[[1, 9, 1], [1, 1, 1]])
    >>> grid.route((0, 0), (0, 2))
    <Route found, cost 4, 4 steps>

    Searches take the keywords of `clew.Rules`, release the GIL, and may run in many threads at
    once. A cell is (row, col); one outside the map, or negative, raises IndexError.
    """

    def __init__(
        self,
        *,
        walls: ArrayLike | None = None,
        floor: ArrayLike | None = None,
        costs: ArrayLike | None = None,
    ) -> None:
        if floor is None:
            mask = None if walls is None else as_map(walls, "walls", wall=True)
        elif walls is None:
            mask = as_map(floor, "floor", wall=False)
        else:
            raise TypeError("give walls= or floor=, not both")
        values = None if costs is None else as_map(costs, "costs", wall=WALL)
        if mask is not None and values is not None and mask.shape != values.shape:
            raise ValueError(f"the costs have shape {values.shape}, but the mask {mask.shape}")
        self._map = _core.from_arrays(mask, floor is not None, values)
        if (given := values if mask is None else mask) is not None and given.size > _SMALL:
            self._take_scratch_along()

    def _take_scratch_along(self) -> None:
        weakref.finalize(self, self._map.release_scratch)

    @classmethod
    def _wrap(cls, found: _core.Map) -> Grid:
        grid = cls.__new__(cls)
        grid._map = found
        grid._take_scratch_along()
        return grid

    @property
    def shape(self) -> tuple[int, int]:
        return self._map.shape

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy."""
        return _read_only(self._map.walls())

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only copy, with inf at walls."""
        return _read_only(self._map.costs())

    @property
    def blocked(self) -> NDArray[np.int32]:
        """Each step that a thin wall bars, as a pair of cells: an array of shape (n, 2, 2)."""
        return _read_only(self._map.blocked_steps())

    @property
    def start(self) -> Cell | None:
        """The file's start marker, if it has exactly one."""
        return self._map.starts[0][0] if len(self._map.starts) == 1 else None

    @property
    def goal(self) -> Cell | None:
        """The file's goal marker, if it has exactly one."""
        return self._map.goals[0][0] if len(self._map.goals) == 1 else None

    @property
    def skipped(self) -> list[tuple[int, str]]:
        """The number and text of each line of the file that was taken for a title."""
        return self._map.skipped

    @property
    def resolution(self) -> float | None:
        """Of a ROS map, the metres a cell."""
        return self._map.frame[0] if self._map.frame else None

    @overload
    def cell_at(self, x: float, y: float) -> Cell: ...
    @overload
    def cell_at(self, x: Sequence[float] | NDArray[Any], y: ArrayLike) -> NDArray[np.int32]: ...
    def cell_at(self, x: ArrayLike, y: ArrayLike) -> Cell | NDArray[np.int32]:
        """On a ROS map, the cell at a point in metres; for arrays, rows of (row, col)."""
        points = np.stack(np.broadcast_arrays(x, y), axis=-1)
        if points.dtype.kind not in "iuf":
            raise TypeError(f"a point is x and y in metres, not {points.dtype}")
        cells = self._map.cells_at(points.reshape(-1, 2).astype(float)).reshape(points.shape)
        return (int(cells[0]), int(cells[1])) if cells.ndim == 1 else cells

    def world(self, cells: Cells) -> NDArray[np.float64]:
        """On a ROS map, the centres of cells as rows of (x, y) in metres."""
        return self._map.world(cells)

    def yaws(self, route: Route) -> NDArray[np.float64]:
        """On a ROS map, the heading of each of a route's steps, in radians."""
        if not isinstance(route, Route):
            raise TypeError(f"yaws() takes a route, not {type(route).__name__}")
        return self._map.yaws(route._way)

    def route(
        self,
        start: Cells | None = None,
        goal: Cells | None = None,
        *,
        closest: bool = False,
        fewest_turns: bool = False,
        **rules: Unpack[Rules],
    ) -> Route:
        """A cheapest route; given several starts or goals, between the nearest two.

        Ends that are left out come from the file's markers, or else its two openings. With
        `closest`, a route that cannot reach the goal goes as near as it can, as "partial". With
        `fewest_turns`, no equally cheap route has fewer turns.

        >>> clew.parse(["A..", "..B"]).route(moves=8).moves
        'DR R'
        """
        found = _core.route(self._map, start, goal, rules, closest, fewest_turns)
        return Route(found, self._map)

    def walk(
        self,
        start: Cell | None = None,
        goal: Cell | None = None,
        *,
        steps: int,
        **rules: Unpack[Rules],
    ) -> Walk:
        """A walk of exactly `steps` steps; by default between markers, or else opposite corners.

        >>> clew.parse(["...", ".#.", "..."]).walk(steps=5).next_possible
        6
        """
        return Walk(_core.walk(self._map, start, goal, rules, _steps(steps)), self._map)

    def field(
        self,
        sources: Cells | None = None,
        *,
        limit: float | None = None,
        toward: bool = False,
        dtype: DTypeLike = "float64",
        **rules: Unpack[Rules],
    ) -> Field:
        """The cost from the nearest source to each cell; with `toward`, from each cell to it.

        Cells that cost more than `limit` stay unreached. `dtype` may also be float32 or int32.

        >>> clew.Grid(costs=[[3, 1, 4, 1, 5]]).field([(0, 0)]).distances.tolist()
        [[0.0, 1.0, 5.0, 6.0, 11.0]]
        """
        most = math.inf if limit is None else limit
        name = dtype if type(dtype) is str and len(dtype) > 4 else np.dtype(dtype).name
        field = _core.field(self._map, sources, rules, most, toward, name)
        return Field(
            field, {"limit": limit, "toward": toward, "dtype": name, **rules}, self._map.files
        )

    def reach(
        self,
        starts: Cells | None = None,
        *,
        steps: int | None = None,
        within: float | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[np.int32]:
        """The cells where a walk of exactly `steps` can end, or that cost at most `within`.

        >>> clew.parse(["A.#", "..."]).reach(steps=2).tolist()
        [[0, 0], [1, 1]]
        """
        exact = None if steps is None else _steps(steps)
        return _core.reach(self._map, starts, rules, exact, within)

    def regions(self, **rules: Unpack[Rules]) -> Regions:
        """Labels the connected areas. Until a wall changes, "unreachable" then takes no search.

        >>> clew.parse([".#.", ".#."]).regions().count
        2
        """
        return Regions(*_core.regions(self._map, rules))

    def check(
        self,
        answer: str | bytes | Sequence[str] | Cells,
        start: Cells | None = None,
        goal: Cells | None = None,
        *,
        steps: int | None = None,
        closest: bool = False,
        fewest_turns: bool = False,
        **rules: Unpack[Rules],
    ) -> Verdict:
        """Judges somebody's moves, cells or "NO" as a route; with `steps`, as a walk.

        >>> clew.parse(["A#", ".B"]).check("RD").reason
        'step 1: R from (0,0) hits a wall at (0,1)'
        """
        exact = None if steps is None else _steps(steps)
        return Verdict(
            *_core.check(
                self._map, _as_text(answer), start, goal, rules, exact, closest, fewest_turns
            )
        )

    def explain(
        self, start: Cell | None = None, goal: Cell | None = None, *, steps: int | None = None
    ) -> str:
        """Breadth-first search told step by step, for a map of up to 400 cells."""
        return _core.explain(self._map, start, goal, None if steps is None else _steps(steps))

    def routes(
        self,
        starts: Cells,
        goals: Cells,
        *,
        threads: int | None = None,
        index: IndexUse = "auto",
        closest: bool = False,
        fewest_turns: bool = False,
        **rules: Unpack[Rules],
    ) -> Routes:
        """A route for each pair, on all cores. A single start or goal pairs with all the others.

        With `index="auto"`, an index is built if the batch will repay it.

        >>> clew.parse(["...", ".#."]).routes((0, 0), [(1, 2), (1, 1)]).costs.tolist()
        [3.0, inf]
        """
        found = _core.routes(
            self._map,
            starts,
            goals,
            rules,
            threads or 0,
            index,
            closest,
            fewest_turns,
        )
        return Routes(found, self._map)

    def distances(
        self,
        starts: Cells,
        goals: Cells,
        *,
        threads: int | None = None,
        index: IndexUse = "auto",
        **rules: Unpack[Rules],
    ) -> NDArray[np.float64]:
        """`routes(...).costs`, but faster, and without keeping the routes."""
        return _core.distances(self._map, starts, goals, rules, threads or 0, index)

    def matrix(
        self,
        starts: Cells,
        goals: Cells,
        *,
        threads: int | None = None,
        index: IndexUse = "auto",
        **rules: Unpack[Rules],
    ) -> NDArray[np.float64]:
        """The cost from each start (a row) to each goal (a column).

        >>> clew.parse(["...."]).matrix([(0, 0), (0, 1)], [(0, 2), (0, 3)]).tolist()
        [[2.0, 3.0], [1.0, 2.0]]
        """
        return _core.matrix(self._map, starts, goals, rules, threads or 0, index)

    def prepare(self, **rules: Unpack[Rules]) -> bool:
        """Builds the index, which routes use until the next edit. False if there can be none."""
        return _core.prepare(self._map, rules)

    def picture(self, answer: Route | Walk | Cells | None = None) -> Picture:
        """The map, with a route or a walk on it, or with some cells picked out."""
        if isinstance(answer, Route | Walk):
            return answer._draw(self._map)
        return Picture(
            _core.Scene(self._map, self.start, self.goal, highlighted=answer), self._map.files
        )

    def __getitem__(self, key: Any) -> Any:
        """The cost of a cell, or a copy of those that a list of cells, slices or a mask pick."""
        if _is_cell(key):
            return float(self._map.get(key)[0])
        cells = select(key, self.shape)
        return self._map.get(cells.reshape(-1, 2)).reshape(cells.shape[:-1])[()]

    def __setitem__(self, key: Any, cost: ArrayLike) -> None:
        """Sets cells to a cost, `clew.WALL` or `clew.FLOOR`.

        A list or array of shape (n, 2) is cells, and one of shape (2,) a cell. A mask, a slice and
        a tuple mean what they do in NumPy.

        >>> grid = clew.parse(["A..", "..B"])
        >>> grid[:, 1] = clew.WALL
        >>> grid.route().status
        'unreachable'
        """
        if _is_cell(key) and (type(cost) is float or type(cost) is int):
            self._map.set(key, cost)
            return
        costs = as_costs(cost)
        if box := rectangle(key, self.shape):
            rows, cols = box
            if costs.ndim == 0:
                self._map.fill((rows[0], cols[0]), (rows[-1], cols[-1]), float(costs))
            else:
                block = np.broadcast_to(costs, (len(rows), len(cols)))
                self._map.paste((rows[0], cols[0]), as_map(block, "costs", wall=WALL))
        elif costs.ndim == 0 and is_mask(key, self.shape):
            self._map.fill_mask(key, float(costs))
        else:
            cells = select(key, self.shape)
            each = np.ascontiguousarray(np.broadcast_to(costs, cells.shape[:-1]))
            self._map.set_each(cells.reshape(-1, 2), each.ravel())

    def block(self, a: Cells, b: Cells, one_way: bool = False) -> None:
        """Puts a thin wall between two cells that share a side, or between each pair of two lists.

        With `one_way`, only the step from `a` to `b` is barred.

        >>> grid = clew.parse(["AB", ".."])
        >>> grid.block((0, 0), (0, 1))
        >>> grid.route().moves
        'DRU'
        """
        self._map.set_thin_walls(a, b, one_way, are_barred=True)

    def unblock(self, a: Cells, b: Cells, one_way: bool = False) -> None:
        """Takes thin walls away; with `one_way`, only for the step from `a` to `b`."""
        self._map.set_thin_walls(a, b, one_way, are_barred=False)

    def copy(self) -> Grid:
        """Shares memory, and any index, until one of the two is edited."""
        return Grid._wrap(self._map.copy())

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        found = self._map
        contents = {"costs": found.costs()} if found.has_costs else {"walls": found.walls()}
        extras = {"starts": found.starts, "goals": found.goals, "frame": found.frame}
        margin = {"keeps_margin": found.keeps_margin, "has_blank_floor": found.has_blank_floor}
        return {"version": _PICKLE_VERSION, **contents, **extras, **margin, "blocked": self.blocked}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise ValueError("this grid was pickled by a later version of clew")
        found = self._map = _core.from_arrays(state.get("walls"), False, state.get("costs"))
        self._take_scratch_along()
        found.starts, found.goals, found.frame = state["starts"], state["goals"], state["frame"]
        found.keeps_margin = state.get("keeps_margin", False)  # Format 1 has neither.
        if len(blocked := state.get("blocked", ())):
            self.block(blocked[:, 0], blocked[:, 1], one_way=True)
        if state.get("has_blank_floor"):
            found.note_blank_floor()

    def _repr_png_(self) -> bytes:
        return self.picture().png()

    def __repr__(self) -> str:
        rows, cols = self.shape
        costs = ", with costs" if self._map.has_costs else ""
        return f"<Grid {rows} x {cols}, {self._map.floor_count} floor cells{costs}>"


def _is_cell(key: Any) -> bool:
    return (
        type(key) is tuple
        and len(key) == 2
        and isinstance(key[0], _WHOLE)
        and isinstance(key[1], _WHOLE)
    )


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    """So that `grid.walls[r, c] = True` fails instead of editing a copy."""
    array.flags.writeable = False
    return array


def _as_text(answer: Any) -> bytes:
    if isinstance(answer, np.ndarray | list | tuple):
        answer = " ".join(map(str, np.ravel(answer).tolist()))
    if isinstance(answer, str):
        return answer.encode(errors="surrogatepass")
    if isinstance(answer, bytes):
        return answer
    raise TypeError(f"an answer is text, moves or cells, not {reprlib.repr(answer)}")


def _steps(steps: int) -> int:
    steps = operator.index(steps)
    if not 0 <= steps < 2**63:
        raise ValueError(f"steps must be from 0 to 2**63 - 1, not {steps}")
    return steps
