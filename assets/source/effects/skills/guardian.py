"""The Guardian, in both its forms."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ARCANE, FROST, HEARTSTONE, HOLY, ICE, ROSE, SHADOW
from effects.fields import GROUND, POINTS, X, Y, disc, distance, eroded, glint, streak, stroke, union
from effects.figures import HEART, figure, fissures, solid, starburst, symmetric
from effects.parts import FLOOR_SQUASH, crystal, flash, ground_wave, motes, pillar, shards, shockwave
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import AMETHYST


def crystal_fist(canvas: Canvas, t: float) -> None:
    """A fist of crystal drives in, and spikes burst out of the far side."""
    front, decay = 42 * (1 - span(t, 0.04, HIT) ** 2) - 4 * rush(t, HIT, 0.5), span(t, 0.55, 0.8)
    for turn, long, _ in scatter(7):
        crystal(canvas, -6, 0.33 + turn * 0.34, (38 + 28 * long) * rush(t, 0.27, 0.4) * (t < 0.66), 6, AMETHYST)
    canvas.shine(union(streak(front + 30 + y, front + 90 + y, 2.5 * (t < 0.4)) for y in (-24j, 24j)), FROST)
    for turn in -0.04, 0.04, 0:
        crystal(canvas, front + 30 + turn * 200j, turn, 46 * (1 - decay), 10, ICE)
    block = symmetric(1 + 0.3j, 0.8 + 0.5j, -0.75 + 0.5j, -1 + 0.25j)
    solid(canvas, figure(symmetric(0.7 + 0.6j, 0.3 + 1j, -0.7 + 1j), front + 26, 20), ICE, decay)
    for row in range(4):
        solid(canvas, figure(block, front + 11 + abs(row - 1.2) * 2 + (row * 11 - 17) * 1j, 11), ICE, decay)
    solid(canvas, figure(block, front + 24 + 15j, 13, 0.08), ICE, decay)
    for start, reach in (0.28, 26), (0.36, 18):
        shockwave(canvas, t, FROST, reach, -reach + 22, 2.4, start)
    flash(canvas, t, FROST, 36, -4, 0.28)
    shards(canvas, t, AMETHYST, 56, 13, 0.62, -20, 15)


def grow_shard(canvas: Canvas, t: float) -> None:
    """A seed of light falls, and a crystal grows from it in a ring of lesser ones."""
    fissures(canvas, t, 46, FROST)
    canvas.shine(glint(GROUND - 84j * (1 - span(t, 0, HIT) ** 2), 13 * (t < HIT)), FROST)
    gone = 1 - span(t, 0.75, 1)
    pillar(canvas, t, FROST, 22 * swell(t, 0.25, 0.45, 1), sheer=True)
    crystal(canvas, GROUND - 20j * span(t, 0.55, 1), 0.75, 60 * rush(t, 0.28, 0.55) * gone, 11 * gone, ICE)
    for turn, tall, _ in scatter(9):
        foot = polar(turn * 0.7 - 0.1, 32, FLOOR_SQUASH)
        crystal(canvas, GROUND + foot, 0.75 + foot.real / 400,
                (14 + 12 * tall) * rush(t, 0.28 + turn * 0.25, 0.4 + turn * 0.25) * gone, 4, AMETHYST)
    motes(canvas, t, FROST, 34, 40, 10, HIT)


def splinter(canvas: Canvas, t: float) -> None:
    """Needles gather in a fan, stab in one after another and snap."""
    for index in range(7):
        turn, lands = 0.76 + (index * 3 % 7) * 0.055, 0.28 + index * 0.04
        out = 36 + 44 * (1 - span(t, lands - 0.1, lands))
        if t < 0.7:
            crystal(canvas, polar(turn, out), turn + 0.5, 38 * rush(t, -0.08, 0.16), 3.6, HEARTSTONE)
        flash(canvas, t, ROSE, 14 + 12 * (index == 0), polar(turn, -5), lands)
    shockwave(canvas, t, ROSE, 44, start=0.66)
    shards(canvas, t, HEARTSTONE, 50, 16, 0.68, 8)


def dissonance(canvas: Canvas, t: float) -> None:
    """A crystal tuning fork shudders, and two jagged chords grind against each other."""
    strength, turn = swell(t, 0.15, 0.36, 1.05), np.angle(POINTS)
    canvas.veil(disc(-10j, 68 * strength), SHADOW[1], 0.5)
    for side, colours in (-1, ARCANE), (1, ROSE):
        jagged = abs((turn * 7 / np.pi + side * t * 3) % 1 - 0.5) * 12
        lives = (span(t, start + side * 0.04, start + 0.55) for start in (0.2, 0.42))
        canvas.shine(union(1 - life ** 3 - abs(distance(side * 9 - 12j) + jagged - 22 - 52 * life) / 2.4
                           for life in lives if life), colours, 2)
    shake, length = 3 * np.sin(t * 66) * strength, 40 * swell(t, -0.1, 0.15, 1.15) ** 0.5
    crystal(canvas, -22j, 0.25, length * 0.7, 4, AMETHYST)
    solid(canvas, stroke([-10 - 28j, -22j, 10 - 28j], length / 10), AMETHYST)
    for side in -1, 1:
        crystal(canvas, side * 10 - 27j, 0.75 + side * shake / 130, length, 4.5, AMETHYST)
    flash(canvas, t, ARCANE, 30, -46j, 0.26)


def heartbreak(canvas: Canvas, t: float) -> None:
    """The Heart cracks in two, and all its light pours out of the break."""
    heart, apart, decay = -40j, round(24 * rush(t, 0.27, 0.8)), span(t, 0.66, 1.02)
    canvas.veil(disc(-16j, 80 * swell(t, -0.1, 0.36, 1.05)), ROSE[0], 0.6)
    starburst(canvas, t, ROSE, 84, heart / 2)
    pillar(canvas, t, ROSE, 32 * swell(t, 0.26, 0.4, 0.95))
    pillar(canvas, t, HOLY, 15 * swell(t, 0.26, 0.36, 0.85))
    for start in 0.28, 0.44:
        ground_wave(canvas, t, ROSE, 82, start)
    whole = figure(HEART, heart, 24 + 10 * rush(t, 0, 0.25), 0.25)
    crack = X - (abs(Y % 20 - 10) - 5)
    facets = 0.3 + 0.2 * (np.floor(np.angle(POINTS - heart) * 1.6) % 2) + 0.25 * (distance(heart - 8 - 8j) < 15)
    for side in -1, 1:
        half, shift = np.minimum(whole, side * crack + 0.5), (apart // 4, side * apart)
        solid(canvas, np.roll(half, shift, (0, 1)), HEARTSTONE, decay)
        canvas.shade(np.roll(eroded((half > 0.7) * facets, decay), shift, (0, 1)), HEARTSTONE)
    if t < HIT:
        canvas.shine(np.minimum(1 - abs(crack) / (1 + 8 * t), np.minimum(whole * 9, 240 * t - 62 - Y)), HOLY)
    shards(canvas, t, HEARTSTONE, 76, 18, 0.5, heart / 2, 15)


EFFECTS = (Effect(crystal_fist, 14, 16), Effect(grow_shard, 12, 18), Effect(splinter, 12, 18),
           Effect(dissonance, 14, 16), Effect(heartbreak, 14, 16))
