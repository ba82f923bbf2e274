"""The battle picture: a marble hall under crystal windows, crossed by a beam of light."""
import numpy as np

from backdrops.canvas import Canvas, colour, shifted
from backdrops.minerals import SUNSTONE, VIOLET, cluster, crag, crystal, rubble
from backdrops.underground import GLOOM, floor_plane, lit_cluster
from studio.sheets import save_picture

from .terrain import CLEAR, GILT, LAPIS, MARBLE
from .walls import MEANDER, glaze

WALL_FOOT = 128
FLOOR = (*LAPIS[:2], *(colour(text) for text in "484064 585074 645c7c 746c88 80788e 948c9c a8a0ac".split()))


def _wall(canvas: Canvas) -> None:
    joint = (canvas.y % 13 == 0) | ((canvas.x + canvas.y // 13 % 2 * 15) % 30 == 0)
    blocks = canvas.random.uniform(-.04, .04, (30, 24))[canvas.y // 13, (canvas.x + canvas.y // 13 % 2 * 15) // 30]
    canvas.paint(canvas.y >= 0, MARBLE, .2 + .3 * canvas.falloff(320, 80, 420, 190) + blocks - .1 * joint
                 + .03 * canvas.mottle, .3)
    canvas.paint(canvas.box(0, 108, 640, 20), LAPIS, .3)
    canvas.stamp(0, 112, [row * 80 for row in MEANDER], {"#": GILT[2]})
    for row, tone in ((106, .7), (107, .5), (108, .1), (122, .7), (123, .5), (124, .4), (125, .4), (126, .3)):
        canvas.paint(canvas.y == row, MARBLE, tone)
    for x, half, height, colours in ((320, 30, 94, SUNSTONE), (212, 17, 72, CLEAR), (428, 17, 72, CLEAR),
                                     (108, 17, 72, VIOLET), (532, 17, 72, VIOLET)):
        glaze(canvas, (x, 99), half, height, colours)
        canvas.glow(canvas.falloff(x, 62, half * 3.2, height) * .4, colours[4])


def _floor(canvas: Canvas) -> None:
    floor = canvas.y >= WALL_FOOT
    x, y = floor_plane(canvas)
    first, second = np.floor((x + y * .8) / 92), np.floor((x - y * .8) / 92)
    slab = (first * 17 + second).astype(int)
    joint = (slab != shifted(slab, 1)) | (slab != shifted(slab, 0, 1))
    vein = np.abs(canvas.noise(60, 50, (x + slab * 37, y)) + .2 * canvas.noise(9, 9, (x, y))) < .018
    canvas.paint(floor, FLOOR, .52 + (first + second) % 2 * .125 + .028 * canvas.noise(5, 4) + .09 * vein
                 - .2 * joint + .1 * shifted(joint, -1) * ~joint)
    reach = np.hypot(x, (y + 640) * 1.25)
    ring = floor & ((np.abs(reach - 250) < 3) | (np.abs(reach - 232) < 1.6))
    canvas.fill(ring & (canvas.noise(20, 9) > -.6), GILT[2], .6)
    mirrored = canvas.rgb[np.clip(2 * WALL_FOOT - canvas.y - 1, 0, None), canvas.x]
    for depth in (22, 50, 84):
        near = floor & (canvas.y + canvas.bayer * 14 < WALL_FOOT + depth)
        canvas.fill(near, mirrored[near], .08)
    canvas.light(floor * canvas.falloff(320, 185, 340, 120) * .5, colour("ffd8a0"), .07)
    for spot in canvas.scatter(60, floor * (1.02 - canvas.falloff(320, 205, 560, 150) * 2.4)):
        crag(canvas, spot, spot[1] / 100, spot[1] / 170, FLOOR, .65)


def _column(canvas: Canvas, x: int, foot: int, half: int, tone: float) -> None:
    across = (canvas.x - x) / half
    shading = tone + np.interp(across * np.sign(x - 320), [-1, -.6, .2, 1], [.05, .24, 0, -.2])
    canvas.fill(canvas.oval(x, foot, half * 2, half * .45), GLOOM, .3)
    canvas.paint((np.abs(across) <= 1) & (canvas.y < foot), MARBLE,
                 shading - .12 * (np.sin(np.arcsin(across.clip(-1, 1)) * 11) > .5) + .03 * canvas.streaks)
    for top, height, spread, colours in ((foot - half, half, 1.45, MARBLE), (foot - half - 5, 5, 1.2, GILT),
                                         (foot - half * 9 - 4, 4, 1.1, GILT), (foot - half * 10 - 4, 7, 1.4, GILT)):
        band = (np.abs(across) <= spread) & (canvas.y >= top) & (canvas.y < top + height)
        canvas.paint(band, colours, shading + .25 * (canvas.y == top) - .3 * (canvas.y == top + height - 1))


def save() -> None:
    canvas = Canvas(5)
    _wall(canvas)
    _floor(canvas)
    for x, foot, half, tone in ((262, 133, 11, .55), (378, 133, 11, .55), (160, 134, 11, .48), (480, 134, 11, .48),
                                (34, 144, 19, .36), (606, 144, 19, .36)):
        _column(canvas, x, foot, half, tone)
    crystal(canvas, (600, 128), 128, 13, -38, CLEAR, -.16)
    lit_cluster(canvas, (76, 136), 78, VIOLET, 14)
    lit_cluster(canvas, (566, 138), 52, VIOLET, -10)
    rubble(canvas, (600, 143), 30, 9, 9, MARBLE[:-3])
    for x, size in ((178, 26), (462, 19), (246, 14)):
        cluster(canvas, (x, 137), size, CLEAR, shine=-.08)
        rubble(canvas, (x + 6, 138), 20, 6, 5, MARBLE[:-1])
    for course in (((320, 45), (514, 27)), ((514, 27), (96, 70))):
        for width, opacity in ((7, .12), (3, .3), (1, .9)):
            canvas.fill(canvas.line(course, width), SUNSTONE[5], opacity)
        canvas.glint(*course[1], 7)
    canvas.motes(80, canvas.falloff(320, 70, 400, 110), SUNSTONE[5])
    canvas.haze(np.clip(np.hypot((canvas.x - 320) / 400, (canvas.y - 150) / 210) - .6, 0, 1) * 1.2, GLOOM)
    for x, lean in ((14, 18), (630, -20)):
        cluster(canvas, (x, 366), 84, (GLOOM, *VIOLET[:3]), lean, -.1)
    save_picture("backdrops/gallery", canvas.image().convert("RGB"))
