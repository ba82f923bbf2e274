"""Areas of a map, as functions from tile coordinates to the distance outside the area (negative inside)."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from studio.shapes import Array

Point = tuple[float, float]


@dataclass(frozen=True)
class Region:
    """Combine regions with |, &, - and ~."""
    distance: Callable[[Array, Array], Array]

    def holds(self, x: ArrayLike, y: ArrayLike) -> Array:
        return self.distance(np.asarray(x, float), np.asarray(y, float)) <= 1e-6

    def __or__(self, other: "Region") -> "Region":
        return Region(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Region") -> "Region":
        return Region(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __invert__(self) -> "Region":
        return Region(lambda x, y: 1e-3 - self.distance(x, y))

    def __sub__(self, other: "Region") -> "Region":
        return self & ~other

    def grown(self, tiles: float) -> "Region":
        return Region(lambda x, y: self.distance(x, y) - tiles)

    def moved(self, right: float, down: float) -> "Region":
        return Region(lambda x, y: self.distance(x - right, y - down))

    def roughened(self, tiles: float, seed: int, size: float = 3) -> "Region":
        return Region(lambda x, y: self.distance(x, y) + tiles * blotches(size, seed).distance(x, y))


EVERYWHERE = Region(lambda x, y: np.full(np.shape(x), -1e3))


def rectangle(left: float, top: float, right: float, bottom: float) -> Region:
    return Region(lambda x, y: np.maximum(np.maximum(left - x, x - right), np.maximum(top - y, y - bottom)))


def ellipse(x: float, y: float, across: float, down: float) -> Region:
    return Region(lambda px, py: (np.hypot((px - x) / across, (py - y) / down) - 1) * min(across, down))


def path(points: Sequence[Point], width: float) -> Region:
    def distance(x: Array, y: Array) -> Array:
        nearest = np.full(np.shape(x), np.inf)
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            along = np.clip(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay)))
        return nearest - width / 2
    return Region(distance)


def blotches(size: float, seed: int) -> Region:
    """Random patches about `size` tiles across, covering half the map. Grow them by -1 to 1 for less or more."""
    waves = np.random.default_rng(seed).uniform(0, 2 * np.pi, (7, 2))
    return Region(lambda x, y: np.sum([np.sin((x * np.cos(angle) + y * np.sin(angle)) * (1.6 + .4 * n) / size + phase)
                                       for n, (angle, phase) in enumerate(waves)], 0) / 3.5)
