"""Draws docs/speed.svg from the table of milliseconds in docs/benchmarks.md."""

from pathlib import Path

from matplotlib import pyplot

DOCS = Path(__file__).parents[1] / "docs"
PANELS = {
    "walls 20%, route, 4": "Route among walls",
    "whole noise, route, 4": "Route over costs",
    "whole noise, field, 4": "Field over costs",
}


def read_table() -> dict[str, dict[str, float]]:
    section = (DOCS / "benchmarks.md").read_text().split("### Milliseconds")[1].split("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("| ")]
    (_, *names), *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {
        row: {name: float(time) for name, time in zip(names, times, strict=True) if time}
        for row, *times in rows
    }


def main() -> None:
    table = read_table()
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "clew"})
    figure, panels = pyplot.subplots(1, len(PANELS), figsize=(11, 3), layout="constrained")
    for axes, (row, title) in zip(panels, PANELS.items(), strict=True):
        times = dict(sorted(table[row].items(), key=lambda item: -item[1]))
        colours = ["#d55e00" if name == "clew" else "#9aa3ad" for name in times]
        axes.bar_label(axes.barh(list(times), list(times.values()), color=colours), padding=3)
        axes.set(title=title, xticks=[], xlim=(0, 1.15 * max(times.values())))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    figure.suptitle("Milliseconds from a 1024 by 1024 NumPy array, with 4 moves")
    figure.savefig(DOCS / "speed.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
