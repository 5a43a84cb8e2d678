"""How each Python pathfinder is asked, in the array type that suits it best."""

import dataclasses
import math
import sys
from collections.abc import Callable
from typing import Any

import clew
import dijkstra3d
import nano_astar
import numpy as np
import pyastar2d
import tcod
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph
from skimage import graph
from w9_pathfinding import envs, pf

Array = NDArray[Any]
Cell = tuple[int, int]
CHEBYSHEV = {"corners": "always", "diagonal": 1}


@dataclasses.dataclass
class Library:
    name: str
    convert: Callable[[Array], Any]
    """From costs with inf as wall to its own kind of array. This is not timed."""
    route: Callable[[Any, int, Cell, Cell], Any]
    """Returns the cells."""
    field: Callable[[Any, int, Cell], Any] | None = None
    build: Callable[[Any, int], Any] = lambda array, _moves: array
    """What can be kept between queries."""
    rules: dict[str, Any] = dataclasses.field(default_factory=dict)
    """What it solves, for checking its answers."""
    kinds: tuple[str, ...] = ("walls", "whole", "real")
    moves: tuple[int, ...] = (4, 8)


def walls_as(value: float, dtype: type) -> Callable[[Array], Array]:
    return lambda costs: np.where(np.isinf(costs), value, costs.astype(float)).astype(dtype)


def clew_array(costs: Array) -> dict[str, Array]:
    return {"walls": np.isinf(costs)} if np.isinf(costs).any() else {"costs": costs}


def tcod_finder(steps: tcod.path.SimpleGraph, start: Cell, goal: Cell | None = None) -> Any:
    finder = tcod.path.Pathfinder(steps)
    finder.add_root(start)
    finder.resolve(goal)
    return finder


def scipy_graph(costs: Array, moves: int) -> tuple[Any, tuple[int, ...]]:
    numbers = np.pad(np.arange(costs.size).reshape(costs.shape), 1, constant_values=-1)
    numbers[1:-1, 1:-1][np.isinf(costs)] = -1
    rows, cols = costs.shape
    steps = clew.MOVES[:moves]
    ends = np.dstack([numbers[1 + r : 1 + r + rows, 1 + c : 1 + c + cols] for r, c in steps])
    ends = ends.reshape(-1, moves)
    prices = costs.ravel()[ends] * np.hypot(*steps.T)
    firsts = np.append(0, np.cumsum((ends >= 0).sum(axis=1)))
    edges = (prices[ends >= 0], ends[ends >= 0], firsts)
    return sparse.csr_matrix(edges, shape=(costs.size, costs.size)), costs.shape


def scipy_field(kept: Any, _moves: int, source: Cell) -> Array:
    edges, shape = kept
    return csgraph.dijkstra(edges, indices=np.ravel_multi_index(source, shape)).reshape(shape)


def scipy_route(kept: Any, _moves: int, start: Cell, goal: Cell) -> Array:
    edges, shape = kept
    first, last = (np.ravel_multi_index(cell, shape) for cell in (start, goal))
    _, before = csgraph.dijkstra(edges, indices=first, return_predecessors=True)
    visited = [last]
    while visited[-1] != first:
        visited.append(before[visited[-1]])
    return np.transpose(np.unravel_index(visited[::-1], shape))


def skimage_route(finder: graph.MCP_Geometric, _moves: int, start: Cell, goal: Cell) -> Any:
    finder.find_costs([start], [goal])
    return finder.traceback(goal)


def w9_finder(weights: Any, moves: int) -> Any:
    rule = (
        envs.DiagonalMovement.only_when_no_obstacle if moves == 8 else envs.DiagonalMovement.never
    )
    return pf.AStar(
        envs.Grid(weights, diagonal_movement=rule, diagonal_movement_cost_multiplier=math.sqrt(2))
    )


CLEW = Library(
    "clew",
    clew_array,
    build=lambda arrays, _: clew.Grid(**arrays),
    route=lambda grid, moves, start, goal: grid.route(start, goal, moves=moves).cells,
    field=lambda grid, moves, source: grid.field(source, moves=moves).distances,
)

PEERS = [
    Library(
        "pyastar2d",
        walls_as(np.inf, np.float32),
        route=lambda costs, moves, *ends: pyastar2d.astar_path(costs, *ends, moves == 8),
        rules=CHEBYSHEV,
    ),
    Library(
        "dijkstra3d",
        lambda costs: np.asfortranarray(costs, np.float32),
        route=lambda costs, moves, *ends: dijkstra3d.dijkstra(costs, *ends, connectivity=moves),
        field=lambda costs, moves, at: dijkstra3d.distance_field(costs, at, connectivity=moves),
        rules=CHEBYSHEV,
    ),
    Library(
        "tcod",
        walls_as(0, np.int32),
        build=lambda cost, moves: tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=moves // 8),
        route=lambda steps, _, start, goal: tcod_finder(steps, start, goal).path_to(goal),
        field=lambda steps, _, source: tcod_finder(steps, source).distance,
        rules=CHEBYSHEV,
        kinds=("walls", "whole"),
    ),
    Library(
        "scikit-image",
        walls_as(np.inf, np.float64),
        build=lambda costs, moves: graph.MCP_Geometric(costs, fully_connected=moves == 8),
        route=skimage_route,
        field=lambda finder, _, source: finder.find_costs([source])[0],
        rules={"corners": "always", "pricing": "mean"},
    ),
    Library(
        "SciPy",
        walls_as(np.inf, np.float64),
        build=scipy_graph,
        route=scipy_route,
        field=scipy_field,
        rules={"corners": "always"},
    ),
    Library(
        "nano-astar",
        lambda costs: np.isinf(costs).astype(np.uint8),
        route=lambda walls, moves, *ends: nano_astar.astar(
            walls, *ends, "octile" if moves == 8 else "manhattan", moves == 8
        )[0],
        kinds=("walls",),
    ),
    Library(
        "w9",
        lambda costs: walls_as(-1, np.float64)(costs.T).tolist(),  # It takes (x, y).
        build=w9_finder,
        route=lambda finder, _, start, goal: finder.find_path(start, goal),
    ),
]

if sys.version_info >= (3, 12):
    import semita

    PEERS.append(
        Library(
            "semita",
            lambda costs: np.isfinite(costs) if np.isinf(costs).any() else costs.astype(float),
            route=lambda costs, _, *ends: semita.cheapest_path(costs, *ends).tiles,
            field=lambda costs, _, source: semita.cheapest_paths_from(costs, source).costs,
            rules={"pricing": "mean"},
            moves=(8,),
        )
    )
