"""A model under construction, and the finish that it gets after rendering: rim light, glow and sparkles."""
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFilter

from studio.palette import Ramp
from studio.sculpt import Camera, Dot, Part, Texture, bright, render
from studio.shapes import UNTURNED, Array, Shape, vector

from .colours import INKS
from .forms import SIDES, unit, xyz
from .pose import Pose

RIM = np.array([200, 232, 255])
THREAD = (236, 220, 182)


@dataclass
class Figure:
    """Marks are named points: the `face`, and the `hilt` and `tip` of whatever leaves a trail in an attack.

    Threads are lines one pixel wide, drawn behind the body.
    """
    parts: list[Part] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    sparkles: list[Dot] = field(default_factory=list)
    threads: list[Array] = field(default_factory=list)
    marks: dict[str, Array] = field(default_factory=dict)

    def add(self, ramp: Ramp, *shapes: Shape, tone: float | Texture = 0) -> None:
        self.parts += [Part(ramp, shape, tone if callable(tone) else bright(tone)) for shape in shapes]

    def attach(self, other: "Figure", at: ArrayLike = 0, rotation: Array = UNTURNED, scale: float = 1) -> None:
        self.parts += [part.placed(at, rotation, scale) for part in other.parts]
        self.dots += [dot.placed(at, rotation, scale) for dot in other.dots]
        self.sparkles += [dot.placed(at, rotation, scale) for dot in other.sparkles]
        self.threads += [ends @ rotation.T * scale + vector(at) for ends in other.threads]
        self.marks |= {name: rotation @ mark * scale + vector(at) for name, mark in other.marks.items()}

    def placed(self, at: ArrayLike = 0, rotation: Array = UNTURNED, scale: float = 1, pivot: ArrayLike = 0) -> "Figure":
        """Turned about the pivot, then moved by `at`."""
        moved = Figure()
        moved.attach(self, vector(at) + vector(pivot) - rotation @ vector(pivot) * scale, rotation, scale)
        return moved

    def stamp(self, on: Shape, near: ArrayLike, art: str, flip: bool = False) -> None:
        """Pixels on the nearest point of a surface. The art is rows of INKS, parted by spaces; a dot is a gap."""
        at = vector(near)
        for _ in range(4):
            gap, *nudged = on.distance(at + np.vstack([np.zeros(3), np.eye(3) * .1]))
            at = at - unit(np.array(nudged) - gap) * gap
        rows = art.split()
        for y, row in enumerate(rows):
            self.dots += [Dot(at, INKS[ink], offset=(x - len(row) // 2, y - len(rows) // 2))
                          for x, ink in enumerate(row[::-1] if flip else row) if ink != "."]

    def eyes(self, on: Shape, near: Array, art: str) -> None:
        """The art shows the eye on the viewer's left. The point between the eyes becomes the face."""
        for side in SIDES:
            self.stamp(on, near * [side, 1, 1], art, flip=side > 0)
        self.marks["face"] = near * [0, 1, 1]

    def sparkle(self, at: ArrayLike, ink: str, size: float) -> None:
        if size > 0:
            self.sparkles.append(Dot(at, INKS[ink], round(size)))

    def motes(self, pose: Pose, base: ArrayLike, radius: float, rise: float, ink: str, count: int = 7) -> None:
        """Sparks that climb and fade, once in each loop."""
        for index in range(count):
            age, angle = (pose.time + index * .382) % 1, index * 2.4
            self.sparkle(vector(base) + xyz(np.cos(angle) * radius, age * rise, np.sin(angle) * radius), ink,
                         2.2 * np.sin(age * np.pi) ** 2)


def _rim_lit(picture: Image.Image) -> Image.Image:
    """A cool line inside the right-hand outline lifts the shaded side off a dark floor."""
    pixels = np.array(picture)
    solid = pixels[..., 3] > 0
    rim = ~np.roll(solid, -2, 1)
    for shift in ((0, 0), (0, -1), (0, 1), (0, 2), (1, 0), (-1, 0)):
        rim &= np.roll(solid, shift, (0, 1))
    pixels[rim, :3] = pixels[rim, :3] * .7 + RIM * .3
    return Image.fromarray(pixels)


def _halo(picture: Image.Image, ramp: Ramp) -> Image.Image:
    """Bands of translucent colour round every pixel of the ramp."""
    pixels = np.array(picture)
    lit = np.any([(pixels == (*colour, 255)).all(-1) for colour in ramp], 0)
    spread = np.array(Image.fromarray(lit.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(2.6)))
    alpha = np.array([0, 22, 48, 80])[np.digitize(spread, [16, 42, 80])] * ~lit
    alpha[pixels[..., 3] > 0] //= 2
    pixels[..., :3], pixels[..., 3] = ramp[len(ramp) // 2], alpha
    pixels[alpha == 0] = 0
    return Image.fromarray(pixels)


def flatten(points: ArrayLike, camera: Camera) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for x, y, _ in camera.project(points)]


def photograph(figure: Figure, camera: Camera, glowing: Sequence[Ramp] = ()) -> Image.Image:
    picture = Image.new("RGBA", (camera.width, camera.height))
    for thread in figure.threads:
        ImageDraw.Draw(picture).line(flatten(thread, camera), THREAD)
    picture.alpha_composite(_rim_lit(render(figure.parts, camera, figure.dots)))
    for halo in [_halo(picture, ramp) for ramp in glowing]:
        picture.alpha_composite(halo)
    draw = ImageDraw.Draw(picture)
    for sparkle in figure.sparkles:
        x, y = flatten([vector(sparkle.at)], camera)[0]
        draw.line((x - sparkle.width, y, x + sparkle.width, y), sparkle.colour)
        draw.line((x, y - sparkle.width, x, y + sparkle.width), sparkle.colour)
        draw.point((x, y), INKS["w"] if sparkle.width else sparkle.colour)
    return picture
