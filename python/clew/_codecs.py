"""Decoders for the core, which alone decides what pixels and keys mean."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core

Palette = list[tuple[int, ...]]


def _palette_of(image: Any) -> Palette:
    colours = np.full((256, 4), 255)
    given = np.reshape(image.getpalette("RGB") or [0, 0, 0], (-1, 3))
    colours[:, :3] = 0
    colours[: len(given), :3] = given
    clear = image.info.get("transparency", b"")
    if isinstance(clear, int):
        colours[clear, 3] = 0
    else:
        colours[: len(clear), 3] = list(clear)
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


def decode_image(data: bytes, exact: bool) -> tuple[NDArray[Any], Palette]:
    """With `exact`, refuses a picture whose samples Pillow would round."""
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
        if is_deep_colour and "transparency" in image.info:  # Pillow keeps only the high bytes.
            image.info["transparency"] = tuple(part >> 8 for part in image.info["transparency"])
        return _pixels_of(image), _palette_of(image) if image.mode == "P" else []
    except (OSError, SyntaxError) as error:
        raise ValueError(f"the {'PNG' if is_png else 'JPEG'} is damaged: {error}") from None


def parse_yaml(data: bytes) -> dict[str, list[str]]:
    import yaml

    try:
        document = yaml.load(data, yaml.BaseLoader)  # Which builds only text, lists and dicts.
    except (yaml.YAMLError, RecursionError) as error:
        raise ValueError(f"the YAML is damaged: {' '.join(str(error).split())}") from None
    if not isinstance(document, dict):
        raise ValueError("the YAML is not a list of keys and values")
    return {
        key: [
            item if isinstance(item, str) else ""
            for item in (value if isinstance(value, list) else [value])
        ]
        for key, value in document.items()
    }
