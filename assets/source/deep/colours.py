"""The deep's ramps, and a way to repaint the upper cavern's art in them."""
from collections.abc import Mapping

import numpy as np

from studio.palette import Ramp, ramp
from studio.shapes import Array

REEF = ramp("06141f 0b2130 113042 184052 205262 2c6672 3e7e82 5a9a94 84baa8")
SAND = ramp("204452 346068 487c7c 5c908a 6c9e92 7eac9a 98c0a4 b8d4b0")
WEED = ramp("0c3038 14484a 1c6054 28785c 3c9468 64b878 a4dc90")
TIDE = ramp("083c54 0a4c64 0c6074 107c88 18a0a0 34c4b4 7ce8cc d4fff0")
CORAL = ramp("3c1838 702850 a83c60 d85c70 f48480 ffb09c ffdcc4 fff8ec")
AMBER = ramp("40202c 7c3c34 b8643c e4944c f8c068 ffe49c fff8d8")
ORCHID = ramp("201c4c 40307c 6848a8 946cd0 bc98ec e0c8fc fcf0ff")
MINT = ramp("083440 0c5858 148470 28b48c 5cdca8 a0f8cc e8fff0")
ASHEN = ramp("1c1828 342c40 504454 6c6068 8c8080 aca098 c8bcb0")
DRIFTWOOD = ramp("181c28 38343c 584c48 7c6c58 a09070 c4b890")
PEARL = ramp("2c2840 585470 8c8498 b8a8b0 dccac4 f4e6d8 fffaf0")
FLAGSTONE = ramp("1c3c54 2c5870 447c8c 508a98 58929e 68a2a8 88bcb8")
MARBLE = ramp("0e2234 224258 386478 528694 689ea4 80b4b4 a4d0c4 d4ecdc")


def repaint(pixels: Array, swaps: Mapping[Ramp, Ramp]) -> Array:
    """Each step of a ramp becomes the step that lies as far up its replacement."""
    result = pixels.copy()
    for old, new in swaps.items():
        for tint, step in zip(old, np.linspace(0, len(new) - 1, len(old))):
            result[(pixels[..., :3] == tint).all(-1), :3] = new[round(step)]
    return result
