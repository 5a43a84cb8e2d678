import csv
import io
import json
import re
import signal
import subprocess

import numpy as np
import pytest
from helpers import COMMAND, RING, as_text, complaint, output, peak_bytes, run, scattered, write

HEADER = "start_row,start_col,goal_row,goal_col,status,cost,steps\n"


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def random_queries(count, side):
    cells = np.random.default_rng(0).integers(side, size=(count, 4))
    return "".join(f"{a},{b},{c},{d}\n" for a, b, c, d in cells.tolist())


@pytest.fixture
def ring():
    return write("ring.txt", RING)


@pytest.mark.parametrize(
    "text",
    [
        "0,0,2,1\n0,1,1,1\n",
        "0 0 2 1\r0 1 1 1",
        "\ufeffstart_row;start_col;goal_row;goal_col\r\n0;0;2;1\r\n;;;\r\n0;1;1;1\r\n",
        'Trips\n\nid,Start X,Start Y,Goal X,Goal Y\n"a,b",0,0,"1",2\nc,1,0,1,1\n',
        "# r1 c1 r2 c2\n0.0 0.0 2.0e+00 1.0\n0.0 1.0 1.0 1.0\n",
    ],
)
def test_queries_as_people_save_them(ring, text):
    expected = HEADER + "0,0,2,1,found,3,3\n0,1,1,1,goal_blocked,,\n"
    assert output("batch", ring, "-", given=text) == expected


def test_json_lines_with_moves(ring):
    line = output("batch", ring, "-", "--json", "--routes", given="0,0,0,2\n")
    assert json.loads(line) == {
        "start": [0, 0],
        "goal": [0, 2],
        "status": "found",
        "cost": 2,
        "steps": 2,
        "moves": "RR",
    }


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#NAME?"])
def test_an_error_from_a_spreadsheet_is_no_comment(ring, error):
    done = run("batch", ring, "-", given=f"{error},0,0,1\n#0,0,0,1\n0,0,0,2\n", status=2)
    assert [row["status"] for row in rows_of(done.stdout)] == ["error", "found"]


def test_a_file_without_queries(ring):
    assert output("batch", ring, "-", given="") == HEADER
    assert "no line is a query" in run("batch", ring, ring, status=2).stderr


def test_a_bad_row_loses_no_other(ring):
    done = run("batch", ring, "-", given="0,0,0,1\n0,0,x,1\n0,0,9,9\n0,0\n0,0,0,2\n", status=2)
    assert [row["cost"] or row["status"] for row in rows_of(done.stdout)] == [
        "1",
        *["error"] * 3,
        "2",
    ]
    assert [line.split(": ")[2] for line in done.stderr.splitlines()] == [
        "line 2",
        "line 3",
        "line 4",
    ]


def test_a_scenario_has_8_moves_and_is_verified():
    ask = ["batch", write("open.txt", "...\n...\n"), "-"]
    row = "version 1\n0\tmaps/my map.map\t3\t2\t0\t0\t2\t1\t"
    assert rows_of(output(*ask, given=row + "2.41"))[0]["steps"] == "2"
    assert "line 2" in run(*ask, given=row + "2.43", status=1).stderr
    assert rows_of(output(*ask, "--moves", 4, given=row + "2.41"))[0]["cost"] == "3"


@pytest.mark.parametrize("index", ["auto", "on", "off"])
def test_any_number_of_threads_prints_the_same(index):
    ask = ["batch", write("map.txt", as_text(scattered(40, 40))), "-", "--routes", "--moves", 8]
    queries = random_queries(10_000, 40)
    one, *others = (
        output(*ask, "--index", index, "--threads", n, given=queries) for n in (1, 2, 5)
    )
    assert others == [one, one]
    assert [line.split(",")[:4] for line in one.splitlines()[1:]] == [
        line.split(",") for line in queries.splitlines()
    ]


def test_a_file_and_a_pipe_print_the_same():
    grid = write("map.txt", as_text(scattered(100, 100, 0.3)))
    queries = random_queries(30_000, 100)
    from_file = output("batch", grid, write("q.csv", queries), "--routes")
    assert from_file == output("batch", grid, "-", "--routes", given=queries)


def test_an_interrupt_leaves_whole_rows():
    ask = [write("map.txt", as_text(scattered(60, 60))), write("q.csv", random_queries(99_999, 60))]
    with subprocess.Popen([COMMAND, "batch", *ask, "--routes"], stdout=subprocess.PIPE) as process:
        text = process.stdout.read(1000)
        process.send_signal(signal.SIGINT)
        text += process.stdout.read()
    assert process.returncode == -signal.SIGINT
    assert text.endswith(b"\n")
    rows = rows_of(text.decode())
    assert 0 < len(rows) < 99_999
    assert all(len(row["moves"]) == int(row["steps"] or 0) for row in rows)


@pytest.mark.unsanitized
def test_ten_million_queries_need_no_more_memory_than_ten_thousand():
    board = write("map.txt", as_text(scattered(10, 10)))
    queries = random_queries(10_000, 10)
    few, many = (peak_bytes("batch", board, write("q.csv", queries * n)) for n in (1, 1000))
    assert many < few + (1 << 20)


@pytest.mark.parametrize(
    "header",
    [
        "# x0,y0,x1,y1",
        "x1,y1,x2,y2",
        "start_x start_y dest_x dest_y",
        "# A title\n# sx sy gx gy\n# 2 queries",
        "Source.X;Source.Y;Destination.X;Destination.Y",
    ],
)
def test_x_is_the_column(ring, header):
    assert (
        output("batch", ring, "-", given=f"{header}\n2,0,0,1\n") == HEADER + "0,2,1,0,found,3,3\n"
    )


@pytest.mark.parametrize(
    ("text", "first_starts"),
    [
        ("0,1,2,3\n2,0,0,0\n", ["2,0", "0,1"]),
        ("p q u v\n2 0 0 0\n", ["2,0", "0,2"]),
        ("# alpha,beta,gamma,delta\n2,0,0,0\n", ["2,0", "0,2"]),
        ("start_x start_y there_x there_y\n2,0,0,0\n", ["2,0", "0,2"]),
        (",0,1,2,3\n0,2,0,0,0\n", ["2,0", "0,2"]),
    ],
)
def test_an_unclear_header_asks_and_the_hints_work(text, first_starts):
    ask = ["batch", write("open.txt", "....\n" * 4), "-"]
    hints = re.findall(r"--[a-z-]+(?: \S+,\S+)?", complaint(*ask, given=text))
    assert [
        output(*ask, *hint.split(), given=text).split()[1][:3] for hint in hints
    ] == first_starts


def test_queries_must_be_utf8(ring):
    for encoding in ("utf-16", "latin-1"):
        queries = write("q.csv", "Größe\n0,0,0,1\n".encode(encoding))
        assert "not UTF-8" in complaint("batch", ring, queries)
