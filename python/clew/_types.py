"""The keywords that many calls share."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = Sequence[int] | Sequence[Sequence[int]] | NDArray[np.integer[Any] | np.bool_]
"""One (row, col), any number of them, or a boolean mask of the map's shape."""

Values: TypeAlias = str | float | Sequence[str | float]
IndexUse: TypeAlias = Literal["auto", "on", "off"]


class Rules(TypedDict, total=False):
    """How an agent moves. Every search takes these keywords.

    moves: 4 (the default) or 8.
    corners: the walls that a diagonal may pass: "never" (the default), "one-wall" or "always".
    diagonal: the length of a diagonal step, from 1 to 2; by default the square root of 2.
    pricing: a step costs its length times the cell "entered" (the default) or the "mean" of both.
    radius: cells this close to a wall, centre to centre, are blocked.
    """

    moves: int
    corners: Literal["never", "one-wall", "always"]
    diagonal: float
    pricing: Literal["entered", "mean"]
    radius: float


class ReadOptions(TypedDict, total=False):
    """What the contents of a map mean.

    wall, floor: symbols, numbers, greys or "#rrggbb" colours that add to and override the default
        legend: one, a list, or a string with commas between them.
    symbol_costs: values that are floor at a cost, such as {"~": 5}.
    start, goal: a symbol that occurs once and marks that end.
    costs: numbers and grey values are costs.
    threshold: darker pixels are wall; from 0 to 256, by default 128.
    invert: light pixels are wall.
    allow_unknown: unknown space of a ROS map is floor.
    format: overrules the guess: "text" (a character a cell), "table", "esri", "ros" and so on.
    header, row_labels: whether a table starts with a row, or a column, of names.
    skip_lines: lines of text to leave out, counted from 1.
    keep_margin: routes between a maze's openings may go round its outside.

    An option that the map's format has no use for is refused.
    """

    wall: Values
    floor: Values
    symbol_costs: Mapping[Any, float]
    start: str | float
    goal: str | float
    costs: bool
    threshold: int
    invert: bool
    allow_unknown: bool
    format: str
    header: bool
    row_labels: bool
    skip_lines: int | Sequence[int]
    keep_margin: bool
