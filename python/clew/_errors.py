"""Bad or unclear input, with its cause and place as data."""

import re
from collections.abc import Mapping
from typing import Any

from . import _core
from ._types import Cell


class InputError(ValueError):
    """Input that is bad, or could mean two things.

    >>> try:
    ...     clew.parse("A~B")
    ... except clew.InputError as error:
    ...     print(error.cause, error.line, error.column, error.hints[1])
    unknown_value 1 2 {'floor': ['~']}
    """

    cause: str
    """Such as "not_utf8", "unknown_value", "wrong_size" or "unclear_ends"."""
    file: str | None
    line: int | None
    """From 1, as is the column."""
    column: int | None
    cell: Cell | None
    hints: list[dict[str, Any]]
    """Each is keywords to lay over those given. The value None is for the caller to choose."""

    _fault: _core.Fault

    def __reduce__(self) -> tuple[Any, ...]:
        return InputError, self.args, {k: v for k, v in vars(self).items() if k != "_fault"}


def worded(fault: _core.Fault, given: Mapping[str, list[Any]] | None = None) -> InputError:
    """A keyword can be given only once, so a hint repeats the lists that were `given`."""

    def whole(keyword: str, value: Any) -> Any:
        if given is None or keyword not in given or value is None:
            return value
        return given[keyword] + value

    def spell(keyword: str, value: Any) -> str:
        value = whole(keyword, value)
        if isinstance(value, list) and len(value) == 1 and "," not in str(value[0]):
            value = int(value[0]) if re.fullmatch("0|-?[1-9][0-9]*", str(value[0])) else value[0]
        return f"{keyword}={'' if value is None else repr(value)}"

    error = InputError(fault.describe(spell))
    file, line, column, error.cell = fault.place
    error.cause, error._fault = fault.cause, fault
    error.file, error.line, error.column = file or None, line or None, column or None
    error.hints = [{k: whole(k, v) for k, v in hint.items()} for hint in fault.hints]
    return error
