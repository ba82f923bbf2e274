"""What two heroes do together."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import AQUA, ARCANE, EMBER, FLAME, FROST, HOLY, LIFE, MANA, MOONLIGHT
from effects.elements import embers
from effects.fields import GROUND, X, Y, crescent, disc, eroded, flame, glint, noise, streak, stroke, union
from effects.figures import SWORD, crosses, figure, starburst
from effects.parts import FLOOR_SQUASH, flash, ground_wave, magic_circle, motes, shards, shockwave
from effects.timing import HIT, polar, rush, span, swell
from studio.palette import GOLD


def molten_edge(canvas: Canvas, t: float) -> None:
    """A huge blade of molten glass swings down, and the floor erupts along the cut."""
    hilt, turn = 66 + 8j, 0.76 - 0.275 * span(t, 0.04, HIT) ** 1.6
    decay = span(t, 0.55, 1.05)
    canvas.veil(disc(GROUND, 80 * swell(t, 0.2, 0.4, 1.05), FLOOR_SQUASH), FLAME[1], 0.7)
    canvas.shine(eroded(crescent(hilt, 104, 0.76, turn - 0.01, 52), span(t, HIT, 0.65), 9), FLAME, 5)
    geysers = (flame(GROUND + x, 15, (96 - abs(x + 8)) * rush(t, 0.3 + (40 - x) / 500, 0.45 + (40 - x) / 500), t)
               for x in (-52, -30, -6, 18, 40))
    canvas.shine(eroded(union(geysers), span(t, 0.62, 1.08), 8), FLAME, 4)
    length = 88 + 36 * span(t, 0.1, HIT)
    blade = figure(SWORD, hilt + polar(turn, length - 12), length, turn, 7)
    canvas.shine(eroded(blade, decay), EMBER, 4)
    starburst(canvas, t, EMBER, 74, -8 + 10j, 0.28)
    ground_wave(canvas, t, EMBER, 82)
    shards(canvas, t, GOLD, 72, 14, 0.5)
    embers(canvas, t, 66, 96, 26)


def starfall(canvas: Canvas, t: float) -> None:
    """A constellation is drawn overhead, and its stars come down one by one."""
    stars = (-34 - 58j, -10 - 72j, 12 - 56j, 36 - 70j, 58 - 54j, 30 - 44j)
    landings = ((-42, 0.42), (-20, 0.58), (24, 0.5), (0, 0.28), (44, 0.36), (8, 0.68))
    canvas.veil(disc(10 - 60j, 72 * swell(t, -0.15, 0.15, 0.95), 0.42) * 2, MANA[0], 0.6)
    canvas.shine(eroded(stroke(stars[:2 + int(t * 24)], 1), span(t, 0.3, 0.7)), FROST, 2)
    for star, (x, lands) in zip(stars, landings):
        spot, great = x + 16j, 1 + (x == 0)
        way = span(t, lands - 0.2, lands)
        if way < 1:
            head = star + (spot - star) * way
            canvas.shine(streak(head - (spot - star) * min(way, 0.6), head + (spot - star) * 0.1 * way, 5 * great),
                         MANA)
            canvas.shine(glint(head, 11 * great), HOLY)
        flash(canvas, t, HOLY, 22, spot, lands)
        shockwave(canvas, t, FROST, 26 * great, spot + 8j, FLOOR_SQUASH, lands)
    starburst(canvas, t, HOLY, 70, 8j, 0.28)
    motes(canvas, t, FROST, 60, 34, 14, 0.4)


def aurora(canvas: Canvas, t: float) -> None:
    """Curtains of light unfurl and sink over the party."""
    strength = swell(t, -0.1, 0.35, 1.1)
    canvas.shine(eroded(magic_circle(44 * rush(t, 0, HIT), t * 0.2, 6), span(t, 0.6, 1)), AQUA)
    folds = noise(2.2, 300, 30 * t)
    for level, colours in (-44, ARCANE), (-26, MOONLIGHT), (-6, LIFE):
        hem = level + 16 * t + 9 * np.sin(X / 15 + t * 7 + level) + X * 0.12
        ends = 1 - (X / (72 * rush(t, -0.1, HIT))) ** 4
        curtain = np.where(Y < hem, np.minimum(ends * 2, 1) * strength - (hem - Y) / (16 + 36 * folds), -1)
        canvas.veil(curtain * 1.4, colours[1], 0.6)
        canvas.shine((curtain - 0.68) * 3, colours, 2)
    canvas.shine(glint(0, 40 * swell(t, 0.24, 0.34, 0.6)), MOONLIGHT)
    crosses(canvas, t, LIFE, 36, 6)
    motes(canvas, t, MOONLIGHT, 58, -16, 14)


EFFECTS = (Effect(molten_edge, 14, 16), Effect(starfall, 14, 16), Effect(aurora, 14, 16))
