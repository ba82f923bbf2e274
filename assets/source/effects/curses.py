"""Effects that hinder or frighten."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ACID, ARCANE, ASH, DREAM, HOLY, IVORY, ROSE, SHADOW, VENOM
from effects.fields import GROUND, POINTS, X, Y, crescent, disc, eroded, ring, stroke, union
from effects.parts import FLOOR_SQUASH, bubble, chevrons, cloud, flash, motes, shockwave, sparks
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import Ramp


def billow(canvas: Canvas, t: float, colours: Ramp, reach: float, size: float, squash: float, opacity: float,
           at: complex = 0) -> None:
    puffs = [(at + polar(turn * 3, reach * (1 - 0.8 * turn) * rush(t, -0.15, 1), squash) - 12j * t * high,
              size * (0.6 + 0.5 * big) * rush(t, -0.05, 0.38), span(t, 0.4 + 0.15 * high, 0.9 + 0.2 * big))
             for turn, high, big in scatter(17, int(reach))]
    cloud(canvas, puffs, colours, opacity)


def debuff(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(0, 32 * swell(t, 0, 0.4, 1), 1.2), SHADOW[1], 0.6)
    canvas.shine(ring(GROUND, 34 - 24 * t, 2.6 * swell(t, 0.1, 0.4, 1.05), FLOOR_SQUASH) * 0.7, ARCANE)
    chevrons(canvas, t, ARCANE[:4], 1j)


def poison(canvas: Canvas, t: float) -> None:
    canvas.shine(eroded(disc(GROUND, 32 * rush(t, -0.05, HIT), 0.3), 0.15 + span(t, 0.55, 1.1)), ACID)
    billow(canvas, t, VENOM, 32, 10, 0.55, 0.8, 10j)
    size = rush(t, 0.2, 0.4)
    head = -14j - 20j * t
    skull = union([disc(head, 11 * size, 0.9) * 2.2, disc(head + 8j * size, 6.5 * size) * 2])
    holes = union([*(disc(head + (side * 4.5 + 1j) * size, 3.2 * size) for side in (-1, 1)), disc(head + 6j, 1.4)])
    teeth = (Y > head.imag + 10) & (X % 3 == 1)
    canvas.shine(eroded(np.where((holes > 0) | teeth, -1, skull.clip(-1, 1)), span(t, 0.62, 1), 3), ACID, 2)
    for across, low, late in scatter(8):
        life = span(t, late * 0.35, 0.55 + late * 0.45)
        bubble(canvas, complex(across * 60 - 30, 24 - 44 * life * (0.5 + low / 2)), 2.5 + 3 * low, life, ACID)


def sleep(canvas: Canvas, t: float) -> None:
    billow(canvas, t, DREAM, 32, 8, 0.3, 0.7, 10j)
    size = 12 * swell(t, 0, HIT, 1.05)
    moon = -14 - 22j - 6j * t
    canvas.shine(np.minimum(disc(moon, size) * 3, -disc(moon + size * (0.5 - 0.3j), size * 0.85) * 3), HOLY[:4])
    for index in range(3):
        life = span(t, 0.08 + index * 0.14, 0.78 + index * 0.14)
        half = round((3 + index) * rush(life, 0, 0.3))
        centre = complex(round(4 + index * 10 + polar(life, 3).imag), round(-6 - index * 9 - 16 * life))
        if half:
            letter = stroke([centre + half * corner for corner in (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)],
                            1.7 * (1 - span(life, 0.7, 1)))
            canvas.shine(letter * 1.4, DREAM, 2)
    motes(canvas, t, DREAM, 30, -10, 8)


def silence(canvas: Canvas, t: float) -> None:
    centre, decay = -10j, span(t, 0.68, 1.05)
    size = rush(t, -0.08, 0.2)
    balloon = union([disc(centre, 19 * size, 0.72) * 5, stroke([centre - 5 + 9j, centre - 11 + 18j], 3 * size) * 2])
    canvas.shade(eroded(balloon.clip(-1, 0.9), decay, 3), IVORY)
    if t < 0.6:
        canvas.shade(union(disc(centre + x, 2.5 * size) for x in (-8, 0, 8)), SHADOW[1:2])
    canvas.shine(eroded(ring(centre, 42 - 18 * rush(t, 0, HIT), 0.8 + 2 * span(t, 0, HIT)), decay) * 0.8, ARCANE)
    for start, tip in (0.16, 13 + 13j), (0.25, -13 + 13j):
        if t > start:
            bar = stroke([centre - tip, centre - tip + 2 * tip * rush(t, start, start + 0.1)], 3.6)
            canvas.shade(eroded(bar, decay, 3), ROSE[:3])
    sparks(canvas, t, ARCANE, 38, 10, centre)


def blind(canvas: Canvas, t: float) -> None:
    centre = -8j
    billow(canvas, t, SHADOW[::-1], 28, 13, 0.55, 0.92, centre + 4j)
    canvas.shine(union(crescent(centre, 40 - 10 * t, turn + t, turn + t + 0.3, 5 * swell(t, -0.1, HIT, 0.95), 0.6) * 0.6
                       for turn in (0, 0.5)), ARCANE)
    lid = 10 * rush(t, -0.05, 0.15) * (1 - span(t, HIT, 0.55))
    curve = 1 - (X / 18) ** 2
    if lid > 1:
        eye = (curve * lid - abs(Y - centre.imag)) / 3
        canvas.shine(eye, ARCANE, 2)
        canvas.shade(np.minimum(eye, disc(centre, 7)), (ARCANE[0], ARCANE[1], SHADOW[3], SHADOW[3]))
    elif t > HIT:
        lashes = (stroke([centre + x + (5 - x * x / 65) * 1j, centre + x * 1.3 + (11 - x * x / 55) * 1j], 1.2)
                  for x in (-12, -4, 4, 12))
        shut = np.minimum(curve * 4, 1 - abs(Y - centre.imag - curve * 5) / 1.8)
        canvas.shine(eroded(union([shut, *lashes]), span(t, 0.7, 1.05)), ARCANE, 2)


def howl(canvas: Canvas, t: float) -> None:
    turn = np.angle(POINTS)
    jagged = abs(turn * 9 / np.pi % 1 - 0.5)
    sideways = abs(np.cos(turn)) ** 0.7
    for start in -0.04, 0.16, 0.36:
        life = span(t, start, start + 0.66)
        if 0 < life < 1:
            wave = sideways - 0.25 - abs(abs(POINTS) - 10 - 48 * life ** 0.75 - jagged * 9 * life) / (5 - 2 * life)
            canvas.shine(wave * 1.4 - life ** 3, ROSE)
    sparks(canvas, t, ROSE, 56, 12)


def smoke(canvas: Canvas, t: float) -> None:
    shockwave(canvas, t, ASH, 42, GROUND, FLOOR_SQUASH, 0.05)
    billow(canvas, t, ASH, 36, 15, 0.85, 1, 4j)
    flash(canvas, t, IVORY[1:], 18, start=0)


EFFECTS = (Effect(debuff), Effect(poison, 14, 18), Effect(sleep, 14, 18), Effect(silence, 14), Effect(blind, 14, 18),
           Effect(howl, 13), Effect(smoke))
