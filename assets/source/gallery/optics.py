"""The parts of the light puzzles. Each carries its lens at the height of the beams."""
from collections.abc import Callable
from functools import partial

import numpy as np

from backdrops.minerals import SUNSTONE, VIOLET, cluster, crystal
from cavern.easel import Easel, shine
from mapkit.props import Prop, footprint
from mapkit.tiled import Block
from studio.palette import Ramp, ramp
from studio.shapes import Array

from .terrain import CLEAR, GILT, LAPIS, MARBLE

BEAM_HEIGHT = 24
# Dark enough to keep its shape in the glare of a beam.
SAPPHIRE = ramp("0a0c34 10206c 14389c 1858c0 2080d8 38a8e8 78d0f4 c8f0ff")
AMBER = ramp("3c1830 702c30 a84c28 d87824 f4a834 ffd060 fff0a0 fffff0")


def _mount(rays: int) -> tuple[Easel, Array]:
    """A gold ring on a pedestal, and each pixel's distance from the ring's middle."""
    easel = Easel(1, 72, 80)
    easel.shadow(19, 8, 3)
    for lift, radius, tone in ((2, 16, .05), (3, 15, .4), (5, 15, .5), (7, 15, .9), (8, 9, .4), (10, 8, .8)):
        tier = easel.oval(*easel.at(0, -lift), radius, radius * .4)
        easel.paint(tier, MARBLE, tone - (tier.x - easel.anchor[0]) * .01)
    x, y = easel.x - easel.anchor[0], easel.y - easel.anchor[1] + BEAM_HEIGHT
    reach = np.hypot(x, y)
    edge = 13 + 6 * np.maximum(np.cos((np.arctan2(y, x) + np.pi / 2) * rays), 0) ** 3 * (y < 6) * (rays > 0)
    easel.paint((reach > 9) & (reach < edge + 1.2), GILT, 0)
    easel.paint((reach > 10) & (reach < edge), GILT, .64 - (x + y) * .014)
    return easel, reach


def _prism(lean: int) -> Prop:
    easel, _ = _mount(0)
    for angle in (lean + 180, lean):
        crystal(easel, easel.at(0, -BEAM_HEIGHT), 21, 4.6, angle, SAPPHIRE, 0)
    easel.paint(easel.oval(*easel.at(0, -BEAM_HEIGHT), 2.6, 2.6), GILT, .8)
    return easel.prop(footprint(2, 1), shine(CLEAR, 64, 16, .22))


def _orb(colours: Ramp, rays: int, lit: bool, cracked: bool = False) -> Prop:
    easel, reach = _mount(rays)
    x, y = easel.at(0, -BEAM_HEIGHT)
    easel.paint(reach < 9.5, colours, (1.1 if lit else .42) - np.hypot(easel.x - x + 2, easel.y - y + 3) * .045 + .1)
    if cracked:
        easel.paint(easel.line([(x + 5, y - 15), (x - 1, y - 5), (x + 3, y), (x - 4, y + 9)], 2), LAPIS, 0)
    if lit:
        easel.fill(reach < 23, colours[5], .14)
        easel.glint(x, y, 8)
    return easel.prop(footprint(2, 1), shine(colours, 110, 16, .42) if lit else None)


def _gate(colours: Ramp, sideways: bool, shut: bool) -> Prop:
    """Spears of crystal across a way three tiles wide; they sink into their sockets."""
    easel = Easel(2, 140, 200)
    feet = ([easel.at(n % 2 * 6 - 3, n * 27 - 87) for n in range(4)] if sideways
            else [easel.at(right, -10 + 6 * (right % 28 == 0)) for right in (-42, -14, 14, 42, -28, 0, 28)])
    for x, y in feet:
        easel.paint(easel.oval(x, y + 1, 10, 5), GILT, .2)
        easel.paint(easel.oval(x, y, 9, 4), GILT, .7)
        easel.paint(easel.oval(x, y, 6, 2.5), colours, .35)
    if not shut:
        return easel.prop(flat=True)
    for n, (x, y) in enumerate(feet):
        if sideways:
            cluster(easel, (x, y), easel.between(44, 52), colours)
        else:
            crystal(easel, (x, y), (62 if n < 4 else 38) + easel.between(-4, 4), 7.5, (x - easel.anchor[0]) * .1,
                    colours)
    return easel.prop([Block(-16, -96, 32, 96)] if sideways else footprint(6, 1), shine(colours, 100, 30, .2))


def _groove(southward: bool) -> Prop:
    """Half a tile of the gold line that joins a puzzle's parts."""
    easel = Easel(1, 16, 16, 8)
    across = easel.x if southward else easel.y
    easel.fill(np.abs(across - 8) < 3, LAPIS[1])
    easel.fill(np.abs(across - 8) == 1, GILT[2], .7)
    return easel.prop(flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    "prism_rising": partial(_prism, 45), "prism_falling": partial(_prism, -45),
    "groove_across": partial(_groove, False), "groove_down": partial(_groove, True),
    "sun_lamp": partial(_orb, SUNSTONE, 12, True), "eye_cracked": partial(_orb, MARBLE, 4, False, True),
    **{f"eye_{name}{'_lit' * lit}": partial(_orb, colours, 4, lit)
       for name, colours in (("gold", SUNSTONE), ("violet", VIOLET)) for lit in (False, True)},
    **{f"gate_{name}{'_open' * (not shut)}": partial(_gate, colours, sideways, shut) for shut in (True, False)
       for name, colours, sideways in (("north", AMBER, False), ("side", AMBER, True), ("secret", VIOLET, True))}}
