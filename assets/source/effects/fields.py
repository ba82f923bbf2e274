"""Shapes as fields of heat: 1 at the core, 0 at the edge, negative outside. The origin is the target's middle."""
import math
from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from effects.timing import polar

Field = NDArray[np.float64]
REACH = 96
GROUND = 24j
Y, X = np.mgrid[-REACH:REACH, -REACH:REACH].astype(np.float64)
POINTS = X + 1j * Y
NOTHING = np.full(X.shape, -1.0)
_LATTICE = np.random.default_rng(7).random((32, 32))


def union(fields: Iterable[Field]) -> Field:
    return reduce(np.maximum, fields, NOTHING)


def noise(width: float, height: float, drift: complex = 0) -> Field:
    """Smooth noise from 0 to 1, with lumps of about the given size."""
    def weights(positions: Field) -> Field:
        cells = len(_LATTICE)
        near = np.clip(1 - abs((positions[:, None] - np.arange(cells) + cells / 2) % cells - cells / 2), 0, 1)
        return near * near * (3 - 2 * near)
    return weights((Y[:, 0] - drift.imag) / height) @ _LATTICE @ weights((X[0] - drift.real) / width).T


def eroded(field: Field, amount: float, grain: float = 5) -> Field:
    """Cools and breaks up as `amount` goes from 0 to 1."""
    return field - amount * (0.35 + 1.1 * noise(grain, grain))


def distance(centre: complex, squash: float = 1) -> Field:
    return np.sqrt((X[:1] - centre.real) ** 2 + ((Y[:, :1] - centre.imag) / squash) ** 2)


def disc(centre: complex, radius: float, squash: float = 1) -> Field:
    return 1 - distance(centre, squash) / radius if radius > 0.4 else NOTHING


def ring(centre: complex, radius: float, width: float, squash: float = 1) -> Field:
    return 1 - abs(distance(centre, squash) - radius) / width if width > 0.3 and radius > 0 else NOTHING


def _along(start: complex, end: complex) -> tuple[Field, Field]:
    """The fraction of the way from `start` to `end`, and the pixels to one side."""
    local = (POINTS - start) * (1 / (end - start))
    return local.real, abs(local.imag) * abs(end - start)


def streak(start: complex, end: complex, width: float) -> Field:
    """A needle, pointed at both ends."""
    if width < 0.25 or abs(end - start) < 1:
        return NOTHING
    way, aside = _along(start, end)
    body = 4 * way * (1 - way)
    return np.where(body > 0, (body - aside / width) / np.sqrt(np.maximum(body, 0.05)), -1)


def stroke(points: Sequence[complex], width: float) -> Field:
    if width < 0.3:
        return NOTHING
    segments = []
    for start, end in zip(points, points[1:]):
        way, aside = _along(start, end)
        beyond = (way - np.clip(way, 0, 1)) * abs(end - start)
        segments.append(1 - np.sqrt(aside ** 2 + beyond ** 2) / width)
    return union(segments)


def crescent(centre: complex, radius: float, tail: float, head: float, width: float,
             squash: float = 1, tilt: float = 0) -> Field:
    """The trail of a blade from angle `tail` to angle `head`: sharp outside, fading inwards."""
    if abs(head - tail) < 0.01 or width < 0.5:
        return NOTHING
    local = (POINTS - centre) * polar(-tilt, 1)
    local = local.real + 1j * local.imag / squash
    way = (np.angle(local) / math.tau - tail) * np.sign(head - tail) % 1 / abs(head - tail)
    body = np.sin(np.clip(way, 0, 1) ** 1.6 * math.pi)
    depth = (radius - abs(local)) / width
    return np.where((depth > 0) & (way < 1), (body - depth) / np.sqrt(np.maximum(body, 0.05)) * 1.1, -1)


def glint(centre: complex, radius: float, squash: float = 1) -> Field:
    """A four-pointed star, snapped to the pixel grid."""
    if radius < 0.8:
        return NOTHING
    across, down = abs(X[:1] - round(centre.real)), abs(Y[:, :1] - round(centre.imag)) / squash
    return (1 - (across / radius) ** 0.55 - (down / radius) ** 0.55) * 2.4


def flame(foot: complex, width: float, height: float, t: float) -> Field:
    """A tongue of fire whose edges stream upwards as `t` grows."""
    if min(width, height) < 1:
        return NOTHING
    rise = (foot.imag - Y) / height
    licks = noise(4.5, 12, foot.real * 3 - 110j * t)
    sway = (noise(18, 13, foot.real * 5 - 90j * t) - 0.5) * width * 1.3 * np.clip(rise + 0.15, 0, 1)
    above, below = np.clip(rise - 0.18, 0, None) / 0.82, np.clip(0.18 - rise, 0, None) / 0.24
    heat = 1 - np.sqrt(((X - foot.real + sway) / width) ** 2 + below ** 2) - above
    return heat * 1.15 + (licks - 0.5) * np.clip(0.3 + rise * 1.1, 0, 0.9)


def puff(centre: complex, radius: float) -> Field:
    """A ball lit from the upper left."""
    if radius < 1:
        return NOTHING
    lit = np.clip(1.08 - distance(centre - radius * (0.3 + 0.45j)) / (radius * 1.55), 0.02, 1)
    return np.where(distance(centre) < radius, lit, -1)
