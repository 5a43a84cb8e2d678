import clew
import numpy as np
import pytest
from helpers import scattered

COSTS = np.array([[1, 9, 1, 1], [1, 9, 1, 9], [1, 1, 1, 9]])
NUMBERS = [order + code for order in "<>" for code in "bBhHiIqQefdg"]


def unaligned(array):
    copy = np.frombuffer(bytearray(array.nbytes + 1), array.dtype, offset=1).reshape(array.shape)
    copy[:] = array
    return copy


def read_only(array):
    return np.broadcast_to(array, array.shape)


def in_a_record(array):
    records = np.zeros(array.shape, [("flag", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


LAYOUTS = {
    "plain": np.ascontiguousarray,
    "fortran": np.asfortranarray,
    "strided": lambda array: array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "read-only": read_only,
    "unaligned": unaligned,
    "record": in_a_record,
    "masked": np.ma.array,
    "lists": lambda array: array.tolist(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_array_gives_the_same_answer(layout):
    walls = scattered(70, 131)
    for dtype in NUMBERS:
        grid = clew.Grid(costs=LAYOUTS[layout](COSTS.astype(dtype)))
        assert grid.route((0, 0), (0, 3)).cost == 7, dtype
    for dtype in ["?", *NUMBERS]:
        assert np.array_equal(clew.Grid(walls=LAYOUTS[layout](walls.astype(dtype))).walls, walls)
        assert np.array_equal(clew.Grid(floor=LAYOUTS[layout](walls.astype(dtype))).walls, ~walls)


def test_a_broadcast_array_is_read():
    assert clew.Grid(costs=np.broadcast_to([2, 3, 4], (2, 3))).costs.tolist() == [[2, 3, 4]] * 2


def test_large_whole_costs_stay_exact():
    assert clew.Grid(costs=[[1, 2**40 + 1, 3]]).route((0, 0), (0, 2)).cost == 2**40 + 4


@pytest.mark.parametrize(("keyword", "value"), [("walls", 0), ("floor", 1), ("costs", 3)])
def test_masked_cells_are_walls(keyword, value):
    array = np.ma.array([[value, -9999, value]], mask=[[False, True, False]])
    assert clew.Grid(**{keyword: array}).walls.tolist() == [[False, True, False]]


@pytest.mark.parametrize("bad", [0, -1, np.nan])
def test_a_bad_cost_is_refused_unless_a_wall_covers_it(bad):
    with pytest.raises(ValueError, match=r"\(0,1\).*mark walls with inf"):
        clew.Grid(costs=[[1, bad, 1]])
    assert clew.Grid(costs=[[1, bad, 2]], walls=[[0, 1, 0]]).costs.tolist() == [[1, np.inf, 2]]


@pytest.mark.parametrize(
    ("arrays", "error", "text"),
    [
        ({}, TypeError, "walls=, floor= or costs="),
        ({"walls": [[0]], "floor": [[1]]}, TypeError, "not both"),
        ({"walls": [0, 1]}, ValueError, r"shape is \(2,\)"),
        ({"costs": np.ones((2, 2, 3))}, ValueError, r"\(2, 2, 3\)"),
        ({"walls": np.zeros((0, 3))}, ValueError, r"\(0, 3\)"),
        ({"walls": np.broadcast_to(False, (2**20 + 1, 1))}, ValueError, "1048577"),
        ({"walls": np.broadcast_to(False, (2**16, 2**15 + 1))}, ValueError, "32769"),
        ({"walls": [["#", "."]]}, TypeError, "booleans, integers or floats"),
        ({"costs": [[1j]]}, TypeError, "complex"),
        ({"costs": COSTS, "walls": np.zeros((4, 3))}, ValueError, r"\(3, 4\).*\(4, 3\)"),
    ],
)
def test_bad_arrays_are_named(arrays, error, text):
    with pytest.raises(error, match=text):
        clew.Grid(**arrays)


@pytest.mark.parametrize("cell", [(3, 0), (0, 4), (-1, 0), (2**32, 0), (2**70, 0)])
def test_a_cell_out_of_range_is_stated_with_the_shape(cell):
    grid = clew.Grid(costs=COSTS)
    for ask in (
        lambda: grid.route((0, 0), cell),
        lambda: grid.walk(cell, (0, 0), steps=1),
        lambda: grid.field([(0, 0), cell]),
        lambda: grid.routes(np.array([cell]), (0, 0)),
        lambda: grid[cell],
        lambda: grid.__setitem__(cell, 1),
    ):
        with pytest.raises(IndexError, match=rf"\({cell[0]}, {cell[1]}\).*\(3, 4\)"):
            ask()


@pytest.mark.parametrize("cell", [(0.5, 1), "ab", 3, (1, 2, 3), (None, 1)])
def test_what_is_no_cell_is_refused(cell):
    with pytest.raises(TypeError, match="a cell is"):
        clew.Grid(costs=COSTS).route((0, 0), cell)


@pytest.mark.parametrize("dtype", ["i1", "u2", "i4", ">i4", "i8", "u8"])
def test_cells_come_in_any_integer_type(dtype):
    ends = np.array([[0, 0], [0, 3]], dtype)
    grid = clew.Grid(costs=COSTS)
    assert grid.route(*ends).cost == 7
    assert grid.routes(ends, ends[::-1]).costs.tolist() == [7, 7]


def test_a_mask_stands_for_its_cells():
    grid = clew.Grid(walls=np.zeros((3, 2)))
    mask = np.array([[0, 1], [1, 0], [1, 0]], bool)
    expected = grid.field(np.argwhere(mask)).distances
    for sources in (mask, mask.tolist(), list(mask), np.nonzero(mask)):
        assert np.array_equal(grid.field(sources).distances, expected)
    assert grid.route((2, 1), mask).cost == grid.matrix((2, 1), mask).min() == 1
    with pytest.raises(TypeError, match="argwhere"):
        grid.field(np.nonzero(mask[:2]))
    with pytest.raises(IndexError, match=r"\(2, 2\)"):
        grid.field(mask[:2])


@pytest.mark.parametrize("keyword", ["walls", "floor"])
@pytest.mark.parametrize("order", "CF")
def test_nan_is_neither_wall_nor_floor(keyword, order):
    with pytest.raises(clew.InputError, match=r"\(0,1\).*NaN"):
        clew.Grid(**{keyword: np.array([[1, np.nan, 1], [0, 0, 0]], order=order)})


@pytest.mark.parametrize("wrong", [None, "text", 1.5j, np.ones((99, 99)), np.array(1.5), {1: 2}])
def test_a_wrong_type_gets_one_line(wrong):
    grid, cell = clew.parse("A.B"), (0, 0)
    calls = [
        lambda: grid.route(closest=wrong),
        lambda: grid.route(moves=wrong),
        lambda: grid.walk(steps=wrong),
        lambda: grid.field(toward=wrong),
        lambda: grid.field().route(wrong),
        lambda: grid.routes(cell, cell, index=wrong),
        lambda: grid.yaws(wrong),
        lambda: grid.cell_at(wrong, 0),
        lambda: grid.picture().text(rows=[wrong]),
        lambda: grid.field(limit=[wrong]),
        lambda: grid.reach(within=[wrong]),
        lambda: grid.matrix(cell, cell, threads=[wrong]),
        lambda: grid.route([wrong], cell),
        lambda: grid.check({0: wrong}),
        lambda: grid.__setitem__((wrong, wrong, wrong), 1),
        lambda: clew.parse("A.B", costs=[wrong]),
        lambda: clew.parse("A.B", wall=[[wrong]]),
        lambda: clew.parse("A.B", symbol_costs=[wrong]),
    ]
    for call in calls:
        with pytest.raises((TypeError, ValueError, IndexError)) as caught:
            call()
        assert "\n" not in str(caught.value)
        assert len(str(caught.value)) < 200


def test_cells_and_costs_need_not_be_aligned():
    def unaligned(values):
        array = np.array(values)
        return np.frombuffer(b"." + array.tobytes(), array.dtype, offset=1).reshape(array.shape)

    grid = clew.Grid(walls=np.zeros((3, 3), bool))
    cells = unaligned([(0, 1), (2, 2)])
    grid[cells] = unaligned([2.0, 3.0])
    assert grid.distances((0, 0), cells).tolist() == [2, 6]
