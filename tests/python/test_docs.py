"""The examples of the docstrings, of the manual and of examples/."""

import doctest
import importlib
import pkgutil
import shutil
import subprocess
import sys

import clew
import pytest
from helpers import ROOT

MODULES = ["clew", *(module.name for module in pkgutil.iter_modules(clew.__path__, "clew."))]


def test_docstrings():
    results = [
        doctest.testmod(importlib.import_module(name), extraglobs={"clew": clew})
        for name in MODULES
    ]
    assert sum(result.attempted for result in results) > 15
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/migrating.md"])
def test_pages(page):
    shutil.copytree(ROOT / "examples", "examples")
    text = (ROOT / page).read_text().replace("\n```", "\n\n```")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        ("robot", "to the dock"),
        ("grading", "'optimal': 250"),
        ("raster", "the straight line costs"),
        ("cluster", "200000 routes"),
    ],
)
def test_examples(example, expected):
    script = ROOT / "examples" / f"{example}.py"
    assert expected in subprocess.check_output([sys.executable, script], text=True, timeout=300)
