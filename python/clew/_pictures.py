"""Drawings of maps and answers."""

import io
import os
from pathlib import Path

from . import _core


class Picture:
    """A map with an answer on it. It shows itself in Jupyter, and `print` draws it as text.

    >>> print(clew.parse(["A#.", "..B"]).route().picture())
    A#.
    **B
    """

    def __init__(self, scene: _core.Scene, read: _core.Files) -> None:
        self._scene = scene
        self._read = read

    def png(self) -> bytes:
        from PIL import Image

        pixels, palette = self._scene.pixels()
        image = Image.fromarray(pixels)
        image.putpalette(palette)
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def svg(self) -> str:
        return self._scene.svg()

    def text(self, rows: int = 40, cols: int = 80) -> str:
        """A character a cell, scaled down to fit."""
        return self._scene.text(rows, cols).rstrip("\n")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes PNG or SVG, as the name ends: whole or not at all, and never over the map."""
        kind = Path(path).suffix.lower()
        if kind not in (".png", ".svg"):
            raise ValueError(f"{path}: the name must end in .png or .svg")
        contents = self.png() if kind == ".png" else self.svg().encode()
        _core.save(os.fsencode(path), contents, self._read)

    def __str__(self) -> str:
        return self.text()

    def _repr_png_(self) -> bytes:
        return self.png()
