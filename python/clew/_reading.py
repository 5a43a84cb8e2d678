"""Maps from files and from text."""

from __future__ import annotations

import functools
import numbers
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._codecs import decode_image, parse_yaml
from ._errors import InputError, worded
from ._grid import Grid
from ._types import ReadOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

_VALUE = (str, numbers.Real, np.bool_)


def _listed(keyword: str, given: Any, kinds: Any = _VALUE) -> list[Any]:
    many = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    items = [] if given is None else list(given) if many else [given]
    if not all(isinstance(item, kinds) for item in items):
        raise TypeError(f"{keyword}= cannot be {reprlib.repr(given)}")
    return items


def _values(keyword: str, given: Any) -> list[str]:
    if isinstance(given, str):
        return _core.split_values(given)
    return [str(value) for value in _listed(keyword, given)]


def _symbol_costs(given: Any) -> list[tuple[str, float]]:
    if not isinstance(given, Mapping):
        raise TypeError(f"symbol_costs= must be a dict, not {reprlib.repr(given)}")
    costs = _listed("symbol_costs", list(given.values()), numbers.Real)
    return list(zip(_values("symbol_costs", list(given)), map(float, costs), strict=True))


def _read(read: Callable[[dict[str, Any]], _core.Map], options: ReadOptions) -> Grid:
    for keyword in options.keys() - _core.READ_OPTION_NAMES:
        raise TypeError(f"unexpected keyword argument {keyword!r}")
    keywords = {keyword: value for keyword, value in options.items() if value is not None}
    ends = {end: keywords.pop(end) for end in ("start", "goal") if end in keywords}
    for end, symbol in ends.items():
        if not isinstance(symbol, _VALUE):
            raise TypeError(f"{end}= is a symbol here; give a cell to route() instead")
    lists: dict[str, list[Any]] = {
        "wall": _values("wall", keywords.get("wall")),
        "floor": _values("floor", keywords.get("floor")),
        "skip_lines": _listed("skip_lines", keywords.get("skip_lines"), numbers.Integral),
        "symbol_costs": _symbol_costs(keywords.get("symbol_costs", {})),
    }
    try:
        found = read(keywords | lists | {end: str(symbol) for end, symbol in ends.items()})
    except InputError as error:
        raise worded(error._fault, lists) from None
    for which, (end, symbol) in enumerate(ends.items()):
        setattr(found, f"{end}s", [(found.named(which), str(symbol))])
    return Grid._wrap(found)


def load(path: str | os.PathLike[str], **options: Unpack[ReadOptions]) -> Grid:
    """Reads a map in any format that the command reads, recognised by its content.

    Bad input raises `clew.InputError`, naming the file and the cause.
    """
    name = os.fsencode(path)
    image = functools.partial(decode_image, exact=bool(options.get("costs")))
    return _read(lambda read: _core.load(name, read, image, parse_yaml), options)


def parse(text: str | Sequence[str], **options: Unpack[ReadOptions]) -> Grid:
    """Reads a text map from a string, or from a list of rows.

    >>> clew.parse(["A~B", "..."], symbol_costs={"~": 5}).route().moves
    'DRRU'
    """
    if isinstance(text, str):
        return _read(lambda read: _core.read_text(_encoded(text), read), options)
    if isinstance(text, bytes) or not isinstance(text, Iterable):
        raise TypeError(f"a map is text or a list of rows, not {reprlib.repr(text)}")
    rows = [row if isinstance(row, str) else _values("a row", row) for row in text]
    if any(len(cell) != 1 for row in rows if isinstance(row, list) for cell in row):
        table: ReadOptions = {"format": "table", **options}
        return parse("\n".join("\t".join(row) for row in rows), **table)
    lines = ["".join(row) for row in rows]
    if options.get("costs") and all(isinstance(row, str) for row in rows):
        return parse("\n".join(lines), **options)
    return _read(lambda read: _core.read_rows([_encoded(line) for line in lines], read), options)


def _encoded(text: str) -> bytes:
    """A lone surrogate is left for the core to refuse, as it refuses all that is not UTF-8."""
    return text.encode(errors="surrogatepass")
