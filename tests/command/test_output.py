"""Drawings and terminals."""

import os
import pty
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import COMMAND, LABYRINTH, answer, as_text, output, run, scattered, write
from PIL import Image

DRAWING = ["route", "walk --steps 11", "reach --within 3", "field"]


def on_a_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    subprocess.run([COMMAND, *arguments], stdout=theirs, stderr=theirs, env=variables, check=True)
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_show_draws_the_route():
    drawn = "########\n#*A#...#\n#*##.#B#\n#******#\n########\n"
    assert output("route", "--show", given=LABYRINTH).endswith(drawn)


def test_colour_needs_a_terminal_and_consent():
    maze = write("maze.txt", LABYRINTH)
    assert "\x1b[" in on_a_terminal("route", maze, "--show")
    assert "\x1b" not in on_a_terminal("route", maze, "--show", NO_COLOR="1")


def test_only_a_terminal_is_told_why_not():
    cut = write("cut.txt", "A#B")
    assert "clew: " in on_a_terminal("route", cut)
    assert run("route", cut).stderr == ""


def test_a_large_map_is_scaled_to_the_window():
    ask = ["route", "--from", "0,0", "--to", "299,499", "--show"]
    window = {"LINES": "20", "COLUMNS": "50"}
    lines = output(*ask, given=as_text(scattered(300, 500)), env=window).splitlines()[3:]
    assert 10 < len(lines) <= 20
    assert max(map(len, lines)) <= 50


@pytest.mark.parametrize("command", DRAWING)
def test_pictures_are_well_formed(command):
    for name in ("out.png", "out.SVG"):
        run(*command.split(), "--picture", name, given=LABYRINTH)
    assert len(Image.open("out.png").getcolors()) >= 4
    assert ElementTree.parse("out.SVG").getroot().tag == "{http://www.w3.org/2000/svg}svg"


def test_a_title_stays_text():
    text = 'My "first" \x1b[31m maze \\ file\n\nA.B\n'
    assert "\x1b" not in output("info", given=text)
    assert answer("info", given=text)["skipped"][0]["text"].startswith('My "first" ')


@pytest.mark.parametrize("question", ["route --to 299,499", "field", "reach --within 999"])
def test_a_thin_wall_is_never_scaled_away(question):
    walls = np.zeros((300, 500), bool)
    walls[:, 253] = True
    ask = [*question.split(), "--from", "0,0", "--show"]
    shown = output(*ask, given=as_text(walls), env={"LINES": "22", "COLUMNS": "50"})
    assert [line[16] for line in shown.splitlines() if len(line) == 34] == ["+"] * 20


def test_a_thin_wall_shows_in_a_scaled_heat_map():
    walls = np.zeros((2, 20_000), bool)
    walls[0, 10_002] = True
    run("field", "--from", "0,0", "--picture", "out.png", given=as_text(walls))
    pixels = np.asarray(Image.open("out.png").convert("RGB"), int)
    heat = pixels[(pixels != 255).any(axis=2)[:, 1000].argmax(), 100:-100]
    assert np.abs(np.diff(heat, axis=0)).max() > 50
