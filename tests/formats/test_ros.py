import math
from pathlib import Path

import clew
import numpy as np
import pytest
import yaml
from helpers import answer, complaint, output, run, write
from PIL import Image

GREYS = np.array([[0, 89, 90, 100, 205, 206, 254]], np.uint8)
KEYS = {
    "image": "pixels.png",
    "resolution": 0.5,
    "origin": [1, 2, 0],
    "negate": 0,
    "occupied_thresh": 0.65,
    "free_thresh": 0.196,
}


def save(pixels=GREYS, **keys):
    Path("maps").mkdir(exist_ok=True)
    Image.fromarray(pixels).save("maps/pixels.png")
    keys = {key: value for key, value in (KEYS | keys).items() if value is not None}
    return write("maps/map.yaml", yaml.dump(keys))


@pytest.mark.parametrize(
    ("keys", "options", "expected"),
    [
        ({}, {}, "#####.."),
        ({}, {"allow_unknown": True}, "##....."),
        ({"negate": True}, {}, ".######"),
        ({"mode": "scale"}, {}, "##....."),
        ({"mode": "raw"}, {}, "...####"),
        ({"mode": "raw", "negate": 1}, {"allow_unknown": True}, "...#..."),
    ],
)
def test_modes(face, keys, options, expected):
    assert face.walls(save(**keys), **options).tolist() == [[cell == "#" for cell in expected]]


def test_what_is_not_opaque_is_unknown(face):
    path = save(np.array([[[255, 255], [255, 254]]], np.uint8))
    assert face.walls(path).tolist() == [[False, True]]


def test_occupancy_as_costs(face):
    assert face.route(save(mode="raw"), costs=True, start=(0, 0), goal=(0, 2))[0] == 90 + 91


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"free_thresh": None}, "'free_thresh' is missing"),
        ({"resolution": 0}, "'resolution'"),
        ({"origin": [1, 2]}, "'origin' needs 3"),
        ({"mode": "binary"}, "'mode'"),
        ({"image": "gone.pgm"}, "gone.pgm"),
        ({"image": "map.yaml"}, "not a picture"),
    ],
)
def test_a_bad_description_is_named(face, keys, text):
    assert text in face.complaint(save(**keys))


def test_damaged_yaml_is_refused(face):
    assert "YAML" in face.complaint(write("map.yaml", "image: [a\nresolution: 1\n"))


def test_metres_follow_the_yaw():
    path = save(np.full((2, 4), 255, np.uint8), origin=[1, 2, math.pi / 2])
    found = answer("route", path, "--metres", "--from", "0.9,2.1", "--to", "0.9,3.1")
    assert found["cells"] == [[1, 0], [1, 1], [1, 2]]
    np.testing.assert_allclose(found["world"], [[0.75, 2.25], [0.75, 2.75], [0.75, 3.25]])
    assert found["yaws"] == pytest.approx([math.pi / 2] * 2)
    assert "outside" in complaint("route", path, "--metres", "--from", "-5,0", "--to", "0.9,3")
    grid = clew.load(path)
    assert grid.cell_at(0.9, 3.1) == (1, 2)
    assert grid.cell_at([0.9, 0.1], 3.1).tolist() == [[1, 2], [0, 2]]
    assert grid.world(found["cells"]).tolist() == found["world"]
    assert grid.yaws(grid.route((1, 0), (1, 2))).tolist() == found["yaws"]


def test_every_length_is_in_metres():
    ask = [
        save(np.array([[0] + [255] * 8], np.uint8), resolution=0.05),
        "--metres",
        "--radius",
        0.15,
    ]
    start, goal = ["--from", "1.22,2"], ["--to", "1.37,2"]
    assert answer("route", *ask, *start, *goal)["cost"] == pytest.approx(0.15)
    assert answer("reach", *ask, *start, "--within", 0.15)["cells"] == [[0, c] for c in range(4, 8)]
    run("field", *ask, *start, "--limit", 0.1, "-o", "d.npy")
    np.testing.assert_allclose(np.load("d.npy")[0, 3:8], [np.inf, 0, 0.05, 0.1, np.inf])
    assert float(output("matrix", *ask, *start, *goal)) == pytest.approx(0.15)
    assert (
        answer("check", ask[0], "-", *ask[1:], *start, *goal, given="YES\n0.15\nRRR")["grade"]
        == "optimal"
    )
    for index in ("on", "off"):
        for text in ("1.22,2,1.37,2", "start_y,start_x,goal_y,goal_x\n2,1.22,2,1.37"):
            row = answer("batch", ask[0], "-", *ask[1:], "--index", index, given=text)
            assert (row["start"], row["cost"]) == ([0, 4], pytest.approx(0.15))
    assert "--metres" in complaint("batch", ask[0], "-", "--metres", given="r1,c1,r2,c2\n0,4,0,5")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("free_thresh: 0.196\nfree_thresh: 0.25\n", "#####.."),
        ("free_thresh:\t0.25\t# a comment\n", "####..."),
        ("free_thresh: 0.25\n---\nfree_thresh: 0.1\n", "####..."),
    ],
)
def test_yaml_is_read_as_nav2_reads_it(face, text, expected):
    path = save(free_thresh=None)
    path.write_text(path.read_text() + text)
    assert face.walls(path).tolist() == [[cell == "#" for cell in expected]]


def test_info_counts_what_the_thresholds_make_of_the_greys():
    kinds = ("free", "graded", "unknown", "occupied")
    for keys, counts in [
        ({}, [2, 0, 3, 2]),
        ({"free_thresh": 0.25}, [3, 0, 2, 2]),
        ({"mode": "scale"}, [3, 2, 0, 2]),
    ]:
        found = answer("info", save(**keys))
        assert [found[kind] for kind in kinds] == counts


@pytest.mark.parametrize("options", [{"wall": 0}, {"threshold": 9}, {"invert": True}])
def test_only_the_thresholds_say_what_is_wall(face, options):
    assert "does not apply to a ROS map" in face.complaint(save(), **options)
