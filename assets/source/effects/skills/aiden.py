"""Aiden's sword arts."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import BLADE, EMBER, HOLY, ROSE
from effects.fields import X, Y, crescent, disc, eroded, flame, glint, ring, streak, stroke, union
from effects.figures import SWORD, dizzy, figure, rays, solid, symmetric
from effects.parts import flash, ground_wave, motes, sparks
from effects.timing import HIT, polar, rush, span, swell
from effects.weapons import swing
from studio.palette import GOLD, STEEL


def riposte(canvas: Canvas, t: float) -> None:
    """Two blades swing shut into a cross, and a gleam circles them."""
    lean = 0.11 - 0.14 * (1 - rush(t, 0, HIT))
    canvas.shine(union(crescent(-4j, 36, turn + t * 1.4, turn + t * 1.4 + 0.35, 7 * swell(t, 0.15, 0.4, 1))
                       for turn in (0, 0.5)), BLADE)
    for side in -1, 1:
        turn = 0.75 - side * lean
        solid(canvas, figure(SWORD, side * 18 + 18j + polar(turn, 56), 56, turn), STEEL, span(t, 0.7, 1))
    canvas.shine(glint(-4j, 30 * swell(t, 0.24, 0.33, 0.65)), HOLY)
    sparks(canvas, t, HOLY, 34, 8, -4j)


def pommel_strike(canvas: Canvas, t: float) -> None:
    butt = 4 - 14j + polar(0.92, 34 * (1 - span(t, 0, HIT) ** 2) + 30 * span(t, 0.4, 0.9))
    solid(canvas, figure(SWORD, butt + polar(0.92, 54), 54, 0.92), STEEL, span(t, 0.45, 0.7))
    solid(canvas, disc(butt, 5), GOLD, span(t, 0.45, 0.7))
    flash(canvas, t, HOLY, 26, -14j, 0.28)
    dizzy(canvas, t, -26j)


def lantern_blade(canvas: Canvas, t: float) -> None:
    """A rising cut that leaves a lantern burning in the air."""
    canvas.shine(swing(t, 10 + 2j, 54, 0.1, 0.72, 24, -0.1), HOLY, 4)
    size, decay = 17 * rush(t, 0.24, 0.42), span(t, 0.65, 1)
    canvas.shine(rays(-4j, 10, 22 + 16 * t, 40 + 22 * t, 3 * swell(t, 0.25, 0.4, 0.95), t * 0.1), HOLY)
    if size > 3:
        cage = [-4j + size * corner for corner in (-1.3j, 0.8 - 0.6j, 0.55 + 1j, -0.55 + 1j, -0.8 - 0.6j, -1.3j)]
        frame = union([stroke(cage, 2), stroke([cage[1], cage[4]], 1.6), ring(cage[0] - 4j, 4, 1.5)])
        canvas.shine(eroded(union([frame, flame(9j, 7, size * 1.5, t)]), decay), EMBER)
    motes(canvas, t, HOLY, 38, 22, 9, HIT)


def wide_sweep(canvas: Canvas, t: float) -> None:
    head = -0.1 + 0.85 * rush(t, 0, 0.6)
    for drop, radius, width in (-6j, 72, 30), (6j, 62, 10):
        arc = crescent(drop, radius, -0.15 + 0.6 * span(t, 0.3, 1), head, width, 0.3, 0.015)
        canvas.shine(eroded(arc, span(t, 0.5, 1), 8), BLADE)
    for x, start in (22, 0.18), (0, 0.27), (-24, 0.36):
        flash(canvas, t, BLADE, 17, x + 10j, start)
    sparks(canvas, t, HOLY, 44, 9, -20)


def daybreak(canvas: Canvas, t: float) -> None:
    """The cut becomes a horizon, and the sun comes up over it."""
    risen, decay = rush(t, 0.2, 0.7), span(t, 0.66, 1.05)
    sun = 34j - 36j * risen
    canvas.veil(np.minimum(disc(12j, 76 * swell(t, 0.15, 0.45, 1.05)), (14 - Y) / 4), ROSE[1], 0.5)
    canvas.shine(eroded(rays(8j, 11, 34 * risen, 88 * risen, 5, 0.5, 0.5), decay), HOLY, 4)
    canvas.shine(eroded(np.minimum(disc(sun, 30) * 2, (12 - Y) / 2).clip(-1, 1), decay), EMBER, 5)
    canvas.shine(union(streak(y * 1j - half, y * 1j + half, 1.6 * swell(t, HIT, 0.5, 0.95))
                       for y, half in ((19, 34), (24, 24), (29, 13))), EMBER)
    canvas.shine(streak(84 + 12j, 84 + 12j - 168 * rush(t, 0, HIT), 6 * swell(t, -0.05, HIT, 0.9)), HOLY)
    flash(canvas, t, HOLY, 36, 12j, 0.27)


def stand_fast(canvas: Canvas, t: float) -> None:
    """A rampart of light goes up, stone by stone."""
    ground_wave(canvas, t, HOLY, 44, 0.25)
    stones = []
    for row in range(5):
        fall = 30j * (1 - span(t, row * 0.06 - 0.08, row * 0.06 + 0.08))
        columns = (-21, 0, 21) if row == 4 else (-14, 0, 14) if row % 2 else (-21, -7, 7, 21)
        stones += [figure(symmetric(1 + 0.7j, -1 + 0.7j), x + 22j - row * 10j - fall, 6)
                   for x in columns if t > row * 0.06 - 0.06]
    wall = eroded(union(stones), span(t, 0.68, 1.05) * 0.6)
    canvas.veil((wall > 0) * 1.0, HOLY[0], 0.45)
    canvas.shine(np.where(wall < 0.2, wall * 4, -1), HOLY, 2)
    canvas.veil((wall > 0) * (1 - abs(X + Y + 110 - 210 * t) / 14), HOLY[4], 0.9)
    motes(canvas, t, HOLY, 32, 20, 7, HIT)


EFFECTS = (Effect(riposte, 12, 18), Effect(pommel_strike, 12, 18), Effect(lantern_blade, 12, 18),
           Effect(wide_sweep, 12, 18), Effect(daybreak, 14, 16), Effect(stand_fast, 12, 18))
