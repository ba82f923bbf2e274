"""The Delver and its crawlers."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import EMBER, FLAME, HOLY, IVORY, SOOT, STEAM
from effects.fields import GROUND, crescent, disc, eroded, flame, streak, stroke, union
from effects.figures import figure, gear, rays, solid, starburst, symmetric
from effects.parts import cloud, flash, pillar, sparks
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import GOLD, STEEL, WOOD


def _scrap(canvas: Canvas, t: float, reach: float, count: int) -> None:
    """Gears flung out by the hit."""
    life = span(t, HIT, 1.05)
    for turn, far, big in scatter(count) if life else ():
        place = polar(0.5 + turn / 2, reach * (0.5 + far / 2) * rush(t, 0.24, 1)) + 44j * life ** 2
        solid(canvas, gear(place, 6 + 5 * big, t * 2), GOLD, span(t, 0.8, 1.05))


def rivet(canvas: Canvas, t: float) -> None:
    """A hot rivet strikes, and cools where it sticks."""
    tip = -6 + 66 * (1 - span(t, 0, HIT))
    body = figure(symmetric(0, -0.15 + 0.14j, -0.75 + 0.14j, -0.75 + 0.38j, -0.9 + 0.3j, -1), tip, 26, 0.5)
    canvas.shine(union(streak(tip + 22 + y, tip + 58 + y, 1.5 * (t < HIT)) for y in (-6j, 0, 6j)), FLAME, 2)
    solid(canvas, body, STEEL, span(t, 0.8, 1))
    canvas.shine(body - span(t, 0.35, 0.8), FLAME)
    canvas.shine(rays(0, 6, 40 * span(t, HIT, 0.8), 16 + 36 * rush(t, HIT, 0.7), 1.8 * swell(t, 0.28, 0.34, 0.8),
                      0.8, 0.4), EMBER, 2)
    flash(canvas, t, EMBER, 18, -4, 0.28)
    cloud(canvas, ((8 - 8j - 36j * life + polar(life, 3), 5 * (life > 0), life) for start in (0.4, 0.5, 0.6)
                   for life in [span(t, start, start + 0.45)]), STEAM, 0.7)


def patch_up(canvas: Canvas, t: float) -> None:
    """A plate slides on, and a hammer drives its four rivets."""
    plate, decay = 50 * (1 - rush(t, 0, 0.22)), span(t, 0.78, 1.02)
    solid(canvas, figure(symmetric(1 + 0.85j, -1 + 0.85j), plate, 16), GOLD, decay)
    for index, corner in enumerate((10 - 8j, -10 - 8j, -10 + 8j, 10 + 8j)):
        start = 0.28 + index / 7
        solid(canvas, disc(corner, 3 * (t > start)), STEEL, decay)
        flash(canvas, t, HOLY, 15, corner, start)
    turn, grip = 0.53 + 0.12 * (int(t * 14) % 2), 42 - 12j
    solid(canvas, stroke([grip, grip + polar(turn, 34)], 2.6), WOOD, decay)
    solid(canvas, figure(symmetric(0.55 + 1j, -0.55 + 1j), grip + polar(turn, 34), 10, turn), STEEL, decay)


def deploy_crawler(canvas: Canvas, t: float) -> None:
    """Gears mesh and wind up a hatch of furnace light."""
    size, decay = rush(t, -0.08, 0.22), span(t, 0.7, 1)
    canvas.shine(eroded(disc(GROUND, 36 * rush(t, 0.15, 0.4), 0.28), decay), EMBER)
    pillar(canvas, t, EMBER, 26 * swell(t, 0.2, 0.4, 0.95), sheer=True)
    train = (-12 - 22j, 21, 0.5, GOLD), (18 - 34j, 15, -0.7, STEEL), (14 - 2j, 13, -0.8, GOLD)
    for place, radius, spin, colours in train:
        solid(canvas, gear(place, radius * size, t * spin), colours, decay)
    cloud(canvas, ((GROUND + side * (22 + 34 * life) - 26j * life ** 2, 11 * rush(life, 0, 0.4), life)
                   for side in (-1, 1) for start in (0.24, 0.34, 0.44) for life in [span(t, start, start + 0.55)]),
          STEAM, 0.9)
    sparks(canvas, t, EMBER, 40, 10, 4 - 20j)


def _gauge(canvas: Canvas, t: float) -> None:
    dial, radius = -16j + 2 * np.sin(t * 90), 18 + 36 * t
    solid(canvas, disc(dial, radius), GOLD)
    canvas.shade(disc(dial, radius - 4), IVORY[3:4])
    canvas.shade(crescent(dial, radius - 5, 0.85, 1.14, 8), FLAME[1:2])
    canvas.shade(union([rays(dial, 7, radius - 11, radius - 3, 1.2, 0.37, 0.5), disc(dial, 3),
                        stroke([dial, dial + polar(0.42 + t * 2.5, radius - 7)], 1.5)]), SOOT[:1])


def boiler_burst(canvas: Canvas, t: float) -> None:
    """The needle runs into the red, and the boiler goes up in a mushroom of fire and gears."""
    if t < 0.28:
        _gauge(canvas, t)
        return
    grown, decay = rush(t, 0.2, 0.7), span(t, 0.62, 1.08)
    cloud(canvas, ((GROUND + polar(turn, 68 * grown, 0.2), 7 + 5 * big, decay) for turn, big, _ in scatter(16)), STEAM)
    canvas.shine(eroded(flame(GROUND, 24, 100 * grown, t), decay), FLAME, 4)
    head = -14j - 34j * span(t, HIT, 0.9)
    for reach, size, colours, cooling in (46, 17, SOOT, decay), (32, 17, FLAME[:5], span(t, 0.5, 0.95)):
        cloud(canvas, ((head + polar(turn * 3, reach * grown * (1 - 0.7 * turn), 0.5), size * (0.7 + big * 0.4),
                        cooling) for turn, big, _ in scatter(15)), colours)
    starburst(canvas, t, EMBER, 80, -12j)
    _scrap(canvas, t, 78, 7)


EFFECTS = (Effect(rivet, 12, 18), Effect(patch_up, 14), Effect(deploy_crawler, 12, 18), Effect(boiler_burst, 14, 16))
