"""No output loses what was there before, or passes for an answer that it is not."""

import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import clew
import numpy as np
import pytest
from helpers import (
    COMMAND,
    LABYRINTH,
    RING,
    ROOT,
    answer,
    as_text,
    complaint,
    run,
    scattered,
    write,
)

FIELD = ["field", "--from", "0,0"]


def shell(line, status=0):
    environment = {"PATH": f"{COMMAND.parent}:{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-c", line], env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.fixture(autouse=True)
def _files(_in_a_scratch_folder):
    write("ring.txt", RING)
    write("q.csv", "0,0,0,2\n")


@pytest.mark.parametrize(
    "where",
    [
        "/dev/stdout >>log",
        "/dev/fd/7 7>>log",
        "/proc/self/fd/1 >>log",
        "/dev/stderr 2>>log",
        "to-stdout >>log",
    ],
)
def test_an_open_file_is_added_to(where):
    log = write("log", "earlier\n")
    Path("to-stdout").symlink_to("/dev/stdout")
    shell(f"clew batch ring.txt q.csv -o {where}")
    assert log.read_text().splitlines()[::2] == ["earlier", "0,0,0,2,found,2,2"]


def test_an_open_file_keeps_its_position():
    shell("(echo a; clew matrix ring.txt --from 0,0 --to 0,2 -o /dev/stdout; echo b) >log")
    assert Path("log").read_text() == "a\n2\nb\n"


def test_a_link_is_written_through():
    Path("link.csv").symlink_to("new.csv")
    run(*FIELD, "ring.txt", "-o", "link.csv")
    assert Path("link.csv").is_symlink()
    assert Path("new.csv").read_text().startswith("0,1,2\n")


@pytest.mark.parametrize(
    "line",
    [
        "route store.yaml --from 1,1 --to 2,2 --picture store.png",
        "route store.yaml --from 1,1 --to 2,2 --picture link.png",
        "batch ring.txt q.csv -o ./q.csv",
        "batch ring.txt - -o q.csv <q.csv",
        "batch - q.csv -o ring.txt <ring.txt",
        "batch ring.txt q.csv >>q.csv",
    ],
)
def test_a_file_that_was_read_is_never_written(line):
    for name in ("store.yaml", "store.png"):
        write(name, (ROOT / "examples/maps" / name).read_bytes())
    Path("link.png").symlink_to("store.png")
    before = {name: Path(name).read_bytes() for name in names()}
    assert "is an input" in shell(f"clew {line}", status=2)
    assert {name: Path(name).read_bytes() for name in names()} == before


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize(
    "other", ["--flow a.csv", "--flow link.csv", "--nearest here/a.csv", ">>a.csv", "2>>a.csv"]
)
def test_no_file_serves_two_outputs(other, exists):
    Path("link.csv").symlink_to("a.csv")
    Path("here").symlink_to(".")
    if exists:
        write("a.csv", "earlier")
    shell(f"clew field ring.txt --from 0,0 -o a.csv {other}", status=2)
    assert not exists or Path("a.csv").read_text().startswith("earlier")


def test_a_closed_stream_sends_nothing_into_a_file():
    write("q.csv", "0,0,9,9\n")
    shell("clew batch - q.csv -o f <ring.txt 2>&-", status=2)
    assert Path("f").read_text().splitlines()[1:] == [",,,,error,,"]
    assert "standard output" in shell("clew walk ring.txt --steps 4 >&-", status=2)


def test_blocked_sources_leave_no_stale_file():
    for source in ("0,0", "1,1"):
        found = answer("field", "ring.txt", "--from", source, "-o", "d.csv", "--nearest", "n.npy")
    assert found == {"status": "start_blocked"}
    assert Path("d.csv").read_text() == "inf,inf,inf\n" * 3
    assert (np.load("n.npy") == -1).all()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    "ask", [["batch", "ring.txt", "-"], [*FIELD, "ring.txt", "--flow", "pipe"]]
)
def test_a_signal_leaves_no_draft(ask, number):
    os.mkfifo("pipe")  # Like the queries that never come, it keeps the command waiting.
    with subprocess.Popen([COMMAND, *ask, "-o", "out.csv"], stdin=subprocess.PIPE) as process:
        while len(names()) == 3 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(number)
        assert process.wait() == -number
    assert names() == ["pipe", "q.csv", "ring.txt"]


def test_a_replaced_file_keeps_its_mode():
    for save in (
        lambda: run("route", "--picture", "out.png", given=LABYRINTH),
        lambda: clew.parse(LABYRINTH).picture().save("out.png"),
    ):
        write("out.png", "earlier").chmod(0o600)
        save()
        assert Path("out.png").stat().st_mode & 0o777 == 0o600
        assert Path("out.png").read_bytes().startswith(b"\x89PNG")


def test_python_never_draws_over_its_map():
    grid = clew.load(write("map.png", "P1 2 1 0 0"))
    field = grid.field((0, 0))
    for drawn in (grid, grid.route((0, 0), (0, 1)), field, field.route((0, 1))):
        with pytest.raises(ValueError, match="is an input"):
            drawn.picture().save("map.png")


def test_bad_input_spoils_no_output():
    kept = write("out.png", "earlier")
    complaint("route", "--picture", kept, given="A?B")
    complaint(*FIELD, "ring.txt", "--picture", kept, "-o", "nowhere/out.csv")
    assert kept.read_text() == "earlier"
    assert names() == ["out.png", "q.csv", "ring.txt"]


def test_a_failed_write_leaves_the_earlier_file():
    kept = write("out.npy", "earlier")
    limits = {resource.RLIMIT_FSIZE: 1000}
    assert "out.npy" in complaint(
        *FIELD, "-o", kept, given=as_text(scattered(99, 99)), limits=limits
    )
    assert names() == ["out.npy", "q.csv", "ring.txt"]
    assert kept.read_text() == "earlier"


def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        assert "No space" in complaint("route", given=LABYRINTH, stdout=full)
