"""A prop's picture while it is made. Solids are sculpted and details are drawn in one space, around the anchor."""
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from mapkit.props import SHADOW, Prop
from mapkit.regions import Point
from mapkit.tiled import Block
from studio.palette import Colour, Ramp
from studio.sculpt import Camera, Part, render
from studio.shapes import Array

Ink = Colour | tuple[int, int, int, int]
SIZE = 448, 480
ANCHOR = 224, 320
RECEDE = .5  # Pixels up the screen for each pixel of depth.
SHADOW_LEAN = .22, .06  # Pixels right and down for each pixel of height.


class Oblique(Camera):
    """Keeps heights true, so that a wall's stones and beams land on whole pixels."""

    def project(self, points: ArrayLike) -> Array:
        x, y, z = np.moveaxis(np.asarray(points, float), -1, 0)
        return np.stack([x + ANCHOR[0], ANCHOR[1] - y + z * RECEDE, -z * np.hypot(1, RECEDE)], -1)

    def unproject(self, pixels: Array) -> Array:
        z = -pixels[:, 2] / np.hypot(1, RECEDE)
        return np.c_[pixels[:, 0] - ANCHOR[0], ANCHOR[1] - pixels[:, 1] + z * RECEDE, z]


CAMERA = Oblique(*SIZE, pitch=np.degrees(np.arctan(RECEDE)))


def step(ramp: Ramp, tone: float) -> Colour:
    return ramp[min(max(round(tone), 0), len(ramp) - 1)]


def _cast_shadow(parts: Sequence[Part]) -> Array:
    covered = np.zeros(SIZE[::-1], bool)
    for shape in (part.shape for part in parts):
        x, z = (grid.ravel() for grid in np.mgrid[shape.low[0] - 2:shape.high[0] + 2,
                                                  shape.low[2] - 2:shape.high[2] + 2:2])
        for y in np.arange(max(shape.low[1], 0), shape.high[1], 4):
            inside = shape.distance(np.c_[x, np.full(x.size, y), z]) < 1.5
            covered[(z[inside] * RECEDE + y * SHADOW_LEAN[1] + ANCHOR[1] + 1).astype(int),
                    (x[inside] + y * SHADOW_LEAN[0] + ANCHOR[0]).astype(int)] = True
    return covered


class Canvas:
    """Drawing takes pixels right of and below the anchor; models have y up and z toward the viewer."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", SIZE)
        self._pen = ImageDraw.Draw(self.image)

    def sculpt(self, parts: Sequence[Part], shadow: bool = True) -> "Canvas":
        if shadow:
            self.image.paste(SHADOW, mask=Image.fromarray(_cast_shadow(parts) & ~self.covered()))
        self.image.alpha_composite(render(parts, CAMERA))
        return self

    def covered(self) -> Array:
        return np.asarray(self.image)[..., 3] == 255

    def dot(self, x: float, y: float, colour: Ink, width: int = 1, height: int = 1) -> None:
        left, top = round(x) + ANCHOR[0], round(y) + ANCHOR[1]
        self._pen.rectangle((left, top, left + width - 1, top + height - 1), colour)

    def line(self, points: Sequence[Point], colour: Ink, width: int = 1) -> None:
        self._pen.line([(round(x) + ANCHOR[0], round(y) + ANCHOR[1]) for x, y in points], colour, width)

    def polygon(self, points: Sequence[Point], colour: Ink) -> None:
        self._pen.polygon([(round(x) + ANCHOR[0], round(y) + ANCHOR[1]) for x, y in points], colour)

    def ellipse(self, x: float, y: float, across: float, down: float, colour: Ink) -> None:
        x, y = x + ANCHOR[0], y + ANCHOR[1]
        self._pen.ellipse([round(edge) for edge in (x - across, y - down, x + across, y + down)], colour)

    def stamp(self, x: float, y: float, art: str, colours: Sequence[Colour]) -> None:
        """`art` is rows of digits (indices of colours) and dots, with spaces between the rows, centred on x, y."""
        lines = art.split()
        for row, line in enumerate(lines, round(y) + ANCHOR[1] - len(lines) // 2):
            for column, mark in enumerate(line, round(x) + ANCHOR[0] - len(line) // 2):
                if mark != ".":
                    self._pen.point((column, row), colours[int(mark)])

    def field(self, ramp: Ramp, tones: Callable[[Array, Array], Array], alpha: int = 255) -> "Canvas":
        """Paints every pixel for which the function of x and y gives a step of the ramp, and not NaN."""
        y, x = np.indices(SIZE[::-1])
        steps = tones(x - ANCHOR[0], y - ANCHOR[1])
        colours = np.array(ramp)[np.clip(np.rint(np.nan_to_num(steps)), 0, len(ramp) - 1).astype(int)]
        self.image.alpha_composite(Image.fromarray(np.dstack([colours, ~np.isnan(steps) * alpha]).astype(np.uint8)))
        return self

    def lay(self, other: "Canvas", outline: Colour | None = None) -> "Canvas":
        """Puts another canvas on top of this one."""
        if outline:
            body = other.covered()
            edge = np.any([np.roll(body, shift, axis) for shift in (-1, 1) for axis in (0, 1)], 0)
            self.image.paste((*outline, 255), mask=Image.fromarray(edge))
        self.image.alpha_composite(other.image)
        return self

    def halo(self, x: float, y: float, radius: float, colour: Colour) -> "Canvas":
        """A glow in the air, in four bands."""
        rows, columns = np.indices(SIZE[::-1])
        nearness = np.clip(1 - np.hypot(columns - ANCHOR[0] - x, rows - ANCHOR[1] - y) / radius, 0, 1)
        glow = Image.new("RGBA", SIZE, colour)
        glow.putalpha(Image.fromarray((np.ceil(nearness * 4) ** 2 * 6 + 8 * (nearness > 0)).astype(np.uint8)))
        self.image.alpha_composite(glow)
        return self

    def trimmed(self, left: int, right: int) -> "Canvas":
        """Erases all but the columns between left and right."""
        self.image.paste(0, (0, 0, ANCHOR[0] + left, SIZE[1]))
        self.image.paste(0, (ANCHOR[0] + right, 0, *SIZE))
        return self

    def prop(self, blocks: Sequence[Block] = (), **details: Any) -> Prop:
        return Prop([self.image], ANCHOR, blocks, **details)


def model(parts: Sequence[Part], blocks: Sequence[Block] = (), **details: Any) -> Prop:
    return Canvas().sculpt(parts).prop(blocks, **details)


def animated(draw: Callable[[float], Canvas], frames: int, blocks: Sequence[Block] = (), **details: Any) -> Prop:
    """`draw` takes the phase, from 0 to 1."""
    return Prop([draw(frame / frames).image for frame in range(frames)], ANCHOR, blocks, **details)
