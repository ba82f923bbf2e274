"""The creatures of the cavern, the gallery and the deep."""
import random

import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import (ANGLER, AQUA, ARCANE, BLADE, DREAM, EMBER, FLAME, FROST, HOLY, ICE, IVORY, NACRE, ROSE,
                             SPECTRUM, VOLT, WATER, WIND)
from effects.elements import bolt, embers
from effects.fields import (GROUND, POINTS, X, Y, crescent, disc, distance, eroded, flame, glint, noise, streak, stroke,
                            union)
from effects.figures import SWORD, comet, figure, fissures, rainbow, ray, rays, solid, symmetric
from effects.forces import spray
from effects.parts import FLOOR_SQUASH, flash, ground_wave, motes, pillar, shards, shockwave
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import AMETHYST, RED, STEEL


def cinder(canvas: Canvas, t: float) -> None:
    """A spit of coals that skip off the target."""
    for across, high, late in scatter(6):
        lands, spot = 0.24 + late * 0.24, complex(across * 24 - 12, high * 34 - 20)

        def path(moment: float) -> complex:
            past = moment - lands
            return spot - past * (210 - 70j) if past < 0 else spot + past * ((across - 0.6) * 130 - 90j + 260j * past)
        canvas.shine(comet(path, t, 0.09, 5 * (1 - span(t, lands, lands + 0.6) ** 2)), FLAME, 2)
        flash(canvas, t, EMBER, 12, spot, lands)


def flare_up(canvas: Canvas, t: float) -> None:
    """Wisps whirl inwards and flare into a crown."""
    strength = swell(t, -0.05, 0.35, 1.05)
    canvas.shine(union(flame(polar(index / 6 + t * 0.8, 44 - 16 * rush(t, 0, HIT), 0.4) + 20j - 40j * span(t, HIT, 1),
                             6, 28 * strength, t) for index in range(6)), FLAME)
    aura = flame(GROUND + 4j, 30, 96 * swell(t, 0.2, 0.4, 0.9), t)
    canvas.veil(aura * 2, FLAME[3], 0.4)
    canvas.shine(np.where(aura < 0.2, aura * 5, -1), EMBER)
    embers(canvas, t, 28, 76, 12)


def clam_up(canvas: Canvas, t: float) -> None:
    """Two ribbed shells clap shut."""
    gape, decay = 22 * (1 - span(t, 0.05, HIT) ** 2), span(t, 0.6, 0.95)
    for side in -1, 1:
        hinge = side * gape * 1j
        ribs = np.cos(np.angle(POINTS - hinge) * 16)
        valve = np.minimum(disc(hinge, 33, 0.72) + ribs * 0.04, side * (Y - hinge.imag) + 0.5)
        solid(canvas, valve, NACRE, decay)
        canvas.shade(eroded(((valve > 0.08) & (ribs < -0.6)) * 0.3, decay) * 1.0, NACRE[1:2])
        canvas.shine(rays(side * 30, 3, 20 * span(t, HIT, 0.7), 26, 2 * swell(t, 0.28, 0.34, 0.7),
                          0.15 - side * 0.25, 0.2), FROST)
    canvas.shine(glint(-12 - 12j, 18 * swell(t, HIT, 0.45, 0.8)), HOLY)


def pincer(canvas: Canvas, t: float) -> None:
    wrist = 56 - 22 * rush(t, 0, 0.2) + 20 * span(t, 0.6, 1)
    gape, decay = 0.11 * (1 - span(t, 0.18, HIT)) + 0.06 * rush(t, 0.45, 0.7), span(t, 0.66, 0.95)
    finger = (0, 0.15 + 0.3j, 0.5 + 0.4j, 0.85 + 0.26j, 1, 0.78 + 0.12j, 0.68 + 0.03j, 0.58 + 0.15j, 0.46 + 0.04j,
              0.36 + 0.13j)
    solid(canvas, figure(finger, wrist, 54, 0.5 + gape), RED, decay)
    solid(canvas, union([figure([corner.conjugate() for corner in finger], wrist, 48, 0.5 - gape),
                         disc(wrist + 4, 14, 0.85)]), RED, decay)
    flash(canvas, t, HOLY, 24, -14, 0.28)
    shards(canvas, t, STEEL, 42, 9, 0.42, -6)


def gulp(canvas: Canvas, t: float) -> None:
    """A maw of needles comes up from a pool, and sinks again."""
    canvas.veil(disc(GROUND, 52 * swell(t, -0.1, 0.15, 1.05), FLOOR_SQUASH) * 3, WATER[0], 0.8)
    ground_wave(canvas, t, FROST, 56, 0.55)
    throat = 34j + 40j * (1 - rush(t, -0.08, 0.2)) + 76j * span(t, 0.55, 0.9) ** 2
    gape, above = 0.1 * (1 - span(t, 0.18, HIT)), GROUND.imag + 6 - Y - X * X / 200
    for side in -1, 1:
        turn = 0.75 + side * gape
        teeth = (streak(root, root + polar(turn - side * 0.22, 26), 2.4) for way in range(22 + side * 3, 66, 11)
                 for root in [throat + polar(turn, way) + polar(turn + side * 0.25, 14)])
        jaw = [complex(way, side * out) for way, out in ((0, 0), (0, 0.4), (0.4, 0.46), (0.8, 0.3), (1, 0.02),
                                                         (0.7, 0.1), (0.3, 0.12))]
        solid(canvas, np.minimum(figure(jaw, throat, 72, turn), above), ANGLER)
        canvas.shade(np.minimum(union(teeth), above), IVORY[1:])
        eye = throat + polar(turn, 30) + polar(turn + side * 0.25, 22)
        canvas.shade(np.minimum(disc(eye, 5), above), (ANGLER[0], HOLY[1], HOLY[3], ANGLER[0]))
    flash(canvas, t, ROSE, 24, -26j, 0.28)
    spray(canvas, t, 56, 14)


def lure(canvas: Canvas, t: float) -> None:
    """A light swings like a pendulum."""
    def bob(moment: float) -> complex:
        return -66j + polar(0.25 - 0.1 * np.cos(moment * 11), 48)
    strength = swell(t, -0.1, 0.2, 1.05)
    canvas.shade(stroke([70 - 52j, 46 - 70j, 20 - 74j, -66j, bob(t)], 1.3 * strength), AQUA[:2])
    for start in 0.15, 0.32, 0.49:
        shockwave(canvas, t, DREAM, 32, bob(start), start=start)
    canvas.shine(comet(bob, t, 0.12, 10 * strength), HOLY, 5)
    motes(canvas, t, DREAM, 26, -8, 7, HIT)


def sting(canvas: Canvas, t: float) -> None:
    """Tendrils trail across the target, with sparks running down them."""
    strength = swell(t, -0.1, HIT, 0.95)
    for strand in range(4):
        path = [complex(56 - 50 * rush(t, 0, 0.6) * way - way * strand * 9 + 5 * np.sin(way * 9 - t * 14 + strand),
                        -54 + way * (78 - strand * 8)) for way in np.linspace(0, 1, 14)]
        canvas.shine(stroke(path, 1.7 * strength) * 0.8, ARCANE, 2)
        canvas.shine(glint(path[min(13, int(t * 42) % 17)], 9 * strength), VOLT, 2)
    chance = random.Random(int(t * 100))
    canvas.shine(stroke(bolt(-24 + 4j, 24 - 4j, 11, chance), 2 * (HIT < t < 0.75)), VOLT)
    flash(canvas, t, VOLT, 20, start=0.28)


def horn_toss(canvas: Canvas, t: float) -> None:
    """A forked horn scoops upwards, and a shield spins away."""
    root, turn = 46 + 14j, 0.45 + 0.25 * span(t, 0.12, 0.48)
    canvas.shine(eroded(crescent(root, 64, 0.43, turn, 20), span(t, 0.4, 0.8)), WIND)
    horn = (0.1j, 0.25 + 0.01j, 0.5 - 0.02j, 0.68 + 0.06j, 0.72 + 0.4j, 0.84 + 0.12j, 1.12 + 0.26j, 0.98 - 0.02j,
            0.75 - 0.13j, 0.5 - 0.17j, 0.2 - 0.12j, -0.15 + 0.06j)
    solid(canvas, figure(horn, root, 58, turn), AMETHYST, span(t, 0.5, 0.8))
    flown = span(t, HIT, 1)
    buckler = symmetric(1.1, 0.5 + 0.65j, -0.7 + 0.8j, -0.95)
    solid(canvas, figure(buckler, -6 - 36 * flown - 190j * flown * (1 - flown * 0.8), 13, 0.25 - flown * 1.5), STEEL,
          span(t, 0.8, 1.05) if flown else 1)
    flash(canvas, t, HOLY, 24, start=0.28)


def shell_prism(canvas: Canvas, t: float) -> None:
    """A prism spreads a fan of colours, which sweeps down over the target."""
    prism, opened = 52 - 26j, swell(t, 0.16, 0.36, 0.95)
    ray(canvas, 84 - 56j, prism, 2 * swell(t, -0.05, 0.1, 0.8), BLADE)
    if opened > 0.05:
        turn = np.angle(-(POINTS - prism)) / (2 * np.pi) + 0.03 + 0.09 * t
        reach = 1 - distance(prism) / (108 * rush(t, 0.16, 0.36)) + (noise(30, 3, -200 * t) - 0.5) * 0.3
        rainbow(canvas, turn / (0.1 * opened) + 0.5, eroded(reach * 1.3, span(t, 0.55, 1)))
    solid(canvas, figure([polar(corner / 3, 1) for corner in range(3)], prism, 15 * swell(t, -0.1, 0.1, 1.2), 0.75),
          ICE)
    flash(canvas, t, BLADE, 22, start=0.28)
    motes(canvas, t, HOLY, 34, 8, 8, HIT)


def mirror_ray(canvas: Canvas, t: float) -> None:
    """Light leaves the target, glances off three mirrors and comes back."""
    corners = (0, 44 + 14j, 30 - 52j, -42 - 34j, 2 + 2j)
    for place in corners[1:4]:
        pane = figure(symmetric(0.35, 1j, -0.35), place * 1.08, 17 * swell(t, -0.1, 0.1, 1.1),
                      float(np.angle(place)) / (2 * np.pi))
        solid(canvas, pane, STEEL)
    for leg, (start, end) in enumerate(zip(corners, corners[1:])):
        strength = swell(t, leg * 0.075, leg * 0.075 + 0.06, 0.45 + leg * 0.12)
        ray(canvas, start, end, (1.4 + leg) * strength, HOLY)
        canvas.shine(glint(end, 15 * strength), BLADE)
    flash(canvas, t, HOLY, 28, start=0.28)
    shards(canvas, t, STEEL, 40, 8, size=8)


def verdict(canvas: Canvas, t: float) -> None:
    """A marble sword hangs overhead, then drops."""
    fissures(canvas, t, 50, FROST)
    tip = -26j + 56j * span(t, 0.18, HIT)
    pillar(canvas, t, BLADE, 26 * swell(t, 0.2, 0.33, 0.8), sheer=True)
    solid(canvas, figure(SWORD, tip, 62 + 38 * span(t, 0.18, HIT), 0.25), IVORY, span(t, 0.62, 0.95))
    canvas.shine(streak(tip - 6j, tip - 66j, 1.8 * swell(t, 0, HIT, 0.75)), FROST, 2)
    flash(canvas, t, BLADE, 34, 20j, 0.28)
    shards(canvas, t, IVORY, 48, 11, 0.6, -10j)


def refract(canvas: Canvas, t: float) -> None:
    """Six-sided panes lock together, each in its own colour."""
    hexagon = [polar(corner / 6, 1) for corner in range(6)]
    for index, colours in enumerate(SPECTRUM):
        place = polar(index / 6 + 1 / 12, 22 + 30 * (1 - rush(t, 0, HIT)))
        pane = figure(hexagon, place, 12 * swell(t, -0.1, 0.25, 1.05) ** 0.4, 0.3 * (1 - rush(t, 0, HIT)))
        canvas.veil((pane > 0) * 1.0, colours[1], 0.3 + 0.55 * swell(t, 0.25 + index * 0.06, 0.33 + index * 0.06, 0.85))
        canvas.shine(np.where(pane < 0.2, pane * 8, -1), colours, 2)
    canvas.shine(glint(0, 26 * swell(t, 0.24, 0.34, 0.7)), BLADE)


EFFECTS = (Effect(cinder, 12, 18), Effect(flare_up, 12, 18), Effect(clam_up, 12, 18), Effect(pincer, 12, 18),
           Effect(gulp, 12, 18), Effect(lure, 12, 18), Effect(sting, 12, 18), Effect(horn_toss, 12, 18),
           Effect(shell_prism, 12, 18), Effect(mirror_ray, 12, 18), Effect(verdict, 12, 18), Effect(refract, 12, 18))
