"""Colour ramps: outline first, highlight last. Shadows lean violet, lights lean yellow."""
Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def ramp(text: str) -> Ramp:
    """Five or more hex colours, darkest first."""
    return tuple((int(word[0:2], 16), int(word[2:4], 16), int(word[4:6], 16)) for word in text.split())


SKIN = ramp("4a2236 b0605a e39472 f9c393 ffe6bd")
AUBURN = ramp("2e1428 6e2a30 ad4a2e e07d38 ffbe5c")
BLUE = ramp("141636 23337a 2f5cb8 4f93e0 9ad6ff")
RED = ramp("2e1028 701c3c b82e44 ee5a4a ffa070")
WOOD = ramp("221420 4a2a2c 7a4a34 aa7544 d9ab68")
STEEL = ramp("1c1a30 4a5272 8592b0 c3d0e0 ffffff")
GOLD = ramp("3a1e22 8a4e24 d18f2c f7cd4c fff6ae")
LEAF = ramp("0e2228 17463e 26733f 5aa63e b4d957")
STONE = ramp("181628 363651 585c78 878ca0 bfc2c4")
CRYSTAL = ramp("141a48 2a48a8 2f97dc 6fe3f2 eaffff")
AMETHYST = ramp("22103c 4e2490 8a45d0 cc86f2 fbe4ff")
PLASTER = ramp("3a2a38 8a7070 c4a98c ead8b0 fff6dc")
GLOW = ramp("ff8a3c ffb84c ffe27a fff6c0 ffffff")
