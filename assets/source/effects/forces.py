"""Water, wind, steam, thorns, moth dust and the drill."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ASH, BRIAR, DREAM, EMBER, FROST, IVORY, LIFE, MOONLIGHT, ROCK, STEAM, WATER, WIND
from effects.fields import GROUND, X, Y, crescent, disc, eroded, glint, noise, ring, streak, stroke, union
from effects.parts import (FLOOR_SQUASH, bubble, cloud, crystal, flash, ground_wave, motes, shards, shockwave,
                           sparks)
from effects.timing import HIT, polar, rush, scatter, span, swell


def spray(canvas: Canvas, t: float, reach: float, count: int) -> None:
    drops = []
    for across, high, big in scatter(count, 2):
        life = span(t, 0.25 + 0.15 * big, 1.05)
        place = complex((across * 2 - 1) * reach * (0.25 + 0.75 * life),
                        -6 - (110 + 90 * high) * life + 170 * life ** 2)
        drops.append(disc(place, (1.8 + 2 * big) * (1 - 0.5 * life) * (life > 0), 1.35) * 1.3)
    canvas.shade(union(drops), WATER[1:])


def water(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 46 * swell(t, -0.05, 0.4, 1.1), FLOOR_SQUASH), WATER[1], 0.8)
    for start in -0.05, 0.25, 0.52:
        ground_wave(canvas, t, FROST, 50, start)
    height, decay = 74 * swell(t, 0.08, 0.42, 1), span(t, 0.55, 1.05)
    if height > 4:
        rise = (GROUND.imag - Y) / height
        width = 12 + 34 * (rise.clip(0, 1) - 0.42) ** 2
        inside = np.minimum(1 - abs(X + 3 * np.sin(Y / 9 + t * 16)) / width, np.minimum(rise + 0.06, 1 - rise) * 9)
        flow = 0.08 + 0.75 * noise(2.6, 20, -170j * t) * (0.5 + rise / 2) - X / 120
        canvas.shade((eroded(inside + 0.1, decay ** 2, 6) > 0) * flow.clip(0.01, 1), WATER, 0.92)
        cloud(canvas, ((GROUND - 1j * height + complex(across * 46 - 23, 9 * low + 26 * (across - 0.5) ** 2),
                        (5 + 4 * big) * rush(t, 0.08, 0.35), decay) for across, low, big in scatter(11)), WATER[2:])
    canvas.shine(union(crescent(GROUND + side * 26 - 6j, 10 + 16 * rush(t, 0.15, 0.8), 0.25 + side * 0.17,
                                0.25 + side * 0.66, 9 * swell(t, 0.15, 0.35, 0.85)) for side in (-1, 1)), WATER[1:], 2)
    spray(canvas, t, 56, 22)
    for across, high, late in scatter(5):
        life = span(t, 0.4 + late * 0.2, 0.9 + late * 0.2)
        bubble(canvas, complex(across * 60 - 30, 14 - 24 * high - 20 * life), 4.5, life, FROST)


def drill(canvas: Canvas, t: float) -> None:
    tip = -34 + 40 * rush(t, 0, HIT) + 12 * span(t, HIT, 0.8) + 1j * np.sin(t * 60) * (t > HIT)
    behind = tip.real - X
    radius = (behind * 0.36).clip(0.01)
    across = (Y - tip.imag) / radius
    bit = eroded(np.minimum(1 - abs(across), (52 - behind - 5 * across ** 2) / 5).clip(-1, 0.3), span(t, 0.68, 1.1))
    thread = ((behind + across * 4 + 3 * across ** 2) / 10 + t * 4.3) % 1
    steel = np.where(thread < 0.25, 0.05, 0.95 - abs(across + 0.4) * 0.5) * np.where(abs(across) > 0.88, 0.1, 1)
    canvas.shade((bit > 0) * (behind > 0) * steel.clip(0.01, 1), ASH)
    heat = swell(t, 0.22, 0.4, 0.9)
    canvas.shine(union(crescent(tip - back, 9 + back * 0.5, t * 4 + back / 30, t * 4 + back / 30 + 0.6,
                                7 * heat, 0.3, 0.25) for back in (6, 22, 38)), EMBER, 2)
    canvas.shine(glint(tip, (17 + 6 * np.sin(t * 50)) * heat), EMBER)
    flash(canvas, t, EMBER, 30, 6, 0.25)
    for start, reach in (0.25, 52), (0.4, 44), (0.55, 48):
        sparks(canvas, t, EMBER, reach, 12, 10, start)
    shards(canvas, t, ROCK, 46, 9, at=12, size=9)
    canvas.mirror()


def steam(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 42 * swell(t, 0, HIT, 0.9), FLOOR_SQUASH), EMBER[0], 0.5)
    ground_wave(canvas, t, STEAM, 50, 0.15)
    canvas.shine(union(streak(GROUND + x, GROUND + x * 3 - 70j * rush(t, -0.05, HIT), 5 * swell(t, -0.05, 0.2, 0.66))
                       for x in (-10, 0, 10)), STEAM)
    puffs = []
    for late, across, big in scatter(11):
        born = 0.08 + late * 0.3
        climb = rush(t, born, born + 0.9)
        puffs.append((GROUND + complex((across * 2 - 1) * (6 + 18 * climb), -4 - climb * (70 - 56 * late)),
                      (7 + 20 * big) * rush(t, born, born + 0.3), span(t, 0.55 + 0.15 * big, 1.08)))
    cloud(canvas, puffs, STEAM, 0.8 - 0.5 * span(t, 0.4, 1))
    sparks(canvas, t, EMBER, 44, 9, start=0.25)


def gale(canvas: Canvas, t: float) -> None:
    strength = swell(t, -0.08, HIT, 1.05)
    ground_wave(canvas, t, WIND, 48, 0.15)
    canvas.veil(np.minimum(1 - abs(X) / (14 + (24 - Y).clip(0) * 0.36), np.minimum(26 - Y, Y + 62) / 14)
                + noise(20, 3, 260 * t) - 1.5 + strength, WIND[1], 0.4)
    canvas.shine(union(crescent(GROUND - level * 12j + 6 * np.sin(t * 9 + level * 0.8), (13 + level * 5.5) * strength,
                                turn, turn + 0.68, (7 + level * 1.4) * strength, 0.32, -0.015)
                       for level in range(7) for turn in [t * 3 + level * 0.29]), WIND, 2)
    for start, tilt in (0.22, 0.08), (0.42, -0.09):
        canvas.shine(streak(polar(tilt, -54) - 8j, polar(tilt, 54) - 8j,
                            4 * swell(t, start, start + 0.06, start + 0.26)),
                     WIND)
    for turn, far, high in scatter(10):
        leaf = polar(turn + t * 1.6, 24 + 26 * far * t + 14 * high, 0.3) + 1j * (22 - 50 * high - 30 * t)
        crystal(canvas, leaf, turn + t * 3, 9 * strength, 2.4, BRIAR)


def _briar(canvas: Canvas, foot: complex, height: float, bend: float, grown: float) -> None:
    knots = [foot + complex(bend * np.sin(way * 4.6), -height * way) for way in np.linspace(0, grown, 9)]
    for index, (knot, onward) in enumerate(zip(knots[1:-1], knots[2:])):
        heading = float(np.angle(onward - knot)) / (2 * np.pi)
        crystal(canvas, knot, heading + 0.19 * (-1) ** index, (11 - index * 0.6) * grown, 2, IVORY)
    cane = union(stroke(knots[index:index + 2], 4.4 - index * 0.36) for index in range(8))
    canvas.shade(cane, BRIAR[:1])
    canvas.shade((cane > 0.24) * (0.1 + np.roll(cane, (-1, -1), (0, 1)).clip(0)), BRIAR[1:])


def thorns(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 42 * swell(t, -0.1, 0.2, 1), FLOOR_SQUASH), BRIAR[0], 0.7)
    ground_wave(canvas, t, LIFE, 46, 0.05)
    for x, y, height, bend in (-14, -4, 72, -15), (15, -3, 64, 16), (-30, 3, 40, -9), (31, 4, 44, 8), (-2, 8, 44, 13):
        grown = rush(t, abs(x) / 300, 0.32 + abs(x) / 300) * (1 - span(t, 0.68, 1) ** 2)
        if grown > 0.12:
            _briar(canvas, GROUND + complex(x, y), height, bend, grown)
    flash(canvas, t, LIFE, 26, -6j, 0.26)
    shards(canvas, t, BRIAR, 48, 12, 0.55, size=9)


def moon_dust(canvas: Canvas, t: float) -> None:
    strength = swell(t, -0.05, HIT, 1.05)
    canvas.veil(disc(-24j + 34j * t, 48 * strength) + (noise(9, 7, 30j * t) - 0.6) * 0.7, DREAM[1], 0.55)
    moon = 15 * swell(t, -0.08, 0.22, 0.95)
    canvas.shine(np.minimum(disc(-46j, moon) * 5, disc(-49j + moon * 0.5, moon * 0.85) * -5), MOONLIGHT, 5)
    shockwave(canvas, t, MOONLIGHT, 34, -46j, start=0.15)
    canvas.shine(eroded(ring(GROUND, 38 * rush(t, HIT, 1), 2.4, FLOOR_SQUASH), span(t, 0.55, 1.1), 3), MOONLIGHT, 2)
    dust = []
    for turn, far, late in scatter(64):
        life = span(t, late * 0.4, late * 0.4 + 0.66)
        place = polar(turn + life * 0.7, (10 + 34 * far) * rush(life, -0.1, 0.8), 0.3) + 1j * (68 * life - 44)
        dust.append(glint(place, (1.6 + 4.5 * far ** 4) * swell(life, 0, 0.2, 1)))
    canvas.shine(union(dust), MOONLIGHT, 1.5)
    motes(canvas, t, DREAM, 34, -10, 9, HIT)


EFFECTS = (Effect(water, 14), Effect(drill, 14), Effect(steam, 14), Effect(gale, 14), Effect(thorns, 14),
           Effect(moon_dust, 14, 16))
