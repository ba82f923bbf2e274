"""Curves that shape an effect over time, and repeatable scatter."""
import math
import random
from collections.abc import Iterator

HIT = 0.3


def span(t: float, start: float, end: float) -> float:
    """0 before `start`, 1 after `end`."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def rush(t: float, start: float, end: float) -> float:
    """Like `span`, fast at first."""
    return 1 - (1 - span(t, start, end)) ** 2.5


def swell(t: float, start: float, peak: float, end: float) -> float:
    """Rises fast to 1 at `peak`, and is 0 outside `start` to `end`."""
    return rush(t, start, peak) * (1 - span(t, peak, end) ** 1.6)


def polar(angle: float, radius: float, squash: float = 1) -> complex:
    """Points are complex numbers: x + y * 1j, y down. Angles are in turns, clockwise from the right."""
    return complex(math.cos(angle * math.tau) * radius, math.sin(angle * math.tau) * radius * squash)


def scatter(count: int, seed: int = 0) -> Iterator[tuple[float, float, float]]:
    """Three numbers from 0 to 1 for each particle, the same in every frame. Each is spread evenly."""
    chance = random.Random(seed * 1000 + count)
    second, third = chance.random(), chance.random()
    for index in range(count):
        # Irrational strides keep neighbours apart.
        yield ((index + 0.15 + 0.7 * chance.random()) / count, (second + index * 0.618) % 1,
               (third + index * 0.414) % 1)
