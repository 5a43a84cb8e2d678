import math
from pathlib import Path

import numpy as np
import pytest
from helpers import LABYRINTH, RING, answer, complaint, output, run, write

COSTS = "1 1 3 1\n1 inf 1 1\n1 1 1 1\n"


def test_route_solves_the_labyrinth():
    assert output("route", given=LABYRINTH) == "YES\n9\nLDDRRRRRU\n"
    assert output("route", "-", given="A#B") == "NO\n"
    assert output("route", write("map.txt", LABYRINTH), "--to", "1,1") == "YES\n1\nL\n"
    assert output("route", "--to", "0,0", given="A") == "YES\n0\n\n"


def test_route_as_json():
    assert answer("route", given="A.\n#B") == {
        "status": "found",
        "cost": 2,
        "steps": 2,
        "moves": "RD",
        "cells": [[0, 0], [0, 1], [1, 1]],
        "waypoints": [[0, 0], [0, 1], [1, 1]],
    }
    assert answer("route", "--to", "0,1", given="A#") == {"status": "goal_blocked"}


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("A..\n..B", "--moves 8", f"YES\n{1 + math.sqrt(2)}\nDR R\n"),
        ("A#\n#B", "--moves 8 --corners always --diagonal 1.5", "YES\n1.5\nDR\n"),
        ("A~B\n...", "--cost ~=5", "YES\n4\nDRRU\n"),
        ("1,2,4", "--costs --pricing mean --from 0,0 --to 0,2", "YES\n4.5\nRR\n"),
        ("A.#B", "--closest", "PARTIAL\n1\nR\n"),
        ("A..#\n....\n#..B", "--fewest-turns", "YES\n5\nDRRRD\n"),
        ("A.#.B\n.....\n.....", "--radius 1", "YES\n8\nDDRRRRUU\n"),
        (".....", "--from 0,0 --from 0,3 --to 0,4 --to 0,4", "YES\n1\nR\n"),
        ("p.q", "--from p --to q", "YES\n2\nRR\n"),
    ],
)
def test_route_options(text, options, expected):
    found = output("route", *options.split(), given=text)
    assert found.split()[:2] == expected.split()[:2]
    assert len(found) == len(expected)
    assert output("check", write("map.txt", text), "-", *options.split(), given=found).startswith(
        "optimal"
    )


def test_walks():
    assert output("walk", "--steps", 12, given=RING).startswith("YES\n12\n")
    assert output("walk", "--steps", 3, given=RING) == "NO\n"
    refused = answer("walk", "--steps", 5, given=RING)
    assert (refused["status"], refused["next_possible"]) == ("wrong_parity", 6)
    assert len(answer("walk", "--steps", 7, "--moves", 8, given="..\n..")["cells"]) == 8


def test_an_endless_walk_needs_the_compact_form():
    steps = ["--steps", 2**63 - 2]
    assert "--compact" in complaint("walk", "--steps", 2**32 + 2, given=RING)
    compact = output("walk", *steps, "--compact", given=RING)
    assert f")*{2**62 - 3} " in compact
    assert output("check", write("ring.txt", RING), "-", *steps, given=compact).startswith(
        "optimal"
    )
    assert "at most" in complaint("walk", "--steps", 2**63, given=RING)


def test_check_fails_for_all_but_the_best():
    maze = write("maze.txt", LABYRINTH)
    assert answer("check", maze, "-", given="LRLDDRRRRRU", status=1)["grade"] == "longer"
    assert answer("check", maze, "-", given="LL", status=1)["bad_step"] == 2
    assert output("check", maze, write("no.txt", "NO"), status=1).startswith("wrong")


def test_reach():
    found = answer("reach", "--costs", "--from", "0,0", "--within", 3, given=COSTS)
    assert (found["count"], found["cells"]) == (5, [[0, 0], [0, 1], [1, 0], [2, 0], [2, 1]])
    assert output("reach", "--steps", 1, given=RING) == "2\n0,1\n1,0\n"


def test_field_writes_all_its_arrays():
    ask = ["field", "--costs", "--from", "0,0"]
    assert output(*ask, given=COSTS) == "0,1,4,5\n1,inf,5,6\n2,3,4,5\n"
    run(*ask, "--from", "2,3", "-o", "d.npy", "--flow", "f.csv", "--nearest", "n.npy", given=COSTS)
    assert np.load("d.npy").tolist() == [[0, 1, 2, 2], [1, np.inf, 2, 1], [2, 2, 1, 0]]
    assert Path("f.csv").read_text().startswith("-,L,L,D\nU,-,")
    assert np.load("n.npy").tolist() == [[0, 0, 0, 1], [0, -1, 1, 1], [0, 1, 1, 1]]
    assert output(*ask, "--to", "2,0", given=COSTS) == "YES\n2\nDD\n"
    assert answer(*ask, "--limit", 3, given=COSTS)["reached"] == 5


def test_distances_come_in_the_type_that_is_asked_for():
    ask = ["field", "--from", "0,0", "-o", "d.npy"]
    for dtype, never in [("float64", np.inf), ("float32", np.inf), ("int32", 2**31 - 1)]:
        run(*ask, "--dtype", dtype, given="..#")
        assert (np.load("d.npy").dtype, np.load("d.npy").tolist()) == (dtype, [[0, 1, never]])
    assert "--dtype float64" in complaint(*ask, "--dtype", "int32", "--moves", 8, given="..\n..")


def test_matrix():
    ends = ["--from", "0,0", "--from", "0,1", "--to", "0,2", "--to", "1,1"]
    assert output("matrix", *ends, given=RING) == "2,inf\n1,inf\n"


def test_explain():
    assert "RL" in output("explain", "--steps", 12, given=RING)
    assert "400" in complaint("explain", given=("." * 21 + "\n") * 20)


def test_info():
    found = answer("info", "--regions", "regions.csv", given="My first maze\n\n.#.\n.#.\n")
    assert [found[key] for key in ("rows", "cols", "floor", "regions")] == [2, 3, 4, 2]
    assert found["skipped"] == [{"line": 1, "text": "My first maze"}]
    assert Path("regions.csv").read_text() == "1,0,2\n1,0,2\n"


def test_help_and_version():
    assert output("--version").startswith("clew 0.")
    for command in [
        "route",
        "walk",
        "reach",
        "field",
        "batch",
        "matrix",
        "check",
        "explain",
        "info",
    ]:
        assert command in output("--help")
        assert f"Examples:\n  clew {command}" in output(command, "--help")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("", "Usage"),
        ("rout", "--help"),
        ("route nowhere.txt", "nowhere.txt: No such file"),
        ("route .", "directory"),
        ("route --from 5,0", "5 x 8"),
        ("route --from -1,0", "5 x 8"),
        ("route --from 1;2", "ROW,COL"),
        ("route --moves 6", "4 or 8"),
        ("route --diagonal nan", "1 to 2"),
        ("route --metres", "ROS"),
        ("route --picture out.gif", ".png or .svg"),
        ("walk", "--steps"),
        ("walk --steps -1", "-1"),
        ("reach", "--within"),
        ("check - -", "standard input"),
    ],
)
def test_bad_arguments_are_named(arguments, text):
    assert text in complaint(*arguments.split(), given=LABYRINTH)
