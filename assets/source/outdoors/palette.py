"""Ramps of the outdoors, darkest first. Shadows lean blue and violet, to sit well under a dusk sky."""
from studio.palette import ramp

GRASS = ramp("16303a 21483f 2f6044 3d7347 4b824a 5f944e 7ba856 a3c166")
EARTH = ramp("2c1f2c 4b3738 695044 85694e 9b7f5a ac9266 c2aa7c dcc898")
PAVING = ramp("2f2838 514654 6c6068 847776 988a84 ab9d92 c2b4a2 dcd0b8")
WATER = ramp("16284e 1b3c68 20527e 286a92 3486a4 56a8b8 94d4d4 e2f8f0")

OAK = ramp("0d1f2c 143238 1c4a40 2a6544 43834a 6ba350 9dc35c d0e07c")
BEECH = ramp("0e1c30 122c40 174250 1f5a58 2f7660 4b946a 78b578 b0d694")
PINE = ramp("0b1828 10283a 153b46 1c5050 286858 3f8460 66a46c 98c480")
BIRCH = ramp("23222c 3c402e 5c6230 848434 ada43c d2c04c ecdc70 fcf4a8")
MAPLE = ramp("281428 4a1c32 762836 a43c36 cc5c36 e88840 f8b458 ffe08c")
BLOSSOM = ramp("34193e 5e2c5c 8e4478 bc6290 de88aa f2b0c4 fcd6dc fff4ee")
LILAC = ramp("1c1640 30266a 4a3c94 6858b8 8c7cd6 b0a4ec d4ccfa f4f0ff")
WILLOW = ramp("10242c 1a3c3a 2a5a46 427850 64985c 8cb66c b8d488 e0ecac")

BARK = ramp("1c1422 33222e 4e3436 6b4a3e 8a6648 a88658 c8a870")
TIMBER = ramp("1e1220 351f28 4f2e2e 6b4034 88583c a67448 c4965c")
PLANK = ramp("28161e 4c2c2a 714432 96623e b6824c d2a462 ecc884")
PALE_BARK = ramp("262236 4c465c 7c7688 aaa4ac d0cac4 ece6d8 fffcf0")
PLASTER = ramp("3a2a38 7c6468 aa8e80 ceb498 e6d0ac f6e6c2 fff6dc")
ROSE_PLASTER = ramp("3a2236 74485a a66c6c cc9080 e4ae94 f4caac ffe4c8")
MASONRY = ramp("1e1a30 3a364e 56526a 747084 928e9a b2acb0 d6d0c8")
SANDSTONE = ramp("2a1e2e 504050 786268 9c847c baa290 d6c0a4 f0e0c0")
CLIFF = ramp("1a162a 302a42 4a3e52 665662 847072 a48e84 c4b09a")
BRICK = ramp("281424 4c2430 743638 984c40 b8684c d48c60 ecb480")
TERRACOTTA = ramp("2c1226 521e30 7e2c36 a8423a c85e40 e28450 f6b070")
SLATE = ramp("141630 212a50 2e4070 3e5a8c 5478a6 749cc0 a4c6da")
VERDIGRIS = ramp("101e2e 173846 1f545a 2c726c 449280 6cb296 a4d4b0")
PLUM = ramp("1e1230 38204e 542e6a 724284 925c9c b480b4 d8acd0")
THATCH = ramp("2e1c20 573626 80562c a67a36 c69c48 e0be62 f6e08e")
IRON = ramp("12101e 201e32 302e46 46465e 62647c 8a8ea2 bcc2cc")
LINEN = ramp("36304a 6c6680 9e98a8 c6c0c4 e4dcd4 f6f0e0 fffcf4")
HIDE = ramp("261820 4a3030 6e4c3c 926c4c b08c60 ccac7c e6d0a0")
WAR_RED = ramp("240e20 4a1628 76202e a03034 c44a3c e07048 f4a060")
LAMPLIGHT = ramp("7a3424 d86c2c f89c3c ffc454 ffe07c fff2b0 fffce8")
FLAME = ramp("8c2028 d8402c f87830 ffb040 ffe070 fffad0")
GLIMMER = ramp("142050 1e4496 2474c8 34a6e4 66d4f2 aef2fa f0ffff")
DARK = ramp("0c0a18 0e0c1c 120e22 16122a 1c1832")

MOON_GRASS = ramp("161c3c 1f2c52 2a4068 345078 3f6086 4e7496 6c94b0 9cc0d0")
MOON_EARTH = ramp("201c3a 383456 504c72 666288 7c789c 908cae acaac6 d0d0e4")
MOON_WATER = ramp("0c1030 10183e 16204e 1c2a60 283c7a 405c9c 7c9ccc d0e0f8")
INDIGO = ramp("0c0e26 141a3a 1c2850 263a68 345082 4a6c9e 6c90bc a0bcdc")
VIOLET = ramp("120c2a 201644 30225e 42327a 584696 7460b0 9884cc c4b4e8")
SILVER_LEAF = ramp("181c3c 2c3660 465684 647aa4 88a0c2 acc2da d0e0ee f2f8ff")
NIGHT_BARK = ramp("141226 26223e 3a3456 524a70 6e668c 9088aa b8b2cc")
SILK = ramp("2a2648 565480 8484ac b0b2d0 d2d6e8 eaeef8 ffffff")
ROSE_GOLD = ramp("4a1840 8c2c5c cc5074 f08488 fcb498 ffdcb0 fffbe8")

WARM_LIGHT = "#9a5c18"
FIRE_LIGHT = "#a86014"
COOL_LIGHT = "#286c88"
