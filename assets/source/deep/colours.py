"""The deep's ramps, and a way to repaint the upper cavern's art in them."""
from collections.abc import Mapping

import numpy as np

from studio.palette import Ramp, ramp
from studio.shapes import Array

REEF = ramp("06141f 0b2130 113042 184052 205262 2c6672 3e7e82 5a9a94 84baa8")
SAND = ramp("24444e 3a5e64 527874 64887e 709284 7c9c8a 90ac94 acc4a4")
WEED = ramp("0c3038 14484a 1c6054 28785c 3c9468 64b878 a4dc90")
TIDE = ramp("083c54 0a4c64 0c6074 107c88 18a0a0 34c4b4 7ce8cc d4fff0")
CORAL = ramp("3c1838 702850 a83c60 d85c70 f48480 ffb09c ffdcc4 fff8ec")
AMBER = ramp("40202c 7c3c34 b8643c e4944c f8c068 ffe49c fff8d8")
ORCHID = ramp("201c4c 40307c 6848a8 946cd0 bc98ec e0c8fc fcf0ff")
MINT = ramp("083440 0c5858 148470 28b48c 5cdca8 a0f8cc e8fff0")
PEARL = ramp("2c2840 585470 8c8498 b8a8b0 dccac4 f4e6d8 fffaf0")
MARBLE = ramp("10242e 284450 44646c 628486 7c9c98 94b0a8 b4ccbc dce8d4")


def repaint(pixels: Array, swaps: Mapping[Ramp, Ramp]) -> Array:
    """Each step of a ramp becomes the step that lies as far up its replacement."""
    result = pixels.copy()
    for old, new in swaps.items():
        for tint, step in zip(old, np.linspace(0, len(new) - 1, len(old))):
            result[(pixels[..., :3] == tint).all(-1), :3] = new[round(step)]
    return result
