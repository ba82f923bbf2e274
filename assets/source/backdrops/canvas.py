"""A flat picture painted from colour ramps. Every gradient on it is stepped and dithered."""
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import cKDTree

from studio.palette import Colour, Ramp, ramp
from studio.shapes import Array

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + .5) / 16 - .5
Point = tuple[float, float]


class Patch(NamedTuple):
    """Some pixels. It also indexes an array of the canvas's size."""
    y: Array
    x: Array

    def where(self, keep: Array) -> "Patch":
        return Patch(self.y[keep], self.x[keep])


class Cells(NamedTuple):
    """Voronoi cells: a number from 0 to 1 for each, the distance to its border and the offset from its centre."""
    value: Array
    border: Array
    dx: Array
    dy: Array

    def rim(self, down: int, right: int = 0) -> Array:
        """The pixels whose neighbour in that direction lies in another cell."""
        return self.value != shifted(self.value, down, right)


def colour(text: str) -> Colour:
    return ramp(text)[0]


def shifted(field: Array, down: int, right: int = 0) -> Array:
    """What each pixel sees when it looks that far down and right."""
    height, width = field.shape
    return field[np.clip(np.arange(height) + down, 0, height - 1)][:, np.clip(np.arange(width) + right, 0, width - 1)]


class Canvas:
    def __init__(self, seed: int, width: int = 640, height: int = 360) -> None:
        self.width, self.height = width, height
        self.random = np.random.default_rng(seed)
        self.y, self.x = np.mgrid[:height, :width]
        self.rgb, self.alpha = np.zeros((height, width, 3)), np.zeros((height, width))
        self.bayer = BAYER[self.y % 4, self.x % 4]
        self.streaks = self.noise(2.5, 13)
        self.mottle = self.noise(5, 3.5)

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def noise(self, across: float, down: float, at: tuple[Array, Array] | None = None) -> Array:
        """Value noise from -1 to 1 with features of that size, on the picture's plane or at the given x and y."""
        x, y = at or (self.x, self.y)
        return ndimage.map_coordinates(self.random.uniform(-1, 1, (128, 128)), [y / down, x / across], order=1,
                                       mode="grid-wrap")

    def cells(self, x: Array, y: Array) -> Cells:
        """About one cell to a unit of x and y."""
        columns, rows = np.meshgrid(np.arange(x.min() - 1, x.max() + 2), np.arange(y.min() - 1, y.max() + 2))
        centres = np.stack([columns, rows], -1).reshape(-1, 2) + self.random.uniform(-.48, .48, (columns.size, 2))
        distance, index = cKDTree(centres).query(np.stack([x, y], -1), 2)
        own = index[..., 0]
        return Cells(self.random.random(len(centres))[own], distance[..., 1] - distance[..., 0],
                     x - centres[own, 0], y - centres[own, 1])

    def ridge(self, points: Sequence[Point], roughness: float = 0, size: float = 9) -> Array:
        """The height of a rough line through the points, at each pixel's column."""
        columns, rows = zip(*points)
        along = (self.x[:1], self.y[:1])
        wobble = self.noise(size, 1, along) + .45 * self.noise(size / 3, 1, along)
        return np.interp(self.x, columns, rows) + roughness * wobble

    def polygon(self, points: ArrayLike) -> Patch:
        return self._drawn(points, 0)

    def line(self, points: ArrayLike, width: int = 1) -> Patch:
        return self._drawn(points, width)

    def box(self, left: float, top: float, width: float, height: float) -> Patch:
        right, bottom = left + width - 1, top + height - 1
        return self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])

    def oval(self, x: float, y: float, across: float, down: float) -> Patch:
        square = self.box(x - across - 1, y - down - 1, 2 * across + 3, 2 * down + 3)
        return square.where(np.hypot((square.x - x) / across, (square.y - y) / down) < 1)

    def _drawn(self, points: ArrayLike, line_width: int) -> Patch:
        corners = np.floor(np.asarray(points, float) + .5).astype(int)
        origin = corners.min(0) - line_width
        width, height = corners.max(0) - origin + line_width + 1
        stencil = Image.new("1", (width, height))
        outline = (corners - origin).ravel().tolist()
        if line_width:
            ImageDraw.Draw(stencil).line(outline, 1, line_width)
        else:
            ImageDraw.Draw(stencil).polygon(outline, 1)
        rows, columns = np.nonzero(np.asarray(stencil))
        patch = Patch(rows + origin[1], columns + origin[0])
        return patch.where((patch.x >= 0) & (patch.x < self.width) & (patch.y >= 0) & (patch.y < self.height))

    def fill(self, area: Patch | Array, paint: ArrayLike, opacity: float = 1) -> None:
        under = self.alpha[area] * (1 - opacity)
        self.alpha[area] = opacity + under
        self.rgb[area] += (np.asarray(paint) - self.rgb[area]) * (opacity / (opacity + under))[:, None]

    def paint(self, area: Patch | Array, colours: Ramp, tone: Array | float, dither: float = 0) -> None:
        """The tone, from 0 to 1, is one number, one for each pixel of the area or one for each of the canvas."""
        tones = np.asarray(tone)
        steps = (tones[area] if tones.ndim == 2 else tones) * (len(colours) - 1) + self.bayer[area] * dither
        self.fill(area, np.array(colours)[np.clip(np.rint(steps), 0, len(colours) - 1).astype(int)])

    def stamp(self, left: int, top: int, rows: Sequence[str], inks: dict[str, Colour]) -> None:
        for down, row in enumerate(rows):
            for right, letter in enumerate(row):
                if letter in inks:
                    self.fill(self.box(left + right, top + down, 1, 1), inks[letter])

    def falloff(self, x: float, y: float, across: float, down: float) -> Array:
        return np.clip(1 - np.hypot((self.x - x) / across, (self.y - y) / down), 0, 1) ** 1.5

    def _stepped(self, amount: Array, step: float) -> Array:
        return np.maximum(np.rint(amount / step + self.bayer * .55), 0)[..., None] * step

    def haze(self, amount: Array, tint: Colour, step: float = .07) -> None:
        """Mist or shade: mixes the tint in."""
        self.rgb += (np.array(tint) - self.rgb) * np.minimum(self._stepped(amount, step), 1)

    def light(self, amount: Array, tint: Colour, step: float = .12) -> None:
        """Light falling on what is painted, so cracks stay dark."""
        self.rgb += (self.rgb * .9 + 22) * np.array(tint) / 255 * self._stepped(amount, step)

    def glow(self, amount: Array, tint: Colour, step: float = .06) -> None:
        """Light in the air."""
        self.rgb += (255 - self.rgb) * np.array(tint) / 255 * np.minimum(self._stepped(amount, step), 1)

    def glint(self, x: float, y: float, reach: int, tint: Colour = (255, 255, 255)) -> None:
        for arm, opacity in ((reach, .45), (reach // 2, .8)):
            self.fill(self.box(round(x) - arm, round(y), 2 * arm + 1, 1), tint, opacity)
            self.fill(self.box(round(x), round(y) - arm, 1, 2 * arm + 1), tint, opacity)

    def scatter(self, count: int, chance: Array) -> list[tuple[int, int]]:
        """Points from back to front, as likely at each pixel as its chance."""
        weights = np.maximum(chance, 0).ravel().astype(float)
        picks = np.sort(self.random.choice(weights.size, count, p=weights / weights.sum()))
        return [(int(pick % self.width), int(pick // self.width)) for pick in picks]

    def motes(self, count: int, chance: Array, tint: Colour) -> None:
        for x, y in self.scatter(count, chance):
            if self.between(0, 1) < .12:
                self.glint(x, y, 1, tint)
            else:
                self.fill(self.box(x, y, 1, 1), tint, float(self.random.choice([.35, .6, .9])))

    def image(self) -> Image.Image:
        return Image.fromarray(np.rint(np.clip(np.dstack([self.rgb, self.alpha * 255]), 0, 255)).astype(np.uint8))
