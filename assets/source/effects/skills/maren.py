"""Maren's glass and fire."""
import random

import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import BLADE, DREAM, EMBER, FLAME, FROST, HOLY, ICE, SHADOW, SPECTRUM, VOLT
from effects.elements import bolt, embers
from effects.fields import GROUND, POINTS, crescent, disc, eroded, flame, glint, ring, streak, stroke, union
from effects.figures import comet, figure, rainbow, rays, solid
from effects.parts import FLOOR_SQUASH, cloud, crystal, flash, inflow, shards, shockwave, sparks
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import GOLD


def ember(canvas: Canvas, t: float) -> None:
    """A dart of fire that splashes out behind its target."""
    if t < 0.33:
        canvas.shine(comet(lambda way: 66 * (1 - way) - 22j * np.sin(way * np.pi), t / 0.32, 0.5, 7), FLAME)
    splash = swell(t, 0.26, 0.4, 0.8)
    canvas.shine(rays(6, 5, 30 * span(t, 0.4, 0.8), 56 * rush(t, 0.2, 0.5), 5 * splash, 0.38, 0.27), FLAME)
    canvas.shine(eroded(flame(12j, 13, 44 * rush(t, 0.28, 0.5), t), span(t, 0.6, 1.05)), FLAME)
    flash(canvas, t, EMBER, 22, start=0.28)
    embers(canvas, t, 20, 50, 8)


def tempest(canvas: Canvas, t: float) -> None:
    """A storm cloud gathers, and strikes three times."""
    chance = random.Random(int(t * 100))
    for x, start in (0, 0.26), (-30, 0.42), (28, 0.56):
        if start < t < start + 0.24:
            path = bolt(x * 0.5 - 54j, GROUND + x, 9, chance)
            canvas.shine(stroke(path, 5.5 * (1 - span(t, start + 0.06, start + 0.28))), VOLT, 4)
        shockwave(canvas, t, VOLT, 30, GROUND + x, FLOOR_SQUASH, start)
        flash(canvas, t, VOLT, 24, 18j + x, start)
    canvas.shade(union(streak(top, top - 4 + 14j, 0.9) for across, low, _ in scatter(18) if 0.15 < t < 0.85
                       for top in [across * 100 - 46 + 1j * ((low + t * 3) % 1 * 60 - 48)]) * 0.6, FROST, 0.7)
    cloud(canvas, ((polar(turn * 2 + t * 0.3, 48 * (1 - turn * 0.7), 0.22) - 58j,
                    (10 + 6 * big) * rush(t, -0.08, 0.25), span(t, 0.72, 1.05)) for turn, big, _ in scatter(16)),
          SHADOW[2::-1] + DREAM[:2])
    canvas.shine(stroke(bolt(-38 - 54j, 38 - 58j, 6, chance, 9), 1.5 * (0.1 < t < 0.75)), VOLT)


def sunglass(canvas: Canvas, t: float) -> None:
    """A burning glass draws the sun to a point."""
    lens, power = 20 - 44j, swell(t, 0.12, 0.32, 0.85)
    aside = polar(0.07, 24 * power)
    canvas.shine(figure([(lens - aside) / 2, (lens + aside) / 2, 2j], 0, 2 * (power > 0.05), depth=11), HOLY, 4)
    size = 27 * swell(t, -0.08, 0.2, 1.1)
    rim = crescent(lens, size, 0, 0.99, size, 0.36, 0.07)
    solid(canvas, union([rim, crescent(lens, size, 0.5, 1.49, size, 0.36, 0.07)]), ICE)
    canvas.shine(union([glint(lens - 8 - 4j, 14 * power), glint(4j, (32 + 7 * np.sin(t * 50)) * power, 0.6)]), HOLY)
    for index, colours in enumerate(SPECTRUM[::2]):
        canvas.shine(ring(polar(0.32, (12 + index * 12) * rush(t, HIT, 0.8)), 5 + index * 3, 1.4 * power), colours, 2)
    sparks(canvas, t, EMBER, 44, 12, 4j)


def glass_rain(canvas: Canvas, t: float) -> None:
    """A rose window forms overhead, and falls in coloured splinters."""
    window, radius = 16 - 54j, 30 * rush(t, -0.08, 0.12)
    if t < 0.25:
        rainbow(canvas, np.angle(POINTS - window) / np.pi % 1, disc(window, radius, 0.6))
        canvas.shine(union(ring(window, radius * share, 1.6, 0.6) for share in (0.45, 1)), HOLY, 2)
    flash(canvas, t, BLADE, 26, window, 0.2)
    for index, (across, deep, late) in enumerate(scatter(18)):
        colours, lands = SPECTRUM[index % 6], HIT + late * 0.42
        start, spot = window + across * 52 - 26, complex(across * 76 - 44, deep * 34 - 6)
        if 0.22 < t < lands:
            tip = start + (spot - start) * span(t, 0.18, lands) ** 2
            crystal(canvas, tip - polar(0.29, 15), 0.29, 15, 3, (ICE[0], *colours, ICE[4]))
        canvas.shine(glint(spot, 14 * swell(t, lands - 0.02, lands + 0.02, lands + 0.3)), colours, 2)


def white_heat(canvas: Canvas, t: float) -> None:
    """A gather of glass is blown round the target until it bursts in a white jet."""
    radius = 34 * rush(t, -0.1, 0.22) - 12 * span(t, 0.2, HIT)
    if t < 0.34:
        canvas.veil(disc(0, radius) * 3, FLAME[2], 0.6)
        canvas.shine(union([ring(0, radius, 3), disc(0, 44 * t) * 2]), EMBER)
        inflow(canvas, t * 3, FLAME, 62)
    decay = span(t, 0.58, 1.05)
    for width, height, colours in (32, 112, FLAME), (21, 98, BLADE):
        canvas.shine(eroded(flame(GROUND, width * rush(t, 0.26, 0.38), height * rush(t, 0.24, 0.42), t * 2), decay, 8),
                     colours, 4)
    for level in range(3):
        shockwave(canvas, t, EMBER, 58 - level * 12, 14j - level * 26j, 0.25, 0.28 + level * 0.09)
    shards(canvas, t, GOLD, 60, 10)


EFFECTS = (Effect(ember, 12, 18), Effect(tempest, 14, 16), Effect(sunglass, 12, 18), Effect(glass_rain, 12, 18),
           Effect(white_heat, 14, 16))
