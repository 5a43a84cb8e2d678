"""Other people's files, with the answers that were published or computed by SciPy."""

import pytest


@pytest.mark.parametrize(
    ("name", "options", "cost"),
    [
        ("text/AB_spaces.txt", {}, 30),
        ("text/SG_header_crlf.txt", {}, 11),
        ("text/baeldung_SE_1.txt", {}, 20),
        ("text/comma_XOAB.csv", {"wall": "X", "floor": "O"}, 23),
        ("text/plus_minus_walls.txt", {"start": "p", "goal": "g"}, 72),
        ("text/pacman_bigMaze.lay", {"start": "P", "goal": "."}, 210),
        ("text/spaced_hash_dot.txt", {"start": (2, 0)}, 17),
        ("text/packed_01.txt", {"wall": 1}, 402),
        ("text/comma_01.csv", {"wall": 1}, 96),
        ("text/comma_01.csv", {"wall": 1, "start": (0, 0), "goal": (24, 24)}, 48),
        ("text/euler_costs_80x80.csv", {"costs": True, "start": (0, 0), "goal": (79, 79)}, 420_740),
        ("images/mikepound_tiny.png", {}, 15),
        ("images/mikepound_normal.png", {}, 308),
        ("images/mikepound_braid200.png", {}, 596),
        ("images/mikepound_logo.png", {}, 1788),
        ("images/mikepound_perfect2k.png", {}, 24_668),
        ("images/mazegenerator_20x20.png", {}, 1227),
        ("images/reynolds_maze.png", {}, 743),
        ("images/pypathfinding_simple.png", {}, 998),
        ("ros/tb3_sandbox.yaml", {"start": (133, 180), "goal": (234, 220)}, 141),
        ("ros/depot.yaml", {"start": (0, 0), "goal": (306, 603)}, 929),
        ("ros/warehouse.yaml", {"start": (0, 10), "goal": (1673, 753)}, 2762),
        ("ros/columbia.yaml", {"start": (40, 291), "goal": (331, 125)}, 463),
        ("ros/testmap.yaml", {"start": (0, 1), "goal": (9, 9)}, 17),
        ("ros/testmap2.yaml", {"start": (1, 1), "goal": (10, 10)}, 18),
    ],
)
def test_routes(face, data, name, options, cost):
    assert face.route(data / name, **options)[0] == cost


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("movingai/wc3/battleground.map", 92_268),
        ("ros/tb3_sandbox.yaml", 7903),
        ("ros/depot.yaml", 179_481),
        ("ros/warehouse.yaml", 1_422_292),
        ("ros/columbia.yaml", 43_024),
        ("ros/testmap.yaml", 71),
        ("ros/testmap2.yaml", 88),
    ],
)
def test_floor_counts(face, data, name, floor):
    assert (~face.walls(data / name)).sum() == floor
