"""Spreads a large batch over a Dask cluster. Give Client the address of yours."""

import clew
import numpy as np
from dask.distributed import Client

if __name__ == "__main__":
    shelves = np.zeros((400, 600), bool)
    shelves[5::8] = np.arange(600) % 50 > 5
    grid = clew.Grid(walls=shelves)
    trips = np.random.default_rng(0).choice(np.argwhere(~shelves), size=(200_000, 2))

    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        # Dask copies the grid to the workers that need it. Its memory manager would drop the
        # copies that broadcast=True makes.
        shared = client.scatter(grid)
        parts = [
            client.submit(clew.Grid.distances, shared, part[:, 0], part[:, 1], moves=8, threads=1)
            for part in np.array_split(trips, 20)
        ]
        costs = np.concatenate(client.gather(parts))

    assert np.allclose(costs, grid.distances(trips[:, 0], trips[:, 1], moves=8))
    print(f"{len(costs)} routes, {costs.mean():.1f} long on average")
