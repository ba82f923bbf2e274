"""Props that change as the hero works them: winches, the rift's drawbridge, a lever and its grille, a flower."""
from collections.abc import Callable
from functools import partial

import numpy as np

from backdrops.minerals import JADE
from mapkit.props import Light, Prop, footprint
from studio.palette import GOLD, PLASTER, RED, ramp
from studio.sculpt import Part, bright
from studio.shapes import ball, box, cone, limb, turn

from .easel import Easel
from .works import IRON, LAMPLIGHT, TIMBER, lantern, sculpted, timber

MOONLIGHT = ramp("28306c 6078c0 a0bcf0 d8e8ff ffffff")


def cog(radius: float) -> list[Part]:
    """A brass wheel that faces the viewer."""
    rim = cone((0, 0, -1.5), 3, radius, radius, turn(x=90)).without(limb((0, 0, -9), (0, 0, 9), *[radius * .7] * 2))
    teeth = [Part(GOLD, box((radius + 1, 0, 0), (2, 1.4, 1.4)).placed(0, turn(z=angle))) for angle in range(0, 360, 36)]
    spokes = [Part(GOLD, box(0, (radius, 1, 1), turn(z=angle)), bright(-.1)) for angle in (0, 60, 120)]
    return [Part(GOLD, rim), *teeth, *spokes, Part(IRON, ball((0, 0, 2), 2.4), bright(.3))]


def _winch(wound: bool) -> Prop:
    coil = 11 if wound else 6
    parts = [timber(box((0, 2, 0), (24, 2, 10)), (14, 2, 2)), timber(box((-19, 30, -4), (2.2, 30, 2.2))),
             timber(box((19, 14, -2), (2.2, 14, 3))), timber(box((-4, 58, -4), (18, 2, 2)), (14, 2, 2)),
             Part(PLASTER, cone((16, 19, -2), 32, coil, coil, turn(z=90)), lambda p: -.1 - .3 * (p[:, 0] % 3 < 1)),
             Part(PLASTER, limb((-4, 22, -4), (-4, 58, -4), .9, .9)),
             *(part.placed((12, 18, 12), turn(z=30 * wound)) for part in cog(11)),
             Part(RED, ball((12, 8 if wound else 28, 17), 3)), *lantern(9, 48, -3)]
    return sculpted(parts, footprint(3, 1), 27, Light(104, LAMPLIGHT, 8, -20))


def _raised_leaf() -> Prop:
    """Half of the drawbridge, hinged at the anchor and leaning east."""
    easel = Easel(2, 160, 200, 50)
    rise = np.array([3.4, -5.6])
    for step in range(16):
        foot = easel.anchor + rise * step
        ends = np.array([(0, -easel.between(36, 40)), (0, easel.between(36, 40))])
        plank = np.vstack([foot + ends, foot + rise * .8 + ends[::-1]])
        easel.paint(easel.polygon(plank + (4, 3)), TIMBER, .1)
        easel.paint(easel.polygon(plank), TIMBER, easel.between(.55, .85) + .1 * easel.streaks)
        easel.paint(easel.line(plank[2:]), TIMBER, .2)
    for side in (-30, 32):
        hinge = np.array(easel.at(0, side))
        easel.paint(easel.line([hinge, hinge + rise * 16], 3), IRON, .45)
        easel.paint(easel.line([hinge - (4, 58), hinge + rise * 15]), PLASTER, .7)
        post = easel.box(*easel.at(-8, side - 60), 6, 68)
        easel.paint(post, TIMBER, np.array([0, .9, .7, .6, .35, 0])[post.x - post.x.min()])
    return easel.prop()


def _lever(pulled: bool) -> Prop:
    tip = (12 if pulled else -12, 27, 0)
    return sculpted([Part(IRON, box((0, 2.5, 0), (12, 2.5, 7))), Part(GOLD, ball((0, 5, 0), (9, 8, 4))),
                     Part(IRON, limb((0, 6, 0), tip, 1.6, 1.3), bright(.3)), Part(RED, ball(tip, 3.8))],
                    footprint(2, 1), 15, Light(70, "#504028", 0, -10))


def _grille() -> Prop:
    bars = [Part(IRON, limb((x, 1, 0), (x, 56, 0), 1.4, 1.4), bright(.2)) for x in range(-40, 41, 8)]
    return sculpted(bars + [Part(IRON, box((0, y, 1), (44, 1.8, 1.2))) for y in (10, 28, 46)], footprint(6, 1), 0)


def _moonbloom() -> Prop:
    easel = Easel(1, 64, 64)
    x, y = easel.at(0, -20)
    for radius in (19, 14):
        easel.fill(easel.oval(x, y, radius, radius), MOONLIGHT[2], .14)
    easel.paint(easel.line([easel.at(0, -2), easel.at(2, -10), (x, y)], 2), JADE, .45)
    for side in (-1, 1):
        leaf = easel.polygon([easel.at(0, -2), easel.at(side * 5, -9), easel.at(side * 12, -9), easel.at(side * 7, -3)])
        easel.paint(leaf, JADE, .55 - side * .12)
    reach, angle = np.hypot(easel.x - x, (easel.y - y) * 1.15), np.arctan2(easel.x - x, y - easel.y)
    petal = 5 + 5 * np.abs(np.cos(angle * 2.5))
    easel.paint(reach < petal + 1.2, MOONLIGHT, 0)
    easel.paint(reach < petal, MOONLIGHT, .3 + reach * .04 + (petal - 5) * .08)
    easel.paint(reach < 2.4, GOLD, .9)
    easel.glint(x + 11, y - 10, 2)
    return easel.prop(light=Light(96, "#506890", 0, -16))


PROPS: dict[str, Callable[[], Prop]] = {
    "winch": partial(_winch, False), "winch_wound": partial(_winch, True), "raised_leaf": _raised_leaf,
    "lever": partial(_lever, False), "lever_pulled": partial(_lever, True), "grille": _grille, "moonbloom": _moonbloom}
