"""What moves in each backdrop. A loop holds only the pixels that differ from the still picture."""
import copy
from collections.abc import Callable

import numpy as np
from PIL import Image

from . import camp, forest, glade, town
from .canvas import Canvas, colour
from .minerals import AZURE, JADE, ROSE, SUNSTONE, VIOLET
from .motions import brighter, drift, flicker, flutter, glitter, pour, pulse, ripple, smoke, wave, within

# Six frames of the full width fit a 4096 px texture.
FRAMES = 6
FPS = 6
FOAM = colour("f0fffc")
Life = Callable[[Canvas, float], None]


def _vista(canvas: Canvas, phase: float) -> None:
    flicker(canvas, within(canvas, 0, 140, 200, 210) | within(canvas, 200, 190, 470, 225), phase)
    pulse(canvas, phase, (78, 95), 34, SUNSTONE[3])
    for centre, size, colours in (((82, 306), 30, VIOLET), ((136, 302), 36, AZURE), ((214, 278), 20, VIOLET),
                                  ((440, 290), 22, VIOLET), ((338, 352), 28, AZURE), ((410, 348), 28, AZURE)):
        pulse(canvas, phase, centre, size, colours[5])
    glitter(canvas, phase, (canvas.y > 240) & brighter(canvas, 215), 12)
    drift(canvas, phase, within(canvas, 240, 270, 430, 355), 26, (0, -9), AZURE[6])
    for chimney in ((41, 128), (104, 131), (136, 152), (171, 174)):
        smoke(canvas, phase, chimney, 26, colour("d8b8c8"))


def _title(canvas: Canvas, phase: float) -> None:
    stars = within(canvas, 110, 0, 540, 100) | within(canvas, 0, 0, 640, 32)
    glitter(canvas, phase, stars & brighter(canvas, 130), 36, 2)
    _vista(canvas, phase)
    drift(canvas, phase, within(canvas, 490, 200, 630, 320), 14, (4, -3), colour("e8f890"))


def _ending(canvas: Canvas, phase: float) -> None:
    _vista(canvas, phase)
    for bird in ((402, 112), (414, 104), (427, 99), (439, 107), (452, 116), (228, 120), (240, 113)):
        flutter(canvas, phase, bird, colour("28305c"))


def _forest(canvas: Canvas, phase: float) -> None:
    across = canvas.x - canvas.y * .55
    shafts = sum(np.abs(across - start) < half * (.7 + canvas.y / 260) for start, half, _ in forest.SHAFTS)
    fading = shafts * np.clip(1 - canvas.y / 190, 0, 1)
    canvas.glow(fading * wave(phase - across / 46) * .15, forest.SUN, .04)
    pulse(canvas, phase, (369, 115), 13, JADE[6])
    drift(canvas, phase, fading, 44, (3, 5), colour("fffad0"))
    for moth in ((204, 112), (322, 96), (506, 120)):
        flutter(canvas, phase, moth, colour("fff6dc"))


def _glade(canvas: Canvas, phase: float) -> None:
    ripple(canvas, phase, np.hypot((canvas.x - 322) / 76, (canvas.y - 139) / 8) < 1)
    glitter(canvas, phase, within(canvas, 290, 132, 354, 147), 5, 3)
    for centre, size, cap in (((112, 72), 56, glade.VIOLET_CAP), ((536, 80), 52, glade.BLUE_CAP),
                              ((158, 110), 28, glade.BLUE_CAP), ((486, 114), 26, glade.VIOLET_CAP)):
        pulse(canvas, phase, centre, size, cap[5])
        drift(canvas, phase, canvas.falloff(centre[0], centre[1] + 26, size, 24), 12, (0, 7), cap[6])
    for moth in ((298, 60), (308, 72), (338, 38)):
        flutter(canvas, phase, moth, glade.AIR[2])


def _cavern(canvas: Canvas, phase: float) -> None:
    pour(canvas, phase, within(canvas, 333, 14, 354, 111) & brighter(canvas, 190), FOAM, AZURE[4])
    ripple(canvas, phase, within(canvas, 286, 113, 398, 131))
    drift(canvas, phase, within(canvas, 328, 107, 360, 113), 20, (0, -8), FOAM)
    for centre, size, colours in (((80, 100), 58, VIOLET), ((580, 96), 62, AZURE), ((240, 126), 22, JADE)):
        pulse(canvas, phase, centre, size, colours[5])
    glitter(canvas, phase, (np.abs(canvas.x - 335) > 110) & brighter(canvas, 205), 12)


def _gallery(canvas: Canvas, phase: float) -> None:
    glass = within(canvas, 60, 0, 580, 106) & (canvas.rgb.max(2) > 222)
    canvas.glow(glass * wave(phase - (canvas.x + canvas.y) / 110) ** 3 * .45, SUNSTONE[6], .15)
    for centre, size, colours in (((86, 112), 54, VIOLET), ((556, 120), 42, VIOLET), ((320, 44), 52, SUNSTONE)):
        pulse(canvas, phase, centre, size, colours[5])
    glitter(canvas, phase, (canvas.y < 145) & brighter(canvas, 225), 16)
    drift(canvas, phase, within(canvas, 150, 60, 490, 150), 30, (2, 5), SUNSTONE[5])


def _deep(canvas: Canvas, phase: float) -> None:
    for left, right, top in ((177, 189, 46), (298, 348, 44), (457, 469, 46)):
        pour(canvas, phase, within(canvas, left, top, right, 106) & brighter(canvas, 200), FOAM, colour("48c0b0"))
        drift(canvas, phase, within(canvas, left - 4, 103, right + 4, 110), (right - left) // 2 + 4, (0, -8), FOAM)
    ripple(canvas, phase, within(canvas, 228, 110, 390, 140))
    for x, y, across, down in ((96, 294, 104, 18), (548, 290, 100, 17), (336, 338, 110, 12)):
        ripple(canvas, phase, np.hypot((canvas.x - x) / across, (canvas.y - y) / down) < 1)
    pulse(canvas, phase, (555, 120), 34, JADE[6])
    glitter(canvas, phase, within(canvas, 200, 108, 460, 140) & brighter(canvas, 190), 8, 3)


def _heart(canvas: Canvas, phase: float) -> None:
    for centre, size, colours in (((319, 66), 104, ROSE), ((54, 110), 44, AZURE), ((590, 112), 42, AZURE)):
        pulse(canvas, phase, centre, size, colours[5])
    glitter(canvas, phase, (canvas.y < 135) & brighter(canvas, 200), 14, 5)
    drift(canvas, phase, canvas.falloff(320, 90, 190, 70), 50, (0, -10), ROSE[7])


def _town(canvas: Canvas, phase: float) -> None:
    flicker(canvas, (canvas.y < 135) & (np.abs(canvas.x - 320) > 76), phase)
    pulse(canvas, phase, town.LANTERN, 56, AZURE[5])
    glitter(canvas, phase, canvas.falloff(*town.LANTERN, 16, 30), 4, 5)
    for chimney in town.CHIMNEYS:
        smoke(canvas, phase, chimney, 34, colour("c8a8c0"))
    for moth in ((280, 42), (356, 40), (364, 62), (270, 60)):
        flutter(canvas, phase, moth, colour("f0f4ff"))


def _camp(canvas: Canvas, phase: float) -> None:
    canvas.rgb = camp.paint(phase).rgb
    glitter(canvas, phase, within(canvas, 200, 0, 385, 20) & brighter(canvas, 130), 6, 2)
    smoke(canvas, phase, (398, 92), 62, colour("786878"))
    for _, (x, y), reach in camp.FIRES:
        pulse(canvas, phase, (x, y - 34), reach * .26, camp.FIRELIGHT)
        drift(canvas, phase, canvas.falloff(x, y - 52, reach * .1, 20), reach // 14, (-3, -18), SUNSTONE[4])


LIVES: dict[str, Life] = {"title": _title, "ending": _ending, "forest": _forest, "glade": _glade, "cavern": _cavern,
                          "gallery": _gallery, "deep": _deep, "heart": _heart, "town": _town, "camp": _camp}


def loop(picture: Image.Image, life: Life) -> list[Image.Image]:
    still = Canvas(1)
    still.rgb, still.alpha[:] = np.asarray(picture.convert("RGB"), float), 1
    frames = []
    for frame in range(FRAMES):
        # Each copy draws the same random numbers, so a mote keeps its place from frame to frame.
        canvas = copy.deepcopy(still)
        life(canvas, frame / FRAMES)
        changed = np.abs(canvas.rgb - still.rgb).max(2) > 2
        frames.append(Image.fromarray(np.asarray(canvas.image()) * changed[..., None]))
    return frames
