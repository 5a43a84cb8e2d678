"""Each claim of docs/migrating.md, against the library that it is about."""

import clew
import dijkstra3d
import numpy as np
import pyastar2d
import pytest
import tcod
from helpers import scattered
from skimage import graph

# dijkstra3d frees with the wrong function, which the address sanitizer takes for fatal.
pytestmark = pytest.mark.unsanitized

START, GOAL = (0, 0), (39, 49)
CHEBYSHEV = {"moves": 8, "corners": "always", "diagonal": 1}


@pytest.fixture(params=range(5))
def costs(request):
    values = np.random.default_rng(request.param).integers(1, 10, (40, 50))
    return np.where(scattered(40, 50, 0.15, request.param), np.inf, values).astype(np.float32)


def distances(costs, **rules):
    field = clew.Grid(costs=costs).field(START, **rules)
    return np.where(field.reached, field.distances, np.inf)


def entered(costs, cells):
    return costs[tuple(np.transpose(cells[1:]))].sum()


@pytest.mark.parametrize(
    ("cardinal", "diagonal", "rules"),
    [(1, 0, {}), (2, 3, {"moves": 8, "corners": "always", "diagonal": 3 / 2})],
)
def test_tcod(costs, cardinal, diagonal, rules):
    cost = np.where(np.isfinite(costs), costs, 0).astype(np.int32)
    finder = tcod.path.Pathfinder(
        tcod.path.SimpleGraph(cost=cost, cardinal=cardinal, diagonal=diagonal)
    )
    finder.add_root(START)
    finder.resolve()
    flooded = tcod.path.maxarray(cost.shape)
    flooded[START] = 0
    tcod.path.dijkstra2d(flooded, cost, cardinal, diagonal, out=flooded)
    field = clew.Grid(costs=cost, floor=cost).field(START, **rules)
    for theirs in (finder.distance, flooded):
        assert np.array_equal(theirs != np.iinfo(np.int32).max, field.reached)
        assert np.array_equal(theirs[field.reached], cardinal * field.distances[field.reached])


@pytest.mark.parametrize(("allow_diagonal", "rules"), [(False, {}), (True, CHEBYSHEV)])
def test_pyastar2d(costs, allow_diagonal, rules):
    cells = pyastar2d.astar_path(costs, START, GOAL, allow_diagonal=allow_diagonal)
    assert entered(costs, cells) == clew.Grid(costs=costs).route(START, GOAL, **rules).cost


@pytest.mark.parametrize(("connectivity", "rules"), [(4, {}), (8, CHEBYSHEV)])
def test_dijkstra3d(costs, connectivity, rules):
    ours = distances(costs, **rules)
    assert np.array_equal(dijkstra3d.distance_field(costs, START, connectivity=connectivity), ours)
    cells = dijkstra3d.dijkstra(costs, START, GOAL, connectivity=connectivity)
    assert entered(costs, cells) == ours[GOAL]


@pytest.mark.parametrize("fully_connected", [False, True])
def test_scikit_image(costs, fully_connected):
    rules = {"moves": 8 if fully_connected else 4, "corners": "always"}
    costs = costs.astype(float)
    geometric = distances(costs, pricing="mean", **rules)
    found, _ = graph.MCP_Geometric(costs, fully_connected=fully_connected).find_costs([START])
    np.testing.assert_allclose(found, geometric)
    _, cost = graph.route_through_array(costs, START, GOAL, fully_connected=fully_connected)
    assert cost == pytest.approx(geometric[GOAL])
    found, _ = graph.MCP(costs, fully_connected=fully_connected).find_costs([START])
    assert np.array_equal(found, distances(costs, diagonal=1, **rules) + costs[START])
