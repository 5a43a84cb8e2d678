"""Pictures of mazes as people publish them: with margins, titles, marks and solutions."""

import pickle

import clew
import numpy as np
import pytest
from helpers import answer, output, write
from PIL import Image, ImageDraw

MAZE = ["#########", "  #     #", "# # ### #", "#   #   #", "##### ###", "        #", "#########"]
SOLUTION = [(1, 1), (3, 1), (3, 3), (1, 3), (1, 7), (3, 7), (3, 5), (5, 5), (5, 1)]
SCALE, MARGIN = 10, 45
WALLS = np.array([list(row) for row in MAZE]).repeat(SCALE, 0).repeat(SCALE, 1) == "#"
OPENINGS = ([(SCALE * row + i, 0) for i in range(SCALE)] for row in (1, 5))
INSIDE = clew.Grid(walls=WALLS).route(*OPENINGS).cost
GREEN, RED, BLUE = (0, 160, 0), (220, 0, 0), (0, 0, 255)


def centre(row, col):
    return MARGIN + SCALE * col + SCALE // 2, MARGIN + SCALE * row + SCALE // 2


def draw(wall=(0, 0, 0), marks=None, name="maze.png", more=None):
    pixels = np.where(np.pad(WALLS, MARGIN)[..., None], wall, 255)
    image = Image.fromarray(pixels.astype(np.uint8))
    pen = ImageDraw.Draw(image)
    if more:
        more(pen)
    for colour, cell in (marks or {}).items():
        pen.circle(centre(*cell), 3, fill=colour)
    image.save(name, quality=95)
    return name


@pytest.mark.parametrize("ink", ["black", GREEN, BLUE])
@pytest.mark.parametrize(
    "words",
    [
        {(40, 10): "A small maze"},
        {(30, 140): "Copyright 2026"},
        {(12, 54): "Start", (15, 94): "End"},
        {(40, 0): "Maze 1", (12, 54): "In", (15, 94): "Out"},
    ],
)
def test_titles_and_labels_are_no_walls(face, words, ink):
    def label(pen):
        for place, text in words.items():
            pen.text(place, text, fill=ink)

    assert face.route(draw(more=label))[0] == face.route(draw())[0] == INSIDE
    assert answer("info", draw(more=label))["has_labels"]


def test_a_label_makes_no_second_opening(face):
    def close_and_label(pen):
        pen.rectangle([MARGIN, MARGIN + 50, MARGIN + 9, MARGIN + 59], fill="black")
        pen.text((12, 54), "start", fill="black")

    assert "has 1 opening" in face.complaint(draw(more=close_and_label))


@pytest.mark.parametrize("column", [0, -1])
@pytest.mark.parametrize("name", ["maze.png", "maze.jpg"])
def test_marks_in_the_openings_leave_the_margin_out(face, name, column):
    path = draw(marks={GREEN: (1, column), RED: (5, column)}, name=name)
    assert face.route(path)[0] > INSIDE - 10
    assert face.route(path, keep_margin=True)[0] < 60


def test_every_question_agrees_about_the_margin():
    text = " #####\n S   #\n ### #\n E   #\n #####\n"
    path = write("maze.txt", text)
    assert output("route", path) == "YES\n8\nRRRDDLLL\n"
    assert output("route", path, "--from", "3,1", "--to", "1,1").startswith("YES\n8\n")
    assert output("route", path, "--from", "1,0", "--to", "3,1").startswith("YES\n3\n")
    assert output("route", path, "--keep-margin").startswith("YES\n4\n")
    assert output("route", given=text.replace(" ", ".")).startswith("YES\n4\n")
    assert output("walk", path, "--steps", 6) == "NO\n"
    assert output("check", path, "-", given="LDDR", status=1).startswith("wrong")
    assert output("batch", path, "-", given="1,1,3,1\n1,0,3,0\n").split()[1:] == [
        "1,1,3,1,found,8,8",
        "1,0,3,0,found,2,2",
    ]
    assert output("matrix", path, "--from", "1,1", "--to", "3,1", "--to", "3,0") == "8,3\n"
    assert "margin:  5 cells" in output("info", path)
    for grid in (clew.parse(text), pickle.loads(pickle.dumps(clew.parse(text)))):
        ends = (1, 1), [(3, 1), (3, 0)]
        assert grid.route().cost == 8
        assert not grid.walk(steps=6)
        assert not grid.check("LDDR")
        assert grid.routes(*ends).costs.tolist() == grid.distances(*ends).tolist() == [8, 3]
        assert grid.matrix(*ends).tolist() == [[8, 3]]


def test_scattered_obstacles_have_no_margin(face):
    rng = np.random.default_rng(0)
    for _ in range(20):
        walls = np.pad(np.kron(rng.random((6, 6)) < 0.4, np.ones((3, 3), bool)), 2)
        Image.fromarray(~walls).save("map.png")
        start, goal = map(tuple, rng.choice(np.argwhere(~walls), 2).tolist())
        expected = clew.Grid(walls=walls).route(start, goal)
        assert face.route("map.png", start=start, goal=goal)[0] == (
            expected.cost if expected else None
        )


@pytest.mark.parametrize("name", ["maze.png", "maze.jpg"])
@pytest.mark.parametrize("wall", [(0, 100, 0), (150, 20, 20), (0, 0, 128)])
def test_coloured_walls_are_no_mark(face, wall, name):
    assert face.route(draw(wall, name=name))[0] == pytest.approx(INSIDE, abs=4)


def test_a_red_mark_among_green_walls(face):
    path = draw((0, 100, 0), marks={RED: (3, 3)})
    assert face.route(path, start=centre(1, 3)[::-1], goal=centre(3, 3)[::-1])[0] == 20
    assert face.route(path, start=centre(1, 1)[::-1])[0] > 30


@pytest.mark.parametrize("ink", [BLUE, RED, (128, 0, 128)])
def test_a_drawn_solution_asks(face, ink):
    def solve(pen):
        pen.line([centre(*cell) for cell in SOLUTION], fill=ink, width=SCALE - 1)

    path = draw(more=solve)
    assert "several colours" in face.complaint(path)
    as_floor, as_wall = face.hints(path)
    assert face.route(path, **as_floor)[0] == INSIDE
    assert face.walls(path, **as_wall).sum() > face.walls(path, **as_floor).sum()
