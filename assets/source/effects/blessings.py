"""Effects that help: healing, cures and boosts."""
from effects.canvas import Canvas, Effect
from effects.colours import AQUA, EMBER, HOLY, LIFE, MANA
from effects.fields import GROUND, disc, eroded, glint, ring, streak, stroke, union
from effects.parts import (FLOOR_SQUASH, bubble, chevrons, ground_wave, helix, inflow, magic_circle, motes,
                           pillar, shockwave)
from effects.timing import HIT, polar, rush, scatter, span, swell


def heal(canvas: Canvas, t: float) -> None:
    ground_wave(canvas, t, LIFE, 32, 0)
    pillar(canvas, t, LIFE, 24 * swell(t, 0, HIT, 1), sheer=True)
    canvas.shine(union(helix(t, 25, 64, offset) for offset in (0, 0.5)), LIFE)
    crosses = []
    for across, low, late in scatter(5, 2):
        born = 0.15 + late * 0.35
        arm = round(4.4 * swell(t, born, born + 0.15, born + 0.55))
        centre = complex(round(across * 52 - 26), round(16 - low * 28 - 34 * span(t, born, born + 0.6)))
        crosses += [stroke([centre - way, centre + way], 1.6) for way in (arm, arm * 1j) if arm]
    canvas.shine(union(crosses), LIFE, 2)
    motes(canvas, t, LIFE, 28, 30, 9)


def revive(canvas: Canvas, t: float) -> None:
    canvas.shine(eroded(magic_circle(36 * rush(t, -0.08, 0.25), t * 0.2), span(t, 0.6, 1)), HOLY)
    pillar(canvas, t, HOLY, 26 * swell(t, -0.05, HIT, 1), sheer=True)
    spread, decay = rush(t, 0.12, 0.5), span(t, 0.68, 1.08)
    for reach, colours in (1, EMBER), (0.62, HOLY):
        feathers = []
        for index in range(7):
            root = complex(6, -4 - 10 * t) + polar(0.88, (6 - index) * 3.6 * spread)
            tip = root + polar(0.78 + spread * (0.07 + index * 0.045), (44 - index * 2.6) * reach * spread)
            feathers += [streak(root, tip, 3.8), streak(-root.conjugate(), -tip.conjugate(), 3.8)]
        canvas.shine(eroded(union(feathers), decay), colours)
    canvas.shine(ring(-34j - 8j * t, 11, 2.6 * swell(t, 0.25, 0.45, 1), 0.36), HOLY)
    canvas.shine(glint(-66j * (1 - span(t, 0, HIT)), 9 * (t < HIT) + 36 * swell(t, 0.26, 0.34, 0.62)), HOLY)
    motes(canvas, t, HOLY, 46, 30, 16, HIT)


def cure(canvas: Canvas, t: float) -> None:
    for start in 0, 0.14, 0.28:
        life = span(t, start, start + 0.6)
        canvas.shine(ring(GROUND - 58j * life, 25 - 9 * life, 2.6 * swell(life, 0, 0.2, 1), FLOOR_SQUASH), AQUA, 2)
    for across, low, late in scatter(9, 1):
        life = span(t, 0.1 + late * 0.25, 0.62 + late * 0.38)
        bubble(canvas, complex(across * 56 - 28, 22 - low * 22 - 40 * life), 3 + 4 * low, life, AQUA)
    canvas.shine(glint(-4j, 26 * swell(t, 0.22, 0.34, 0.62)), AQUA)


def mana(canvas: Canvas, t: float) -> None:
    radius = 36 * (1 - span(t, 0, 0.42) ** 2)
    if t < 0.42:
        canvas.shine(union(disc(polar(orb / 5 + t * 1.3 - bead * 0.012, radius + bead * 0.5), 4.2 - bead * 0.33)
                           * (1.5 - bead * 0.12) for orb in range(5) for bead in range(10)), MANA)
    canvas.veil(disc(0, 32 * swell(t, 0.15, 0.42, 1)), MANA[2], 0.55)
    shockwave(canvas, t, MANA, 32, start=0.38)
    size = 15 * swell(t, 0.25, 0.42, 0.9)
    if size > 2:
        diamond = stroke([size * corner for corner in (0.7, 1.1j, -0.7, -1.1j, 0.7)], 1.5)
        canvas.shine(union([diamond, glint(0, size * 1.3, 1.4)]), MANA)
    motes(canvas, t, MANA, 26, 26, 11, 0.4)


def buff(canvas: Canvas, t: float) -> None:
    ground_wave(canvas, t, EMBER, 34, 0.02)
    pillar(canvas, t, EMBER, 24 * swell(t, 0, HIT, 0.9), sheer=True)
    chevrons(canvas, t, EMBER, -1j)
    motes(canvas, t, HOLY, 26, 36, 6, HIT)


def charge(canvas: Canvas, t: float) -> None:
    beat = polar(t * 2, 1).real
    canvas.veil(disc(0, 25 + 3 * beat), HOLY[1], 0.45)
    canvas.shade(ring(0, 40 * (1 - t * t), 0.5 + 1.3 * t) * (0.3 + 0.6 * t), HOLY, 0.35 + 0.6 * t)
    inflow(canvas, t, HOLY, 42, 16)
    canvas.shine(union([disc(0, 6 + beat) * 2, glint(0, 19 + 5 * beat)]), HOLY)


def sparkle(canvas: Canvas, t: float) -> None:
    stars = ((0, 15, -0.05), (-13 - 10j, 7, 0.15), (14 - 6j, 8, 0.3), (-8 + 11j, 6, 0.42), (6 - 16j, 5, 0.52))
    canvas.shine(union(glint(place - 4j * t, size * swell(t, born, born + 0.25, born + 0.56))
                       for place, size, born in stars), HOLY, 2)


EFFECTS = (Effect(heal, 14), Effect(revive, 14, 18), Effect(cure, 14), Effect(mana, 14), Effect(buff),
           Effect(charge, 12, 18, loop=True), Effect(sparkle, 10))
