"""The cavern's ground. Paint `wall` over all that is rock, then `wall_top` two tiles short of its southern edges."""
import numpy as np

from backdrops.minerals import AZURE, JADE
from mapkit.patch import Patch
from mapkit.terrain import Terrain
from studio.palette import ramp
from studio.shapes import Array

FLOOR = ramp("2c2c50 3e4268 4e547c 5a6188 626a90 6a7398 7882a4 8c96b4")
ROCK = ramp("100e26 1c1838 28224a 362e5c 463c70 584c84 6e6098 8878ae a898c4")
MOSS = ramp("24405c 2c5668 346c74 3c8280 4c9a8a 6cb898")
GRIT = ramp("40344c 58485c 6a5866 78666e 867478 a08c8c")
PAVING = ramp("302850 484070 645c88 706894 7c749e 8880a8 a49cbc")
WATER = ramp("123058 144068 165478 1a6c88 228898 38a8ac 68ccc4 b4f0dc")
ABYSS = ramp("100e30 141440 181a4c 1c2258 242e6c")
PEBBLES = (".22. 2110 .00.", "21 00", ".2. 110 .0.")
CRACKS = ("00.... 2200.. ..2200 ...0.2", "....00 ..0022 0022.. 22....")


def _floor(patch: Patch) -> None:
    flakes = patch.cells(4, 6, 1, .45, .5)
    # Flakes on the tile's border are the same in every variant, and would show the grid.
    on_border = np.isin(flakes.value, flakes.value[(patch.x % 31 == 0) | (patch.y % 31 == 0)])
    flake = (flakes.value > patch.variant % 3 * .5 - .1) & ~on_border
    patch.fill(True, FLOOR, 3.8 + patch.noise(8, 4, 1) * .55 + patch.noise(2, 2, 2) * .5)
    patch.fill(flake & (flakes.dy + patch.noise(2, 2, 3) * 2 < 0), FLOOR, 5)
    patch.fill(flake & (flakes.gap <= .7) & (flakes.dy > 0), FLOOR, 2.4)
    for x, y in patch.scatter(patch.variant % 3, 3):
        patch.stamp(x, y, PEBBLES[x % 3], FLOOR[2::2])
    for x, y in patch.scatter(int(patch.variant % 5 == 0), 4, size=6):
        patch.stamp(x, y, CRACKS[x % 2], (FLOOR[2], FLOOR[4], FLOOR[5]))


def _moss(patch: Patch) -> None:
    depth = patch.depth(7) + patch.noise(2, 2, 5) * 3
    patch.fill(patch.depth(7, dy=-2) + patch.noise(2, 2, 5) * 3 > 0, MOSS, 0, 110)
    patch.fill(depth > 0, MOSS, 2.3 + patch.noise(8, 4, 6) * .6 + patch.noise(2, 2, 7) * .55 + (depth < 2) * .6)
    for x, y in patch.scatter(3, 8, depth > 2):
        patch.stamp(x, y, "2.2. 1.12 0110", MOSS[1::2])
    for x, y in patch.scatter(int(patch.variant % 3 == 0), 9, depth > 2):
        patch.stamp(x, y, ".2. 212 .0.", (MOSS[0], JADE[7], JADE[4]))


def _grit(patch: Patch) -> None:
    depth = patch.depth(6) + patch.noise(2, 1, 10) * 6
    patch.fill(depth > -3, GRIT, 2, 120)
    patch.fill(depth > 2, GRIT, 3 + patch.noise(8, 4, 11) * .75 + patch.noise(2, 1, 12) * .6)
    for x, y in patch.scatter(2, 13, depth > 2):
        patch.stamp(x, y, PEBBLES[y % 3], GRIT[1::2])


def _paving(patch: Patch) -> None:
    row = (patch.y + 8) // 16
    across, down = (patch.x + 8 + row % 2 * 16) % 32, (patch.y + 8) % 16
    chipped = np.minimum(across, 31 - across) + np.minimum(down, 15 - down) < 2
    joint = (across == 0) | (down == 0) | chipped
    steps = 3.7 + patch.noise(8, 4, 14) * .6 + patch.noise(2, 2, 15) * .3 + 1.3 * (down == 1) - (down == 15)
    depth = patch.depth(5)
    patch.fill(depth > -1.5, PAVING, 1)
    patch.fill(depth > 0, PAVING, np.where(joint, 1.5 + patch.noise(8, 8, 16), steps))
    for x, y in patch.scatter(int(patch.variant % 3 == 0), 17, depth > 5, 6):
        patch.stamp(x, y, CRACKS[y % 2], (PAVING[1], PAVING[3], PAVING[5]))


def _ripples(patch: Patch) -> Array:
    """Steps of brightness from a slowly turning net of light."""
    angle = patch.phase * 2 * np.pi
    swell = patch.noise(8, 4, 20) * np.cos(angle) * .5 + patch.noise(8, 4, 21) * np.sin(angle) * .5
    net = np.abs(patch.noise(16, 8, 22) * .7 + patch.noise(8, 4, 23) * .5 + swell * .45)
    return (net < .09) * 1. + (net < .05) * (swell > .2) * 1.6


def _water(patch: Patch) -> None:
    depth, below_bank = patch.depth(6), patch.depth(6, dy=-6)
    lap = np.sin(patch.phase * 2 * np.pi + patch.noise(16, 16, 24) * 3)
    patch.fill(depth > -4, FLOOR, 2.6 + patch.noise(4, 2, 25))
    patch.fill((depth > -2) & (depth <= 0), FLOOR, 6)
    patch.fill(depth > 0, ROCK, 3 + patch.noise(2, 16, 26) * 1.6)
    shore = np.minimum(depth, below_bank)
    patch.fill(shore > 0, WATER, 4 + (shore < 6) + _ripples(patch))
    patch.fill((shore > 0) & (shore < 1.5 + lap * .8), WATER, 7)


def _deep_water(patch: Patch) -> None:
    depth = patch.depth(6) + patch.noise(8, 1, 27) * 4
    patch.fill(depth > -6, WATER, 2 + (depth < 5) + _ripples(patch))


def _chasm(patch: Patch) -> None:
    depth = patch.depth(5)
    patch.fill(depth > -2.5, FLOOR, 6.4)
    patch.fill(depth > 0, ROCK, 1.2 + 2.6 * (depth < 7) * (patch.depth(5, dy=8) > depth) + patch.noise(2, 16, 30))


def _abyss(patch: Patch) -> None:
    depth = patch.depth(3) + patch.noise(2, 16, 31) * 3
    patch.fill(depth > -7, ABYSS, 1, 150)
    patch.fill(depth > -1, ABYSS, 2 + patch.noise(16, 4, 32) * .7)
    for x, y in patch.scatter(patch.variant % 2, 33, depth > 4):
        twinkle = np.sin((patch.phase + x / 7) * 2 * np.pi)
        patch.stamp(x, y, ".0. 010 .0." if twinkle > .6 else "... .0.", (AZURE[2], AZURE[5]))


def _wall(patch: Patch) -> None:
    depth, columns = patch.depth(2), patch.cells(3, 1, 40)
    patch.fill(patch.depth(2, dy=-5) > -7, ROCK, 0, 60)
    patch.fill(patch.depth(2, dy=-3) > -3, ROCK, 0, 120)
    patch.fill(depth > 0, ROCK, np.where(patch.x % 11 == 0, 1, 3.6 - patch.x % 11 * .2 + columns.value * .6
                                         + patch.noise(2, 16, 41) * .5) - (depth < 4))


def _wall_top(patch: Patch) -> None:
    depth, caps = patch.depth(4), patch.cells(3, 4, 42, .3, .5)
    patch.fill(depth > -1, ROCK, 0)
    patch.fill(depth > 0, ROCK, np.where(caps.gap < .7, 1, 2.6 + caps.value * .7 - caps.dy * .12) + 2 * (depth < 2))


def _gloom(patch: Patch) -> None:
    depth = patch.depth(7) + patch.noise(4, 4, 45) * 3
    for inside, alpha in ((-8, 35), (0, 70), (8, 105)):
        patch.fill(depth > inside, ROCK, 0, alpha)


TERRAINS = (Terrain("floor", _floor, 30, 1), Terrain("moss", _moss), Terrain("grit", _grit), Terrain("paving", _paving),
            Terrain("water", _water, 8, 2, frames=6, low=True), Terrain("deep_water", _deep_water, 8, 2, frames=6),
            Terrain("chasm", _chasm, 4, low=True), Terrain("abyss", _abyss, 12, 2, frames=4, milliseconds=320),
            Terrain("wall", _wall, 6, 2, solid=True), Terrain("wall_top", _wall_top), Terrain("gloom", _gloom, 1))
