import numpy as np
import pytest
from helpers import scattered, write

COSTS = np.array([[1, 9, 1, 1], [1, 9, 1, 9], [1, 1, 1, 9]])
TYPES = ["u1", "i1", "<i2", ">u2", ">i4", "<u4", "<i8", ">u8", "<f2", ">f2", "<f4", ">f8"]


def save(array, version=None):
    with write("map.npy", b"").open("wb") as file:
        np.lib.format.write_array(file, array, version)
    return "map.npy"


@pytest.mark.parametrize("order", "CF")
def test_every_type_and_order(face, order):
    walls = scattered(9, 70)
    for dtype in TYPES:
        path = save(COSTS.astype(dtype, order))
        assert face.route(path, costs=True, start=(0, 0), goal=(0, 3))[0] == 7
    for dtype in ["?", *TYPES]:
        assert np.array_equal(face.walls(save(walls.astype(dtype, order)), wall=1), walls)


@pytest.mark.parametrize("version", [(2, 0), (3, 0)])
def test_later_versions(face, version):
    assert face.walls(save(np.eye(2), version), floor=1).tolist() == [[False, True], [True, False]]


def test_a_no_data_value_can_be_the_wall(face):
    for value in (-9999, np.nan):
        path = save(np.array([[2, value]]))
        assert face.walls(path, costs=True, wall=value).tolist() == [[False, True]]


@pytest.mark.parametrize(
    ("array", "text"),
    [
        (np.eye(2, dtype=bool), "wall or floor?"),
        (COSTS + 1, "costs"),
        (np.ones(3), "1 dimensions"),
        (np.ones((2, 2), complex), "<c16"),
        (np.ones((2, 2), object), "|O"),
    ],
)
def test_what_is_unclear_or_no_map_is_refused(face, array, text):
    assert text in face.complaint(save(array))


def test_a_truncated_file_is_refused(face, tmp_path):
    whole = (tmp_path / save(COSTS)).read_bytes()
    for size in (7, 40, len(whole) - 1):
        assert "truncated" in face.complaint(write("map.npy", whole[:size]), costs=True)
