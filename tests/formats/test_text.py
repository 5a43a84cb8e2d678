"""Every line of a text file is used, reported as skipped, or refused with a hint that works."""

import pickle

import clew
import pytest
from helpers import write

ACROSS = {"start": (0, 0), "goal": (0, 2)}
DOWN = {"start": (0, 0), "goal": (2, 0)}
COSTS = {"costs": True, **ACROSS}
ESRI = "ncols 3/nrows 3/xllcorner 0/yllcorner 0/cellsize 30/"


def save(text):
    return write("map.txt", text.replace("/", "\n") + "\n")


def drawn(walls):
    return "/".join("".join("#" if wall else "." for wall in row) for row in walls)


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("1,5,1/1,9,1/1,5,1", {"wall": [5, 9], **COSTS}, None),
        ("1,5,1/1,9,1/1,5,1", {"wall": "5,9", **COSTS}, None),
        ("1,5,1/1,9,1/1,5,1", {"wall": "5, 9.0", **COSTS}, None),
        ("1,5,1/1,59,1/1,5,1", {"wall": [5, 9], **COSTS}, 62),
        ("0,0,0/1,2,0/0,0,0", {"wall": "1,2", **DOWN}, 6),
        ("000/120/000", {"wall": "12", **DOWN}, 6),
        ("200,0,201/100,-1,0", {"wall": [100, -1], "floor": 0, "start": 200, "goal": 201}, 2),
        ("S,tree,E/grass,grass,grass", {"wall": "tree", "floor": "grass"}, 4),
        ("A,X,B/O,O,O", {"wall": "XZ", "floor": "OP"}, 4),
        ("S.c.E/#C###", {"wall": "C", "floor": "c"}, 4),
        ("1,5,1/9,9,9", {"symbol_costs": {5: 100}, **COSTS}, 28),
        ("1,0,1/9,9,9", {"floor": 0, **COSTS}, 2),
        ("A,1,B/2,2,2", {"wall": 1, "costs": True}, 7),
        ("p,5,q", {"costs": True, "start": "p", "goal": "q"}, 6),
        ("     /A.#.B/..#..", {}, 6),
        ("A.#.B/..#../     ", {}, 8),
        ("A.#.B/     /..#..", {}, 6),
        (" A.#/B.. ", {}, 2),
        (" 0  0  0/ 1  1  1/ 0  0  0", {"wall": 1, **DOWN}, None),
        ("  0   0   0/255 255 255/  0   0   0", {"wall": 255, **DOWN}, None),
        (".  .  ./#  #  #/.  .  .", DOWN, None),
        ("| 0 | 0 | 0 |/|---|---|---|/| 1 | 1 | 0 |/| 0 | 0 | 0 |", {"wall": 1, **DOWN}, 6),
        ("|   |   |/|:--|--:|/| A | # |/| . | B |", {}, 2),
        ("| 1 | 9 | 1 |/| 1 | 1 | 1 |", COSTS, 4),
        (ESRI + "NODATA_value 255/1 255 1/1 255 1/1 255 1", COSTS, None),
        (ESRI.upper() + "1 -9999 1 1/-9999 1.0 1 1/1", COSTS, 6),
        (ESRI + "nodata_value -3.4028234663852886e+38/" + "1 -3.402823e+38 1/" * 3, COSTS, None),
        ("A DEM/" + ESRI + "nodata_value nan/0 1 0/0 nan 0/0 0 0", {"wall": 1, **ACROSS}, 6),
        ("116/138/213", {"costs": True, "start": (0, 0), "goal": (2, 2)}, 7),
        ("2 3/S9E/1#1", {"costs": True}, 10),
        ("116/138/213", {"costs": True, "format": "numbers", **DOWN}, 351),
        ("⬜️⬜️⬜️/⬛️⬛️⬜️/⬜️⬜️⬜️", {"wall": "⬛️", "floor": "⬜️", **DOWN}, 6),
        ("⬜️⬜⬜️/⬛⬛️⬜️/⬜️⬜️⬜️", {"wall": "⬛", "floor": "⬜️", **DOWN}, 6),
        ("A👩🏽‍🚒B/.1️⃣./...", {"wall": "👩🏽‍🚒1️⃣"}, 6),
        ("```/A#B/.#./.../```", {}, 6),
        ("Here it is://```text/A#....B/......./```", {}, 8),
        ("[0, 1, 0]/[0, 1, 0]/[0, 0, 0]", {"wall": 1, **ACROSS}, 6),
        ("[1 9 1]/[1 1 1]", COSTS, 4),
        ("['A', '#', 'B'],/['.', '.', '.'],", {}, 4),
        ("A . B", {"format": "text"}, 4),
        ("height 1/map/A.B", {"format": "text", "skip_lines": [1, 2]}, 2),
    ],
)
def test_routes(face, text, options, cost):
    assert face.route(save(text), **options)[0] == cost


@pytest.mark.parametrize(
    "text",
    [
        ",0,1,2/0,5,7,5/1,5,5,5",
        '"V1","V2","V3"/5,7,5/5,5,5',
        '"","V1","V2","V3"/"1",5,7,5/"2",5,5,5',
        '"V1" "V2" "V3"/"1" 5 7 5/"2" 5 5 5',
        "   0  1  2/0  5  7  5/1  5  5  5",
        "row,0,1,2/0,5,7,5/1,5,5,5",
        "A;B;C/5;7;5/5;5;5",
        "name\twest\tmiddle\teast/top\t5\t7\t5/low\t5\t5\t5",
        "|   | 0 | 1 | 2 |/|--:|--:|--:|--:|/| 0 | 5 | 7 | 5 |/| 1 | 5 | 5 | 5 |",
    ],
)
def test_a_table_is_read_without_its_labels(face, text):
    assert drawn(face.walls(save(text), costs=True, wall=7)) == ".#./..."
    assert drawn(face.walls(save(text), floor=5, wall=7)) == ".#./..."
    assert face.skipped(save(text), costs=True) == [1]


def test_numbers_of_several_digits_are_values(face):
    path = save("10,11,12/29,29,29")
    assert drawn(face.walls(path, wall=[10, 11, 12], floor=29)) == "###/..."


@pytest.mark.parametrize(
    ("text", "options", "cause", "costs"),
    [
        ("1,9,1/1,9,1/NA,NA", COSTS, "2 cells", [10]),
        ("1,9,1/1,1,1/NA,NA,NA", COSTS, "'NA'", [4, 3 + 1, 4]),
        ("1 9 1/1 9 1/NA", COSTS, "1 cells", [10]),
        ("1,9,1/1,9,1/Total,22", COSTS, "2 cells", [10]),
        ("1,,1/1,1,1/1,1,1", COSTS, "' '", [4, 2, 2]),
        ("1,2,1/1,0,1/1,1,1", COSTS, "above 0", [3]),
        ("A.B/.../~~~~", {}, "4 cells", [2]),
        ("Maze/A..B/....", {}, "'M'", [..., ..., 3]),
        ("north: 60/cellsize 30/1 9 1/1 1 1", COSTS, "header", [4]),
        ("start: 0 2/A.B", {}, "header", [2]),
        ("S.c.E/#C###/#####", {"wall": "C"}, "'c'", [None, 4, ...]),
        ("#####/#SXE#/#####", {}, "two kinds", [2, None]),
        ("#####/#S@E#/#####", {}, "two kinds", [2, None]),
        ("#####/#S+E#/#####", {}, "two kinds", [2, None]),
        ("111/SXE/111", {"wall": 1}, "two kinds", [2, None]),
        ("0,1,2/5,7,5/5,5,5", {"wall": 0, **COSTS}, "counts up", [12, None]),
        ("a,b/1,2/4,5", {"costs": True, "start": (0, 0), "goal": (1, 0)}, "counts up", [4, 1]),
        ("0,5,7,5/1,5,5,5/2,5,5,5", {"wall": 0, **COSTS}, "number the rows", [12, None]),
        ("2 2/1 1/1 3", {"costs": True, "start": (0, 0), "goal": (1, 1)}, "size line", [2, 4]),
        ("3 3/A.B/...", {}, "says 3 rows", [2]),
        ("A #//# B", {}, "empty line", [4, 3]),
        ("0,0,0/0,,0/0,0,0", {"wall": 1, "start": (0, 1), "goal": (2, 1)}, "' '", [4, 2]),
        ("010/000", ACROSS, "wall or floor", [4, None, ...]),
        ("A.S/..B", {}, "two starts", [3, 1]),
        ("116/13/213", {"costs": True, **DOWN}, "2 cells", [..., 226]),
    ],
)
def test_what_is_unclear_asks_and_the_hints_work(face, text, options, cause, costs):
    path = save(text)
    assert cause in face.complaint(path, **options)
    hints = face.hints(path, **options)
    assert len(hints) >= len(costs)
    for hint, cost in zip(hints, costs, strict=False):
        assert cost is ... or face.route(path, **hint)[0] == cost


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("A.B", {"invert": True}),
        ("A.B", {"threshold": 9}),
        ("A.B", {"allow_unknown": True}),
        ("A.B", {"header": True}),
        ("type octile/height 1/width 3/map/...", {"costs": True}),
        ("P1 3 1 000", {"skip_lines": 1}),
    ],
)
def test_an_option_without_a_use_is_refused(face, text, options):
    message = face.complaint(save(text), **options, **ACROSS)
    assert "does not apply" in message
    assert next(iter(options))[:4] in message


@pytest.mark.parametrize(
    "content",
    [
        "A.B\n".encode("utf-16"),
        "A.B\n".encode("utf-16-be"),
        "A.B\n".encode("utf-32"),
        "Größe: klein\n\nA.B\n".encode("latin-1"),
        "A█B\n...\n".encode("cp437"),
        "1,2\n3,4\N{NO-BREAK SPACE}\n".encode("cp1252"),
    ],
)
def test_text_must_be_utf8(face, content):
    assert "not UTF-8" in face.complaint(write("map.txt", content))


def test_titles_are_reported(face):
    path = save("Level 1/=======//A.B/...//Good luck, player one!")
    assert face.skipped(path) == [1, 2, 7]


@pytest.mark.parametrize("values", ["1 2 3", "1 2 3 4 5 6 7 8 9 10", "1 2 3 4 x 6 7 8 9"])
def test_an_esri_grid_must_agree_with_its_header(face, values):
    assert "map.txt" in face.complaint(save(ESRI + values), **COSTS)


def test_an_error_carries_its_cause_and_place():
    with pytest.raises(clew.InputError, match=r"^10 x 20 --wall\.txt: line 2, column 3") as caught:
        clew.load(write("10 x 20 --wall.txt", "A.~\n..?\n..B"), wall="~")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.cause, error.line, error.column, error.cell) == ("unknown_value", 2, 3, (1, 2))
    assert error.hints == [{"wall": ["~", "?"]}, {"floor": ["?"]}]
    assert clew.load(error.file, **error.hints[0]).route().cost == 4


def test_rows_of_cells_are_a_table():
    assert drawn(clew.parse([[10, 0], [0, 0]], wall=10, floor=0).walls) == "#./.."
    assert drawn(clew.parse([["#", " "], [" ", " "]]).walls) == "#./.."
