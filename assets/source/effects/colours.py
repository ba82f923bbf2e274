"""Ramps for things that shine: coolest first, hottest last."""
from studio.palette import ramp

BLADE = ramp("3a5cc8 6fb0f8 c4ecff ffffff ffffff")
FLAME = ramp("8c1c38 d8382c f8742a ffb23c ffe67c fffce0")
EMBER = ramp("d8482c ff9a34 ffdc6c fffce0 ffffff")
FROST = ramp("3a6cd8 52b4f4 9cecff e0ffff ffffff")
ICE = ramp("1c3484 3470d0 58b8f4 a8f0ff ffffff")
VOLT = ramp("7a52e8 ffd83c fff79c ffffff ffffff")
HOLY = ramp("e09030 ffc850 ffec9c fffbe0 ffffff")
LIFE = ramp("1c9460 48d468 a0f484 e4ffc4 ffffff")
AQUA = ramp("1c94a8 3cd8cc a0fce8 ffffff")
MANA = ramp("3438c0 4478f4 6cc0ff d0f4ff ffffff")
ARCANE = ramp("54209c 9040dc d07cfc f8d4ff ffffff")
ROSE = ramp("a01c58 ec4468 ff94a0 ffe0d4 ffffff")
VENOM = ramp("2c1448 582484 8c3cb8 bc6ce0 e4b0f8")
ACID = ramp("3c8428 84d030 d8fc6c")
DREAM = ramp("4c48b0 7c78e0 b0acfc e4e0ff")
SHADOW = ramp("5c3c94 34205c 1c1238 0c081c")
ASH = ramp("3c3854 605c7c 8c8ca4 bcbccc e8e8ec")
SOOT = ramp("241828 3c2838 584048 785c58")
DUST = ramp("584450 846c64 b09878 d8c49c")
ROCK = ramp("201424 4e3444 8a6454 c49a6c f4d8a0")
IVORY = ramp("381428 a08c9c dcd0cc fff8e8 ffffff")
SPECTRUM = tuple(ramp(text) for text in (
    "d83060 ff6c84 ffc4c4", "e87c24 ffb84c fff0b0", "c8c830 f4f86c ffffd8",
    "28b060 64f08c d0ffd8", "2484e0 58ccff d0f8ff", "7838d8 b878ff ecd4ff"))
