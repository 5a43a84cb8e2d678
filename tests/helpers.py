"""What the tests of the command and of the package share."""

import json
import os
import resource
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[1]
BUILD = ROOT / os.environ.get("CLEW_BUILD", "build/dev")
COMMAND = BUILD / "clew"

# These serve a sanitized package. A sanitized command has its own runtime, and must not leak.
ONLY_FOR_PYTHON = ("LD_PRELOAD", "LSAN_OPTIONS")

LABYRINTH = "5 8\n########\n#.A#...#\n#.##.#B#\n#......#\n########\n"
RING = "...\n.#.\n...\n"


def run(*arguments, given=None, status=0, limits=None, **options):
    """Runs the command with `given` as its input, and checks its exit status."""

    def set_limits():
        for limit, value in limits.items():
            resource.setrlimit(limit, (value, value))

    options.setdefault("stdout", subprocess.PIPE)
    options.setdefault("env", {k: v for k, v in os.environ.items() if k not in ONLY_FOR_PYTHON})
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=given or "",
        stderr=subprocess.PIPE,
        text=True,
        timeout=120,
        preexec_fn=set_limits if limits else None,
        **options,
    )
    assert done.returncode in ((0, 2) if status is None else (status,)), done.stderr
    return done


def output(*arguments, **options):
    return run(*arguments, **options).stdout


def answer(*arguments, **options):
    return json.loads(output(*arguments, "--json", **options))


def complaint(*arguments, **options):
    done = run(*arguments, status=2, **options)
    assert not done.stdout
    return done.stderr


def peak_bytes(*arguments):
    """The command's peak memory. GNU time measures it, since a child of ours starts with ours."""
    timed = ["/usr/bin/time", "-f", "%M", COMMAND, *map(str, arguments)]
    done = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr) * 1024


def write(name, content):
    path = Path(name)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def scattered(rows, cols, share=0.2, seed=0):
    """A mask of random walls, with floor in its first and last corner."""
    walls = np.random.default_rng(seed).random((rows, cols)) < share
    walls[:2, :2] = walls[-2:, -2:] = False
    return walls


def as_text(walls):
    return "".join("".join(row) + "\n" for row in np.where(walls, "#", "."))
