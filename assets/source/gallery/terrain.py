"""The gallery's ground. Paint `masonry` over all walls, then `coping` three tiles short of its southern edges."""
import numpy as np
from scipy import ndimage

from cavern.terrain import CRACKS, PEBBLES, ROCK
from mapkit.patch import Patch
from mapkit.terrain import Terrain
from studio.palette import ramp
from studio.shapes import Array

MARBLE = ramp("2c2444 544868 786c88 9488a0 aca0b0 c0b4bc d0c6c6 e0d8d0 f4eee0")
LAPIS = ramp("181838 242850 2e3462 363e70 3e487c 4c588c 6874a4")
GILT = ramp("402430 7c4c30 b07c38 dcac4c f8dc80 fff8c8")
EARTH = ramp("2c2444 4c3c54 645464 746270 82707c 988890")
POOL = ramp("242c68 34488c 4064a8 5080c0 70a4d8 a8d4f0 e8fcff")
CLEAR = ramp("2c3060 4c5c98 7090c0 98bcdc bcdcf0 dcf4fc f0ffff ffffff")


def _inset(patch: Patch, right: int = 0, down: int = 0) -> Array:
    """Pixels inside a square-cut edge (1 and up) or outside it (0 and down), with the terrain moved a little."""
    inside = np.reshape(patch.corners, (2, 2)).repeat(32, 0).repeat(32, 1)
    if inside.all():
        return np.full(patch.x.shape, 32)
    depth = np.where(inside, ndimage.distance_transform_cdt(inside), 1 - ndimage.distance_transform_cdt(~inside))
    return depth[16 - down:48 - down, 16 - right:48 - right]


def _veins(patch: Patch, seed: int) -> Array:
    slant = patch.random(seed).uniform(-1.2, 1.2)
    return np.abs(patch.noise(16, 16, seed) * 7 + patch.noise(4, 4, seed) * 1.5 + patch.y - 16
                  + (patch.x - 16) * slant) < .6


def _marble(patch: Patch) -> None:
    """Slabs laid on the diagonal, pale and paler."""
    diamond = np.abs(patch.x - 15.5) + np.abs(patch.y - 15.5)
    light = diamond < 16
    steps = np.where(light, 5.9 - (patch.variant % 7 == 0), 4.9) + patch.noise(8, 4, 1) * .5
    steps -= _veins(patch, 2) * (patch.variant % 2) * light
    steps += (diamond == 15) * (patch.y < 16)
    patch.fill(True, MARBLE, np.where(diamond == 16, 3.7 + patch.noise(8, 8, 3) * .6, steps))
    for x, y in patch.scatter(int(patch.variant % 6 == 0), 4, size=6):
        patch.stamp(x, y, CRACKS[x % 2], (MARBLE[3], MARBLE[5], MARBLE[7]))


def _lapis(patch: Patch) -> None:
    depth, across, down = _inset(patch), (patch.x + 16) % 32, (patch.y + 16) % 32
    steps = 3.8 + patch.noise(8, 4, 5) * .45 + patch.noise(2, 2, 5) * .2
    steps += _veins(patch, 6) * (patch.variant % 2) + (down == 1) + (across == 1)
    patch.fill(depth > -1, MARBLE, 2)
    patch.fill(depth > 0, LAPIS, np.where((across == 0) | (down == 0), 2, steps))
    patch.fill((depth > 0) & (depth < 10), LAPIS, 1)
    dentil = (depth > 3) & (depth < 7) & ((patch.x + 1) % 8 // 4 == (patch.y + 1) % 8 // 4)
    patch.fill(np.isin(depth, (1, 2, 9)) | dentil, GILT, 2.3 + (depth == 1) + patch.noise(16, 16, 7) * .8)
    if all(patch.corners):
        patch.stamp(14, 14, "..0.. .010. 01210 .010. ..0..", (LAPIS[2], GILT[2], GILT[4]))


def _broken(patch: Patch) -> None:
    """Where the slabs are gone."""
    shards = patch.cells(3, 4, 8, .45)
    depth, above = (patch.depth(6, dy=dy) + shards.value * 4 for dy in (0, -3))
    patch.fill((depth > -9) & (shards.gap < .5), MARBLE, 2.6)
    patch.fill(depth > -1.2, MARBLE, 7)
    patch.fill(depth > 0, EARTH, np.where(above > 0, 3 + patch.noise(8, 4, 9) * .8 + patch.noise(2, 1, 10) * .5, 1))
    for x, y in patch.scatter(patch.variant % 4, 11, depth > 3):
        patch.stamp(x, y, PEBBLES[x % 3], (EARTH[1], MARBLE[3], MARBLE[5]))


def _pool(patch: Patch) -> None:
    depth, angle = _inset(patch), patch.phase * 2 * np.pi
    swell = patch.noise(8, 2, 12) * np.cos(angle) + patch.noise(8, 2, 13) * np.sin(angle)
    patch.fill(_inset(patch, 0, 3) > 0, MARBLE, 2)
    patch.fill(depth > 0, MARBLE, np.where(depth == 1, 3, 7.6))
    patch.fill(depth > 5, GILT, 3)
    patch.fill(depth > 6, MARBLE, 2)
    shaded = _inset(patch, 3, 9) < 7
    patch.fill((depth > 6) & (_inset(patch, 0, 4) > 6), POOL,
               2.6 - shaded * 1.4 + patch.noise(16, 4, 14) * .6 + (swell > .55) + (swell > .85) * 1.5)


def _masonry(patch: Patch) -> None:
    for right, down in ((9, 12), (4, 5), (0, 0)):
        patch.fill(_inset(patch, right, down) > -2, ROCK, 2, 150 - down * 9)
    patch.fill(_inset(patch) > 0, MARBLE, 1)


def _coping(patch: Patch) -> None:
    depth, caps = _inset(patch), patch.cells(3, 4, 15, .3, .5)
    patch.fill(depth > 0, ROCK, np.where((caps.gap < .7) | (depth < 16), 1, 2.4 + caps.value * .7 - caps.dy * .12))
    joint = (patch.x == 0) | (patch.y == 0)
    profile = np.array([0, 0, 7, 6, 5, 5, 5, 5, 5, 5, 4, 4, 2, 0])[depth.clip(0, 13)]
    patch.fill((depth > 0) & (depth < 14), MARBLE, profile - .8 + patch.noise(4, 4, 16) * .5 - joint * 2)
    patch.fill((depth == 7) & ~joint, GILT, 2.4)


TERRAINS = (Terrain("marble", _marble, 28, 1), Terrain("lapis", _lapis, 10, 1), Terrain("broken", _broken),
            Terrain("pool", _pool, 4, 1, frames=6, low=True), Terrain("masonry", _masonry, 1, 1, solid=True),
            Terrain("coping", _coping, 8, 2))
