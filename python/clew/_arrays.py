"""Makes what users hold into arrays and cells that the core can read."""

import reprlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_READABLE = frozenset(np.dtype(code) for code in "?bhilqBHILQfd")


def as_map(values: ArrayLike, keyword: str, wall: float) -> NDArray[Any]:
    """A 2D array that the core reads in place, with masked cells set to `wall`."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{keyword}= must hold booleans, integers or floats, not {array.dtype}")
    if array.ndim != 2 or array.size == 0:
        raise ValueError(
            f"{keyword}= must have 2 dimensions, with cells, but its shape is {array.shape}"
        )
    if type(values) is not np.ndarray and isinstance(values, np.ma.MaskedArray):
        array = np.where(np.ma.getmaskarray(values), wall, array)
    if array.dtype not in _READABLE or not array.flags.aligned:
        native = array.dtype.newbyteorder("=")
        array = array.astype(native if native in _READABLE else np.float64)
    return array


def as_costs(values: ArrayLike) -> NDArray[np.float64]:
    """Costs for an edit. True could mean wall or floor, so it is refused."""
    if np.asarray(values).dtype.kind not in "iuf":
        raise TypeError(
            "a cell is set to its cost, clew.WALL or clew.FLOOR; not to a boolean or text"
        )
    return np.ma.filled(np.ma.asarray(values, dtype=np.float64), np.inf)


def rectangle(key: Any, shape: tuple[int, int]) -> tuple[range, range] | None:
    """The rows and columns that an index picks, if it is plain slices and picks something."""
    parts = key if type(key) is tuple else (key, slice(None))
    if len(parts) != 2 or not (isinstance(parts[0], slice) and isinstance(parts[1], slice)):
        return None
    rows, cols = range(*parts[0].indices(shape[0])), range(*parts[1].indices(shape[1]))
    return (rows, cols) if rows and cols and rows.step == cols.step == 1 else None


def is_mask(key: Any, shape: tuple[int, int]) -> bool:
    return type(key) is np.ndarray and key.dtype == bool and key.shape == shape


def select(key: Any, shape: tuple[int, int]) -> NDArray[np.int64]:
    """The cells that an index picks, with (row, col) along the last axis."""
    if not isinstance(key, tuple | slice) and (array := np.asarray(key)).ndim > 0:
        if array.dtype == bool and array.shape == shape:
            return np.argwhere(array)
        if array.size == 0:
            return np.empty((0, 2), np.int64)
        if array.dtype == bool or array.shape[-1] != 2:
            raise IndexError(
                f"an index of shape {array.shape} is neither cells nor a mask of shape {shape}; "
                "for whole rows, write grid[rows, :]"
            )
        key = array[..., 0], array[..., 1]
    parts = key if isinstance(key, tuple) else (key, slice(None))
    if len(parts) != 2:
        raise IndexError(
            f"a map of shape {shape} takes a row and a column, not {reprlib.repr(key)}"
        )
    rows, cols = (
        np.arange(*part.indices(size)) if isinstance(part, slice) else np.asarray(part)
        for part, size in zip(parts, shape, strict=True)
    )
    if any(picked.size and picked.dtype.kind not in "iu" for picked in (rows, cols)):
        raise TypeError(f"a cell is (row, col) in whole numbers, not {reprlib.repr(key)}")
    if any(isinstance(part, slice) for part in parts):
        rows = rows.reshape(rows.shape + (1,) * cols.ndim)
    return np.stack(np.broadcast_arrays(rows.astype(np.int64), cols.astype(np.int64)), axis=-1)
