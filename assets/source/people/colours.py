"""Ramps for skin, hair and cloth."""
from studio.palette import ramp

FAIR = ramp("4a2236 b86458 e89c78 fcc99a ffe6bd")
TAN = ramp("3e1c2c 96503e c67c52 e6a672 f8cc98")
DARK = ramp("2a1224 5e3030 8c5038 b47449 d49a66")
RUDDY = ramp("4a2236 b05452 e08c70 f6b68c ffdcb4")
OLIVE = ramp("1c1c24 44542e 728434 a4b440 d0dc60")

COPPER = ramp("2e1428 6e2a30 a8432c d96f34 ffb057")
RAVEN = ramp("120c24 241842 3a2866 5a4094 9478d0")
BLOND = ramp("4a2626 a06430 d89c3c f8d062 fff4b0")
SNOW = ramp("383050 827c9c b4b2cc e2e2f0 ffffff")
ASH = ramp("262234 565468 868696 b4b4bc e0e0dc")
GINGER = ramp("3c1a22 9c4828 d87830 f4a448 ffd07c")
JET = ramp("0e0a18 1e1626 32243a 523c54 7c6078")
CHESTNUT = ramp("221220 42222a 6a3a2e 965a38 c08650")

AMBER = ramp("2a1020 4a1c1c b85c18 ffc83c fff6ae")

PLUM = ramp("200e2c 461a54 70287a 9c3c96 c864b4")
RUSSET = ramp("26121e 54222a 843630 ac5238 d07c4c")
YEW = ramp("341a1e 7c4028 b87038 e0a458 f8d890")
MOSS = ramp("0c2026 16483c 247044 449c48 7cc458")
TEAL = ramp("0e1e30 16485a 1f7a80 3aaea0 90e4c4")
OCHRE = ramp("381c20 86482a c07c30 e8b04a fce08c")
STRAW = ramp("42262a 96683a cca050 eed27c fff4b8")
LINEN = ramp("3a2a3c 948088 ccb8a8 f0e4cc fffcf0")
LEATHER = ramp("20121e 48282a 744430 a26a3e cc9a5c")
SLATE = ramp("14122a 2a2a48 42466a 626c92 909cbc")
ROSE = ramp("34142c 7c2c4c b84c68 e47c88 ffb8b0")
HEATHER = ramp("221a38 484070 70649c 9c90c4 ccc4e8")

# The first step is the key colour, so a bowstring gets no outline and stays one pixel thin.
UNLINED = (255, 0, 255)
STRING = (UNLINED, *LINEN[2:4], *LINEN[3:])

LASH = (38, 18, 40)
WHITE = (255, 252, 244)
SHADED_WHITE = (196, 188, 212)
BLUSH = (240, 132, 116)
MOUTH = (132, 40, 56)
