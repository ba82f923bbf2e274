"""The Guardian's hall, and the Heart itself."""
import numpy as np

from studio.palette import ramp
from studio.shapes import Array

from .canvas import Canvas, Point, colour, shifted
from .minerals import AZURE, ROSE, VIOLET, crag, crystal, rubble
from .underground import cliff, colonnade, floor_plane, frame, lit_cluster

AIR = ramp("0c0c26 121234 1a1844 241e54 322664 462e74 603a82 80488c a85c94")
FLOOR = ramp("1c1836 2a2648 38345a 444068 504c76 5c5882 6c6890 827ca2")
DEAD = ramp("221234 3a2048 54345c 745078 987498 c0a0b8 e8d4dc")
TIMBER = ramp("1c1020 38202a 5c3830 8a5a3c c08a58")
EMBER = colour("ffd9a0")
WOUNDS = (((33, 66), (21, 60), (20, 49), (9, 45), (8, 33), (-5, 28), (-6, 12), (28, 8)),
          ((-33, 62), (-17, 48), (-22, 42), (-18, 34), (-30, 28)), ((35, 100), (19, 88), (34, 78)))


def _quarried(canvas: Canvas, outline: Array) -> None:
    """A bite chiselled out of the crystal, which has gone grey inside the wound."""
    canvas.paint(canvas.line(outline + (-1, 1), 2), ROSE, .9)
    deepest = outline.mean(0) + (4, 0)
    for start, end in zip(outline, np.roll(outline, -1, 0)):
        facet = canvas.polygon([start, end, deepest])
        facing = np.array([end[1] - start[1], start[0] - end[0]]) / np.hypot(*(end - start))
        chisel = (facet.x + facet.y * np.sign(facing[1]) + np.rint(canvas.streaks[facet])) % 4 == 0
        canvas.paint(facet, DEAD, .42 - facing @ (.12, .24) - .12 * chisel)
    canvas.paint(canvas.line(outline), ROSE, .05)


def _fissure(canvas: Canvas, start: Point | Array, heading: float, length: int) -> None:
    turns = np.radians(heading + canvas.random.uniform(-55, 55, length))
    path = np.vstack([start, start + np.cumsum(np.c_[np.sin(turns), -np.cos(turns)] * 5, 0)])
    canvas.paint(canvas.line(path + (1, 0)), ROSE, 1)
    canvas.paint(canvas.line(path), ROSE, .12)
    if length > 4:
        _fissure(canvas, path[length // 2], heading + canvas.random.choice([-50, 50]), length // 2)


def scarred_heart(canvas: Canvas, foot: Point, height: float, pulse: float = 0) -> None:
    """The great crystal with its burning core, the cuts the miners made, and their ladder."""
    x, y = foot
    unit = height / 150
    for right, length, radius, lean, shine in ((-42, 104, 15, -24, -.16), (44, 116, 16, 21, -.16),
                                               (-66, 62, 11, -50, -.1), (70, 66, 11, 47, -.1), (0, 150, 36, 0, -.13)):
        crystal(canvas, (x + right * unit, y - 6 * unit), length * unit, radius * unit, lean, ROSE, shine)
    facets = canvas.cells((canvas.x + canvas.y * .4) / (9 * unit), (canvas.y - canvas.x * .5) / (15 * unit))
    core = canvas.falloff(x - unit, y - 72 * unit, 33 * unit, 50 * unit) * (1.15 + pulse + (facets.value - .5) * 1.2)
    canvas.paint(core > .12, ROSE, .44 + core * .66)
    for start, heading, length in (((12, 50), 15, 9), ((-22, 36), -8, 7), ((20, 92), -30, 5)):
        _fissure(canvas, (x + start[0] * unit, y - start[1] * unit), heading, int(length * unit))
    for wound in WOUNDS:
        _quarried(canvas, np.array(wound) * (unit, -unit) + foot)
    for right, length, radius, lean in ((-44, 30, 11, -18), (48, 24, 12, 17), (-20, 13, 9, -6), (74, 12, 8, 25)):
        crystal(canvas, (x + right * unit, y + 2 * unit), length * unit, radius * unit, lean, DEAD, -.06, cut=True)
    for right, length, lean in ((-66, 26, -30), (10, 17, -8), (19, 24, 14), (-78, 15, -48)):
        crystal(canvas, (x + right * unit, y + 4 * unit), length * unit, length * unit * .17, lean, ROSE, .05)
    rail = np.array([(x + 37 * unit, y + 5 * unit), (x + 25 * unit, y - 78 * unit)])
    for nudge, tone in ((1, .1), (0, .7)):
        for share in np.arange(.06, 1, .07):
            rung = rail[0] + (rail[1] - rail[0]) * share + (0, nudge)
            canvas.paint(canvas.line([rung, rung + (7 * unit, 0)]), TIMBER, tone)
        for side in (0, 7 * unit):
            canvas.paint(canvas.line(rail + (side + nudge, 0)), TIMBER, tone)
    for right, up, reach in ((-14, 112, 6), (66, 96, 4), (-70, 88, 4), (-1, 72, 10)):
        canvas.glint(x + right * unit, y - up * unit, int(reach * unit * (1 + pulse * 2)))


def _floor(canvas: Canvas) -> None:
    """Rings of dressed stone, with an inlay that still carries the Heart's light."""
    floor = canvas.y > canvas.ridge([(0, 126), (320, 120), (640, 126)], 1.5)
    x, y = floor_plane(canvas)
    y = y - y[200, 0]
    reach, angle = np.hypot(x, y), np.arctan2(y, x)
    ring = (reach // 44).astype(int)
    stone = ring * 97 + np.floor((angle / (2 * np.pi) + .5) * (ring * 5 + 1) + ring * .37).astype(int) % (ring * 5 + 1)
    joint = (stone != shifted(stone, 1)) | (stone != shifted(stone, 0, 1))
    wear = canvas.noise(40, 34, (x, y))
    cracks = canvas.cells(x / 47 + canvas.mottle * .05, y / 47)
    tones = .56 + canvas.random.uniform(-.07, .07, stone.max() + 1)[stone] + .06 * wear + .04 * canvas.noise(3, 1.5)
    tones += (.13 * shifted(joint, -1) * ~joint - .24 * joint) * (wear > -.55) - .16 * cracks.rim(1) * (wear > .3)
    canvas.paint(floor, FLOOR, tones)
    star = np.abs(reach - 88 - 44 * np.abs(angle * 6 / np.pi % 2 - 1)) < 2.2
    inlay = floor & (star | (np.abs(reach - 133) < 2) | (np.abs(reach - 87) < 1.8) | (np.abs(reach - 265) < 2))
    canvas.fill(inlay & (wear + canvas.mottle * .4 > -.95), ROSE[5], .22)
    canvas.light(floor * canvas.falloff(320, 140, 380, 165) * .85, colour("ff9c88"), .08)


def paint() -> Canvas:
    canvas = Canvas(23)
    rays = np.sin(np.arctan2(canvas.y - 70, canvas.x - 320) * 15) > .2
    canvas.paint(canvas.y >= 0, AIR, .25 + canvas.falloff(320, 70, 360, 230) * (.85 + .12 * rays), .7)
    colonnade(canvas, [(70, 9), (140, 7), (204, 5), (440, 5), (498, 7), (570, 9)], 108, AIR, .44)
    colonnade(canvas, [(20, 16), (166, 11), (474, 11), (620, 16)], 119, AIR, .22)
    _floor(canvas)
    cliff(canvas, [(-5, -30), (50, 10), (90, 80), (150, 116)], 128, .3, 15)
    cliff(canvas, [(500, 116), (555, 76), (595, 10), (655, -30)], 128, .3, 15)
    cliff(canvas, [(196, 120), (250, 96), (390, 96), (456, 120)], 127, .36, 11)
    canvas.light(canvas.falloff(320, 122, 300, 60) * .7, ROSE[4])
    scarred_heart(canvas, (320, 132), 138)
    for x in canvas.random.permutation(np.arange(226, 420, 13)):
        crag(canvas, (x, 143 - abs(x - 320) * .07), canvas.between(6, 11), canvas.between(3, 8), DEAD)
    rubble(canvas, (320, 142), 130, 14, 3.5, DEAD)
    canvas.glow(canvas.falloff(319, 66, 130, 110) * .2, ROSE[5])
    for foot, size, colours, lean in (((52, 136), 58, AZURE, 12), ((592, 136), 54, AZURE, -12),
                                      ((96, 134), 18, VIOLET, 0), ((556, 134), 16, VIOLET, 0)):
        lit_cluster(canvas, foot, size, colours, lean)
    canvas.motes(110, canvas.falloff(320, 70, 300, 110), EMBER)
    frame(canvas)
    return canvas
