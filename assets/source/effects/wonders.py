"""The grand effects: summoning, the Guardian's crystal magic and two heroes in resonance."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ARCANE, EMBER, FROST, HOLY, ICE, SPECTRUM
from effects.fields import GROUND, POINTS, crescent, disc, eroded, flame, glint, noise, ring, streak, union
from effects.parts import (FLOOR_SQUASH, crystal, flash, ground_wave, helix, inflow, magic_circle, motes, pillar,
                           shards, shockwave, sparks)
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import AMETHYST


def summon(canvas: Canvas, t: float) -> None:
    radius = 44 * rush(t, -0.08, 0.25)
    canvas.veil(disc(GROUND, radius * (1 - span(t, 0.7, 1)), FLOOR_SQUASH) * 2, ARCANE[0], 0.7)
    canvas.shine(eroded(magic_circle(radius, t * 0.3), span(t, 0.65, 1.05)), ARCANE)
    pillar(canvas, t, ARCANE, 34 * swell(t, 0.1, 0.36, 0.95), sheer=True)
    pillar(canvas, t, ARCANE, 13 * swell(t, 0.22, 0.34, 0.62))
    candles = (flame(GROUND + polar(index / 7 + t * 0.3, radius, FLOOR_SQUASH), 4.5, 22 * swell(t, 0.05, 0.4, 1), t)
               for index in range(7))
    canvas.shine(union([*candles, *(helix(t, 34, 80, offset) for offset in (0, 0.5))]), ARCANE)
    motes(canvas, t, ARCANE, 36, 44, 12, HIT)


def crystal_burst(canvas: Canvas, t: float) -> None:
    shatters = 0.56
    if t < HIT:
        inflow(canvas, t * 2, ARCANE, 44)
    canvas.veil(disc(0, 56 * swell(t, 0.05, 0.36, 0.9)), ARCANE[2], 0.5)
    shockwave(canvas, t, ARCANE, 58, start=0.26)
    if t < shatters:
        growth = 0.25 * rush(t, -0.1, 0.15) + 0.75 * rush(t, 0.22, 0.36)
        for count, length, colours in (8, 52, AMETHYST), (7, 34, ICE):
            for turn, long, _ in scatter(count):
                crystal(canvas, polar(turn, 2), turn, length * growth * (0.7 + 0.3 * long), 1.5 + 5.5 * growth, colours)
        canvas.shine(glint(0, 26 * growth), FROST)
    shards(canvas, t, AMETHYST, 56, 14, shatters - 0.02, size=17)
    shards(canvas, t, ICE, 42, 11, shatters - 0.02, size=12)
    flash(canvas, t, ARCANE, 40, start=shatters)
    motes(canvas, t, FROST, 48, 10, 10, 0.5)


def prism_beam(canvas: Canvas, t: float) -> None:
    """Falls from the upper right and splits on the target."""
    heading = 0.125
    local = POINTS * polar(-heading, 1)
    width = 1.2 * (t < HIT) + 22 * swell(t, 0.2, 0.36, 0.88)
    ground_wave(canvas, t, FROST, 56)
    for index, colours in enumerate(SPECTRUM):
        ray = polar(heading - 0.21 + index * 0.072, 68 * rush(t, 0.24, 0.45))
        canvas.shine(streak(ray * span(t, 0.6, 1), ray, 6 * swell(t, 0.24, 0.42, 0.98)), colours)
    if width > 0.5:
        ripple = noise(30, 3, 300 * t) * 0.2 + (local.real.clip(None, 0) / 108) ** 4
        body = 1.1 - np.hypot(local.imag, local.real.clip(0)) / width - ripple
        band = ((local.imag / width + 1) * 3).clip(0, 5).astype(int)
        for index, colours in enumerate(SPECTRUM):
            canvas.shine(np.where(band == index, body * 1.8, -1), colours)
        canvas.shade((body - 0.7) * 4, FROST[3:])
    canvas.shine(union([disc(0, width * 0.95) * 2.4, glint(0, width * 2.6)]), FROST, 4)
    for index, colours in enumerate(SPECTRUM):
        sparks(canvas, t, colours, 50 + index, 4, start=HIT + index * 0.05)
    canvas.mirror()


def resonance(canvas: Canvas, t: float) -> None:
    voices = (0, EMBER), (0.5, FROST)
    for offset, colours in voices:
        canvas.veil(disc(polar(offset + t, 16), 46 * swell(t, 0.15, 0.4, 0.9)), colours[0], 0.6)
        if t < HIT:
            radius, turn = 52 * (1 - span(t, 0, 0.36) ** 1.5), offset + t * 2.2
            canvas.shine(union([crescent(0, radius + 5, turn - 0.4, turn + 0.04, 11),
                                disc(polar(turn, radius), 8) * 1.8]), colours, 4)
            continue
        rays = (streak(polar(turn, 56 * span(t, 0.42, 0.95) - 6), polar(turn, 54 + 18 * (index % 2)),
                       7 * (1 - span(t, 0.36, 0.85)))
                for index in range(6) for turn in [(index + offset) / 6 + t * 0.08])
        canvas.shine(union(rays), colours, 4)
        orbit = crescent(0, 34 + 32 * rush(t, HIT, 0.8), offset + t * 1.6, offset + t * 1.6 + 0.85,
                         13 * (1 - span(t, 0.45, 1)), 0.38, 0.09 - offset * 0.36)
        canvas.shine(orbit, colours)
    shockwave(canvas, t, HOLY, 56)
    core = swell(t, 0.22, 0.33, 0.72)
    canvas.shine(union([disc(0, 20 * core) * 2.5, glint(0, 64 * core), ring(0, 30, 2 * core)]), HOLY, 5)
    sparks(canvas, t, HOLY, 66, 22)
    motes(canvas, t, FROST, 54, 24, 12, 0.5)


EFFECTS = (Effect(summon, 14, 18), Effect(crystal_burst, 14, 18), Effect(prism_beam, 12, 18), Effect(resonance, 14, 18))
