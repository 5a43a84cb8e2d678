"""Each stated limit, just under and just over."""

import resource
import subprocess

import numpy as np
import pytest
from helpers import COMMAND, answer, complaint, output, peak_bytes, write

pytestmark = pytest.mark.unsanitized

SIDE = 2**20
LITTLE_MEMORY = {resource.RLIMIT_AS: 200 << 20}


def open_bitmap(rows, cols):
    """An all-white PBM, as a sparse file."""
    path = write("open.pbm", f"P4 {cols} {rows}\n")
    with path.open("r+b") as file:
        file.truncate(path.stat().st_size + rows * ((cols + 7) // 8))
    return path


@pytest.mark.parametrize("end", ["", "\n"])
def test_the_longest_side(end):
    def line(cells):
        return end.join("A" + "." * (cells - 2) + "B")

    assert output("route", given=line(SIDE)).startswith(f"YES\n{SIDE - 1}\n")
    assert str(SIDE) in complaint("route", given=line(SIDE + 1))


def test_the_most_cells():
    ask = ["route", "--from", "0,0", "--to", "65535,32767"]
    assert answer(*ask, open_bitmap(2**16, 2**15))["steps"] == 2**16 + 2**15 - 2
    assert str(2**31) in complaint(
        *ask, open_bitmap(2**16, 2**15 + 1), limits={resource.RLIMIT_DATA: 50 << 20}
    )


def test_a_size_line_past_the_limit_is_refused_before_allocating():
    assert "limit" in complaint("route", given="100000 100000\nA.B\n", limits=LITTLE_MEMORY)


def test_an_endless_stream_is_refused():
    with subprocess.Popen(["yes", "..#.."], stdout=subprocess.PIPE) as endless:
        done = subprocess.run([COMMAND, "route"], stdin=endless.stdout, capture_output=True)
    assert done.returncode == 2
    assert b"limit" in done.stderr


def test_the_highest_cost():
    ask = ["route", "--costs", "--from", "0,0", "--to", "0,2"]
    assert answer(*ask, given="1,1e290,1e290")["cost"] == pytest.approx(2e290)
    assert "1e290" in complaint(*ask, given="1,1.1e290,1")


@pytest.mark.parametrize(
    "question", ["field", "field --moves 8", "route --to 5,9 --to 9,5 --moves 8"]
)
def test_running_out_of_memory_is_a_message(question):
    ask = [*question.split(), open_bitmap(16000, 16000), "--from", "0,0"]
    assert complaint(*ask, limits=LITTLE_MEMORY) == "clew: out of memory\n"


def test_a_large_maze_takes_less_than_a_byte_a_cell():
    side = 6001
    maze = np.full((side, side + 1), ord("#"), np.uint8)
    maze[:, -1] = ord("\n")
    goes_up = np.random.default_rng(0).random((side // 2, side // 2)) < 0.5
    maze[1::2, 1:side:2] = maze[1, 1 : side - 1] = maze[1:-1, 1] = ord(".")
    maze[2:-1:2, 1:side:2][goes_up[1:]] = ord(".")
    maze[1::2, 2 : side - 1 : 2][~goes_up[:, 1:]] = ord(".")
    maze[1, -3], maze[-2, -3] = ord("A"), ord("B")
    assert peak_bytes("route", write("maze.txt", maze.tobytes())) < side * side
