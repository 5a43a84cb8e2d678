import copy
import gc
import io
import pickle
from xml.etree import ElementTree

import clew
import numpy as np
import pytest
from helpers import LABYRINTH, RING, output, scattered
from PIL import Image


def test_a_route_has_all_its_forms():
    route = clew.parse(LABYRINTH).route()
    assert (route.status, route.cost, route.steps, route.moves) == ("found", 9, 9, "LDDRRRRRU")
    assert route.cells.shape == (10, 2)
    assert route.waypoints.tolist() == [[1, 2], [1, 1], [3, 1], [3, 6], [2, 6]]


def test_only_a_found_route_is_true():
    grid = clew.parse([".#."])
    assert grid.route((0, 0), (0, 0))
    for start, goal, closest, status in [
        ((0, 0), (0, 2), False, "unreachable"),
        ((0, 0), (0, 2), True, "partial"),
        ((0, 1), (0, 2), False, "start_blocked"),
        ((0, 0), (0, 1), False, "goal_blocked"),
    ]:
        route = grid.route(start, goal, closest=closest)
        assert not route
        assert route.status == status
        assert route.cells.shape == (int(closest), 2)


def test_walks():
    grid = clew.parse(RING)
    walk = grid.walk(steps=12)
    assert walk.cells.shape == (13, 2)
    assert grid.check(walk.moves, steps=12)
    assert [grid.walk(steps=k).status for k in (3, 5)] == ["too_few_steps", "wrong_parity"]
    endless = grid.walk(steps=2**63 - 2)
    assert grid.check(endless.compact, steps=2**63 - 2)
    with pytest.raises(ValueError, match="compact"):
        _ = endless.moves
    for steps in (-1, 2**63):
        with pytest.raises(ValueError, match=str(steps)):
            grid.walk(steps=steps)


def test_verdicts():
    grid = clew.parse(LABYRINTH)
    longer = grid.check("LRLDDRRRRRU")
    assert (bool(longer), longer.grade, longer.cost, longer.best) == (False, "longer", 11, 9)
    assert grid.check("LL").bad_step == 2


def test_a_flow_leads_to_the_nearest_source():
    sources = [(0, 0), (29, 39)]
    field = clew.Grid(walls=scattered(30, 40)).field(sources, moves=8, toward=True)
    for first in np.argwhere(field.reached)[::7]:
        cell = tuple(first)
        while field.flow[cell] >= 0:
            cell = tuple(cell + clew.MOVES[field.flow[cell]])
        assert cell == sources[field.nearest[tuple(first)]]
        assert field.route(first).cost == pytest.approx(field.distances[tuple(first)])


def test_edits_take_cells_slices_and_masks():
    costs = np.ones((4, 5))
    grid = clew.Grid(costs=costs)
    for key, value in [
        ((1, 2), clew.WALL),
        ((np.int8(0), 4), np.float32(0.5)),
        (np.s_[2, :], 3),
        (np.s_[1:3, ::-2], [[2, 3, 4], [5, 6, clew.WALL]]),
        (np.s_[:, -1:], 7),
        (np.s_[1:3, 2:], [[2, 3, 4], [5, 6, clew.WALL]]),
        (np.s_[2:], [1, 2, 3, 4, 0.1]),
        (np.s_[:, :], np.arange(1, 21).reshape(5, 4).T),
        (np.s_[:, :], clew.WALL),
        (3, [1, 2, 3, 4, 5]),
        (np.eye(4, 5, dtype=bool), clew.FLOOR),
        (np.s_[2:2, :], 9),
        (([0, 1, 3], [4, 4, 0]), [8, 9, 10]),
        (np.nonzero(np.eye(4, 5, 1)), 6),
    ]:
        grid[key] = costs[key] = value
        assert np.array_equal(grid.costs, costs)
        assert np.array_equal(grid[key], costs[key])


def test_a_refused_edit_changes_nothing():
    grid = clew.parse(RING)
    with pytest.raises(ValueError, match=r"\(0,2\)"):
        grid[0, :] = [5, 5, 0]
    with pytest.raises(ValueError, match=r"\(1,2\)"):
        grid[1:, :] = [5, 5, 0]
    with pytest.raises(TypeError, match=r"clew\.WALL"):
        grid[0, 0] = True
    with pytest.raises(ValueError, match="read-only"):
        grid.walls[0, 0] = True
    assert grid[0, :].tolist() == [1, 1, 1]


def test_results_own_their_memory():
    walls = np.array([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])
    grid = clew.Grid(walls=walls)
    walls[:] = 1
    copies = [grid.copy(), copy.copy(grid), copy.deepcopy(grid)]
    route, field = grid.route((0, 0), (0, 3)), grid.field((0, 0))
    distances = grid.field((0, 0)).distances
    grid[0, 1] = clew.WALL
    assert grid.route((0, 0), (0, 3)).cost == 7
    assert grid.field((0, 0)).distances[0, 3] == 7
    del grid
    gc.collect()
    assert route.cells.tolist() == [[0, 0], [0, 1], [0, 2], [0, 3]]
    assert field.route((0, 3)).cost == distances[0, 3] == 3
    assert [each.route((0, 0), (0, 3)).cost for each in copies] == [3, 3, 3]


def test_a_batch_is_a_sequence_of_routes():
    grid = clew.parse(RING)
    routes = grid.routes([(0, 0), (0, 0), (1, 1)], [(2, 2), (0, 1), (0, 0)], threads=2)
    assert [route.status for route in routes] == ["found", "found", "start_blocked"]
    assert routes.found.tolist() == [True, True, False]
    assert routes.steps.tolist() == [4, 1, 0]
    assert routes[-2].moves == routes[1:][0].moves == "R"
    assert len(grid.routes([], [])) == 0
    with pytest.raises(ValueError, match="2 starts do not pair with 3 goals"):
        grid.routes([(0, 0)] * 2, [(0, 0)] * 3)


def test_the_index_is_dropped_by_an_edit():
    grid = clew.parse(RING)
    assert grid.prepare(moves=8)
    grid[0, 1] = clew.WALL
    assert grid.route((0, 0), (0, 2), moves=8).cost == 6
    assert not clew.Grid(costs=[[1, 2]]).prepare()


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"moves": 6}, ValueError, "4 or 8"),
        ({"corners": "some"}, ValueError, "one-wall"),
        ({"diagonal": 3}, ValueError, "1 to 2"),
        ({"radius": -1}, ValueError, "radius"),
        ({"move": 8}, TypeError, "unexpected keyword argument 'move'"),
    ],
)
def test_bad_options_are_named(options, error, text):
    with pytest.raises(error, match=text):
        clew.parse(LABYRINTH).route(**options)


def test_messages_name_keywords_rather_than_options():
    with pytest.raises(ValueError, match="wall=1") as caught:
        clew.parse("0 1 0\n0 0 0")
    assert "--" not in str(caught.value)
    with pytest.raises(ValueError, match="give start= and goal="):
        clew.parse(RING).route()
    with pytest.raises(FileNotFoundError, match=r"nowhere\.txt"):
        clew.load("nowhere.txt")


def test_symbols_name_ends():
    grid = clew.parse(["p.#", "..q"], start="p", goal="q")
    assert (grid.start, grid.goal, grid.route().steps) == ((0, 0), (1, 2), 3)


def test_everything_shows_itself(tmp_path):
    grid = clew.parse(LABYRINTH)
    for shown, text in [
        (grid, "<Grid 5 x 8, 14 floor cells>"),
        (grid.route(), "<Route found, cost 9, 9 steps>"),
        (grid.walk(steps=11), "<Walk found, 11 steps>"),
        (grid.field(), "<Field found, 14 cells within 10>"),
    ]:
        assert repr(shown) == text
        assert Image.open(io.BytesIO(shown._repr_png_())).width > 200
    grid.picture(grid.reach(within=2)).save("reach.svg")
    assert ElementTree.parse("reach.svg").getroot().tag.endswith("svg")
    with pytest.raises(ValueError, match=r"\.png or \.svg"):
        grid.picture().save("map.gif")
    assert [path.name for path in tmp_path.iterdir()] == ["reach.svg"]


def test_a_list_of_cells_indexes_those_cells():
    grid = clew.Grid(walls=np.zeros((6, 6)))
    for key, cells in [
        (grid.route((0, 0), (0, 3)).cells, [[0, 0], [0, 1], [0, 2], [0, 3]]),
        ([(0, 1), (2, 3)], [[0, 1], [2, 3]]),
        ([4, 5], [[4, 5]]),
        (np.array([4, 5]), [[4, 5]]),
        (((0, 1), (2, 3)), [[0, 2], [1, 3]]),
        ([], []),
    ]:
        edited = grid.copy()
        edited[key] = clew.WALL
        assert np.argwhere(edited.walls).tolist() == cells
        assert np.all(edited[key] == clew.WALL)
    with pytest.raises(IndexError, match=r"grid\[rows, :\]"):
        grid[[0, 1, 2]] = clew.WALL


def test_distances_are_floats_unless_another_type_is_asked_for():
    grid = clew.Grid(walls=[[0, 0, 0, 1, 0]])
    both = grid.field((0, 0)).distances + grid.field((0, 2)).distances
    assert both.tolist() == [[2, 2, 2, np.inf, np.inf]]
    for dtype in (np.float32, "int32", float):
        field = pickle.loads(pickle.dumps(grid.field((0, 0), dtype=dtype)))
        assert field.distances.dtype == dtype
        assert field.distances[field.reached].tolist() == [0, 1, 2]
    for costs, dtype in [(0.5, "int32"), (3e9, "int32"), (1e200, "float32"), (1, "uint8")]:
        with pytest.raises(clew.InputError, match="dtype="):
            clew.Grid(costs=[[1, costs]]).field((0, 0), dtype=dtype)


def test_a_flow_stays_put_where_it_has_no_move():
    flow = clew.parse([".#."]).field((0, 0)).flow
    assert not clew.MOVES[flow].any()


def test_a_flow_is_cheapest_or_refused():
    grid = clew.Grid(costs=np.random.default_rng(0).integers(1, 9, (9, 9)))
    for sources, moves in [((0, 0), 8), ([(0, 0), (8, 8)], 4)]:
        with pytest.raises(clew.InputError, match="toward=True"):
            _ = grid.field(sources, moves=moves).flow
    flow = grid.field((0, 0)).flow
    to_go = grid.field((0, 0), toward=np.True_).distances
    for cell in np.argwhere(flow >= 0):
        ahead = tuple(cell + clew.MOVES[flow[tuple(cell)]])
        assert to_go[tuple(cell)] == grid[ahead] + to_go[ahead]


def test_the_default_ends_are_those_of_the_command():
    assert clew.parse(RING).reach(steps=1).tolist() == [[0, 1], [1, 0]]
    maze = "#.###\n#...#\n###.#\n"
    assert clew.parse(maze).explain() == output("explain", given=maze)
