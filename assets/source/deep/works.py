"""Props that were built: the ancient waterworks, their ruins and the miners' sunken boats."""
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from backdrops.canvas import shifted
from backdrops.minerals import crystal
from cavern import works as cavern
from cavern.easel import Easel, shine
from cavern.terrain import ROCK
from mapkit.props import Light, Prop, footprint, with_shadow
from mapkit.tiled import TILE
from studio.palette import CRYSTAL, Ramp
from studio.sculpt import Camera, Part, bright, grain, render
from studio.shapes import Array, ball, box, cone, limb, shard, triangle, turn

from .basins import masonry
from .colours import AMBER, CORAL, DRIFTWOOD, MARBLE, MINT, REEF, TIDE, WEED, repaint
from .forms import scallop, strand


def wheel(colours: Ramp, angle: float) -> Prop:
    facing = turn(x=75)
    rim = cone((0, -1.5, 0), 3, 13.5, 13.5).without(cone((0, -3, 0), 6, 10, 10))
    spokes = [limb((-17, 0, 0), (17, 0, 0), 1.4, 1.4).placed(0, turn(y=angle + step)) for step in (0, 60, 120)]
    parts = [Part(colours, shape, bright(.06)).placed((0, 27, 7), facing) for shape in (rim, *spokes)]
    parts += [Part(MINT, ball((0, 28, 9), 3.4), bright(.25)), Part(MARBLE, box((0, 3, 0), (14, 3, 8)), grain(4, .07)),
              Part(MARBLE, cone((0, 5, -1), 22, 8, 5), bright(-.15))]
    picture = with_shadow(render(parts, Camera(64, 80, pitch=30, foot=16)), (33, 65), (19, 7))
    return Prop([picture], (32, 70), footprint(2, 1), shine(colours, 78, 18, .32))


def pipework(colours: Ramp, height: int, outlets: Sequence[float]) -> Prop:
    """Runs along the wall from a wheel to its basins, which lie so many tiles to its right."""
    easel = Easel(1, int(np.abs(outlets).max() * 2 * TILE) + 32, 100, 28)
    ends = [0, *(outlet * TILE for outlet in outlets)]
    runs = [((end, -height), (end, 8 if end else 14)) for end in ends] + [((min(ends), -height), (max(ends), -height))]
    for start, end in runs:
        easel.fill(easel.line(np.array([easel.at(*start), easel.at(*end)]) + (2, 4), 5), REEF[0], .35)
        strand(easel, [easel.at(*start), easel.at(*end)], (2.4, 2.4), colours, (.42, .42))
    for right, down in [(end, down) for end in ends for down in (-height, 8)]:
        strand(easel, [easel.at(right - 1, down), easel.at(right + 1, down)], (3.4, 3.4), colours, (.55, .55))
    return easel.prop()


def _facade(seed: int) -> Prop:
    """One tile of the waterworks' wall, with a frieze of waves."""
    easel = Easel(seed, TILE, 96, 8)
    rise = easel.anchor[1] - easel.y
    masonry(easel, (rise > 0) & (rise < 62), (16, 11), .3 + rise * .002)
    frieze = (rise >= 62) & (rise < 76)
    wave = np.abs(rise - 68 - 3 * np.sin(easel.x * np.pi / 8)) < 1.2
    easel.paint(frieze, MARBLE, .28 + .42 * ((rise > 72) | (rise < 64)))
    easel.paint(frieze & wave, MINT, .55)
    easel.paint((rise >= 76) & (rise < 82), MARBLE, .5 + .08 * easel.mottle - .4 * (easel.x == 0))
    easel.fill((rise > 57) & (rise < 62), REEF[0], .4)
    creeper = np.sin(easel.x * np.pi / TILE) * (easel.noise(2, 90) + 1) * (seed % 3) * 11
    hanging = (rise < 82) & (rise > 82 - creeper) | (rise > 0) & (rise < 6 + easel.noise(3, 60) * 6)
    easel.paint(hanging, WEED, .42 + .2 * easel.streaks - .3 * ~shifted(hanging, 1))
    easel.fill((rise <= 0) & (rise > -5), REEF[0], .3)
    return easel.prop()


def _pilaster() -> Prop:
    """It stands against the facade and carries a lamp of living pearl."""
    easel = Easel(4, 48, 120, 8)
    shaft = easel.box(*easel.at(-9, -84), 19, 86)
    easel.paint(easel.box(*easel.at(-10, -84), 21, 87), MARBLE, 0)
    easel.paint(shaft, MARBLE, .55 - (shaft.x - 24) * .016 - .18 * (shaft.x % 4 == 2) + .06 * easel.mottle[shaft])
    for top in (-90, -6):
        for inset, down, height, tone in ((0, 0, 10, 0), (1, 1, 8, .48), (1, 1, 3, .8)):
            easel.paint(easel.box(*easel.at(inset - 13, top + down), 27 - 2 * inset, height), MARBLE, tone)
    scallop(easel, easel.at(0, -52), 11, 14, CORAL, .6)
    strand(easel, [easel.at(0, -55), easel.at(0, -56)], (3.6, 3.6), MINT, (.9, .9))
    return easel.prop(light=Light(104, "#40483c", 0, -36))


def _drowned_column(height: float, lean: float) -> Prop:
    """All that shows above deep water of an older hall."""
    easel = Easel(int(height), 80, 110, 30)
    easel.fill(easel.oval(*easel.at(0, 9), 10, 17), REEF[1], .35)
    easel.paint(easel.oval(*easel.at(0, 0), 15, 7), TIDE, .85)
    crystal(easel, easel.at(0, 0), height, 10, lean, MARBLE, -.04, cut=True)
    weedy = (easel.alpha > .9) & (easel.y < easel.anchor[1]) & (easel.streaks + (easel.y - 80) / 30 > -.2)
    easel.paint(weedy, WEED, .45 + .2 * easel.mottle)
    return easel.prop()


def _spout(running: bool) -> Prop:
    """A carved shell on the wall above a basin."""
    frames = []
    for phase in np.arange(4 if running else 1) / 4 * 2 * np.pi:
        easel = Easel(2, 64, 100, 40)
        scallop(easel, easel.at(0, -14), 17, 20, MARBLE, .7)
        easel.paint(easel.oval(*easel.at(0, -14), 7, 5), MARBLE, 0)
        if running:
            stream = easel.box(*easel.at(-4, -14), 9, 40)
            easel.paint(stream, TIDE, .8 + .17 * np.sin(easel.y * .4 - phase + easel.noise(2, 200) * 4))
            for right in range(-9, 10, 3):
                swell = 3 + np.sin(phase + right)
                easel.paint(easel.oval(*easel.at(right, 26), swell, swell), TIDE, 1 - right % 2 * .14)
        frames.append(easel.image())
    return Prop(frames, easel.anchor, milliseconds=110)


def _grate(raised: bool) -> Prop:
    lift = 46 * raised
    bars = [limb((x, 2 + lift, 0), (x, 62, 0), 1, 1.6) for x in range(-40, 41, 10)]
    bars += [box((0, y + lift, 1), (46, 1.4, 1.4)) for y in (10, 28, 46) if y + lift < 60]
    stones = [box((x, 31, 0), (7, 31, 7)) for x in (-53, 53)] + [box((0, 67, 0), (63, 6, 9))]
    parts = [Part(AMBER[:-2], bar) for bar in bars] + [Part(MARBLE, stone, grain((14, 9, 30), .08)) for stone in stones]
    return Prop([render(parts, Camera(140, 100, pitch=30, foot=12))], (70, 90))


def _weathered(pixels: Array, colours: Ramp, weedy: Array) -> Image.Image:
    return Image.fromarray(np.where(weedy[..., None], repaint(pixels, {colours: WEED}), pixels))


def _sailcloth(p: Array) -> Array:
    return -.05 + .14 * np.sin(p[:, 0] * .5 + p[:, 1] * .2)


def _boat(length: float, heading: float, heel: float, scale: float) -> Prop:
    """A miners' ore boat. What lies under the surface shows as a shadow."""
    beam = length * .36
    hull = ball((0, 15, 0), (length, 20, beam)).without(ball((0, 17, 0), (length - 4, 18, beam - 3)))
    parts = [Part(DRIFTWOOD, hull.within(box((0, 4, 0), (length, 11, beam))),
                  lambda p: .12 - .26 * (p[:, 1] % 4.5 < 1.1) + .22 * (p[:, 1] > 14)),
             Part(DRIFTWOOD, limb((length - 4, 8, 0), (length + 4, 25, 0), 2.6, 2))]
    parts += [Part(DRIFTWOOD, box((x * length, 12, 0), (3.4, 1, beam * .86)), bright(.1)) for x in (-.4, .15)]
    parts += [Part(CRYSTAL, shard((length * .5 + x, 6, z), 17, 3.4, turn(z=-x * 5))) for x, z in ((-5, 2), (3, -2))]
    if length > 50:
        sail = triangle((6, 68, 2), (6, 26, 2), (-38, 30, 9))
        for x, y, tear in ((-20, 28, (4, 11, 12)), (-7, 26, (5, 14, 12)), (-4, 48, (2.5, 3.5, 12))):
            sail = sail.without(ball((x, y, 5), tear))
        parts += [Part(DRIFTWOOD, limb((8, 4, 0), (8, 74, 0), 2.4, 1.6)), Part(CORAL[:-2], sail, _sailcloth)]
    posed = [part.placed((0, -5, 0), turn(y=heading) @ turn(x=heel, z=17), scale) for part in parts]
    camera, air = Camera(260, 210, pitch=32, foot=70), box((0, 100, 0), (200, 100, 200))
    above = render([replace(part, shape=part.shape.within(air)) for part in posed], camera)
    easel, shown = Easel(1, 260, 210, 70), np.asarray(above)[..., 3] > 0
    sunk = (np.asarray(render(posed, camera))[..., 3] > 0) & ~shown
    easel.fill(sunk | shifted(shown, -7) & (easel.y > 120), REEF[1], .45)
    easel.fill((shifted(shown, -2) | shifted(shown, 0, 2)) & (easel.y > 126) & (easel.mottle > -.5), TIDE[6])
    weedy = easel.noise(7, 5) + easel.mottle * .4 + (easel.y - 150) / 50 > .15
    picture = Image.alpha_composite(easel.image(), _weathered(np.array(above), DRIFTWOOD, weedy))
    return Prop([picture], easel.anchor, light=Light(110, "#403020", 0, -20))


def _overgrown(name: str) -> Prop:
    """The cavern's stonework in sea marble, streaked with weed."""
    prop = cavern.PROPS[name]()
    pixels = repaint(np.asarray(prop.frames[0]), {cavern.MASONRY: MARBLE, ROCK: REEF})
    easel = Easel(len(name), *prop.frames[0].size)
    weedy = easel.noise(5, 14) + easel.mottle * .5 + (easel.y - prop.anchor[1]) / 110 > .1
    return replace(prop, frames=[_weathered(pixels, MARBLE, weedy)])


def _kitchen() -> Prop:
    """What the flood left of Granny Nub's: a doorstep, a ladle and a very small chair."""
    chair = [box((0, 8, 0), (6, 1.2, 5)), box((0, 18, -5), (6, 2, .9)), box((0, 13, -5), (6, 1, .9)),
             *(box((x, tall, z), (1, tall, 1)) for x in (-5, 5) for z, tall in ((-5, 10), (4, 4)))]
    bowl = ball((-4, 3, 10), 3.6).without(ball((-4, 5.5, 10), 3.2))
    return cavern.sculpted([*(cavern.timber(piece).placed((13, 0, 0), turn(y=-20)) for piece in chair),
                            Part(cavern.MASONRY, box((-16, 2, -3), (12, 2, 6)), grain(3, .1)),
                            Part(cavern.IRON, bowl, bright(.4)),
                            Part(cavern.IRON, limb((-7, 4, 9), (-20, 6, 2), 1, 1), bright(.4))], (), 0)


PROPS: dict[str, Callable[[], Prop]] = {
    **{f"facade_{n}": partial(_facade, n) for n in range(6)},
    **{name: partial(_overgrown, name) for name in ("gate", "pillar", "broken_pillar", "kerb")},
    **{f"drowned_column_{n}": partial(_drowned_column, *pose)
       for n, pose in enumerate(((20, -9), (36, 12), (52, -4)))},
    "kitchen": _kitchen, "pilaster": _pilaster, "spout_dry": partial(_spout, False),
    "spout_full": partial(_spout, True),
    "grate_shut": partial(_grate, False), "grate_raised": partial(_grate, True),
    "wreck": partial(_boat, 62, -22, 10, 1.6), "skiff": partial(_boat, 40, 205, -8, 1.15)}
