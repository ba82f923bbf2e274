"""Blades, blows, fangs, arrows and shields."""
import numpy as np
from PIL import Image

from effects.canvas import Canvas, Effect
from effects.colours import BLADE, EMBER, FROST, HOLY, ICE, IVORY, LIFE, ROSE
from effects.fields import GROUND, POINTS, X, Y, Field, crescent, eroded, glint, ring, streak, stroke, union
from effects.parts import FLOOR_SQUASH, flash, ground_wave, shards, shockwave, sparks
from effects.timing import HIT, polar, rush, scatter, span, swell
from interface.stamps import paint
from studio.palette import GOLD, WOOD, Ramp


def swing(t: float, centre: complex, radius: float, first: float, last: float, width: float, tilt: float) -> Field:
    head = first + (last - first) * rush(t, -0.03, 0.5)
    tail = first + (last - first) * span(t, 0.3, 1) * 0.5
    trail = crescent(centre, radius, tail, head, width * (1 - 0.6 * span(t, 0.35, 0.8)), 0.62, tilt)
    wake = crescent(centre, radius + 5, tail, head - (head - tail) * 0.2, 2.2, 0.62, tilt) * 0.6
    return eroded(union([trail, wake]), span(t, 0.42, 0.95), 7)


def cut(canvas: Canvas, t: float, tip: complex, width: float, colours: Ramp, start: float) -> None:
    """A straight cut through the middle that ends at `tip`."""
    head = -tip + 2 * tip * rush(t, start, start + 0.2)
    tail = -tip + 1.7 * tip * span(t, start + 0.35, start + 0.8) ** 2
    canvas.shine(streak(tail, head, width * swell(t, start - 0.05, start + 0.16, start + 0.72)), colours)


def slash(canvas: Canvas, t: float) -> None:
    canvas.shine(swing(t, 24 + 8j, 50, 0.93, 0.5, 21, -0.12), BLADE)
    flash(canvas, t, BLADE, 19)
    sparks(canvas, t, HOLY, 36, 9)


def heavy_slash(canvas: Canvas, t: float) -> None:
    ground_wave(canvas, t, EMBER, 54)
    canvas.shine(swing(t, 24 - 6j, 60, 1.02, 0.55, 32, -0.21), EMBER, 4)
    canvas.shine(union(streak(GROUND + (across - 0.5) * 50, GROUND + (across - 0.5) * 84 - (22 + 34 * tall) * 1j,
                              3 * swell(t, HIT, 0.42, 0.6 + 0.3 * late)) for across, tall, late in scatter(7)), EMBER)
    flash(canvas, t, EMBER, 34, 6j)
    sparks(canvas, t, EMBER, 58, 18, 6j)


def cross_slash(canvas: Canvas, t: float) -> None:
    shockwave(canvas, t, BLADE, 42, start=0.36)
    cut(canvas, t, -44 + 42j, 7, BLADE, -0.02)
    cut(canvas, t, 44 + 42j, 7, ROSE, 0.18)
    canvas.shine(glint(0, 34 * swell(t, HIT, 0.38, 0.62)), HOLY)
    sparks(canvas, t, HOLY, 52, 16, start=0.34)


def impact(canvas: Canvas, t: float) -> None:
    if t < HIT:
        canvas.shine(union([ring(0, 22 - 55 * t, 1 + 4 * t), glint(0, 6 + 50 * t)]), HOLY)
    flash(canvas, t, EMBER, 33, start=0.28)
    canvas.shine(union(glint(polar(turn, 14 + 22 * rush(t, HIT, 1)), (6 + 4 * big) * swell(t, 0.36, 0.52, 1))
                       for turn, big, _ in scatter(4)), HOLY, 2)
    sparks(canvas, t, EMBER, 38, 11)


def bite(canvas: Canvas, t: float) -> None:
    gape = 15 + 6 * rush(t, 0, 0.15) - 21 * span(t, 0.17, 0.34) + 5 * span(t, 0.45, 0.8)
    size = 1 - span(t, 0.62, 0.92)
    flash(canvas, t, ROSE, 36)
    sparks(canvas, t, ROSE, 44, 12)
    for side, columns in (1, (-15, -5, 5, 15)), (-1, (-20, -10, 0, 10, 20)):
        roots = [complex(x, side * (gape + 12 - x * x / 90)) for x in columns]
        gum = (1 - (X / 29) ** 2) * size - abs(side * Y - gape - 14 + X * X / 75) / 4
        canvas.shine(gum * 0.5, ROSE)
        for root in roots if size > 0.2 else ():
            tip = root - side * 1j * size * (19 if root.real in (columns[0], columns[-1]) else 13) - root.real * 0.08
            canvas.polygon([root - 4 * size, root + 4 * size, tip], IVORY[3])
            canvas.polygon([root + 2 * size, root + 4 * size, tip], IVORY[1])
            canvas.polygon([root - 5 * size, root + 5 * size, tip - side * 2j], None, IVORY[0])


def shaft(canvas: Canvas, tip: complex, turn: float, head: bool) -> None:
    ahead, aside = polar(turn, 1), polar(turn + 0.25, 1)
    nock = tip - 20 * ahead
    canvas.shade(stroke([nock, tip], 1.5), (WOOD[0], WOOD[4]))
    canvas.polygon([nock + 7 * ahead, nock + 2.5 * aside, nock + ahead, nock - 2.5 * aside], IVORY[3])
    if head:
        canvas.polygon([tip + 3 * ahead, tip - 3 * ahead + 2.5 * aside, tip - 3 * ahead - 2.5 * aside], BLADE[2])


def arrow(canvas: Canvas, t: float) -> None:
    head = 34 - 76 * rush(t, -0.05, 0.75)
    canvas.shine(streak(head, head + 44 * (1 - t), 3.4 * (1 - span(t, 0.3, 0.85))), HOLY)
    for step in range(3):
        start = 0.22 + step * 0.09
        size = rush(t, start, start + 0.45) * (19 - step * 5)
        canvas.shine(ring(-step * 11, size * 0.4, 1.5 * (1 - span(t, start, start + 0.65)), 2.5), LIFE, 2)
    flash(canvas, t, HOLY, 20)
    sparks(canvas, t, HOLY, 30, 8)


def arrow_rain(canvas: Canvas, t: float) -> None:
    heading = 0.31
    for across, deep, _ in sorted(scatter(13), key=lambda shot: shot[1]):
        lands = 0.24 + (across * 5 % 1) * 0.48
        spot = complex(across * 88 - 50, 8 + deep * 24)
        if t < lands:
            tip = spot - polar(heading, (lands - t) * 330)
            if tip.imag > -68:
                canvas.shine(streak(tip + polar(heading, 8), tip - polar(heading, 46), 2.2) * 0.8, LIFE, 2)
                shaft(canvas, tip, heading, head=True)
        elif t < lands + 0.27:
            shaft(canvas, spot, heading, head=False)
            life = span(t, lands, lands + 0.27)
            canvas.shine(union([glint(spot, 17 * (1 - life) ** 2),
                                ring(spot, 5 + 10 * life, 2.4 * (1 - life), FLOOR_SQUASH)]), HOLY, 2)


def shield(size: float) -> Field:
    """A heater shield's face."""
    flank = abs(X) / (size * 0.8) + (np.clip(Y + size * 0.1, 0, None) / (size * 1.2)) ** 2.2
    return 1 - np.maximum(flank, (abs(X) * 0.3 - Y) / size)


def _paint_shield(canvas: Canvas, face: Field, gleam: float) -> None:
    canvas.veil((face > 0) * np.where(X < 0, 1.0, 0.7), FROST[1], 0.5)
    canvas.veil((face > 0) * (1 - abs(X + Y - gleam) / 8), FROST[4], 0.9)
    canvas.shine(np.where(face > 0, 1 - abs(face - 0.06) / 0.1, -1), FROST)
    canvas.shade((1 - abs(face - 0.3) / 0.035) * 0.6, FROST, 0.8)


def guard(canvas: Canvas, t: float) -> None:
    size = 25 * rush(t, -0.08, 0.25) + 3 * swell(t, 0.2, HIT, 0.45)
    shockwave(canvas, t, FROST, 38)
    _paint_shield(canvas, np.where(eroded(np.ones(X.shape), span(t, 0.55, 0.98), 3) > 0.3, shield(size), -1),
                  150 * t - 66)
    canvas.shine(glint(0, 15 * swell(t, 0.1, HIT, 0.95), 1.3), HOLY)


def guard_break(canvas: Canvas, t: float) -> None:
    if t < HIT + 0.08:
        _paint_shield(canvas, shield(25), 100)
        reach = abs(POINTS) < 4 + 75 * t
        cracks = union(stroke(crack, 1.5) for crack in ((2 - 24j, -4 - 13j, 3 - 5j, -3 + 4j, 4 + 13j, 26j),
                                                        (3 - 5j, 11 - 8j, 18 - 4j), (-3 + 4j, -10 + 2j, -17 + 8j)))
        canvas.shine(cracks * reach, EMBER, 2)
    sparks(canvas, t, EMBER, 52)
    shards(canvas, t, ICE, 46, 13, HIT + 0.06, size=15)
    shards(canvas, t, GOLD, 38, 6, HIT + 0.06, size=8)
    flash(canvas, t, EMBER, 34)


def arrow_shot() -> Image.Image:
    return paint(["rR.........w....", ".RRi.......4ww..", "uTTTssssssT344ww", ".rrR.......233..", "mr.........2...."])


EFFECTS = (Effect(slash, 10, 24), Effect(heavy_slash, 12, 22), Effect(cross_slash, 13, 22), Effect(impact, 8, 22),
           Effect(bite, 10, 22), Effect(arrow, 8, 22), Effect(arrow_rain, 14), Effect(guard), Effect(guard_break, 13))
