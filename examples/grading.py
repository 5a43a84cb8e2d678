"""Grades a thousand answers to a maze. Many routes can be right, so each is replayed."""

from collections import Counter
from pathlib import Path

import clew

maze = clew.load(Path(__file__).parent / "maps/maze.txt")
best = maze.route()
answers = 250 * [
    f"YES\n{best.steps}\n{best.moves}\n",
    maze.walk(steps=best.steps + 4).moves,
    best.moves.replace("D", "U", 1),
    "NO",
]

verdicts = [maze.check(answer) for answer in answers]
print(dict(Counter(verdict.grade for verdict in verdicts)))
for verdict in verdicts[:4]:
    print(f"{verdict.grade}: {verdict.reason}")
