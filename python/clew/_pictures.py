"""Drawings of maps and answers."""

import io
import os
import uuid
from pathlib import Path

from . import _core


class Picture:
    """A map with an answer on it. It shows itself in Jupyter, and `print` draws it as text.

    >>> print(clew.parse(["A#.", "..B"]).route().picture())
    A#.
    **B
    """

    def __init__(self, scene: _core.Scene) -> None:
        self._scene = scene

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
        """Writes PNG or SVG, as the name ends. The file appears whole or not at all."""
        kind = Path(path).suffix.lower()
        if kind not in (".png", ".svg"):
            raise ValueError(f"{path}: the name must end in .png or .svg")
        target = Path(path).resolve()
        temporary = target.with_name(f".clew-{uuid.uuid4().hex}")
        try:
            temporary.write_bytes(self.png() if kind == ".png" else self.svg().encode())
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)

    def __str__(self) -> str:
        return self.text()

    def _repr_png_(self) -> bytes:
        return self.png()
