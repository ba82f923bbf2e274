"""The beasts of the Mothwood, and its Queen."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import (AQUA, ARCANE, BRIAR, DREAM, DUST, EMBER, FLAME, FROST, HOLY, IVORY, LIFE, MOONLIGHT, ROSE,
                             SHADOW, STEAM, WIND)
from effects.fields import GROUND, POINTS, X, Y, crescent, disc, eroded, glint, streak, stroke, union
from effects.figures import figure, leaves, moth, ray, rays, solid
from effects.parts import FLOOR_SQUASH, cloud, crystal, flash, shockwave, sparks
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import STEEL


def boar_charge(canvas: Canvas, t: float) -> None:
    """A bow wave with two tusks ploughs through, and dust hangs behind it."""
    nose, decay = 50 - 56 * span(t, 0, HIT) - 40 * rush(t, HIT, 0.9), span(t, 0.45, 0.8)
    cloud(canvas, ((complex(60 - across * 96, 24 - 12 * high * t), (6 + 6 * high) * rush(t, born, born + 0.2),
                    span(t, born + 0.25, born + 0.65)) for across, high, _ in scatter(10) for born in [across * 0.45]),
          DUST, 0.9)
    canvas.shine(eroded(union(crescent(nose + 40 + back, 44, 0.3, 0.7, 13 - back / 2, 0.62) for back in (0, 16)),
                        decay), EMBER)
    tusk = (0.9 + 0.4j, 0.3 + 0.42j, -0.15 + 0.1j, -0.3 - 0.6j, 0.08 - 0.1j, 0.4 + 0.08j, 0.9 + 0.05j)
    for offset in 10 - 3j, 7j:
        solid(canvas, figure(tusk, nose + offset, 26), IVORY, decay)
    flash(canvas, t, EMBER, 32, start=0.28)


def lunge(canvas: Canvas, t: float) -> None:
    """A wolf's head leaps in, jaws open, and leaves three gashes."""
    way = t / HIT
    head = 36 * (1 - way) + 18 - 18j * np.sin(min(way, 1.3) * np.pi) - 4j
    gape = 0.45 * (1 - span(t, 0.22, HIT))
    wolf = (-1 - 0.12j, -0.4 - 0.3j, -0.15 - 0.52j, 0.25 - 0.95j, 0.35 - 0.5j, 1.2 - 0.45j, 0.7 - 0.15j, 1.4 + 0.05j,
            0.7 + 0.25j, 1 + 0.55j, 0.1 + 0.5j, -0.8 + (0.25 + gape) * 1j, -0.75 + (0.05 + gape) * 1j, -0.05 + 0.12j,
            -0.7 + 0.08j, -0.78 + 0.25j, -0.95 + 0.05j)
    solid(canvas, figure(wolf, head, 28), STEEL, span(t, 0.33, 0.52))
    canvas.shade(streak(head - 10 - 4j, head + 1 - 9j, 2.4 * (t < 0.4)), FLAME)
    canvas.shine(union(streak(22 - 22j + offset, 22 - 22j + offset + (-46 + 42j) * rush(t, 0.26, 0.42),
                              3.6 * swell(t, 0.26, 0.4, 1)) for offset in (-8 - 7j, 0, 8 + 7j)), ROSE)
    sparks(canvas, t, ROSE, 40, 10)


def bristle(canvas: Canvas, t: float) -> None:
    """A wreath draws tight, and thorns spring out all round it."""
    radius, gone = 40 - 14 * rush(t, 0, 0.25), span(t, 0.7, 1)
    for index in range(16):
        turn = index / 16 + t * 0.06
        crystal(canvas, polar(turn, radius), turn, (6 + (12 + 10 * (index % 2)) * swell(t, 0.24, 0.34, 1)) * (1 - gone),
                3, BRIAR)
    for side in -1, 1:
        twist = side * 3 * np.sin(np.angle(POINTS) * 5 + t * 6)
        solid(canvas, 1 - abs(abs(POINTS) - radius + twist) / 2.6, BRIAR, gone)
    shockwave(canvas, t, LIFE, 54)


def thorn_lash(canvas: Canvas, t: float) -> None:
    """A whip of briar unrolls, cracks and is drawn back."""
    reach, slack = 96 * rush(t, -0.05, HIT) * (1 - span(t, 0.55, 1.05)), 5 + 60 * abs(t - 0.33)
    knots = [complex(78 - reach * way, -18 * (1 - way) + np.sin(way * 8 - t * 16) * min(slack, 20) * way)
             for way in np.linspace(0, 1, 15)]
    for index, knot in enumerate(knots[1:]):
        crystal(canvas, knot, 0.5 + 0.2 * (-1) ** index, 9, 2, IVORY)
    solid(canvas, stroke(knots, 2.8), BRIAR)
    canvas.shine(crescent(8 - 4j, 36, 0.75, 0.3, 10 * swell(t, 0.2, 0.32, 0.6), 0.7), WIND)
    flash(canvas, t, LIFE, 22, -10, 0.27)
    leaves(canvas, t, BRIAR, 38, 6, HIT)


def soft_glow(canvas: Canvas, t: float) -> None:
    """A mushroom cap of light opens overhead and lets down beads."""
    size = 30 * swell(t, -0.05, 0.35, 1.1)
    canvas.veil(disc(-4j, size * 1.3), AQUA[1], 0.45)
    cap = np.minimum(disc(-26j, size, 0.65) * 1.2, (-25 - Y) / 2).clip(-1, 0.55)
    spots = union(disc(-26j + size * spot, size * 0.12) * 9 for spot in (-0.5 - 0.2j, -0.4j, 0.45 - 0.22j))
    canvas.shine(eroded(union([cap, spots.clip(-1, 1)]), span(t, 0.7, 1.1)), LIFE)
    canvas.shine(union(disc(complex(across * 50 - 25, -24 + 50 * life), 2.6 * swell(life, 0, 0.2, 1))
                       for across, _, late in scatter(12) for life in [span(t, 0.15 + late * 0.35, 0.7 + late * 0.35)]),
                 LIFE, 2)


def dream_dust(canvas: Canvas, t: float) -> None:
    """Wing scales wind into a drowsy spiral."""
    canvas.veil(disc(-8j, 36 * swell(t, 0.1, 0.45, 1)), DREAM[0], 0.55)
    scales = (glint(polar(way * 2.6 + t * 1.2, 3 + way * 32, 0.8) - 8j + 50 * (1 - rush(t, 0, 0.25 + way * 0.2)),
                    (3 + 3 * (index % 4 == 0)) * swell(t, -0.1, 0.3, 1.1 - way * 0.2))
              for index, way in enumerate(np.linspace(0, 1, 56) ** 0.7))
    canvas.shine(union(scales), DREAM, 2)
    canvas.shine(moth(44 - 70 * t - 38j, 10 * swell(t, -0.1, 0.1, 1), t * 4), MOONLIGHT, 2)


def moonbeam(canvas: Canvas, t: float) -> None:
    moon, size = 42 - 52j, 13 * swell(t, -0.08, 0.18, 1)
    ray(canvas, moon, -12 + 15j, 0.8 * (0.1 < t < HIT) + 4 * swell(t, 0.24, 0.33, 0.8), MOONLIGHT)
    canvas.shine(np.minimum(disc(moon, size) * 4, -disc(moon + size * (-0.4 + 0.4j), size * 0.85) * 4), MOONLIGHT)
    canvas.shine(union(crescent(moon * way, 13, t * 3, t * 3 + 0.9, 4 * swell(t, 0.2, 0.4, 0.9), 0.35, 0.11)
                       for way in (0.55 - t * 0.4, 0.85 - t * 0.4)), FROST, 2)
    canvas.shine(glint(0, 28 * swell(t, 0.26, 0.34, 0.75)), MOONLIGHT)
    sparks(canvas, t, FROST, 32, 9)


def call_brood(canvas: Canvas, t: float) -> None:
    """A cocoon comes down on its thread and bursts into moths."""
    cocoon = -70j + 52j * rush(t, 0, 0.25)
    if t < 0.34:
        canvas.shine(stroke([-95j, cocoon], 0.9), STEAM, 1)
        solid(canvas, disc(cocoon, 10, 1.7), IVORY)
        canvas.shade(np.minimum(disc(cocoon, 9, 1.7), ((Y + X // 2) % 5 == 0) * 0.3), IVORY)
    shockwave(canvas, t, DREAM, 56, cocoon)
    flash(canvas, t, MOONLIGHT, 30, cocoon)
    canvas.shine(union(moth(cocoon + polar(turn + t * 0.35, (30 + 34 * far) * rush(t, 0.26, 1), 0.8),
                            (8 + 5 * late) * swell(t, 0.28, 0.4, 1.2), t * 4 + late)
                       for turn, far, late in scatter(9)), MOONLIGHT, 2)


def eclipse(canvas: Canvas, t: float) -> None:
    """A shadow slides over the moon; its corona opens into wings and rains stolen light."""
    moon, decay = -44j, span(t, 0.7, 1.05)
    blaze = swell(t, 0.24, 0.38, 1)
    canvas.veil(disc(-20j, 78 * swell(t, -0.1, HIT, 1.1)) * 2, SHADOW[2], 0.65)
    canvas.shine(eroded(moth(moon + 6j, 62 * rush(t, 0.24, 0.45), t * 1.5 - 0.6) * 0.55, decay * 0.6), ARCANE, 4)
    canvas.shine(rays(moon, 16, 14, 26 + 20 * blaze, 4 * blaze, t * 0.15), HOLY)
    for x, start in (0, 0.24), (-34, 0.36), (32, 0.44), (-16, 0.54), (18, 0.6):
        canvas.shine(streak(moon + x * 0.3, GROUND + x + 8j, 8 * swell(t, start, start + 0.06, start + 0.3)), HOLY)
        shockwave(canvas, t, HOLY, 26, GROUND + x, FLOOR_SQUASH, start + 0.04)
    canvas.shine(eroded((disc(moon, 22) * 6).clip(-1, 1), decay), MOONLIGHT, 4)
    canvas.shade(eroded((disc(moon + 36 * (1 - span(t, 0, HIT)), 20) * 8).clip(-1, 1), decay), SHADOW)
    canvas.shine(glint(moon - 15 - 14j, 30 * swell(t, 0.22, 0.32, 0.6)), HOLY)
    flash(canvas, t, HOLY, 34, 10j, 0.28)


EFFECTS = (Effect(boar_charge, 12, 18), Effect(lunge, 12, 18), Effect(bristle, 12, 18), Effect(thorn_lash, 12, 18),
           Effect(soft_glow, 12, 18), Effect(dream_dust, 12, 18), Effect(moonbeam, 12, 18), Effect(call_brood, 12, 18),
           Effect(eclipse, 14, 16))
