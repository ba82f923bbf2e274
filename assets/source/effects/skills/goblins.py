"""The goblins and their chief."""
import numpy as np

from effects.canvas import Canvas, Effect
from effects.colours import ACID, BRIAR, DUST, EMBER, FLAME, IVORY, LIFE, ROCK, ROSE, VENOM
from effects.curses import billow
from effects.fields import GROUND, crescent, disc, eroded, streak, stroke, union
from effects.figures import DROP, LEAF, crosses, dizzy, figure, fissures, solid, starburst, symmetric
from effects.parts import shards, sparks
from effects.skills.tamsin import shot
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import GOLD, STEEL, WOOD


def barbed_arrow(canvas: Canvas, t: float) -> None:
    """A lobbed arrow, a splat of venom and slow drips."""
    size, decay = rush(t, 0.26, 0.42), span(t, 0.62, 1)
    blots = (stroke([0, polar(turn, 1 + (12 + 12 * far) * size)], 3.4 * size) for turn, far, _ in scatter(7))
    solid(canvas, union([disc(0, 11 * size), *blots]), VENOM, decay)
    solid(canvas, union(figure(DROP, across * 36 - 18 + 8j + 26j * life ** 2, 3.5 * (0 < life < 1), 0.25)
                        for across, _, late in scatter(4) for life in [span(t, 0.35 + late * 0.2, 0.8 + late * 0.2)]),
          VENOM)
    shot(canvas, t, VENOM[1:], 0.41)
    sparks(canvas, t, ACID, 36, 9)


def bog_poultice(canvas: Canvas, t: float) -> None:
    """A gob of mud is slapped on and bound with leaves. It reeks."""
    gob, decay = -56j * (1 - span(t, 0, HIT) ** 2), span(t, 0.7, 1)
    solid(canvas, union(disc(gob + polar(turn, 4 + 9 * far * rush(t, HIT, 0.4)), 7) for turn, far, _ in scatter(7)),
          WOOD, decay)
    for turn in 0.1, 0.4:
        solid(canvas, figure(LEAF, polar(turn, -17), 34 * rush(t, 0.32, 0.5), turn), BRIAR, decay)
    for x in -16, 0, 16:
        fumes = [complex(x + 3 * np.sin(step * 0.9 + t * 14), -12 - 18 * t - step * 2.6) for step in range(9)]
        canvas.shine(stroke(fumes, 1.7 * swell(t, HIT, 0.5, 1.05)), ACID, 2)
    crosses(canvas, t, LIFE, 30, 4)


def call_goblin(canvas: Canvas, t: float) -> None:
    """A horn sounds."""
    mouth, decay = -6 - 34j + 1j * np.sin(t * 50) * (t > HIT), span(t, 0.72, 1)
    horn = (-0.1 - 0.38j, 0.25 - 0.05j, 0.65 + 0.12j, 1.1, 0.75 + 0.36j, 0.25 + 0.42j, -0.22 + 0.3j)
    solid(canvas, figure(horn, mouth, 36 * rush(t, -0.08, 0.2)), IVORY, decay)
    solid(canvas, stroke([mouth - 3 - 13j, mouth - 8 + 10j], 3 * (t > 0.1)), GOLD, decay)
    for start in 0.22, 0.38, 0.54:
        life = span(t, start, start + 0.45)
        canvas.shine(crescent(mouth, 16 + 48 * life, 0.41, 0.65, 6 * swell(life, 0, 0.15, 1)), EMBER)
    billow(canvas, span(t, 0.25, 1), DUST, 34, 8, 0.2, 0.85 * (t > HIT), GROUND)


def war_cry(canvas: Canvas, t: float) -> None:
    """A horned skull roars in a jagged blaze."""
    size, head, decay = rush(t, -0.05, HIT), -22j - 10j * t, span(t, 0.66, 1)
    for start in 0.22, 0.44:
        life = span(t, start, start + 0.5)
        zigzag = [head + polar(step / 24, (26 + 36 * life) * (1 - step % 2 * 0.25)) for step in range(25)]
        canvas.shine(stroke(zigzag, 2.8 * swell(life, 0, 0.15, 1)), FLAME)
    skull = symmetric(-0.6, -0.5 + 0.45j, -0.7 + 0.8j, -1.3 + 0.9j, -0.7 + 1.2j, -0.1 + 0.68j, 0.3 + 0.62j,
                      0.4 + 0.42j, 0.8 + 0.36j, 0.55 + 0.2j, 0.7 + 0.1j, 0.55)
    solid(canvas, figure(skull, head, 22 * size, 0.25), IVORY, decay)
    jaw = symmetric(0.1, -0.1 + 0.2j, 0.1 + 0.3j, -0.15 + 0.45j, 0.35 + 0.36j, 0.42)
    solid(canvas, figure(jaw, head + 15j * size + 9j * swell(t, 0.2, 0.35, 0.9), 22 * size, 0.25), IVORY, decay)
    canvas.shade(union(streak(head + side * 2 + 3j, head + side * 12 - 4j, 3.4 * size * (1 - decay))
                       for side in (-1, 1)), FLAME[:3])


def skull_cracker(canvas: Canvas, t: float) -> None:
    """A studded club comes down hard enough to split the floor."""
    grip, turn, decay = 62 - 6j, 0.74 - 0.23 * span(t, 0.06, HIT) ** 2, span(t, 0.5, 0.75)
    fissures(canvas, t, 62, EMBER)
    canvas.shine(eroded(crescent(grip, 82, 0.74, turn, 34), span(t, HIT, 0.55)), ROSE)
    for way in 54, 64, 74:
        for side in -1, 1:
            solid(canvas, figure(LEAF, grip + polar(turn, way), 20, turn + side * 0.23), STEEL, decay)
    club = symmetric(1, 0.96 + 0.13j, 0.8 + 0.17j, 0.55 + 0.13j, 0.3 + 0.05j, 0.05j)
    solid(canvas, figure(club, grip, 82, turn), WOOD, decay)
    starburst(canvas, t, EMBER, 58, -6j, 0.29)
    shards(canvas, t, ROCK, 58, 12, at=12j)
    dizzy(canvas, span(t, 0.25, 1), -28j)


EFFECTS = (Effect(barbed_arrow, 12, 18), Effect(bog_poultice, 12, 18), Effect(call_goblin, 12, 18),
           Effect(war_cry, 12, 18), Effect(skull_cracker, 14, 16))
