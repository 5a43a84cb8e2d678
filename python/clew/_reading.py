"""Maps from files and from text."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from . import _core
from ._codecs import decode_image, parse_yaml
from ._grid import Grid
from ._types import ReadOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _read(read: Callable[[_core.ReadOptions], _core.Map], options: ReadOptions) -> Grid:
    for keyword in options.keys() - ReadOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {keyword!r}")
    start, goal = options.get("start"), options.get("goal")
    named = [symbol for symbol in (start, goal) if symbol is not None]
    found = read(
        _core.ReadOptions(
            str(options.get("wall", "")),
            str(options.get("floor", "")),
            list(options.get("symbol_costs", {}).items()),
            named,
            options.get("costs", False),
            options.get("threshold"),
            options.get("invert", False),
            options.get("allow_unknown", False),
        )
    )
    if start is not None:
        found.starts = [(found.named(0), start)]
    if goal is not None:
        found.goals = [(found.named(len(named) - 1), goal)]
    return Grid._wrap(found)


def load(path: str | os.PathLike[str], **options: Unpack[ReadOptions]) -> Grid:
    """Reads a map in any format that the command reads, recognised by its content.

    Bad input raises ValueError, naming the file and the cause.
    """
    image = functools.partial(decode_image, exact=options.get("costs", False))
    return _read(lambda read: _core.load(os.fsencode(path), read, image, parse_yaml), options)


def parse(text: str | Sequence[str], **options: Unpack[ReadOptions]) -> Grid:
    """Reads a text map from a string, or from a list of rows.

    >>> clew.parse(["A~B", "..."], symbol_costs={"~": 5}).route().moves
    'DRRU'
    """
    if isinstance(text, str):
        return _read(lambda read: _core.read_text(text, read), options)
    if options.get("costs"):
        return parse("\n".join(text), **options)
    return _read(lambda read: _core.read_rows(["".join(row) for row in text], read), options)
