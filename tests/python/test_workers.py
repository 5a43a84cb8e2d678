"""Threads, processes, pickles and signals."""

import math
import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clew
import joblib
import numpy as np
import pytest
from helpers import LABYRINTH, RING, scattered


def long_batch(grid, threads):
    """Takes far longer than any test waits."""
    ends = np.random.default_rng(0).integers(grid.shape[0], size=(2, 100_000, 2))
    return grid.routes(*ends, threads=threads, fewest_turns=True)


def corner_cost(grid):
    return grid.routes([(0, 0)] * 50, np.subtract(grid.shape, 1), threads=2).costs[0]


def test_an_edit_during_queries_gives_the_answer_before_or_after_it():
    walls = np.zeros((200, 200), bool)
    walls[1:-1, 100] = True
    grid = clew.Grid(walls=walls)

    def ask(_):
        grid.prepare()
        return {
            grid.route((0, 0), (0, 199)).cost,
            grid.field((0, 0)).distances[0, 199],
            grid.distances([(0, 0)] * 5, (0, 199))[0],
        }

    with ThreadPoolExecutor(4) as pool:
        asked = [pool.submit(ask, i) for i in range(400)]
        while not asked[-1].done():
            grid[0, 100] = clew.WALL if grid[0, 100] == clew.FLOOR else clew.FLOOR
    assert set().union(*(future.result() for future in asked)) <= {199, 597}


@pytest.mark.parametrize("threads", [1, 2])
def test_another_thread_runs_during_a_batch_and_can_interrupt_it(threads):
    grid = clew.Grid(walls=scattered(600, 600))
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        long_batch(grid, threads)
    assert grid.route((0, 0), (0, 1)).cost == 1


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_grid_travels_to_other_processes(method):
    grid = clew.Grid(walls=scattered(100, 100))
    expected = corner_cost(grid)
    with multiprocessing.get_context(method).Pool(2) as pool:
        routes = pool.starmap(clew.Grid.routes, [(grid, [(0, 0)] * 50, (99, 99))] * 2)
    assert [each[0].cost for each in routes] == [expected] * 2


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_while_a_thread_prepares_can_use_the_grid():
    grid = clew.Grid(walls=scattered(300, 300, 0.3))
    builder = threading.Thread(target=grid.prepare)
    builder.start()
    while time.clock_gettime(time.pthread_getcpuclockid(builder.ident)) < 0.005:
        time.sleep(0.001)
    child = multiprocessing.get_context("fork").Process(target=grid.prepare, daemon=True)
    child.start()
    assert builder.is_alive()
    child.join(60)
    builder.join()
    assert child.exitcode == 0


def test_a_grid_travels_to_joblib_workers():
    grid = clew.Grid(costs=np.random.default_rng(0).integers(1, 10, (400, 400)))
    ask = joblib.delayed(clew.Grid.route)
    routes = joblib.Parallel(2)(ask(grid, (0, 0), (row, 399)) for row in range(3))
    assert [route.moves for route in routes] == [
        grid.route((0, 0), (row, 399)).moves for row in range(3)
    ]


def test_answers_survive_pickling():
    grid = clew.parse(LABYRINTH)
    again = pickle.loads(pickle.dumps([grid, grid.route(), grid.walk(steps=10), grid.field()]))
    assert again[0].route().moves == again[1].moves == "LDDRRRRRU"
    assert (again[2].status, again[2].next_possible) == ("wrong_parity", 11)
    assert np.array_equal(again[3].distances, grid.field().distances)
    assert str(again[0].picture(again[1])) == str(grid.route().picture())


def test_pickles_of_format_1_still_open():
    stored = pickle.loads(Path(__file__).with_name("format_1.pickle").read_bytes())
    assert stored["maze"].route().moves == stored["route"].moves == "LDDRRRRRU"
    assert stored["costs"].costs.tolist() == [[1, 0.5, math.inf]]
    assert stored["ros"].cell_at(1.6, 2.1) == (1, 1)
    assert stored["walk"].compact == clew.parse(RING).walk(steps=12).compact
    assert stored["routes"].costs.tolist() == [4, math.inf]
    assert stored["field"].distances[2, 2] == 4
    assert stored["regions"].count == 1
    assert stored["verdict"].bad_step == 2


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@pytest.mark.unsanitized
def test_a_million_calls_do_not_grow_memory():
    def resident_after(rounds):
        for _ in range(rounds):
            grid = clew.Grid(walls=walls)
            grid[1, 1] = clew.WALL
            assert len(grid.route((0, 0), (7, 7)).cells) > len(grid.reach((0, 0), within=1))
            assert grid.field((0, 0)).distances[0, 0] == 0
        return resident()

    walls = np.zeros((8, 8), bool)
    before = resident_after(10_000)
    assert resident_after(200_000) - before < 1 << 20


def test_pickles_of_format_2_still_open():
    stored = pickle.loads(Path(__file__).with_name("format_2.pickle").read_bytes())
    assert [stored[name].route().cost for name in ("margin", "kept")] == [8, 4]
    assert stored["field"].distances.dtype == np.float32


@pytest.mark.unsanitized
def test_a_large_map_takes_its_scratch_memory_with_it():
    before = resident()
    grid = clew.Grid(costs=np.random.default_rng(0).integers(1, 10, (3000, 3000), np.uint8))
    assert grid.route((0, 0), (2999, 2999), moves=8).status == "found"
    assert resident() - before > 50e6
    del grid
    assert resident() - before < 15e6


def test_a_signal_stops_an_index_build():
    def stop(*_):
        raise TimeoutError

    grid = clew.Grid(walls=scattered(1000, 1000, 0.2))
    usual = signal.signal(signal.SIGALRM, stop)
    try:
        # Had the first build run to its end, the second would return before its signal.
        for _ in range(2):
            signal.setitimer(signal.ITIMER_REAL, 0.02)
            with pytest.raises(TimeoutError):
                grid.prepare()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
    assert grid.route((0, 0), (0, 0)).status == "found"
