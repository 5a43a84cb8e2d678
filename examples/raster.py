"""The least-cost way over hills and round lakes, priced as GIS tools price it."""

import clew
import numpy as np

rng = np.random.default_rng(7)
frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(900), np.fft.fftfreq(450)))
height = np.fft.ifft2(np.fft.fft2(rng.normal(size=(450, 900))) / (frequency + 0.012) ** 3).real
height /= height.std()
land = clew.Grid(costs=1 + np.maximum(height + 0.6, 0) ** 2, walls=height < -1)

start, goal = (60, 60), (390, 850)
field = land.field(start, moves=8, pricing="mean")
route = field.route(goal)
field.picture(route).save("raster.png")

crow = np.hypot(*np.subtract(goal, start))
print(f"The route costs {route.cost:.0f}; on level ground the straight line costs {crow:.0f}.")
