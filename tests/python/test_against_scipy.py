import math

import clew
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage, sparse
from scipy.sparse.csgraph import dijkstra

shapes = st.tuples(st.integers(1, 9), st.integers(1, 18))
prices = st.sampled_from([st.just(1.0), st.integers(1, 9).map(float), st.floats(1e-3, 1e3)])
maps = prices.flatmap(
    lambda price: arrays(float, shapes, elements=price | st.sampled_from([1.0, math.inf]))
)
rule_sets = st.fixed_dictionaries(
    {
        "moves": st.sampled_from([4, 8]),
        "corners": st.sampled_from(["never", "one-wall", "always"]),
        "diagonal": st.sampled_from([math.sqrt(2), 1, 1.75]),
        "pricing": st.sampled_from(["entered", "mean"]),
        "radius": st.sampled_from([0, 0, 0, 1, 1.5]),
    }
)


def graph_of(costs, moves, corners, diagonal, pricing, radius):
    """The price of each allowed step, and the cells that an agent can stand on."""
    floor = np.isfinite(costs)
    if not floor.all():
        floor = ndimage.distance_transform_edt(floor) > radius
    graph = sparse.lil_array((costs.size, costs.size))
    for here in map(tuple, np.argwhere(floor)):
        for step in clew.MOVES[:moves]:
            there = tuple(here + step)
            if not all(0 <= at < size for at, size in zip(there, costs.shape, strict=True)):
                continue
            free_sides = int(floor[here[0], there[1]]) + int(floor[there[0], here[1]])
            if not floor[there] or free_sides < {"never": 2, "one-wall": 1, "always": 0}[corners]:
                continue
            cost = costs[there] if pricing == "entered" else (costs[here] + costs[there]) / 2
            ends = np.ravel_multi_index(np.transpose([here, there]), costs.shape)
            graph[tuple(ends)] = cost * (diagonal if step.all() else 1)
    return graph.tocsr(), floor


@settings(max_examples=300)
@given(maps, rule_sets, st.data())
def test_all_questions_agree_with_dijkstra(costs, rules, data):
    graph, floor = graph_of(costs, **rules)
    cells = np.argwhere(np.ones(costs.shape))
    expected = dijkstra(graph)
    expected[~floor.ravel()] = np.inf
    first, last = (data.draw(st.integers(0, costs.size - 1)) for _ in range(2))
    start, goal = cells[first], cells[last]
    grid = clew.Grid(costs=costs)

    route = grid.route(start, goal, **rules)
    assert route.cost == pytest.approx(expected[first, last])
    assert bool(route) == np.isfinite(expected[first, last])
    if route:
        visited = np.ravel_multi_index(route.cells.T, costs.shape)
        assert visited[[0, -1]].tolist() == [first, last]
        steps = graph.toarray()[visited[:-1], visited[1:]]
        assert steps.all()
        assert steps.sum() == pytest.approx(route.cost)
        assert grid.check(route.moves, start, goal, **rules)

    for toward, wanted in ((False, expected[first]), (True, expected[:, first])):
        field = grid.field(start, toward=toward, **rules)
        assert field.distances.ravel() == pytest.approx(wanted)
    assert grid.routes(start, cells, **rules).costs == pytest.approx(expected[first])
    assert grid.distances(cells, goal, index="on", **rules) == pytest.approx(expected[:, last])
    np.testing.assert_allclose(grid.matrix(cells, cells, **rules), expected)
    limit = 4.321987
    within = grid.reach(start, within=limit, **rules)
    assert within.tolist() == cells[expected[first] <= limit].tolist()


@given(arrays(bool, shapes))
def test_regions_agree_with_labelling(walls):
    labels, count = ndimage.label(~walls)
    regions = clew.Grid(walls=walls).regions()
    assert regions.count == count
    assert np.array_equal(regions.labels, labels)
