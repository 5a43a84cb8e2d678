"""Times `clew route` beside the textbook program on Labyrinth inputs, from start to exit.

Usage: whole_process.py BUILD_FOLDER [INPUT...]; without inputs, it makes some of 1000 x 1000.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np


def generated(folder: Path) -> Iterator[Path]:
    rng = np.random.default_rng(0)
    snake = np.zeros((1000, 1000), bool)
    snake[1:-1:2] = True
    snake[1::4, -1] = snake[3::4, 0] = False
    maze = np.ones((1000, 1000), bool)
    goes_up = rng.random((500, 500)) < 0.5
    maze[::2, ::2] = maze[0] = maze[:, 0] = False
    maze[1:-1:2, ::2] &= ~goes_up[1:]
    maze[::2, 1:-1:2] &= goes_up[:, 1:]
    scattered = {
        f"scattered {share}%": rng.random((1000, 1000)) < share / 100 for share in (0, 10, 30)
    }
    for name, walls in {**scattered, "maze": maze, "snake": snake}.items():
        walls[:4, :4] = walls[-4:, -4:] = False
        cells = np.where(walls, "#", ".")
        cells[0, 0], cells[-1, -1] = "A", "B"
        (folder / name).write_text("1000 1000\n" + "".join("".join(row) + "\n" for row in cells))
        yield folder / name


def milliseconds(command: list[str], maze: Path) -> float:
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(maze), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    times = []
    for _ in range(40):
        began = time.perf_counter()
        os.waitpid(os.posix_spawn(command[0], command, {}, file_actions=streams), 0)
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1e3


def main(build: str, *inputs: str) -> None:
    commands = [f"{build}/bench/textbook_labyrinth"], [f"{build}/clew", "route"]
    print("\n### Labyrinth, whole process (ms)\n\n| | textbook | clew | times |\n|---|--:|--:|--:|")
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for maze in map(Path, inputs) if inputs else generated(Path(folder)):
            theirs, ours = (subprocess.check_output(c, input=maze.read_bytes()) for c in commands)
            verdict = subprocess.run(
                [f"{build}/clew", "check", maze, "-"], input=ours, capture_output=True
            )
            if theirs.split()[:2] != ours.split()[:2] or verdict.returncode != 0:
                sys.exit(f"wrong answer on {maze.name}")
            slow, fast = (milliseconds(command, maze) for command in commands)
            ratios.append(slow / fast)
            print(f"| {maze.name} | {slow:.1f} | {fast:.2f} | {slow / fast:.1f} |")
    print(f"| geometric mean | | | {statistics.geometric_mean(ratios):.1f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
