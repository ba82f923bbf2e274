"""Potions that are poured and flasks that are thrown."""
import random

import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import AQUA, ASH, BRIAR, EMBER, FLAME, FROST, HOLY, LIFE, MANA, VENOM, VOLT
from effects.curses import billow
from effects.elements import bolt, embers, snowflake
from effects.fields import GROUND, X, Y, crescent, disc, distance, eroded, flame, glint, streak, stroke, union
from effects.figures import crosses, figure, leaves, rainbow, rays, solid, symmetric
from effects.parts import cloud, flash, ground_wave, helix, motes, pillar, shards, shockwave
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import STEEL, Ramp

ROUND = symmetric(1 + 0.3j, 0.85 + 0.2j, 0.4 + 0.2j, 0.15 + 0.6j, -0.3 + 0.72j, -0.75 + 0.5j, -0.9)
CONE = symmetric(1 + 0.25j, 0.3 + 0.2j, -0.8 + 0.75j, -0.9 + 0.6j)
VIAL = symmetric(1 + 0.38j, 0.8 + 0.26j, -0.8 + 0.3j, -1)


def _bottle(canvas: Canvas, outline: list[complex], at: complex, size: float, turn: float, colours: Ramp) -> None:
    glass = figure(outline, at, size, turn)
    solid(canvas, glass, STEEL)
    canvas.shade(np.where((glass > 0.2) & (Y > at.imag - size / 3), 0.32 - (Y - at.imag) / 40, -1), colours)


def _pour(canvas: Canvas, t: float, outline: list[complex], size: float, colours: Ramp) -> None:
    """A bottle tips over the target's head."""
    lip = -42j
    canvas.shine(streak(lip + 40j * span(t, HIT, 0.55), lip + 46j * span(t, 0.1, HIT), size / 4), colours, 2)
    turn = 0.72 - 0.3 * rush(t, 0, 0.25)
    _bottle(canvas, outline, lip + size * (0.85 - 0.4j), size * (1 - span(t, 0.5, 0.68)), turn, colours)


def _throw(canvas: Canvas, t: float, outline: list[complex], colours: Ramp) -> None:
    """A flask tumbles in and breaks."""
    way = t / HIT
    if way < 1:
        _bottle(canvas, outline, 62 * (1 - way) + 1j * (70 * way ** 2 - 24 * way - 36), 11, -way * 1.2, colours)
    shards(canvas, t, STEEL, 40, 7, at=10j, size=7)
    flash(canvas, t, colours, 24, 10j, 0.28)


def use_potion(canvas: Canvas, t: float) -> None:
    _pour(canvas, t, VIAL, 11, LIFE)
    for start in 0.26, 0.42:
        shockwave(canvas, t, LIFE, 30, 1j * (start * 130 - 42), 0.4, start)
    crosses(canvas, t, LIFE, 24, 6)


def use_hi_potion(canvas: Canvas, t: float) -> None:
    _pour(canvas, t, ROUND, 13, LIFE)
    canvas.shine(union(helix(span(t, 0.25, 1.1), 28, 56, offset / 3) for offset in range(3)), LIFE)
    crosses(canvas, t, LIFE, 28, 6)


def use_mega_potion(canvas: Canvas, t: float) -> None:
    _pour(canvas, t, CONE, 17, LIFE)
    ground_wave(canvas, t, LIFE, 46)
    canvas.shine(rays(-6j, 12, 24 + 24 * span(t, HIT, 1), 26 + 34 * rush(t, HIT, 0.8), 3 * swell(t, HIT, 0.45, 1),
                      t * 0.1), LIFE, 2)
    motes(canvas, t, LIFE, 40, 36, 10, HIT)
    arm = 22 * swell(t, 0.26, 0.42, 0.95)
    canvas.shine(union(figure(symmetric(1 + 0.33j, -1 + 0.33j), -6j, arm, turn, 6) for turn in (0, 0.25)), LIFE)


def use_elixir(canvas: Canvas, t: float) -> None:
    _pour(canvas, t, ROUND, 15, HOLY)
    pillar(canvas, t, HOLY, 26 * swell(t, 0.2, 0.4, 1), sheer=True)
    arch = np.minimum((20 - Y) / 12, rush(t, 0.22, 0.55) * 110 - 55 - X).clip(-1, 0.6)
    rainbow(canvas, (50 - distance(14j)) / 13, eroded(arch, span(t, 0.65, 1.1) * 0.7))
    canvas.shine(glint(0, 32 * swell(t, 0.26, 0.36, 0.7)), HOLY)
    motes(canvas, t, HOLY, 40, 34, 12, HIT)


def use_hi_ether(canvas: Canvas, t: float) -> None:
    _pour(canvas, t, CONE, 13, MANA)
    strength = swell(t, 0.22, 0.4, 1.05)
    canvas.shine(union(crescent(0, 38 * strength, t * 2 + tilt * 2, t * 2 + tilt * 2 + 0.8, 8, 0.36, tilt)
                       for tilt in (0, 1 / 6, 1 / 3)), MANA)
    canvas.shine(glint(0, 20 * strength, 1.3), MANA)


def use_remedy(canvas: Canvas, t: float) -> None:
    """The sickness is driven out in dark wisps, among healing herbs."""
    _pour(canvas, t, VIAL, 13, AQUA)
    cloud(canvas, ((polar(0.5 + turn / 2, 14 + 32 * rush(t, HIT, 1)), (4 + 4 * big) * rush(t, 0.26, 0.4),
                    span(t, 0.45, 0.95)) for turn, big, _ in scatter(7)), VENOM[:4], 0.85)
    shockwave(canvas, t, AQUA, 34)
    leaves(canvas, t, BRIAR, 30, 6, HIT)


def use_phoenix_ash(canvas: Canvas, t: float) -> None:
    """Ash sifts down, and a firebird flies up out of it."""
    canvas.shade(union(disc(complex(across * 30 - 15, -50 + 30 * low + 170 * t), 1.4 * (t < HIT))
                       for across, low, _ in scatter(22)), ASH[2:])
    canvas.shine(eroded(flame(GROUND, 20, 44 * swell(t, 0.18, 0.34, 0.85), t), span(t, 0.5, 0.9)), FLAME)
    lift = np.sin(t * 15) * 0.3
    bird = symmetric(0.62, 0.42 + 0.1j, 0.2 + 0.09j, 0.42 + 0.45j, 0.5 + lift + 1.05j, 0.1 + lift / 2 + 0.8j,
                     0.12 + 0.62j, -0.1 + 0.55j, -0.05 + 0.36j, -0.2 + 0.12j, -0.85 + 0.3j, -0.6 + 0.07j, -1.1)
    canvas.shine(eroded(figure(bird, 8j - 60j * span(t, HIT, 1), 42 * rush(t, 0.24, 0.45), 0.75, 7),
                        span(t, 0.72, 1.1)), EMBER, 4)
    embers(canvas, t, 36, 70, 14)


def use_fire_flask(canvas: Canvas, t: float) -> None:
    """Burning oil runs out along the floor."""
    spread, decay = rush(t, 0.26, 0.6), span(t, 0.62, 1.05)
    canvas.shine(eroded(disc(GROUND, 50 * spread, 0.22), decay), FLAME)
    canvas.shine(eroded(union(flame(GROUND + (across * 84 - 42) * spread, 8, (22 + 26 * tall) * spread, t)
                              for across, tall, _ in scatter(6)), decay), FLAME)
    _throw(canvas, t, ROUND, EMBER)


def use_frost_flask(canvas: Canvas, t: float) -> None:
    billow(canvas, span(t, 0.24, 1), FROST[:4], 40, 9, 0.25, 0.7 * (t > 0.28), 20j)
    canvas.shine(union(snowflake(polar(0.55 + index * 0.2, 26 * rush(t, 0.25, 0.9)) - 2j,
                                 size * swell(t, 0.26, 0.45, 1.05), t * 0.4)
                       for index, size in enumerate((13, 20, 11))), FROST, 2)
    _throw(canvas, t, CONE, FROST)


def use_spark_flask(canvas: Canvas, t: float) -> None:
    """Ball lightning gets loose."""
    chance, strength = random.Random(int(t * 100)), swell(t, 0.26, 0.36, 1)
    ball = 8j - 20j * rush(t, HIT, 0.7)
    arcs = (stroke(bolt(ball, ball + polar(turn + t, 26 + 20 * far), 5, chance, 5), 2 * strength)
            for turn, far, _ in scatter(6))
    canvas.shine(union([disc(ball, 10 * strength) * 1.5, *arcs]), VOLT)
    _throw(canvas, t, VIAL, VOLT)


def use_light_flask(canvas: Canvas, t: float) -> None:
    """A dome of light swells from the broken glass."""
    radius, decay = 46 * rush(t, 0.26, 0.65), span(t, 0.5, 1)
    dome = np.minimum(disc(GROUND, radius), np.where(Y > GROUND.imag, disc(GROUND, radius, 0.25), 1))
    canvas.veil(dome * 3.0, HOLY[2], 0.7 * (1 - decay))
    canvas.shine(eroded(np.where(dome > 0, 1 - dome * 8, -1), decay), HOLY)
    canvas.shine(rays(GROUND, 7, radius * 0.7, radius * 1.7, 4 * (1 - decay), 0.53, 0.44), HOLY)
    _throw(canvas, t, ROUND, HOLY)


EFFECTS = (Effect(use_potion, 12, 18), Effect(use_hi_potion, 12, 18), Effect(use_mega_potion, 12, 18),
           Effect(use_elixir, 12, 18), Effect(use_hi_ether, 12, 18), Effect(use_remedy, 12, 18),
           Effect(use_phoenix_ash, 14, 16), Effect(use_fire_flask, 12, 18), Effect(use_frost_flask, 12, 18),
           Effect(use_spark_flask, 12, 18), Effect(use_light_flask, 12, 18))
