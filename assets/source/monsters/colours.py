"""The monsters' ramps, and the inks of their stamped faces. Bodies are warm or pale, because the floors are dark."""
from studio.palette import ramp

MARBLE = ramp("1e1838 4c4a7c 7a7ca8 a9abc8 d6d3dc f3ecdf fffcf0")
SANDSTONE = ramp("201626 463a50 6e5c66 9a8478 c4ad8e ebd9b0")
IRON = ramp("16142a 34364e 555c78 8490a8 c0cede f4faff")
BONE = ramp("34202e 8a6c68 c4a98c ecdcb6 fffbe6")
BRASS = ramp("341a24 7a4426 b8782c e8b040 ffe27c fffad0")
MOSS = ramp("12242a 28553a 4a8438 82b444 c6e068")
ICE = ramp("141a50 2c4cb4 2f8ae0 52c8f4 a0f2fc f4ffff")
VIOLET = ramp("200e44 46229a 7a3cd4 b068f4 e2a8ff fff0ff")
RADIANCE = ramp("5a2aa8 a864ec dc9cfc f8d4ff fff4fc ffffff")
HEART = ramp("a01c58 f0407a ff8088 ffc8a0 fffae0")
AMBER = ramp("8a2c1c f07820 ffb03c ffe078 fffad0")
MINT = ramp("0c3844 1c9080 40d8a4 9cf8c8 f0fff0")
JELLY = ramp("10204c 1c5c9c 2496c0 3cccd4 8cf2e0 e0fff4")
MIDNIGHT = ramp("0c0a24 18184a 242c74 34489e 4c70c4")
SHADOW = ramp("08061a 140e2c 20163e 322258 4c3680")
GINGER = ramp("2c1228 6c3044 a8544c d8885c f4bc80 ffe8b8")
CREAM = ramp("3a2438 947080 ccaa9c f0dcbc fffae4")
ROSE = ramp("301030 7a2858 b8406c e8687c ffa098 ffd4bc")
MAW = ramp("1c0818 3c0c28 681838 a02c48 d85868")

INKS = dict(zip("#wyorcbpvg", ramp("180e24 ffffff ffe66c ff9a30 e83848 a8faff 38a8f0 ff9cb0 b070f8 9cf8c8")))
