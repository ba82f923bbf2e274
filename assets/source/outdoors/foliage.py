"""Leaves, painted one by one: clumps for broadleaves and bushes, boughs for conifers, strands for willows."""
from collections.abc import Sequence

import numpy as np

from studio.palette import Ramp

from .canvas import Canvas, step

Clump = tuple[float, float, float]  # x, y, radius
# Leaves that point left, down and right; 2 is the lit side and 0 the shadow beneath.
LEAVES = ("..221 .2111 21110 1100. 00...", ".221. 21111 11110 .110. ..0..", "221.. 1111. 01111 .0011 ...00")
SMALL_LEAVES = (".21 110 00.", "21. 111 .0.", "21. 011 .00")
BLOOM = ".1. 120 .0."


def crown(x: float, y: float, across: float, down: float, radius: float, seed: int) -> list[Clump]:
    """Clumps that fill an ellipse, from back to front."""
    random = np.random.default_rng(seed)
    clumps = []
    for reach in (1, .55, 0):
        count = max(int(reach * (across + down - radius * 1.6) * 2.9 / radius), 1)
        for angle in (np.arange(count) + random.uniform(-.25, .25, count) + random.random()) * 2 * np.pi / count:
            far = reach * random.uniform(.85, 1.08)
            clumps.append((x + np.cos(angle) * (across - radius * .8) * far,
                           y + np.sin(angle) * (down - radius * .7) * far - (1 - reach) * 3,
                           radius * random.uniform(.8, 1.15)))
    return clumps


def leaves(canvas: Canvas, clumps: Sequence[Clump], ramp: Ramp, seed: int, light: float = 3.5,
           blooms: Ramp = ()) -> Canvas:
    """Each clump is lit as a ball, and the whole mass as a bigger one."""
    random, layer = np.random.default_rng(seed), Canvas()
    places = np.array(clumps)
    middle, spread = places[:, :2].mean(0), np.ptp(places[:, :2], axis=0) / 2 + places[:, 2].mean()
    for x, y, radius in clumps:
        shapes, gap = (LEAVES, 3.7) if radius > 8 else (SMALL_LEAVES, 2.6)
        base = light - ((x, y) - middle) / spread @ (.8, 1.7)
        layer.ellipse(x, y + 2, radius - 1, radius * .8 - 1, step(ramp, max(base - 2.2, 1)))
        for down in np.arange(radius * .8, -radius, -gap * .8):
            for across in np.arange(-radius, radius, gap) + random.uniform(0, gap):
                u, v = across / radius, down / radius / .8
                if u * u + v * v < random.uniform(.7, 1.05):
                    tone = max(base - u * .7 - v * 1.6 + random.uniform(-.3, .3), 1.2)
                    layer.stamp(x + across, y + down + random.uniform(-1, 1), shapes[int(np.clip(u * 2 + 1.5, 0, 2))],
                                [step(ramp, tone + shift) for shift in (-.9, 0, .55)])
        for across, down in random.uniform(-.7, .55, (int(radius / 2.2) if blooms else 0, 2)) * radius:
            layer.stamp(x + across, y + down, BLOOM, blooms[-4:-1])
    return canvas.lay(layer, ramp[0])


def boughs(canvas: Canvas, bottom: float, top: float, reach: float, ramp: Ramp, seed: int) -> Canvas:
    """A conifer's tiers of drooping sprays."""
    random, layer = np.random.default_rng(seed), Canvas()
    for y in np.arange(bottom - 14, top - 1, -11):
        height = (y - top + 9) / (bottom - top)
        width = reach * height ** .85
        layer.ellipse(0, y + 10, width * .8, 4 + width * .22, ramp[1])
        sides = np.linspace(-1, 1, 3 + int(width / 4.5))
        for side in sorted(sides + random.uniform(-.07, .07, sides.size), key=abs, reverse=True):
            tip = np.array([side * width, y + 9 + (4 + width * .25) * (1 - side * side) + random.uniform(-2, 2)])
            root, tone = np.array([side * width * .15, y - 8]), 5 - side * 1.5 - height * 1.1
            for along in np.linspace(1, .1, 9):
                x, down = root + (tip - root) * (along, along ** .8)
                spray = min(1.5 + (1 - along) * 9, 4.5, 1 + (down - top + 8) / 4)
                layer.polygon([(x, down - 3), (x - spray, down + 1), (x, down + 2), (x + spray, down + 1)],
                              step(ramp, max(tone - 2.4 + along * 2.6, 1)))
                layer.line([(x - spray, down + 1), (x - 1, down - 1)], step(ramp, tone - 1.8 + along * 3))
    return canvas.lay(layer, ramp[0])


def strands(canvas: Canvas, clumps: Sequence[Clump], ramp: Ramp, seed: int, phase: float) -> Canvas:
    """A willow's curtains, swaying with the phase."""
    random, layer = np.random.default_rng(seed), Canvas()
    for x, y, radius in sorted(clumps, key=lambda clump: -clump[1]):
        for across in random.permutation(np.arange(-radius, radius, 2.2)):
            top, fall = y - np.sqrt(max(radius ** 2 - across ** 2, 0)) * .7, random.uniform(20, 42)
            tone = 5.2 - across / radius * .9 - x / 45 - (y + 75) / 30 + random.uniform(-.6, .6)
            for down in np.arange(0, fall, 3):
                sway = np.sin(phase * 2 * np.pi + x / 20) * (down / 30) ** 2 + across / radius * down ** .5 * .6
                layer.stamp(x + across + sway, top + down, "1. 10 .0",
                            [step(ramp, max(tone - down / 13 + shift, 1)) for shift in (-.8, 0)])
    return canvas.lay(layer, ramp[0])


def blades(canvas: Canvas, count: int, spread: float, height: float, ramp: Ramp, seed: int,
           sway: float = 0) -> list[tuple[float, float]]:
    """A fan of grass or stems. Returns their tips."""
    random, tips = np.random.default_rng(seed), []
    for y in np.sort(random.uniform(-4, 1, count)):
        x, tall = random.uniform(-spread, spread), height * random.uniform(.55, 1)
        tips.append((x * 1.5 + random.uniform(-2, 2) + sway, y - tall))
        bend, tone = (x * 1.1, y - tall * .55), random.uniform(2.5, 4.5)
        canvas.line([(x, y), bend], step(ramp, tone - 1), 2)
        canvas.line([bend, tips[-1]], step(ramp, tone + 1.5))
    return tips
