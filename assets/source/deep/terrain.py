"""The deep's ground: rippled sand, sea grass, shallows to wade through, and the cavern's water and rock in teal."""
from dataclasses import replace

import numpy as np

from cavern import terrain as cavern
from mapkit.patch import Patch
from mapkit.terrain import Terrain

from .colours import CORAL, FLAGSTONE, MINT, PEARL, REEF, SAND, TIDE, WEED, repaint

SWAPS = {cavern.ROCK: REEF, cavern.FLOOR: SAND, cavern.WATER: TIDE, cavern.PAVING: FLAGSTONE}
SHELLS = (".22. 2121 .00.", "21 00", "2.. 121 .00")


def _sand(patch: Patch) -> None:
    ripple = (patch.y + patch.noise(16, 16, 1) * 5 + patch.noise(8, 8, 2) * 1.5) % 8
    combed = patch.noise(16, 8, 3) + patch.noise(2, 2, 4) * .3 > -.05
    patch.fill(True, SAND, 4 + patch.noise(2, 2, 5) * .62 + combed * ((ripple < 1.5) * 1.3 - (ripple > 6.3) * 1.2))
    for x, y in patch.scatter(int(patch.variant % 6 == 0), 6):
        patch.stamp(x, y, SHELLS[x % 3], (SAND[2], PEARL[2], PEARL[4]))


def _grass(patch: Patch) -> None:
    depth = patch.depth(7) + patch.noise(2, 4, 7) * 4
    patch.fill(depth > -4, WEED, 3, 90)
    patch.fill(depth > 1, WEED, 2.9 + patch.noise(8, 4, 8) * .6 + patch.noise(1, 4, 9) * .7)
    for x, y in patch.scatter(5, 10, depth > -2, 5):
        patch.stamp(x, y, (".2..2 .1.2. 2.11. .110. .00..", "2... .2.2 .1.1 .01.")[x % 2], WEED[1::2])
    for x, y in patch.scatter(int(patch.variant % 3 == 0), 11, depth > 2):
        patch.stamp(x, y, ".1. 121 .0.", (WEED[1], CORAL[4], CORAL[6]))


def _shallows(patch: Patch) -> None:
    """Clear water: the sand shows through a net of light."""
    angle = patch.phase * 2 * np.pi
    depth = patch.depth(7) + np.sin(angle + patch.noise(16, 16, 12) * 2) * 1.3
    sway = patch.noise(8, 8, 13) * np.cos(angle) + patch.noise(8, 8, 14) * np.sin(angle)
    net = np.abs(patch.noise(16, 8, 15) * .8 + patch.noise(8, 4, 16) * .3 + sway * .22)
    patch.fill(depth > -5, REEF, 4, 50)
    patch.fill(depth > 0, TIDE, 5, 44)
    patch.fill(depth > 7, TIDE, 5, 58)
    patch.fill((depth > 7) & (net < .16), TIDE, 6, 58)
    patch.fill((depth > 3) & (net < .06), TIDE, 6 + (sway > .5), 84)
    patch.fill((depth > 0) & (depth < 1.3), MINT, 6, 120)


def _repainted(terrain: Terrain) -> Terrain:
    def paint(patch: Patch) -> None:
        terrain.paint(patch)
        patch.pixels = repaint(patch.pixels, SWAPS)
    return replace(terrain, paint=paint)


TERRAINS = (Terrain("sand", _sand, 30, 1), Terrain("sea_grass", _grass),
            Terrain("shallows", _shallows, 8, 2, frames=6),
            *(_repainted(terrain) for terrain in cavern.TERRAINS
              if terrain.name in ("paving", "water", "deep_water", "wall", "wall_top", "gloom")))
