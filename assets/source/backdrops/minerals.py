"""Crystals, crags and dripstone, painted facet by facet."""
import numpy as np

from studio.palette import Ramp, ramp
from studio.shapes import Array

from .canvas import Canvas, Point

AZURE = ramp("121a4c 1c3488 2456b8 2a84dc 3cb4ee 74e0f6 b8f8fc f4ffff")
VIOLET = ramp("20104a 3a1c80 5c2ab0 8440d8 ae62ee d492fa f0c6ff fff2ff")
ROSE = ramp("34103e 5c1454 8c1c66 bc2c74 e44c84 fa7c94 ffb0ac ffdcc4 fffbe8")
JADE = ramp("0a2838 0e4c54 12786c 1ca67e 40d094 84eeb0 c8fcd4 f6fff0")
SUNSTONE = ramp("5a2c28 9a5428 d48c30 f4bc48 ffde7c fff2b4 fffce4 ffffff")
SLATE = ramp("0e0c22 181634 222246 2e3058 3c406c 4c5280 606894 7a82aa 9aa2c2")


def crystal(canvas: Canvas, foot: Point, length: float, radius: float, lean: float, colours: Ramp,
            shine: float = 0, cut: bool = False) -> None:
    """A prism leaning by degrees, lit from within. A cut one ends in a sawn face instead of a point."""
    angle = np.radians(lean)
    axes = np.array([[np.cos(angle), np.sin(angle)], [np.sin(angle), -np.cos(angle)]])

    def place(points: list[Point]) -> Array:
        return np.array(points) @ axes + foot

    shoulder = length if cut else length - min(radius * 1.5, length * .45)
    edges = np.array([-1, canvas.between(-.55, -.3), canvas.between(.3, .5), 1]) * radius
    lows = [(edge * (.95 if cut else .78), -sag * radius) for edge, sag in zip(edges, (0, .25, .25, 0))]
    highs = [(edge, shoulder - sag * radius) for edge, sag in zip(edges, (0, .42, .46, 0))]
    crown = ([(edges[2], length + radius * .46), (edges[1], length + radius * .5)] if cut
             else [(canvas.between(-.2, .2) * radius, length)])
    silhouette = place([*lows, highs[3], *crown, highs[0], lows[0]])
    for nudge in ((1, 0), (-1, 0), (0, -1), (0, 1)):
        canvas.paint(canvas.line(silhouette + nudge), colours, .08)
    for side, (body, tip) in enumerate(((.66, .92), (.47, .76), (.24, .46))):
        face = canvas.polygon(place([lows[side], lows[side + 1], highs[side + 1], highs[side]]))
        across, along = axes @ np.array([face.x - foot[0], face.y - foot[1]])
        slant = (along + across * (1.3, -1.1, 1.6)[side]) / (radius * 1.1 + 2) + canvas.between(0, 9)
        inner = .075 * (np.sin(slant * 2.1) + np.sin(slant * 3.7) > .7)
        bounce = .17 * (across > radius * (.78 + .2 * along / length) - .8) * (radius > 3)
        canvas.paint(face, colours, body + shine + inner + bounce + .34 * (along / length - .55), .5 * (radius > 6))
        if not cut:
            canvas.paint(canvas.polygon(place([highs[side], highs[side + 1], *crown])), colours, tip + shine)
    if cut:
        sawn = place([*highs, *crown])
        for share, tone in ((1, .84), (.74, .56), (.56, .74), (.26, .42))[:int(radius / 1.8)]:
            canvas.paint(canvas.polygon(sawn * share + sawn.mean(0) * (1 - share)), colours, tone + shine)
    if radius > 2.5:
        canvas.paint(canvas.line(place([(edges[1] * .9, shoulder * .35), highs[1], highs[2]])), colours, .9 + shine)
        if not cut:
            canvas.paint(canvas.line(place([highs[1], *crown])), colours, 1 + shine)


def cluster(canvas: Canvas, foot: Point, size: float, colours: Ramp, lean: float = 0, shine: float = 0) -> None:
    """One tall crystal among lesser ones, no two sprays alike."""
    hand = canvas.random.choice([-1, 1])
    spray = [(-.17, -.03, .72, -19, -.12), (.2, -.02, .52, 29, -.12), (0, 0, 1, 3, 0), (-.24, .02, .42, -47, -.03),
             (.13, .04, .46, 20, .04), (.3, .04, .26, 56, 0), (-.09, .07, .27, -17, .07)]
    for right, down, share, tilt, light in spray if size > 20 else spray[1:4]:
        length = size * share * (1 if share == 1 else canvas.between(.82, 1.15))
        crystal(canvas, (foot[0] + right * size * hand, foot[1] + down * size), length, 1 + length * .105 + size * .02,
                lean + tilt * hand + canvas.between(-6, 6), colours, shine + light)


def crag(canvas: Canvas, foot: Point, radius: float, height: float, colours: Ramp = SLATE, tone: float = .45) -> None:
    """A broken column of rock with a lit top; a low one is a boulder."""
    around = np.radians([180, 122, 62, 0, -55, -125] + canvas.random.uniform(-17, 17, 6))
    ring = np.c_[np.cos(around), np.sin(around) * .42] * radius
    base = ring + foot
    top = ring * canvas.between(.66, .9) + foot - [0, height]
    top[:, 1] += ring[:, 0] * canvas.between(-.3, .3)
    canvas.paint(canvas.line([*base[:4], *top[3:], top[0], base[0]], 3 if radius > 6 else 2), colours, tone - .33)
    joints = canvas.random.uniform(0, height, int(height / 22))
    for side, light in enumerate((.08, -.04, -.2)):
        face = canvas.polygon([base[side], base[side + 1], top[side + 1], top[side]])
        rise = foot[1] - face.y + (face.x - foot[0]) * (side - 1) * -.35
        tones = tone + light + .17 * (rise / (height + 6) - .6) + .06 * canvas.streaks[face]
        for joint in joints:
            gap = np.rint(rise - joint + canvas.mottle[face] * 1.2)
            tones += .1 * (gap == -1) - .17 * (gap == 0)
        canvas.paint(face, colours, tones)
    cap = canvas.polygon(top)
    canvas.paint(cap, colours, tone + .2 + .06 * canvas.mottle[cap])
    if radius > 3.5:
        canvas.paint(canvas.line(top[:3]), colours, tone + .34)


def rubble(canvas: Canvas, foot: Point, spread: float, count: int, size: float, colours: Ramp = SLATE) -> None:
    for down in np.sort(canvas.random.uniform(0, min(spread * .2, 5), count)):
        radius = size * canvas.between(.45, 1)
        crag(canvas, (foot[0] + canvas.between(-spread, spread), foot[1] + down), radius,
             radius * canvas.between(.4, .9), colours, .55)


def dripstone(canvas: Canvas, root: Point, radius: float, height: float, colours: Ramp = SLATE,
              tone: float = .45) -> None:
    """A ringed stalagmite; with a negative height, a stalactite."""
    share = np.linspace(0, 1, max(int(abs(height) / 4), 4))
    widths = radius * (.55 * (1 - share) + .45 * (1 - share) ** 3) * canvas.random.uniform(.88, 1.12, share.size) + .4
    spine, rows = root[0] + share ** 2 * canvas.between(-.2, .2) * radius, root[1] - share * height
    belly = [(root[0] + side * radius, root[1] + np.sign(height) * radius * .3) for side in (.5, -.5)]
    outline = [*zip(spine - widths, rows), *zip((spine + widths)[::-1], rows[::-1]), *belly]
    canvas.paint(canvas.line([*outline, outline[0]], 2), colours, tone - .33)
    body = canvas.polygon(outline)
    up = (root[1] - body.y) / height
    across = (body.x - np.interp(up, share, spine)) / np.interp(up, share, widths)
    rings = np.sin((body.y + across ** 2 * 2.5 + canvas.streaks[body] * 2) * .75) > .72
    rounded = np.interp(across, [-1, -.55, .1, .7, 1], [.08, .2, 0, -.2, -.1])
    canvas.paint(body, colours, tone + rounded + .18 * (up - .3) - .08 * rings + .05 * canvas.streaks[body])
