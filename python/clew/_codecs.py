"""Decoders for the core, which alone decides what pixels and keys mean."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Palette = list[tuple[int, ...]]


def _palette_of(image: Any) -> Palette:
    image.apply_transparency()
    colours = np.tile([0, 0, 0, 255], (256, 1))
    given = np.reshape(image.getpalette("RGBA") or colours[0], (-1, 4))
    colours[: len(given)] = given
    return [tuple(colour) for colour in colours.tolist()]


def _pixels_of(image: Any) -> NDArray[Any]:
    if image.mode == "CMYK":
        raise ValueError("CMYK JPEG is not a supported format")
    clear = None if image.mode == "P" else image.info.get("transparency")
    if not image.mode.startswith("I"):
        mode = "RGBA" if clear is not None else "L" if image.mode == "1" else image.mode
        return np.atleast_3d(np.asarray(image if mode == image.mode else image.convert(mode)))
    grey = np.asarray(image).astype(np.uint16)
    return (
        grey[..., None] if clear is None else np.dstack([grey, (grey != clear) * np.uint16(65535)])
    )


def _whole_jpeg(data: bytes, image: Any) -> NDArray[Any]:
    """Pillow makes up the pixels of a JPEG that ends early, and does not say so.

    A whole one has no use for more data before its end, so this adds some and compares.
    """
    end = data.find(b"\xff\xd9", image.fp.tell())
    if end < 0:
        raise OSError("it is truncated")
    padded = type(image)(io.BytesIO(data[:end] + bytes(range(1, 255, 3)) * 4 + data[end:]))
    with ThreadPoolExecutor(1) as beside:
        again = beside.submit(_pixels_of, padded)
        pixels = _pixels_of(image)
    if not np.array_equal(pixels, again.result()):
        raise OSError("it is truncated")
    return pixels


def decode_image(data: bytes, exact: bool) -> tuple[NDArray[Any], Palette, list[int]]:
    """The pixels, the palette and the Exif block. With `exact`, refuses what Pillow would round."""
    from PIL import JpegImagePlugin, PngImagePlugin

    is_png = data.startswith(b"\x89PNG")
    is_deep_colour = is_png and data[24:26] in (b"\x10\x02", b"\x10\x04", b"\x10\x06")
    if exact and is_deep_colour:
        raise ValueError("16-bit costs must be plain grey, without colour or an alpha channel")
    # Image.open() has a size limit of its own, far below clew's.
    opener = PngImagePlugin.PngImageFile if is_png else JpegImagePlugin.JpegImageFile
    try:
        image = opener(io.BytesIO(data))
        _core.check_shape(image.height, image.width)
        exif = list(image.info.get("exif", b""))
        opener(io.BytesIO(data)).verify()  # Decoding alone skips a PNG's checksums.
        if is_png and b"IEND\xaeB`\x82" not in data:
            raise OSError("it is truncated")
        if is_deep_colour and "transparency" in image.info:  # Pillow keeps only the high bytes.
            image.info["transparency"] = tuple(part >> 8 for part in image.info["transparency"])
        pixels = _pixels_of(image) if is_png else _whole_jpeg(data, image)
        return pixels, _palette_of(image) if image.mode == "P" else [], exif
    except (OSError, SyntaxError) as error:
        raise ValueError(f"the {'PNG' if is_png else 'JPEG'} is damaged: {error}") from None


def parse_yaml(data: bytes) -> dict[str, list[str]]:
    """As yaml-cpp, and so Nav2, reads it: tabs may follow a key, and the first of a key counts."""
    import yaml

    spaced = re.sub(rb"(?<=\S)[ \t]*\t", b" ", data)
    try:
        document = next(yaml.compose_all(spaced, yaml.BaseLoader), None)
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"the YAML is damaged: {' '.join(str(error).split())}") from None
    if not isinstance(document, yaml.MappingNode):
        raise ValueError("the YAML is not a list of keys and values")

    def text(node: yaml.Node) -> str:
        return node.value if isinstance(node, yaml.ScalarNode) else ""

    return {
        text(key): list(map(text, value.value if isinstance(value, yaml.SequenceNode) else [value]))
        for key, value in reversed(document.value)
    }
