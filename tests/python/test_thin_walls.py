import copy
import pickle

import clew
import numpy as np
import pytest


def fenced():
    """Two rows with a fence between them, open at the right and one-way at the left."""
    grid = clew.parse(["....", "...."])
    grid.block([(0, 1), (0, 2)], np.array([(1, 1), (1, 2)]))
    grid.block((0, 0), (1, 0), one_way=True)
    return grid


def test_every_question_obeys_a_thin_wall():
    grid = fenced()
    assert grid.route((0, 0), (1, 0)).moves == "RRRDLLL"
    assert grid.route((1, 0), (0, 0)).moves == "U"
    assert grid.route((0, 2), (1, 3), moves=8).steps == 2
    assert grid.route((0, 2), (1, 3), moves=8, corners="one-wall").steps == 1
    assert grid.field((0, 0)).distances[1].tolist() == [7, 6, 5, 4]
    assert grid.field((0, 0), toward=True).distances[1].tolist() == [1, 2, 3, 4]
    assert grid.matrix([(0, 0), (1, 0)], [(0, 0), (1, 0)]).tolist() == [[0, 7], [1, 0]]
    assert grid.distances((0, 0), [(1, 0)] * 50).tolist() == [7] * 50
    assert grid.walk((0, 0), (1, 0), steps=3).next_possible == 7
    assert grid.reach((0, 0), steps=1).tolist() == [[0, 1]]
    assert "thin wall" in grid.check("D", (0, 0), (1, 0)).reason
    assert not grid.prepare()


def test_regions_are_parted_only_by_walls_that_bar_both_ways():
    grid = fenced()
    grid.block((0, 3), (1, 3))
    assert grid.regions().count == 1
    grid.block((0, 0), (1, 0))
    assert grid.regions().count == 2


def test_unblock_restores_the_map():
    grid = fenced()
    grid.unblock(grid.blocked[:, 0], grid.blocked[:, 1])
    assert grid.blocked.shape == (0, 2, 2)
    assert grid.prepare()


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_thin_walls_are_copied(again):
    grid = fenced()
    other = again(grid)
    assert np.array_equal(other.blocked, grid.blocked)
    other.unblock((0, 0), (1, 0))
    assert grid.route((0, 0), (1, 0)).steps == 7


def test_a_pickled_field_keeps_its_thin_walls():
    field = pickle.loads(pickle.dumps(fenced().field((0, 0))))
    assert field.distances[1, 0] == field.route((1, 0)).steps == 7


def test_a_wrong_pair_changes_nothing():
    grid = clew.parse(["...", "..."])
    with pytest.raises(ValueError, match="share a side"):
        grid.block([(0, 0), (0, 0)], [(0, 1), (1, 1)])
    with pytest.raises(IndexError):
        grid.block((0, 0), (-1, 0))
    assert len(grid.blocked) == 0


def test_a_maze_between_openings_keeps_its_thin_walls():
    grid = clew.parse(["#####", "    #", "#   #", "#    ", "#####"])
    grid.block([(1, 1), (1, 1)], [(1, 2), (2, 1)])
    assert grid.route().status == "unreachable"
