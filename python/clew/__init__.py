"""Shortest routes and exact-length walks on grid maps.

>>> import clew
>>> grid = clew.Grid(walls=[[0, 0, 0], [1, 1, 0], [0, 0, 0]])
>>> grid.route((0, 0), (2, 0)).moves
'RRDDLL'
"""

from ._answers import MOVES, Field, Regions, Route, Routes, Verdict, Walk
from ._core import __version__
from ._errors import InputError
from ._grid import FLOOR, WALL, Grid
from ._pictures import Picture
from ._reading import load, parse
from ._types import ReadOptions, Rules

__all__ = [
    "FLOOR",
    "MOVES",
    "WALL",
    "Field",
    "Grid",
    "InputError",
    "Picture",
    "ReadOptions",
    "Regions",
    "Route",
    "Routes",
    "Rules",
    "Verdict",
    "Walk",
    "__version__",
    "load",
    "parse",
]
