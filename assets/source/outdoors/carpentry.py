"""Pieces that buildings and furniture are assembled from. A facade stands at z = 0 unless told otherwise."""
import numpy as np
from numpy.typing import ArrayLike

from studio.palette import GOLD, Ramp
from studio.sculpt import Part, Texture, bright
from studio.shapes import Shape, ball, box, cone, hull, limb, turn

from . import textures
from .canvas import Canvas, step
from .palette import DARK, FLAME, IRON, LAMPLIGHT, MASONRY, PLANK, TIMBER
from .textures import GRAIN, boards, shingles, stones

Span = tuple[float, float]


def slab(x: Span, y: Span, z: Span) -> Shape:
    spans = np.array([x, y, z], float)
    return box(spans.mean(1), np.abs(spans[:, 1] - spans[:, 0]) / 2)


def beam(x: Span, y: Span, z: Span = (0, 2), ramp: Ramp = TIMBER) -> Part:
    return Part(ramp, slab(x, y, z), GRAIN)


def pole(start: ArrayLike, end: ArrayLike, radius: float = 1.6, ramp: Ramp = TIMBER) -> Part:
    return Part(ramp, limb(start, end, radius, radius), GRAIN)


def disc(at: ArrayLike, radius: float, thickness: float) -> Shape:
    """Faces the viewer."""
    return cone(at, thickness, radius, radius, turn(x=90))


def arch(x: float, half_width: float, y: Span, z: Span) -> Shape:
    spring = y[1] - half_width
    bounds = slab((x - half_width, x + half_width), y, z)
    return Shape(lambda p: np.hypot(p[:, 0] - x, np.maximum(p[:, 1] - spring, 0)) - half_width,
                 bounds.low, bounds.high).within(bounds)


def wedge(x: Span, y: Span, z: Span, side_run: float, front_run: float) -> Shape:
    """A box whose sides lean in by `side_run`, and whose front and back lean in by `front_run`."""
    rise = y[1] - y[0]
    normals = np.array([(-rise, side_run, 0), (rise, side_run, 0), (0, front_run, rise), (0, front_run, -rise),
                        (0, -1, 0), (0, 1, 0)], float)
    low, high = (x[0], y[0], z[0]), (x[1], y[0], z[1])
    through = np.array([low, high, high, low, low, (0, y[1], 0)])
    return hull(normals, (normals * through).sum(1) / np.linalg.norm(normals, axis=1), low, (x[1], y[1], z[1]))


def long_roof(x: Span, y: Span, z: Span, ramp: Ramp, texture: Texture, hip: float = 0) -> list[Part]:
    """The ridge runs across the screen."""
    middle = (z[0] + z[1]) / 2
    parts = [Part(ramp, wedge(x, y, z, hip, z[1] - middle), texture),
             beam(x, (y[0] - 3, y[0]), (z[1] - 4, z[1]))]
    for end, top in ((x[0] + 1, x[0] + hip + 1), (x[1] - 1, x[1] - hip - 1)):
        parts.append(Part(ramp, limb((end, y[0], z[1]), (top, y[1], middle), 2, 2), bright(.05)))
    return parts + [Part(ramp, limb((x[0] + hip, y[1], middle), (x[1] - hip, y[1], middle), 3, 3),
                         boards(8, light=.12))]


def gable(x: float, half_width: float, y: Span, z: Span, ramp: Ramp, wall: Part) -> list[Part]:
    """The ridge runs toward the viewer, over a triangle of the same stuff as `wall`."""
    span, front = (x - half_width, x + half_width), z[1] + 5
    attic = wedge(span, (y[0] - 4, y[1] - 4), (z[0] - 9, front + 9), half_width, 0)
    roof = wedge(span, y, (z[0], front), half_width, 0).without(attic)
    tiles = shingles(7, 6, textures.off_ridge(x), 0)
    return [Part(ramp, roof, lambda p: tiles(p) + np.where(p[:, 0] > x, -.02, -.12)),
            Part(wall.ramp, wedge(span, (y[0] - 1, y[1] - 3), z, half_width, 0).within(
                slab((span[0] + 5, span[1] - 5), (y[0] - 1, y[1]), z)), wall.texture),
            Part(ramp, limb((x, y[1], z[0]), (x, y[1], front), 2.2, 2.2), bright(.15)),
            *(Part(PLANK, limb((end, y[0] - 1, front), (x, y[1] - 1, front), 2.3, 2.3), GRAIN) for end in span)]


def spire(x: float, y: Span, z: float, radius: float, ramp: Ramp) -> list[Part]:
    """A round roof with a flared skirt and a gilt finial."""
    tiles = shingles(7, 6, textures.around(x, z, radius * .7), .02)
    rise = y[1] - y[0]
    return [Part(ramp, cone((x, y[0], z), rise * .45, radius, radius * .4), tiles),
            Part(ramp, cone((x, y[0], z), rise, radius * .82, 1), tiles),
            Part(GOLD, limb((x, y[1] - 2, z), (x, y[1] + 9, z), 1.6, .6)), Part(GOLD, ball((x, y[1] + 1, z), 2.8))]


def frame(x: Span, y: Span, bays: int, z: float = 0, braced: tuple[int, ...] = ()) -> list[Part]:
    """Half-timbering: sill, head and posts, with a slanted brace in some bays."""
    posts, depth = np.rint(np.linspace(x[0], x[1] - 4, bays + 1)), (z, z + 2)
    parts = [beam(x, (y[0], y[0] + 4), depth), beam(x, (y[1] - 4, y[1]), depth)]
    parts += [beam((post, post + 4), y, depth) for post in posts]
    for bay in braced:
        low, high = posts[bay:bay + 2][::1 if bay < bays / 2 else -1] + 2
        parts.append(pole((low, y[0] + 2, z), (high, y[1] - 2, z)))
    return parts


def window(x: float, y: float, z: float = 0, half_width: float = 7, height: float = 16, rounded: bool = False,
           shutters: Ramp = (), glass: Ramp = LAMPLIGHT) -> list[Part]:
    def opening(margin: float, front: float) -> Shape:
        rise, reach = (y - margin, y + height + margin), half_width + margin
        return arch(x, reach, rise, (z, front)) if rounded else slab((x - reach, x + reach), rise, (z, front))

    parts = [Part(TIMBER, opening(2, z + 2).without(opening(0, z + 9)), bright(.05)),
             Part(glass, opening(0, z + 1), lambda p: .62 - (p[:, 1] - y) / height * .5),
             beam((x - 1, x), (y, y + height), (z, z + 1.6)),
             beam((x - half_width, x + half_width), (y + height // 2, y + height // 2 + 1), (z, z + 1.2)),
             beam((x - half_width - 3, x + half_width + 3), (y - 3, y - 1), (z, z + 4), PLANK)]
    for side in (-1, 1) if shutters else ():
        leaf = slab((x + side * (half_width + 2), x + side * (half_width + 8)), (y - 1, y + height + 1), (z, z + 3))
        parts.append(Part(shutters, leaf, boards(3, textures.sideways, .14)))
    return parts


def door(x: float, z: float = 0, ramp: Ramp = PLANK, half_width: float = 11, height: float = 38) -> list[Part]:
    leaf = arch(x, half_width, (0, height), (z - 2, z + 3))
    surround = arch(x, half_width + 4, (0, height + 4), (z, z + 5)).without(leaf.placed((0, 0, 3)))
    return [Part(MASONRY, surround, stones(30, 6, light=.25)), Part(ramp, leaf, boards(4, light=.1)),
            *(beam((x - half_width, x + 2), (y, y + 2), (z, z + 3.6), IRON) for y in (9, height - 13)),
            Part(GOLD, ball((x + half_width - 4, 18, z + 4), 1.8), bright(.2)),
            Part(MASONRY, slab((x - half_width - 5, x + half_width + 5), (0, 3), (z, z + 11)), textures.mottled())]


def chimney(x: float, y: Span, z: float, ramp: Ramp = MASONRY) -> list[Part]:
    return [Part(ramp, slab((x - 8, x + 8), y, (z - 7, z + 7)), stones(7, 4)),
            Part(ramp, slab((x - 10, x + 10), (y[1], y[1] + 4), (z - 9, z + 9)), textures.mottled()),
            Part(DARK, slab((x - 6, x + 6), (y[1], y[1] + 4.5), (z - 4, z + 5)))]


def lantern(x: float, y: float, z: float, glass: Ramp = LAMPLIGHT) -> list[Part]:
    """Stands on y and is 16 pixels tall."""
    return [Part(glass, cone((x, y + 1, z), 10, 3.2, 4.8), lambda p: .62 - abs(p[:, 0] - x) * .13),
            Part(IRON, cone((x, y - 1, z), 2, 2.5, 3.8)),
            Part(IRON, cone((x, y + 11, z - 1), 5, 6, 1)), Part(IRON, ball((x, y + 17, z - 1), 1.4))]


def barrel(x: float, z: float, y: float = 0) -> list[Part]:
    body = ball((x, y + 11, z), (10, 19, 10)).within(slab((x - 11, x + 11), (y, y + 22), (z - 11, z + 11)))
    return [Part(PLANK, body, boards(4, light=-.04)),
            *(Part(IRON, cone((x, y + up, z), 2, 9.9, 9.9), bright(.25)) for up in (4, 15))]


def crate(x: float, z: float, y: float = 0, half: float = 11) -> list[Part]:
    left, right, top, front = x - half, x + half, y + half * 2 - 2, (z + half, z + half + 1.5)
    return [Part(PLANK, slab((left, right), (y, top), (z - half, z + half)), boards(5, light=-.08)),
            *(beam((edge, edge + 3), (y, top), front, PLANK) for edge in (left, right - 3)),
            *(beam((left, right), (edge, edge + 3), front, PLANK) for edge in (y, top - 3)),
            pole((left + 2, y + 2, front[0]), (right - 2, top - 2, front[0]), 1.5, PLANK)]


def firewood() -> list[Part]:
    ends = [(column * 9 + row * 4.5 - 13.5, 4 + row * 7.5) for row in range(3) for column in range(4 - row)]
    return ([Part(TIMBER, disc((x, y, -16), 4.6, 16), GRAIN) for x, y in ends]
            + [Part(PLANK, disc((x, y, 0), 3.2, .6), bright(.3)) for x, y in ends])


def wheel(at: ArrayLike, radius: float, spokes: int = 8, angle: float = 0) -> list[Part]:
    rim = disc((0, 0, -1.5), radius, 3).without(disc((0, 0, -4), radius * .8 - .5, 8))
    parts = [Part(PLANK, rim, GRAIN), Part(IRON, ball((0, 0, 1), 1.5 + radius / 10), bright(.2))]
    parts += [pole(0, turn(z=angle + spoke * 360 / spokes) @ (radius - 2, 0, 0), .7 + radius / 30)
              for spoke in range(spokes)]
    return [part.placed(at) for part in parts]


def flames(canvas: Canvas, x: float, y: float, size: float, phase: float) -> Canvas:
    """Tongues of fire standing on x, y, in screen pixels."""
    for tone, scale in ((1, 1), (2, .84), (3, .64), (4, .45), (5, .25)):
        for index, side in enumerate((-.55, .55, 0)):
            beat = phase * 2 * np.pi + index * 2.3
            tall, width = size * scale * (2.3 - abs(side) * 1.5 + np.sin(beat) * .35), size * scale * .55
            root, lean = x + side * size * scale, np.cos(beat) * size * .22
            canvas.polygon([(root - width * .6, y), (root - width, y - tall * .25), (root - lean - width * .4,
                            y - tall * .6), (root + lean, y - tall), (root - lean + width * .5, y - tall * .55),
                            (root + width, y - tall * .25), (root + width * .6, y)], step(FLAME, tone))
    for spark in range(3):
        rise = (phase + spark / 3) % 1
        canvas.dot(x + np.sin(spark * 4 + rise * 5) * size * .6, y - size * (2 + rise * 1.6), FLAME[4])
    return canvas
