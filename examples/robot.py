"""A robot with a body crosses a ROS map, in metres, and plans again when an aisle is blocked."""

from pathlib import Path

import clew

store = clew.load(Path(__file__).parent / "maps/store.yaml")
here, dock = store.cell_at(0.5, 6.5), store.cell_at(12.5, 6.5)
radius = 0.25 / store.resolution


def plan():
    route = store.route(here, dock, moves=8, radius=radius, fewest_turns=True)
    print(f"{route.cost * store.resolution:.2f} m to the dock, by way of")
    for x, y in store.world(route.waypoints):
        print(f"  {x:6.2f} {y:6.2f}")
    return route


route = plan()
row, col = route.cells[route.steps // 2]
store[row - 3 : row + 4, col - 3 : col + 4] = clew.WALL  # Somebody has left a pallet.
plan().picture().save("robot.png")
