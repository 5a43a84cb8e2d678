"""The command and the package have their own codecs, so each test here runs on both."""

import clew
import numpy as np
import pytest
from helpers import answer, complaint, run


class Command:
    @staticmethod
    def _flags(options):
        for name, value in options.items():
            yield "--" + {"start": "from", "goal": "to"}.get(name, name).replace("_", "-")
            if value is not True:
                yield ",".join(map(str, value)) if isinstance(value, tuple) else value

    def walls(self, path, **options):
        run("info", path, "--regions", "regions.npy", *self._flags(options))
        return np.load("regions.npy") == 0

    def route(self, path, **options):
        found = answer("route", path, *self._flags(options))
        return found.get("cost"), found.get("cells")

    def complaint(self, path, **options):
        return complaint("route", path, *self._flags(options))


class Package:
    def walls(self, path, **options):
        return clew.load(path, **options).walls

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


@pytest.fixture(params=[Command(), Package()], ids=["command", "package"])
def face(request):
    return request.param
