"""Recognisable things: blades, gears, moths and hearts, and the ways to paint them."""
import random
from collections.abc import Callable, Sequence

import numpy as np
from scipy import ndimage

from effects.canvas import Canvas
from effects.colours import HOLY, SPECTRUM
from effects.elements import bolt
from effects.fields import GROUND, POINTS, Field, disc, eroded, glint, noise, streak, stroke, union
from effects.parts import FLOOR_SQUASH
from effects.timing import polar, rush, scatter, span, swell
from studio.palette import Ramp

WHITE = (255, 255, 255)


def symmetric(*half: complex) -> list[complex]:
    """An outline that points right, from the corners on one side of it."""
    return [*half, *(corner.conjugate() for corner in reversed(half))]


SWORD = symmetric(0, -0.14 + 0.07j, -0.72 + 0.06j, -0.72 + 0.2j, -0.79 + 0.17j, -0.79 + 0.035j, -0.93 + 0.035j,
                  -0.96 + 0.07j, -1.02)
HEART = symmetric(1, 0.45 + 0.55j, -0.05 + 0.92j, -0.45 + 0.98j, -0.78 + 0.75j, -0.86 + 0.42j, -0.7 + 0.14j, -0.45)
LEAF = symmetric(1, 0.65 + 0.24j, 0.3 + 0.27j, 0)
DROP = symmetric(-1.6, -0.3 + 0.7j, 0.3 + 0.8j, 0.8 + 0.45j, 1)


def figure(outline: Sequence[complex], at: complex, size: float, turn: float = 0, depth: float = 4) -> Field:
    """A polygon that is hottest `depth` pixels in from its edge."""
    if size < 1.5:
        return union([])
    stencil = Canvas()
    stencil.polygon([at + corner * polar(turn, size) for corner in outline], WHITE)
    inside = np.asarray(stencil.picture)[..., 3] > 0
    return np.where(inside, np.minimum((ndimage.distance_transform_cdt(inside, "taxicab") - 0.6) / depth, 1), -1)


def solid(canvas: Canvas, field: Field, colours: Ramp, decay: float = 0) -> None:
    """Paints a shape as outlined matter, lit from the upper left, that crumbles as `decay` nears 1."""
    body = field > 0
    if decay >= 1 or not body.any():
        return

    def beyond(step: int) -> Field:
        return 1.0 * ~np.roll(body, (step, step), (0, 1))
    tones = 0.5 + 0.2 * (beyond(2) + beyond(4)) - 0.22 * beyond(-4)
    tones = np.where(ndimage.binary_erosion(body), tones, 0.01)
    canvas.shade(np.where(body & (noise(3, 3) >= decay), tones, -1), colours)


def rays(at: complex, count: int, inner: float, outer: float, width: float, spin: float = 0, arc: float = 1) -> Field:
    """Long and short needles by turns, over `arc` of a circle from the angle `spin`."""
    return union(streak(at + polar(turn, inner), at + polar(turn, outer - (outer - inner) * 0.3 * (index % 2)), width)
                 for index in range(count) for turn in [spin + arc * (index + 0.5) / count])


def comet(path: Callable[[float], complex], way: float, tail: float, radius: float) -> Field:
    """A head at `path(way)`, with a tail that thins back along the path."""
    return union(disc(path(way - tail * bead / 24), radius * (1 - bead / 28)) * (1.7 - bead / 18) for bead in range(24))


def ray(canvas: Canvas, start: complex, end: complex, width: float, colours: Ramp) -> None:
    canvas.shine(stroke([start, end], width) * 1.2, colours)


def rainbow(canvas: Canvas, across: Field, body: Field) -> None:
    """Paints `body` in the six colours, as `across` goes from 0 to 1."""
    for index, colours in enumerate(SPECTRUM):
        canvas.shade(np.where(np.floor(across * 6) == index, body, -1), colours)


def gear(at: complex, radius: float, spin: float) -> Field:
    teeth = np.cos((np.angle(POINTS - at) - spin * 2 * np.pi) * 8) > 0
    return np.minimum(np.where(teeth, disc(at, radius), disc(at, radius * 0.75)), -disc(at, radius * 0.28))


def moth(at: complex, size: float, beat: float) -> Field:
    spread = 0.7 + 0.3 * np.cos(beat * 2 * np.pi)
    wing = (0.35, 0.75 + 0.6j, 0.7 + 1.15j, 0.15 + 0.95j, -0.05 + 0.4j, -0.3 + 0.75j, -0.9 + 0.5j, -0.35 + 0.1j, -0.5)
    return figure(symmetric(*(complex(corner.real, corner.imag * spread) for corner in wing)), at, size, 0.75,
                  1 + size / 5)


def leaves(canvas: Canvas, t: float, colours: Ramp, reach: float, count: int, start: float) -> None:
    """Leaves or feathers that burst out and rock downwards."""
    life = span(t, start, 1.05)
    if life > 0:
        solid(canvas, union(figure(LEAF, polar(turn, reach * (0.5 + far / 2) * rush(t, start - 0.1, 0.9))
                                   + 14j * life ** 2, 12 * (1 - life ** 3), turn + np.sin(life * 7 + late * 6) * 0.15)
                            for turn, far, late in scatter(count)), colours)


def dizzy(canvas: Canvas, t: float, at: complex) -> None:
    """Stars that circle a stunned head."""
    star = [polar(corner / 10, 0.45 if corner % 2 else 1) for corner in range(10)]
    canvas.shine(union(figure(star, at + polar(index / 4 + t * 1.2, 21, 0.35), 7 * swell(t, 0.35, 0.5, 1.15), t, 3)
                       for index in range(4)), HOLY, 2)


def crosses(canvas: Canvas, t: float, colours: Ramp, width: float, count: int) -> None:
    """The sign of healing, floating up from the hit."""
    bars = []
    for across, low, late in scatter(count, 4):
        life = span(t, 0.25 + late * 0.25, 0.8 + late * 0.25)
        centre = complex(round((across * 2 - 1) * width), round(18 - low * 24 - 30 * life))
        arm = round(4 * swell(life, 0, 0.3, 1))
        bars += [stroke([centre - way, centre + way], 1.5) for way in (arm, arm * 1j) if arm]
    canvas.shine(union(bars), colours, 2)


def starburst(canvas: Canvas, t: float, colours: Ramp, reach: float, at: complex = 0, start: float = 0.26) -> None:
    """A great hit: a wheel of rays that flies outwards from a white core."""
    life = span(t, start, start + 0.5)
    if 0 < life < 1:
        wheel = rays(at, 14, reach * (life - 0.1), reach * (0.85 + 0.3 * life), reach * 0.07 * (1 - life), 0.02)
        canvas.shine(eroded(union([wheel, glint(at, reach * (1 - life) ** 2)]), life ** 3), colours, 4)


def fissures(canvas: Canvas, t: float, reach: float, colours: Ramp) -> None:
    """Glowing cracks that run out over the floor from the hit."""
    chance = random.Random(int(reach))
    cracks = union(stroke(bolt(GROUND, GROUND + polar(turn, reach, FLOOR_SQUASH), 3, chance, 4), 1.8)
                   for turn, _, _ in scatter(7))
    opened = np.minimum(cracks, disc(GROUND, reach * 1.1 * rush(t, 0.26, 0.45), FLOOR_SQUASH) * 3)
    canvas.shine(eroded(opened, span(t, 0.6, 1)), colours, 2)
