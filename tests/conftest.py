import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def data():
    if not os.environ.get("CLEW_DATA"):
        pytest.skip("CLEW_DATA does not name a folder of published data")
    return Path(os.environ["CLEW_DATA"])
