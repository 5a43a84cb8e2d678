"""Times clew beside the other Python pathfinders, and checks every answer.

Usage: python_peers.py [SIDE...]
"""

import itertools
import sys
import time
from collections.abc import Callable
from typing import Any

import clew
import numpy as np
from peer_calls import CLEW, PEERS, Array, Cell, Library
from scipy import ndimage

LETTERS = {
    tuple(step): name
    for step, name in zip(
        clew.MOVES[:8].tolist(), ["L", "R", "U", "D", "UL", "DR", "UR", "DL"], strict=True
    )
}


def make_maps(side: int) -> dict[str, Array]:
    """Each map's name starts with its kind."""
    rng = np.random.default_rng(side)
    hills = ndimage.gaussian_filter(rng.random((side, side)), 8)
    hills = (hills - hills.min()) / np.ptp(hills)
    return {
        "walls 20%": np.where(rng.random((side, side)) < 0.2, np.inf, 1),
        "whole noise": rng.integers(1, 10, (side, side), np.uint8),
        "whole hills": np.rint(1 + 8 * hills).astype(np.uint8),
        "real noise": rng.uniform(1, 9, (side, side)).astype(np.float32),
    }


def make_queries(grid: clew.Grid) -> list[tuple[Cell, Cell]]:
    labels = grid.regions().labels
    cells = np.argwhere(labels == np.bincount(labels.ravel())[1:].argmax() + 1)
    picked = np.random.default_rng(0).choice(cells, (max(2, 8192 // (grid.shape[0] + 256)), 2))
    return [(tuple(start), tuple(goal)) for start, goal in picked.tolist() if start != goal]


def microseconds(work: Callable[[], Any]) -> float:
    """The best of as many passes as fit a tenth of a second, and at least two if they are short."""
    times: list[float] = []
    while sum(times) < (0.3 if len(times) < 2 else 0.1):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times) * 1e6


def is_right(grid: clew.Grid, query: tuple[Cell, ...], answer: Any, rules: dict[str, Any]) -> bool:
    if len(query) == 1:
        field = grid.field(*query, **rules)
        return np.allclose(answer[field.reached], field.distances[field.reached], rtol=1e-4)
    steps = np.diff(np.asarray(answer, int), axis=0).tolist()
    verdict = grid.check(" ".join(LETTERS[tuple(step)] for step in steps), *query, **rules)
    return verdict.grade != "wrong" and np.isclose(verdict.cost, verdict.best, rtol=1e-4)


def measure(library: Library, costs: Array, moves: int, queries: list[Any]) -> tuple[float, float]:
    """Microseconds a query: from the array each time, and with what the library can keep."""
    ask = library.route if len(queries[0]) == 2 else library.field
    array = library.convert(costs)
    kept = library.build(array, moves)
    again = microseconds(lambda: [ask(kept, moves, *query) for query in queries])
    afresh = again
    if kept is not array:
        afresh = microseconds(
            lambda: [ask(library.build(array, moves), moves, *query) for query in queries]
        )
    grid, rules = clew.Grid(costs=costs), {"moves": moves, **library.rules}
    # Each is checked before the next is asked, since a library may reuse an answer's memory.
    if not all(is_right(grid, query, ask(kept, moves, *query), rules) for query in queries):
        if library is CLEW:
            sys.exit("clew gave a wrong answer")
        print(f"{library.name} gave an answer that is not the best", file=sys.stderr)
    return afresh / len(queries), again / len(queries)


def main(sides: list[int]) -> None:
    libraries = [CLEW, *PEERS]
    for side in sides:
        print(f"\n### Python, {side} x {side} (µs from an array / on a kept grid)\n")
        print("| | " + " | ".join(library.name for library in libraries) + " | times the best |")
        print("|---" + "|--:" * (len(libraries) + 1) + "|")
        for (name, costs), question, moves in itertools.product(
            make_maps(side).items(), ("route", "field"), (4, 8)
        ):
            queries = make_queries(clew.Grid(costs=costs))
            if question == "field":
                queries = [(start,) for start, _ in queries[:2]]
            times = {
                library.name: measure(library, costs, moves, queries)
                for library in libraries
                if getattr(library, question)
                and name.startswith(library.kinds)
                and moves in library.moves
            }
            ours, *others = times.values()
            pairs = [times.get(library.name) for library in libraries] + [
                np.min(others, axis=0) / ours
            ]
            texts = [
                "" if pair is None else " / ".join(f"{x:.{int(x < 100)}f}" for x in pair)
                for pair in pairs
            ]
            print(f"| {name}, {question}, {moves} | " + " | ".join(texts) + " |", flush=True)


if __name__ == "__main__":
    main([int(side) for side in sys.argv[1:]] or [32, 256, 1024])
