"""The transcripts of docs/command.md, run in order."""

import os
import re
import subprocess

from helpers import BUILD, ROOT


def test_transcripts():
    page = (ROOT / "docs/command.md").read_text()
    transcripts = "".join(re.findall(r"```console\n(.*?)```", page, re.S))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", transcripts, re.M)
    assert len(steps) > 10
    environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    for command, expected in steps:
        done = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
        assert done.stdout == expected, command
