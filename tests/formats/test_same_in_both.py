"""Every sample file gives the same grid, or a refusal, in the command and in Python."""

import numpy as np
import pytest
from helpers import ROOT, scattered, write
from PIL import Image

OPTIONS = [{}, {"wall": 1}, {"costs": True, "wall": 0}]


def compare(faces, paths):
    """Returns how many readings were accepted."""
    accepted = 0
    for path in paths:
        for options in OPTIONS:
            by_command, by_package = (face.everything(path, **options) for face in faces)
            assert by_command == by_package, (path, options)
            accepted += by_command is not None
    return accepted


def test_the_examples(faces):
    assert compare(faces, sorted((ROOT / "examples/maps").iterdir())) >= 3


@pytest.mark.parametrize("name", ["map.png", "map.jpg", "map.ppm"])
def test_pictures_cut_at_any_length(faces, name, tmp_path):
    Image.fromarray(~scattered(24, 24)).convert("RGB").save(name)
    whole = (tmp_path / name).read_bytes()
    sizes = [*np.linspace(8, len(whole), 12, dtype=int), *range(len(whole) - 14, len(whole))]
    paths = [write(f"{size}-{name}", whole[:size]) for size in sizes]
    assert compare(faces, paths) > 0


def test_published_files(faces, data):
    folders = [data, data.with_name("faults")]
    paths = [path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    assert compare(faces, [path for path in paths if path.stat().st_size < 400_000]) > 100
