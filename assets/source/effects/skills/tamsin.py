"""Tamsin's arrows and woodcraft."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ACID, AQUA, BRIAR, DREAM, HOLY, IVORY, LIFE, MOONLIGHT, ROSE, SPECTRUM, VENOM
from effects.fields import GROUND, disc, eroded, glint, ring, streak, stroke, union
from effects.figures import DROP, HEART, crosses, figure, leaves, rays, solid, symmetric
from effects.parts import FLOOR_SQUASH, bubble, cloud, flash, motes
from effects.timing import HIT, polar, rush, scatter, span, swell
from effects.weapons import shaft
from studio.palette import Ramp


def shot(canvas: Canvas, t: float, colours: Ramp, turn: float = 0.5) -> None:
    """An arrow that flies along `turn`, and stays a moment where it struck."""
    tip = polar(turn, -62 * (1 - span(t, 0, HIT)))
    if t < HIT:
        canvas.shine(streak(tip, tip - polar(turn, 50), 3), colours, 2)
    if t < 0.6:
        shaft(canvas, tip, turn, head=t < HIT)


def dazzle_arrow(canvas: Canvas, t: float) -> None:
    """Flash powder goes off like a string of crackers."""
    shot(canvas, t, HOLY, 0.52)
    canvas.veil(disc(-6j, 50 * swell(t, 0.26, 0.32, 0.55)) * 2, HOLY[4], 0.8)
    canvas.shine(glint(-6j, 66 * swell(t, 0.26, 0.32, 0.55), 0.45), HOLY)
    for (turn, far, late), colours in zip(scatter(6), SPECTRUM):
        life = span(t, 0.34 + late * 0.3, 0.7 + late * 0.3)
        canvas.shine(rays(polar(turn, 20 + 14 * far) - 6j, 8, 11 * life, 7 + 11 * life, 1.8 * swell(life, 0, 0.2, 1)),
                     colours, 2)


def hush_arrow(canvas: Canvas, t: float) -> None:
    """The arrow runs through a wave of sound and stills it."""
    loud = 22 * rush(t, -0.1, 0.1) * (1 - rush(t, HIT, 0.75))
    wave = [complex(x, -8 + np.sin(x * 0.45 + t * 30) * loud * np.cos(x / 28) ** 2) for x in range(-42, 43, 2)]
    canvas.shine(eroded(stroke(wave, 1.9), span(t, 0.7, 1.05)), DREAM, 2)
    shot(canvas, t, DREAM)
    canvas.shine(ring(-8j, 44 * (1 - span(t, 0.28, 0.8)), 2.2 * (t > 0.28)), MOONLIGHT, 2)
    flash(canvas, t, DREAM, 18, start=0.28)
    leaves(canvas, t, IVORY, 34, 5, 0.35)


def nettle_arrow(canvas: Canvas, t: float) -> None:
    """A rosette of saw-edged leaves opens round the wound."""
    blade = symmetric(1, 0.78 + 0.14j, 0.8 + 0.06j, 0.6 + 0.24j, 0.6 + 0.14j, 0.36 + 0.3j, 0.38 + 0.18j, 0.2 + 0.2j, 0)
    for index in range(5):
        solid(canvas, figure(blade, 0, 36 * rush(t, 0.26 + index * 0.02, 0.55), index / 5 + t * 0.15), BRIAR,
              span(t, 0.68, 1))
    shot(canvas, t, ACID, 0.47)
    flash(canvas, t, ACID, 20, start=0.27)
    for across, low, late in scatter(7):
        life = span(t, HIT + late * 0.2, 0.8 + late * 0.25)
        bubble(canvas, complex(across * 60 - 30, 8 - 20 * low - 24 * life), 4.5, life, VENOM[1:])


def heartseeker(canvas: Canvas, t: float) -> None:
    """Sights close on a heart, and the shot goes clean through."""
    radius = 48 - 24 * rush(t, 0, HIT)
    sights = union([ring(0, radius, 1.5), rays(0, 4, radius - 9, radius + 14, 2, 0.125 + 0.2 * rush(t, 0, HIT) + 0.05)])
    canvas.shine(eroded(sights, span(t, 0.35, 0.7)), LIFE, 2)
    canvas.shine(eroded(figure(HEART, 0, 13 * rush(t, 0, 0.2) + 12 * rush(t, HIT, 0.8), 0.25, 9), span(t, 0.4, 0.9)),
                 ROSE)
    canvas.shine(streak(84 - 150 * span(t, 0.36, 0.8), 84 - 172 * span(t, 0.2, 0.34), 5 * swell(t, 0.2, 0.32, 0.8)),
                 HOLY)
    canvas.shine(rays(-6, 5, 44 * span(t, HIT, 0.9), 66 * rush(t, HIT, 0.6), 2.6 * swell(t, HIT, 0.4, 0.95), 0.4, 0.2),
                 ROSE)


def dewfall(canvas: Canvas, t: float) -> None:
    for across, deep, late in scatter(9):
        lands = 0.22 + late * 0.42
        spot = complex(across * 64 - 32, 14 + 14 * deep)
        if lands - 0.34 < t < lands:
            canvas.shine(figure(DROP, spot - 230j * (lands - t), 4.4, 0.25, 3), AQUA, 2)
        life = span(t, lands, lands + 0.36)
        canvas.shine(union([ring(spot, 3 + 13 * life, 2.2 * swell(life, 0, 0.1, 1), FLOOR_SQUASH),
                            rays(spot, 3, 9 * life, 6 + 12 * life, 1.4 * swell(life, 0, 0.1, 0.7), 0.6, 0.3)]), AQUA, 2)
    crosses(canvas, t, LIFE, 24, 4)


def moss_balm(canvas: Canvas, t: float) -> None:
    """Moss spreads underfoot; fronds unroll from it and flower."""
    decay = span(t, 0.7, 1.05)
    cloud(canvas, ((GROUND + polar(turn, 26 * rush(t, -0.1, HIT), 0.25), 4 + 3 * big, decay)
                   for turn, big, _ in scatter(14)), BRIAR[1:])
    for x, height in (-27, 32), (-15, 50), (17, 44), (28, 28):
        grown = rush(t, 0.02, 0.5)
        top = GROUND + x * 1.1 - 1j * height * grown
        curl = [top + np.sign(x) * (6 - polar(way, 6 - way * 3).real) - 1j * polar(way, 6 - way * 3).imag
                for way in np.linspace(0, 1.3 * grown + 0.01, 10)]
        canvas.shine(eroded(stroke([GROUND + x * 0.8 + 1j, *curl], 1.7) * 0.8, decay), LIFE, 2)
        canvas.shine(union(disc(top + 12j + polar(petal / 5, 3), 2.4 * swell(t, HIT, 0.5, 1)) for petal in range(5)),
                     ROSE[2:], 2)
    motes(canvas, t, LIFE, 28, 24, 8, HIT)


EFFECTS = (Effect(dazzle_arrow, 12, 18), Effect(hush_arrow, 12, 18), Effect(nettle_arrow, 12, 18),
           Effect(heartseeker, 12, 18), Effect(dewfall, 12, 18), Effect(moss_balm, 12, 18))
