"""The command and the package have their own codecs and words, so each test here runs on both."""

import ast
import json
import re
import shlex

import clew
import numpy as np
import pytest
from helpers import answer, complaint, run


class Command:
    @staticmethod
    def _flags(options):
        names = {"start": "from", "goal": "to", "skip_lines": "skip-line", "symbol_costs": "cost"}
        for name, value in options.items():
            flag = names.get(name, name).replace("_", "-")
            if name == "typed":
                yield from value
            elif isinstance(value, bool):
                yield f"--{flag}" if value else f"--no-{flag}"
            elif isinstance(value, dict):
                yield from (f"--{flag}={symbol}={cost}" for symbol, cost in value.items())
            else:
                for each in value if isinstance(value, list) else [value]:
                    yield f"--{flag}"
                    yield ",".join(map(str, each)) if isinstance(each, tuple) else each

    def walls(self, path, **options):
        run("info", path, "--regions", "regions.npy", *self._flags(options))
        return np.load("regions.npy") == 0

    def skipped(self, path, **options):
        return [line["line"] for line in answer("info", path, *self._flags(options))["skipped"]]

    def route(self, path, **options):
        found = answer("route", path, *self._flags(options))
        return found.get("cost"), found.get("cells")

    def complaint(self, path, **options):
        return complaint("route", path, *self._flags(options))

    def hints(self, path, **options):
        """The options with each hint of the message added, just as it is written there."""
        advice = self.complaint(path, **options).split("; give ")[1]
        typed = re.findall(r"--[a-z-]+(?: (?!if |or |to )(?:'[^']*'|\S+))?", advice)
        return [options | {"typed": options.get("typed", []) + shlex.split(hint)} for hint in typed]

    def everything(self, path, **options):
        """All that was read, in a form that is the same for both faces; or None if refused."""
        flags = list(self._flags(options))
        done = run("info", path, "--json", "--regions", "regions.npy", *flags, status=None)
        if done.returncode != 0:
            return None
        walls = np.load("regions.npy") == 0
        source = "{},{}".format(*np.unravel_index(walls.argmin(), walls.shape))
        run("field", path, "--from", source, "-o", "field.npy", *flags)
        skipped = [line["line"] for line in json.loads(done.stdout)["skipped"]]
        return walls.tobytes(), walls.shape, np.load("field.npy").tobytes(), skipped


class Package:
    def walls(self, path, **options):
        return clew.load(path, **options).walls

    def skipped(self, path, **options):
        return [number for number, _ in clew.load(path, **options).skipped]

    def route(self, path, **options):
        ends = {
            end: options.pop(end) for end in ("start", "goal") if type(options.get(end)) is tuple
        }
        found = clew.load(path, **options).route(**ends)
        return (found.cost, found.cells.tolist()) if found else (None, None)

    def complaint(self, path, **options):
        with pytest.raises((ValueError, OSError)) as caught:
            self.route(path, **options)
        return str(caught.value)

    def hints(self, path, **options):
        advice = self.complaint(path, **options).split("; give ")[1]
        assert "--" not in advice
        typed = re.findall(r"(\w+)=(\[.*?\]|\(.*?\)|'[^']*'|\S+)", advice)
        return [options | {keyword: ast.literal_eval(value)} for keyword, value in typed]

    def everything(self, path, **options):
        try:
            grid = clew.load(path, **options)
        except ValueError:
            return None
        walls = grid.walls
        distances = grid.field(np.unravel_index(walls.argmin(), walls.shape)).distances
        return walls.tobytes(), walls.shape, distances.tobytes(), [n for n, _ in grid.skipped]


@pytest.fixture
def faces():
    return Command(), Package()


@pytest.fixture(params=[Command(), Package()], ids=["command", "package"])
def face(request):
    return request.param
