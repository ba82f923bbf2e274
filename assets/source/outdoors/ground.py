"""Terrains. Grass is the base; the others are layered over it."""
from functools import partial

import numpy as np

from mapkit.patch import Patch
from mapkit.terrain import Terrain
from studio.palette import Ramp

from .palette import BEECH, BIRCH, BLOSSOM, EARTH, GRASS, LILAC, LINEN, MAPLE, OAK, PAVING, WATER

TUFTS = ("2...2 1.2.1 .111. .000.", ".2.. .1.2 21.1 .000", "2.2 1.1 .0.", "..2 2.1 1.1 00.")
FROND = ("..22.. .2211. 221110 .1110. ..10..", "22... 2211. .1110 ..110", "...22 .1221 11110 100..")


def turf(patch: Patch, tone: int, ragged: float) -> None:
    blades = patch.noise(1, 4, 2)
    inside = patch.depth(ragged, seed=tone) + blades * 3.5 > 0
    growth = patch.noise(8, 8, tone) * .6 + patch.noise(4, 2, tone + 9) * .3 + blades * .35
    patch.fill(inside, GRASS, tone - (growth < -.42))
    for index, (x, y) in enumerate(patch.scatter(5, tone, inside, 5)):
        patch.stamp(x, y, TUFTS[index % 4], GRASS[tone - 1:tone] + GRASS[tone + 1:tone + 2] * 2)
    for x, y in patch.scatter(patch.variant % 2, tone + 20, inside, 5):
        patch.stamp(x, y, TUFTS[0], (GRASS[tone - 1], GRASS[tone + 1], GRASS[tone + 2]))


def long_grass(patch: Patch) -> None:
    depth = patch.depth(5, seed=7)
    patch.fill(depth + patch.noise(1, 4, 3) * 4 > 2, GRASS, 2.6 + patch.noise(1, 4, 4))
    for x, y in sorted(patch.scatter(34, 8, depth > 0, 7), key=lambda corner: corner[1]):
        art = ("3...... 2..3..3 .2.2.2. .2.2.1. .11.11. ..111.. ..000..", "...3. 3..2. 2.2.3 .21.2 .111. .10..")
        patch.stamp(x, y, art[(x + y) % 2], (GRASS[2], GRASS[3], GRASS[5], GRASS[6]))


def wildflowers(patch: Patch, petals: tuple[Ramp, ...]) -> None:
    for index, (x, y) in enumerate(patch.scatter(9, len(petals), patch.depth(6) > 0, 5)):
        colours = petals[(index + patch.variant) % len(petals)]
        art = (".0. 020 .1. .3. 43.", "00 11 .3 3.", ".0. 020 .1.")[index % 3]
        patch.stamp(x, y, art, (colours[-2], colours[-3], BIRCH[6], GRASS[2], GRASS[6]))


def fallen_leaves(patch: Patch) -> None:
    for index, (x, y) in enumerate(patch.scatter(16, 31, patch.depth(7, seed=4) > 0)):
        colours = (MAPLE[3:6], BIRCH[2:5], EARTH[2:5])[index % 3]
        patch.stamp(x, y, ("22.. 211. .100", "..22 .210 110.", "21 10", ".2. 211 110 .0.")[(x + y) % 4], colours)


def dirt(patch: Patch, tone: float) -> None:
    depth = patch.depth(4.5, seed=1) + patch.noise(1, 4, 11) * 2.2
    patch.fill(depth > -1.5, EARTH, 1, 70)
    wear = patch.noise(16, 8, 12) * .35 + patch.noise(4, 2, 13) * .25 + patch.noise(1, 1, 15) * .15
    patch.fill(depth > 0, EARTH, tone + wear - np.interp(depth, [0, 2, 9], [1.6, .8, 0]))
    for index, (x, y) in enumerate(patch.scatter(6, 14, depth > 3)):
        art = ("22 00", "000", ".33. 3221 .00.", "2")[(index + patch.variant) % 4]
        patch.stamp(x, y, art, (EARTH[round(tone) - 1], PAVING[3], EARTH[round(tone) + 1], PAVING[6]))
    for index, (x, y) in enumerate(patch.scatter(7, 16, abs(depth - 3) < 4, 5)):
        patch.stamp(x, y, TUFTS[index % 4], (GRASS[2], GRASS[4], GRASS[5]))


def cobbles(patch: Patch) -> None:
    cells = patch.cells(3, 4, 20, .24, .5)
    depth = patch.depth(2, -cells.dx, -cells.dy) + cells.value * 3
    patch.fill(patch.depth(3) + patch.noise(1, 4, 21) * 2 > -2, EARTH, 2.4 + patch.noise(4, 4, 22) * .6)
    patch.fill((depth > 5), PAVING, 2.1)
    patch.fill((depth > 0) & (patch.noise(8, 8, 23) > .55), GRASS, 2)
    bevel = np.where(cells.gap < 1.5, np.sign(-cells.dy - cells.dx * .4) * .8, 0)
    patch.fill((depth > 0) & (cells.gap > .5), PAVING, 4.1 + cells.value * .9 + bevel)


def water(patch: Patch) -> None:
    depth, turn = patch.depth(5, seed=2), patch.phase * 2 * np.pi
    below_bank = np.minimum(depth, patch.depth(5, dy=-7, seed=2))
    patch.fill(depth + patch.noise(1, 2, 30) * 2 > -3.5, GRASS, 1.6)
    rocks = patch.cells(4, 4, 31)
    patch.fill(depth > -1.5, EARTH, 2.4 + rocks.value * .7 - rocks.dy * .25 - 1.4 * (rocks.gap < .5))
    swell = patch.noise(8, 2, 32) * np.cos(turn) + patch.noise(8, 2, 33) * np.sin(turn)
    wet = (below_bank > 0) & (depth > 1)
    patch.fill(wet, WATER, np.interp(below_bank + swell * 3, [2, 7, 13], [4.8, 4, 3]) + (swell > .52))
    patch.fill(wet & (swell > .84), WATER, 5.6)
    patch.fill(wet & (below_bank < 1.5 + np.sin(turn + patch.noise(8, 8, 34) * 4)), WATER, 6)


def deep_water(patch: Patch) -> None:
    patch.fill(patch.depth(4, seed=5) + patch.noise(8, 1, 35) * 5 > 0, WATER, 0, 70)


def soil(patch: Patch) -> None:
    depth = patch.depth(1.5) + patch.noise(2, 2, 40)
    ridge = np.sin((patch.y + patch.noise(8, 8, 41)) * np.pi / 8)
    patch.fill(depth > 0, EARTH, np.where(depth < 2, 1, 2.1 + ridge * .8 + patch.noise(2, 1, 42) * .5))


def thicket(patch: Patch) -> None:
    """A mass of leaves that nobody can cross."""
    patch.fill(patch.depth(3, -2, -5) > -1, OAK, 0, 90)
    leaves = patch.cells(6, 6, 50, .45, .5)
    clumps = patch.cells(2, 2, 53, .3, .5)
    depth = patch.depth(4, -leaves.dx, -leaves.dy, 6)
    tone = 2 + leaves.value * .6 - (clumps.dy - leaves.dy) * .08 + (depth < 9) - (leaves.dy + leaves.dx) * .2
    patch.fill(depth > 0, BEECH, tone - 1.2 * ((leaves.gap < .5) & (leaves.dy > 0)))
    for index, (x, y) in enumerate(patch.scatter(12, 54, depth > 0, 6)):
        lit = int(depth[y, x] < 12)
        patch.stamp(x, y, FROND[index % 3], (OAK[1], OAK[2 + lit], OAK[3 + lit]))


def leaf_shade(patch: Patch) -> None:
    """The shadow of a canopy, with flecks of light. Goes over roads and grass alike."""
    gaps = patch.noise(8, 4, 60) + patch.noise(4, 2, 61) * .5
    patch.fill((patch.depth(4, seed=8) - gaps * 9 > 0) & (gaps < .62), BEECH, 0, 52)


def worn_earth(patch: Patch) -> None:
    """Pale dust and gravel, for the middle of a road."""
    depth = patch.depth(6, seed=9) + patch.noise(4, 2, 70) * 7 + patch.noise(1, 1, 71) * 2
    patch.fill(depth > 1, EARTH, 7, 44)
    for x, y in patch.scatter(4, 72, depth > 0):
        patch.stamp(x, y, ("11 00", ".11. 1110 .00.")[x % 2], EARTH[3::3])


TERRAINS = [
    Terrain("grass", partial(turf, tone=4, ragged=5), variants=24),
    Terrain("sunny_grass", partial(turf, tone=5, ragged=7)),
    Terrain("shady_grass", partial(turf, tone=3, ragged=7)),
    Terrain("long_grass", long_grass, variants=8),
    Terrain("daisies", partial(wildflowers, petals=(LINEN, LINEN, BIRCH)), variants=8),
    Terrain("bluebells", partial(wildflowers, petals=(LILAC[:7], BLOSSOM[:7])), variants=8),
    Terrain("fallen_leaves", fallen_leaves, variants=8),
    Terrain("dirt", partial(dirt, tone=4.2), edge_variants=4),
    Terrain("mud", partial(dirt, tone=3.2), variants=8),
    Terrain("cobbles", cobbles, variants=24),
    Terrain("soil", soil, variants=4, edge_variants=1),
    Terrain("water", water, variants=8, edge_variants=2, frames=6, low=True),
    Terrain("deep_water", deep_water, variants=1),
    Terrain("thicket", thicket, solid=True),
    Terrain("leaf_shade", leaf_shade, variants=8),
    Terrain("worn_earth", worn_earth, variants=8),
]
