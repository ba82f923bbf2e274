"""Pieces that many effects share: flashes, sparks, clouds, crystals and magic circles."""
from collections.abc import Iterable

import numpy as np

from effects.canvas import Canvas
from effects.fields import GROUND, X, Y, Field, disc, eroded, glint, noise, puff, ring, streak, stroke, union
from effects.timing import HIT, polar, rush, scatter, span, swell
from studio.palette import Ramp

FLOOR_SQUASH = 0.34


def flash(canvas: Canvas, t: float, colours: Ramp, radius: float, at: complex = 0, start: float = HIT) -> None:
    """A spiked burst that is full size at once and gone in three frames."""
    life = span(t, start, start + 0.25)
    if not 0 < life < 1:
        return
    size = radius * (1 - life ** 2 * 0.6)
    spikes = (streak(at + polar(turn, radius * (life * 1.1 - 0.55)), at + polar(turn, radius * (0.6 + 0.5 * far)),
                     radius * 0.13 * (1 - life)) for turn, far, _ in scatter(9, int(radius)))
    canvas.veil(disc(at, size * 1.15), colours[1], 0.55 * (1 - life))
    canvas.shine(union([*spikes, disc(at, size * 0.42 * (1 - life)) * 2.5]), colours)


def sparks(canvas: Canvas, t: float, colours: Ramp, reach: float, count: int = 12, at: complex = 0,
           start: float = HIT) -> None:
    needles = []
    for turn, far, late in scatter(count, int(reach)):
        end = min(1.05, start + 0.45 + 0.35 * late)
        life = span(t, start, end)
        if 0 < life < 1:
            head = at + polar(turn, reach * (0.5 + 0.5 * far) * (0.25 + 0.75 * rush(t, start, end))) + 9j * life ** 2
            needles.append(streak(head - polar(turn, 2.5 + reach * 0.25 * (1 - life) ** 2), head, 1.5 - 0.8 * life))
    canvas.shine(union(needles), colours, 1.5)


def shockwave(canvas: Canvas, t: float, colours: Ramp, reach: float, at: complex = 0, squash: float = 1,
              start: float = HIT) -> None:
    life = span(t, start, start + 0.5)
    if 0 < life < 1:
        radius = reach * (0.25 + 0.75 * rush(t, start, start + 0.5))
        wave = ring(at, radius, (1 + reach / 16) * (1 - 0.7 * life), squash)
        canvas.shine(eroded(wave, life ** 2, 9), colours, 2)


def ground_wave(canvas: Canvas, t: float, colours: Ramp, reach: float, start: float = HIT) -> None:
    shockwave(canvas, t, colours, reach, GROUND, FLOOR_SQUASH, start)


def motes(canvas: Canvas, t: float, colours: Ramp, width: float, rise: float, count: int = 12,
          start: float = 0.2) -> None:
    """Stars that twinkle as they float up from round the target."""
    stars = []
    for across, low, late in scatter(count, int(rise)):
        born = start + late * (0.62 - start)
        place = complex((across * 2 - 1) * width, 24 - low * 40 - rise * span(t, born, born + 0.5))
        stars.append(glint(place, (3 + 4 * (across * 7 % 1)) * swell(t, born, born + 0.14, born + 0.46)))
    canvas.shine(union(stars), colours, 2)


def inflow(canvas: Canvas, phase: float, colours: Ramp, reach: float, count: int = 12) -> None:
    """Needles of light drawn into the middle; repeats whenever `phase` grows by 1."""
    needles = []
    for turn, far, late in scatter(count, 3):
        life = (phase + late) % 1
        radius = reach * (0.75 + 0.25 * far) * (1 - life ** 1.7)
        needles.append(streak(polar(turn, radius), polar(turn, radius + 3 + 13 * life), 0.7 + life))
    canvas.shine(union(needles), colours, 1.5)


def cloud(canvas: Canvas, puffs: Iterable[tuple[complex, float, float]], colours: Ramp, opacity: float = 1) -> None:
    """Each puff is (centre, radius, decay); a decaying puff is hollowed out from below."""
    layer = Canvas()
    lumps = (noise(4, 4) - 0.5) * 0.2
    for centre, radius, decay in puffs:
        radius *= 1 - 0.55 * decay
        ball = puff(centre, radius)
        hollow = disc(centre + radius * (0.3 + 0.9j) * (1 - 0.8 * decay), radius * 1.1 * decay) + lumps * 2
        layer.shade(((ball > 0) & (hollow < 0)) * (ball + lumps).clip(0.01, 1), colours)
    layer.fade(opacity)
    canvas.picture.alpha_composite(layer.picture)


def crystal(canvas: Canvas, foot: complex, turn: float, length: float, width: float, colours: Ramp) -> None:
    """A faceted point; `colours` has five steps, outline first."""
    if length < 3:
        return
    ahead, aside = polar(turn, length), polar(turn + 0.25, width)
    if aside.real + aside.imag < 0:
        aside = -aside

    def at(way: float, side: float) -> complex:
        return foot + ahead * way + aside * side
    hull = [at(0, -0.55), at(0.66, -1), at(1, 0), at(0.66, 1), at(0, 0.55), at(-0.06, 0)]
    canvas.polygon(hull, colours[2])
    canvas.polygon([at(0, -0.55), at(0.66, -1), at(0.6, -0.25), at(-0.04, -0.15)], colours[3])
    canvas.polygon([at(0, 0.55), at(0.66, 1), at(1, 0), at(0.6, 0.45), at(-0.03, 0.25)], colours[1])
    canvas.polygon([at(0.66, -1), at(1, 0), at(0.6, 0.1)], colours[4])
    if width > 2.6:
        canvas.polygon(hull, None, colours[0])


def shards(canvas: Canvas, t: float, colours: Ramp, reach: float, count: int, start: float = HIT, at: complex = 0,
           size: float = 11) -> None:
    """Splinters that tumble outwards and fall."""
    life = span(t, start, 1.04)
    if life <= 0:
        return
    for turn, far, big in scatter(count, int(reach)):
        place = at + polar(turn, reach * (0.4 + 0.6 * far) * (0.42 + 0.58 * rush(t, start, 1.2))) + 16j * life ** 2
        length = size * (0.6 + 0.7 * big) * (1 - life ** 3)
        crystal(canvas, place, turn + life * (big - 0.5) * 1.6, length, length * 0.27, colours)


def magic_circle(radius: float, spin: float, points: int = 7) -> Field:
    """Two rings and a star, lying on the ground."""
    if radius < 6:
        return union([])
    corners = [GROUND + polar(spin + index / points, radius * 0.78, FLOOR_SQUASH) for index in range(points)]
    star = (stroke([corner, corners[index - 2]], 0.7) * 0.8 for index, corner in enumerate(corners))
    return union([ring(GROUND, radius, 2.2, FLOOR_SQUASH), ring(GROUND, radius * 0.8, 1.3, FLOOR_SQUASH) * 0.7, *star])


def helix(t: float, radius: float, height: float, offset: float) -> Field:
    """A comet that winds up round the target."""
    beads = []
    for index in range(60):
        way = t * 1.45 - index * 0.006
        if 0 < way < 1:
            place = GROUND + polar(offset + way * 1.5, radius * (1 - 0.35 * way), FLOOR_SQUASH) - 1j * height * way
            beads.append(disc(place, 2.8 - index * 0.032) * (1.4 - index * 0.014))
    return union(beads)


def pillar(canvas: Canvas, t: float, colours: Ramp, width: float, sheer: bool = False) -> None:
    """A shaft of light from the sky; the target shows through a `sheer` one."""
    if width < 0.5:
        return
    aside = np.hypot(X, np.clip(Y - GROUND.imag, 0, None) / FLOOR_SQUASH) / width
    shaft = 1 - aside ** 2 + (noise(2, 40, 160j * t) - 0.6) * 0.5 - np.clip(-Y - 20, 0, None) / 110
    if sheer:
        rays = np.minimum(shaft * 3, noise(1.6, 34, -130j * t) - 0.7 + aside * 0.2 + Y.clip(None, 0) / 240)
        canvas.veil(shaft - np.clip(10 - Y, 0, None) / 70, colours[1], 0.3)
        canvas.shade(rays * 2 + 0.3 * (rays > 0), colours[:3], 0.75)
    else:
        canvas.shine(shaft * 1.1, colours, 5)


def bubble(canvas: Canvas, centre: complex, radius: float, life: float, colours: Ramp) -> None:
    """Swells, then pops as `life` nears 1."""
    centre = complex(round(centre.real), round(centre.imag))
    if 0 < life < 0.8:
        radius *= 0.4 + 0.6 * rush(life, 0, 0.5)
        canvas.veil(disc(centre, radius) * 9, colours[0], 0.5)
        canvas.shade(union([ring(centre, radius, 0.7).clip(-1, 0.6), disc(centre - radius * (0.4 + 0.4j), 1.4) * 3]),
                     colours)
    elif 0.8 <= life < 1:
        canvas.shade(union(disc(centre + polar(drop / 6, radius + 2), 1.1) * 2 for drop in range(6)), colours)


def chevrons(canvas: Canvas, t: float, colours: Ramp, way: complex) -> None:
    """Arrowheads and speed lines that travel up (`way` is -1j) or down (1j)."""
    lines = []
    for across, far, late in scatter(9):
        life = span(t, late * 0.4, late * 0.4 + 0.6)
        head = round(across * 56 - 28) - 8j + way * (70 * life - 30)
        lines.append(streak(head - way * (12 + 12 * far), head, 1.3 * swell(life, 0, 0.3, 1)))
    canvas.shine(union(lines) * 0.8, colours, 1.5)
    for start in -0.02, 0.16, 0.34:
        life = span(t, start, start + 0.66)
        tip = -8j + way * (64 * life - 26)
        canvas.shine(stroke([tip - way * 11 - 13, tip, tip - way * 11 + 13], 3.8 * swell(life, 0, 0.3, 1)), colours)
