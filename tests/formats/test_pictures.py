import io
import struct
import zlib

import numpy as np
import png
import pytest
from helpers import scattered, write
from PIL import Image, ImageOps

WALLS = scattered(19, 70, 0.4)
GREYS = np.where(WALLS, 0, 255).astype(np.uint8)
ALONG = {"start": (0, 0), "goal": (0, 2)}


def write_png(samples, **options):
    file = io.BytesIO()
    rows, cols = samples.shape[:2]
    png.Writer(cols, rows, **options).write(file, samples.reshape(rows, -1).tolist())
    return write("map.png", file.getvalue())


def save(pixels, name, **options):
    Image.fromarray(pixels).save(name, **options)
    return name


@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize(
    ("kind", "depth"),
    [(kind, depth) for kind in ("L", "LA", "RGB", "RGBA") for depth in (8, 16)]
    + [("L", 1), ("L", 2), ("L", 4), ("P", 1), ("P", 2), ("P", 4), ("P", 8)],
)
def test_every_kind_of_png(face, kind, depth, interlace):
    white = 2**depth - 1
    options = {"bitdepth": depth, "interlace": interlace}
    if kind == "P":
        path = write_png(WALLS.astype(int), palette=[(250, 250, 250), (9, 9, 9)], **options)
    else:
        grey = np.where(WALLS, white // 3, white)
        samples = np.dstack([np.full_like(grey, white) if c == "A" else grey for c in kind])
        path = write_png(samples, greyscale="L" in kind, alpha="A" in kind, **options)
    assert np.array_equal(face.walls(path), WALLS)
    assert np.array_equal(face.walls(path, invert=True), ~WALLS)


@pytest.mark.parametrize(
    ("samples", "options"),
    [
        (np.dstack([GREYS * 0, ~GREYS]), {"greyscale": True, "alpha": True}),
        (np.dstack([GREYS * 0] * 3 + [~GREYS]), {"greyscale": False, "alpha": True}),
        (WALLS * 1, {"palette": [(0, 0, 0, 0), (0, 0, 0, 255)]}),
        (WALLS + 1, {"palette": [(0, 0, 0, 0), (0, 0, 0, 99), (0, 0, 0, 200)]}),
        *(
            (1 - WALLS, {"greyscale": True, "transparent": 1, "bitdepth": depth})
            for depth in (2, 4, 8, 16)
        ),
        (np.dstack([1 - WALLS] * 3), {"greyscale": False, "transparent": (1, 1, 1)}),
        (
            np.dstack([(1 - WALLS) * 0x2001] * 3),
            {"greyscale": False, "transparent": (0x2001,) * 3, "bitdepth": 16},
        ),
    ],
)
def test_transparent_is_floor(face, samples, options):
    assert np.array_equal(face.walls(write_png(samples, **options)), WALLS)


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("pixels", [GREYS, np.dstack([GREYS] * 3)])
def test_jpeg(face, pixels, progressive):
    path = save(pixels, "map.jpg", quality=90, progressive=progressive)
    assert np.array_equal(face.walls(path), WALLS)


def plain(values):
    return "\r\n".join(" ".join(map(str, row)) for row in values).encode()


@pytest.mark.parametrize(
    "content",
    [
        b"P1\n# a comment\n70 19\n" + plain(WALLS * 1),
        b"P1 70 19\n" + plain(WALLS * 1).replace(b" ", b""),
        b"P2\r\n70 19\r\n15\r\n" + plain(GREYS // 17),
        b"P2 70 19 1000 " + plain(~WALLS * 1000),
        b"P3 70 19 255\n" + plain(GREYS.repeat(3, axis=1)),
        b"P4\n70 19\n" + np.packbits(WALLS, axis=1).tobytes(),
        b"P5\n# CREATOR: someone\n70 19\n255\n" + GREYS.tobytes(),
        b"P5 70 19 65535\n" + (~WALLS * 0xFF00).astype(">u2").tobytes(),
        b"P6 70 19 255\n" + GREYS.repeat(3).tobytes(),
    ],
    ids=lambda content: content[:2].decode(),
)
def test_netpbm(face, content):
    assert np.array_equal(face.walls(write("no-extension", content)), WALLS)


def test_the_threshold_is_the_first_grey_that_is_floor(face):
    path = save(np.array([[99, 100, 127, 128]], np.uint8), "map.png")
    assert face.walls(path).tolist() == [[True, True, True, False]]
    assert face.walls(path, threshold=100).tolist() == [[True, False, False, False]]


def test_greys_as_costs(face):
    assert face.route(save(np.array([[9, 20, 3]], np.uint8), "8.png"), costs=True, **ALONG)[0] == 23
    deep = save(np.array([[9, 40_001, 0]], np.uint16), "16.png")
    assert "(0,2)" in face.complaint(deep, costs=True, **ALONG)
    assert face.route(deep, costs=True, wall=0, start=(0, 0), goal=(0, 1))[0] == 40_001


def test_a_green_and_a_red_mark_are_the_ends(face):
    pixels = np.full((9, 12, 3), 255, np.uint8)
    pixels[1:4, 1:4] = (0, 140, 0)
    pixels[7, 10] = (200, 0, 0)
    cost, cells = face.route(save(pixels, "map.png"))
    assert (cost, cells[0], cells[-1]) == (13, [2, 2], [7, 10])
    pixels[7, 2] = (200, 0, 0)
    assert "two goals" in face.complaint(save(pixels, "map.png"))


def test_a_margin_is_no_way_round(face):
    maze = ["#######", "#.....#", "#.###.#", "#.###.#", "#.###.#"]
    pixels = np.pad((np.array([list(row) for row in maze]) == ".") * 255, 3, constant_values=255)
    cost, cells = face.route(save(pixels.astype(np.uint8), "map.png"))
    assert (cost, sorted([cells[0], cells[-1]])) == (10, [[7, 4], [7, 8]])


@pytest.mark.parametrize("name", ["map.png", "map.jpg", "map.pgm"])
@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_a_truncated_picture_is_refused(face, name, share, tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(50, 50), dtype=np.uint8)
    whole = (tmp_path / save(noise, name)).read_bytes()
    assert name in face.complaint(write(name, whole[: int(len(whole) * share)]), **ALONG)


def test_a_corrupt_png_is_refused(face):
    content = bytearray(write_png(GREYS, greyscale=True, compression=0).read_bytes())
    content[200] ^= 0xFF
    assert "damaged" in face.complaint(write("map.png", content), **ALONG)


def test_a_tiny_png_that_claims_too_much_is_refused(face):
    content = write_png(GREYS, greyscale=True).read_bytes()
    header = b"IHDR" + struct.pack(">II", 10**6, 10**6) + content[24:29]
    content = content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]
    assert "limit" in face.complaint(write("map.png", content))


@pytest.mark.parametrize("kind", ["GIF", "BMP", "TIFF", "WebP", "PDF"])
def test_other_formats_are_named(face, kind):
    assert f"{kind} is not a supported format" in face.complaint(save(GREYS, "map", format=kind))


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("missing", [3, 30, 300])
def test_a_jpeg_that_ends_early_is_refused(face, progressive, missing, tmp_path):
    whole = (tmp_path / save(GREYS, "map.jpg", progressive=progressive, quality=95)).read_bytes()
    cut = write("map.jpg", whole[: -2 - missing] + whole[-2:])
    assert "damaged" in face.complaint(cut, **ALONG)


def test_a_jpeg_with_harmless_quirks_is_read(face, tmp_path):
    whole = (tmp_path / save(GREYS, "map.jpg", quality=90)).read_bytes()
    scan = whole.index(b"\xff\xda")
    for content in (
        whole[: scan + 8] + b"\0" + whole[scan + 9 :],  # Its last coefficient is said to be 0.
        whole[:-2] + bytes(40) + whole[-2:],
        whole + b"a phone's trailer",
    ):
        assert np.array_equal(face.walls(write("map.jpg", content)), WALLS)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize(("name", "mode"), [("map.jpg", "RGB"), ("map.png", "1")])
def test_a_picture_is_read_as_a_viewer_shows_it(face, name, mode, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(GREYS).convert(mode).save(name, exif=exif, quality=90)
    shown = np.asarray(ImageOps.exif_transpose(Image.open(name)).convert("L"))
    assert np.array_equal(face.walls(name), shown < 128)


def test_greys_can_be_named(face):
    mask = save(np.array([[0, 1, 0]], np.uint8), "mask.png")
    assert [face.walls(mask, **hint).tolist() for hint in face.hints(mask)[:2]] == [
        [[False, True, False]],
        [[True, False, True]],
    ]
    classes = save(np.array([[0, 200, 255]], np.uint8), "classes.png")
    assert face.walls(classes, wall=200).tolist() == [[True, True, False]]
    assert "grey 200 is neither" in face.complaint(classes, wall=255)
    assert face.route(classes, floor=0, wall=9, symbol_costs={200: 5, 255: 2}, **ALONG)[0] == 7
    assert "#0000ff" in face.complaint(classes, wall="#")
