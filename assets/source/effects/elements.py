"""Fire, ice, thunder, light and earth."""
import random

import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ARCANE, DUST, EMBER, FLAME, FROST, HOLY, ICE, ROCK, SOOT, VOLT
from effects.fields import (GROUND, X, Y, Field, crescent, disc, eroded, flame, glint, noise, ring, streak, stroke,
                            union)
from effects.parts import (FLOOR_SQUASH, cloud, crystal, flash, ground_wave, magic_circle, motes, pillar,
                           shards, shockwave, sparks)
from effects.timing import HIT, polar, rush, scatter, span, swell


def embers(canvas: Canvas, t: float, width: float, rise: float, count: int) -> None:
    specks = []
    for across, fast, late in scatter(count, 5):
        life = span(t, 0.25 + late * 0.3, 0.8 + late * 0.3)
        place = complex((across * 2 - 1) * width * (0.5 + life / 2), 12 - rise * life * (0.5 + fast / 2))
        specks.append(disc(place + polar(late + life, 4), 1.9 - life if 0 < life < 1 else 0, 1.5))
    canvas.shine(union(specks), EMBER, 1.5)


def fire(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 40 * swell(t, 0, 0.4, 1), FLOOR_SQUASH), FLAME[2], 0.55)
    if t < HIT:
        swirls = (crescent(0, 30 - 50 * t, turn + t * 2, turn + t * 2 + 0.28, 6) for turn in (0, 0.33, 0.67))
        canvas.shine(union([disc(0, 3 + 26 * t) * 1.4, *swirls]), FLAME)
    cloud(canvas, ((complex(across * 34 - 17, -8 - 26 * t - 20 * high), (5 + 5 * big) * rush(t, 0.5, 0.75),
                    span(t, 0.65, 1.08)) for across, high, big in scatter(6)), SOOT, 0.75)
    lift = 26j * span(t, 0.6, 1) ** 2
    tongues = (flame(GROUND + x - lift, width * rush(t, 0.2, 0.36), height * rush(t, 0.2, 0.48), t)
               for x, width, height in ((0, 22, 78), (-18, 11, 44), (18, 11, 50)))
    canvas.shine(eroded(union(tongues), span(t, 0.55, 1.08), 8), FLAME, 4)
    flash(canvas, t, EMBER, 30, start=0.25)
    embers(canvas, t, 34, 70, 16)


def inferno(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 62 * swell(t, -0.1, 0.4, 1.05), FLOOR_SQUASH), FLAME[2], 0.6)
    canvas.shine(eroded(magic_circle(50 * rush(t, -0.1, 0.2), t * 0.3, 5), span(t, 0.5, 0.9)), EMBER)
    decay = span(t, 0.62, 1.08)

    def crown(front: bool) -> Field:
        return eroded(union(flame(GROUND + polar(turn, 42, FLOOR_SQUASH), 11 * rush(t, 0.05, 0.3),
                                  (22 + (8 if front else 34) * tall + 8) * rush(t, 0.05, 0.45), t)
                            for turn, tall, _ in scatter(11) if (turn < 0.5) == front), decay * 1.2, 7)
    canvas.shine(crown(front=False) * 0.8, FLAME, 4)
    column = flame(GROUND + 4j - 34j * decay ** 2, 36 * rush(t, 0.2, 0.38), 132 * rush(t, 0.18, 0.42), t)
    twist = np.sin((Y + X * 0.55) / 5 + t * 34) * 0.11
    canvas.shine(eroded(column + twist, decay, 9), FLAME, 5)
    coils = (crescent(-1j * (level * 24 - 14 + 36 * t), 46 - level * 7, turn, turn + 0.55,
                      13 * swell(t, 0.25, 0.45, 0.95), 0.3, -0.03)
             for level in range(3) for turn in [t * 2.5 + level * 0.2])
    canvas.shine(union(coils), EMBER)
    canvas.shine(crown(front=True), FLAME)
    embers(canvas, t, 58, 96, 30)


def _ice_cluster(canvas: Canvas, t: float, height: float, spread: float, shatters: float) -> None:
    if t >= shatters:
        return
    for lean, tall in (-0.45, 0.78), (0.5, 0.72), (0, 1), (-1, 0.52), (1, 0.48), (-0.4, 0.36), (0.35, 0.3):
        length = height * tall * rush(t, 0.12 + 0.12 * tall, 0.24 + 0.13 * tall)
        crystal(canvas, GROUND + lean * spread + 7j * (1 - tall), 0.75 + lean * 0.11, length, 2 + length * 0.13, ICE)
    canvas.shine(glint(GROUND - 1j * height * 0.95, 16 * swell(t, HIT, 0.44, shatters)), FROST)


def snowflake(centre: complex, radius: float, spin: float) -> Field:
    if radius < 4:
        return union([])
    limbs = []
    for arm in range(6):
        turn = spin + arm / 6
        fork = centre + polar(turn, radius * 0.55)
        limbs += [stroke([centre, centre + polar(turn, radius)], 1.4),
                  stroke([fork + polar(turn - 0.15, radius * 0.3), fork, fork + polar(turn + 0.15, radius * 0.3)], 1.1)]
    return union(limbs)


def ice(canvas: Canvas, t: float) -> None:
    canvas.veil(disc(GROUND, 40 * swell(t, 0, HIT, 1.05), FLOOR_SQUASH), FROST[2], 0.7)
    ground_wave(canvas, t, FROST, 42, 0.2)
    canvas.shine(snowflake(0, 24 * swell(t, -0.05, 0.15, 0.36), t * 0.4), FROST)
    canvas.veil(disc(-4j, 42 * swell(t, 0.2, 0.4, 0.85)), FROST[1], 0.4)
    _ice_cluster(canvas, t, 68, 17, 0.64)
    shards(canvas, t, ICE, 42, 16, 0.62, size=14)
    flash(canvas, t, FROST, 30, start=0.62)
    motes(canvas, t, FROST, 36, -8, 9, 0.4)


def blizzard(canvas: Canvas, t: float) -> None:
    strength = swell(t, -0.08, 0.35, 1.05)
    canvas.veil(disc(-12j, 64 * strength) + (noise(26, 4, 240 * t) - 0.6) * 0.5, FROST[2], 0.45)
    canvas.veil(disc(GROUND, 58 * strength, FLOOR_SQUASH), FROST[3], 0.6)
    _ice_cluster(canvas, t, 52, 36, 0.72)
    gusts = (crescent(GROUND - level * 17j + polar(t * 2 + level * 0.2, 4), 36 + level * 6, t * 2.6 + level * 0.37,
                      t * 2.6 + level * 0.37 + 0.5, 12 * strength, 0.32, -0.025) for level in range(5))
    canvas.shine(union(gusts), FROST)
    snow = (glint(polar(turn + t * 1.3, 26 + 34 * far, 0.4) + (26 - 86 * high) * 1j, (1.5 + 3 * far) * strength)
            for turn, far, high in scatter(44))
    canvas.shine(union(snow), FROST, 1)
    canvas.shine(snowflake(-20j, 30 * swell(t, 0.15, 0.36, 0.74), t * 0.35), FROST)
    shards(canvas, t, ICE, 54, 18, 0.7, 6j, 14)


def bolt(start: complex, end: complex, jag: float, chance: random.Random, kinks: int = 7) -> list[complex]:
    aside = (end - start) * 1j / abs(end - start)
    return [start, *(start + (end - start) * (kink + chance.uniform(-0.35, 0.35)) / kinks
                     + aside * (-1) ** kink * chance.uniform(0.15, 1) * jag for kink in range(1, kinks)), end]


def thunder(canvas: Canvas, t: float) -> None:
    chance = random.Random(int(t * 100))
    width = 0.9 if t < 0.25 else 7 * (1 - span(t, HIT, 0.74))
    canvas.veil(disc(GROUND, 50 * swell(t, 0.1, HIT, 0.9), FLOOR_SQUASH), VOLT[2], 0.55)
    ground_wave(canvas, t, VOLT, 50, 0.25)
    trunk = bolt(6 - 94j, GROUND, 10, chance, 9)[:3 + int(t * 28)]
    forks = (stroke(bolt(joint, joint + polar(0.25 + side * 0.11, 44), 4, chance, 6), width * 0.28)
             for joint, side in zip(trunk[3:7:2], (1, -1)))
    canvas.shine(stroke(trunk, width * 1.5) * 0.5, ARCANE, 5)
    canvas.shine(union([stroke(trunk, width), *forks]), VOLT)
    flash(canvas, t, VOLT, 36, 12j, 0.25)
    if t > 0.45:
        arcs = (stroke(bolt(polar(turn + t, 10 + 16 * t), polar(turn + t + 0.15, 20 + 18 * far), 5, chance, 4),
                       2.4 - 1.6 * t) for turn, far, _ in scatter(5 if t < 0.8 else 3))
        canvas.shine(union(arcs), VOLT)
    sparks(canvas, t, VOLT[1:], 46, 14, 12j, 0.25)


def light(canvas: Canvas, t: float) -> None:
    canvas.shine(eroded(magic_circle(38 * rush(t, -0.08, 0.25), t * 0.15, 8), span(t, 0.6, 1)), HOLY)
    pillar(canvas, t, HOLY, 2 * (t < HIT) + 17 * swell(t, 0.2, 0.36, 0.8))
    for index in range(3):
        halo = ring(1j * (-62 + index * 18 + 46 * rush(t, 0, 0.9)), 22 + index * 5 + 8 * t,
                    2.4 * swell(t, index * 0.06, 0.35, 0.9), 0.26)
        canvas.shine(halo, HOLY, 2)
    canvas.shine(glint(0, 62 * swell(t, 0.24, 0.36, 0.7), 0.8), HOLY, 5)
    shockwave(canvas, t, HOLY, 44)
    motes(canvas, t, HOLY, 38, 34, 14, HIT)


def quake(canvas: Canvas, t: float) -> None:
    chance = random.Random(4)
    cracks = union(stroke(bolt(GROUND, GROUND + polar(turn, 58, FLOOR_SQUASH), 3, chance, 6), 2.4)
                   for turn, _, _ in scatter(8))
    opened = np.minimum(cracks, disc(GROUND, 64 * rush(t, -0.05, HIT), FLOOR_SQUASH) * 3)
    canvas.shade(eroded(opened, span(t, 0.7, 1)), (ROCK[0], ROCK[0], EMBER[0], EMBER[2]))
    ground_wave(canvas, t, DUST, 62, 0.22)
    canvas.shine(union(streak(GROUND + x, GROUND + x * 1.7 - 72j + abs(x) * 0.6j, 5 * swell(t, 0.2, 0.34, 0.66))
                       for x in (-31, -11, 9, 30)), EMBER, 5)
    for x, y, height in (-23, -5, 52), (21, -5, 62), (-39, 2, 32), (38, 2, 35), (-11, 8, 28), (12, 9, 22):
        length = height * rush(t, 0.18 + abs(x) / 400, 0.32 + abs(x) / 400) * (1 - span(t, 0.62, 0.92) ** 2)
        crag(canvas, GROUND + complex(x, y), 0.75 + x / 520, length, 5 + height * 0.13)
    cloud(canvas, ((GROUND + 7j + polar(turn / 2, 24 + 28 * rush(t, 0.2, 1), 0.16) - 10j * t * tall,
                    (5 + 6 * big) * rush(t, 0.2, 0.55), span(t, 0.5, 0.95 + 0.15 * tall))
                   for turn, tall, big in scatter(12)), DUST, 0.9)
    shards(canvas, t, ROCK, 52, 14, 0.26, -22j, 12)


def crag(canvas: Canvas, foot: complex, turn: float, length: float, width: float) -> None:
    """A broken slab of bedrock."""
    if length < 5:
        return

    def trace(*corners: tuple[float, float]) -> list[complex]:
        return [foot + polar(turn, length * way) + polar(turn + 0.25, width * side) for way, side in corners]
    lit_edge = (0, -1), (0.38, -0.95), (0.45, -0.65), (0.8, -0.55), (1, 0.05)
    shaded_edge = (1, 0.05), (0.88, 0.42), (0.6, 0.55), (0.52, 0.85), (0, 1), (-0.06, 0.1)
    canvas.polygon(trace(*lit_edge, *shaded_edge), ROCK[2])
    canvas.polygon(trace(*lit_edge, (0.68, -0.15), (0.4, -0.25), (0.28, -0.55)), ROCK[3])
    canvas.polygon(trace(*shaded_edge, (0.3, 0.4), (0.5, 0.1), (0.75, 0.2)), ROCK[1])
    canvas.polygon(trace((0.8, -0.55), (1, 0.05), (0.78, -0.15)), ROCK[4])
    canvas.polygon(trace(*lit_edge, *shaded_edge), None, ROCK[0])


EFFECTS = (Effect(fire, 13), Effect(inferno, 14, 18), Effect(ice, 14), Effect(blizzard, 14, 18), Effect(thunder),
           Effect(light, 14), Effect(quake, 14, 18))
