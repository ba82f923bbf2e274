"""Edric's engines: the Delver, and the brass crawlers that tend it."""
import numpy as np

from monsters.colours import AMBER, BRASS, COPPER, HEART, ICE, IRON, SHADOW, SNOW
from monsters.figure import Figure
from monsters.forms import SIDES, aim, arc, elbow, gem, marking, melt, ring, rough, swollen, tube, where, xyz
from monsters.pose import Pose
from studio.shapes import Array, Shape, ball, box, cone, limb, shard, turn

from .anatomy import around, cog, overturned, rod, scuttle
from .colours import LAMP, RED_HOT, SOOT, VERDIGRIS

FORWARD, SIDEWAYS = turn(x=90), turn(z=90)
WORN = rough(-.14, (3, 5, 3), .06)


def _drill(radius: float, reach: float, pitch: float, spin: float) -> Figure:
    """Points up. The thread climbs by one turn as `spin` goes from 0 to 1."""
    def thread(p: Array) -> Array:
        return (p[:, 1] / pitch + np.arctan2(p[:, 0], p[:, 2]) / (2 * np.pi) - spin) % 1
    drill, core = Figure(), cone(0, reach, radius, .4)
    ridged = Shape(lambda p: (core.distance(p) - (.5 - np.abs(thread(p) - .5)) * pitch * .32) * .8,
                   core.low - 3, core.high + 3)
    drill.add(IRON, ridged, tone=lambda p: np.where(thread(p) < .2, -.5, .06))
    return drill


def _track(side: int, roll: float) -> Figure:
    track = Figure()
    belt = limb([0, 17, -40], [0, 17, 34], 17, 17)
    band = Shape(lambda p: np.maximum(belt.distance(p * [0, 1, 1]), np.abs(p[:, 0]) - 8), belt.low, belt.high)
    track.add(IRON, band, tone=-.42)
    rim = [(z, 17 + 17 * y, 0.) for y in SIDES for z in np.arange(-40, 32, 9.25) + (roll * y % 1) * 9.25]
    rim += [(z + 17 * np.sin(angle), 17 + 17 * np.cos(angle), np.degrees(angle))
            for z, start in ((34, 0), (-40, np.pi)) for angle in start + (np.arange(6) + roll % 1) * np.pi / 6]
    track.add(IRON, *[box([0, y, z], (11, 1.6, 3), turn(x=angle)) for z, y, angle in rim], tone=-.1)
    for z, radius in ((-39, 11), (-14, 8), (8, 8), (33, 11)):
        track.add(COPPER, cog(radius, 8, roll).placed([side * 9, 17, z], SIDEWAYS), tone=-.2)
        track.add(BRASS, ball([side * 11, 17, z], (2.5, 4, 4)), tone=.2)
    track.add(VERDIGRIS, swollen(box([0, 38, -6], (11, 1.5, 40)), 1), tone=WORN)
    track.add(BRASS, *[ball([side * 12, 38, z], 1.5) for z in range(-42, 34, 9)], tone=.3)
    return track


def _lamp(radius: float, lit: bool) -> Figure:
    lamp = Figure()
    lamp.add(IRON, rod([0, 0, -10], 0, radius * .8, radius + 1), tone=-.05)
    lamp.add(IRON, ring(0, radius, radius * .2, FORWARD), tone=-.25)
    lamp.add(LAMP if lit else SHADOW, ball(0, (radius * .9, radius * .9, radius * .45)), tone=.2)
    return lamp


def _smoke(figure: Figure, pose: Pose, mouth: Array, size: float, lag: float) -> None:
    for index in range(3):
        age = (pose.time + index + lag) / 3 % 1
        centre = mouth + np.array([np.sin(age * 7) * .25, age * 2.4, -age ** 2 * 3.4]) * size
        radius = size * np.sin((.16 + .82 * age) * np.pi)
        puff = melt([ball(centre + offset * radius, radius * .66) for offset in around(3, .5, age * 200)]
                    + [ball(centre + [0, radius * .4, 0], radius * .62)], 1)
        figure.add(SNOW if pose.cast else SOOT, puff, tone=.1)


def _blaze(boiler: Figure, pose: Pose) -> None:
    """The torn rim where the roof was, and the fire that comes through it."""
    boiler.add(IRON, *[shard(at + [0, 118, -6], 9 + index * 5 % 7, 4.5, aim(at + [0, 30, 0]))
                       for index, at in enumerate(around(11, 27))], tone=-.1)
    for index, at in enumerate([] if pose.down else [xyz(0, 0, 0), *around(6, 15)]):
        height = (22 if index else 34) + 6 * pose.wave(index * .37)
        foot = at + [0, 119, -6]
        sway = xyz(at[0] * .4 + 7 * pose.wave(index * .21), 0, 0)
        tongue = arc(foot, foot + sway + [0, height * .6, 4], foot - sway * .6 + [0, height, -9])
        boiler.add(AMBER, tube(tongue, 8, 6, .5), tone=lambda p: .12 - (p[:, 1] - 119) * .022)


def _boiler(pose: Pose, overheated: bool) -> Figure:
    """Its lamps and furnace door make a scowling face."""
    boiler, shell = Figure(), limb([0, 56, -6], [0, 100, -6], 35, 33).within(where(lambda p: 36 - p[:, 1]))

    def plated(p: Array) -> Array:
        seam = (np.arctan2(p[:, 0], p[:, 2] + 6) + .35 * (p[:, 1] // 26)) % .7 < .035
        return WORN(p) - .3 * seam + .42 * (np.abs(p[:, 0] + 32) < 1.3) + (p[:, 1] - 90) * .002
    if overheated:
        shell = shell.within(where(lambda p: p[:, 1] - 121))
        boiler.add(RED_HOT, shell, tone=lambda p: plated(p) + .1 + .08 * pose.wave())
        _blaze(boiler, pose)
    else:
        boiler.add(BRASS, shell, tone=plated)
        boiler.add(VERDIGRIS, marking(shell, box([0, 140, 0], (50, 20, 50)), 1), tone=WORN)
        boiler.add(BRASS, rod([0, 131, -2], [0, 135, -2], 8), tone=.1)
        boiler.add(HEART, limb([0, 136, -2], [0, 139, -2], 4.6, 4.6), tone=-.15 + .25 * pose.wave())
    boiler.add(IRON, marking(shell, box([0, 108, 30], (27, 9, 24)), 1), tone=-.42)
    for y, radius in ((46, 35), (76, 35), (119, 28.5)):
        boiler.add(IRON, rod([0, y - 2.5, -6], [0, y + 2.5, -6], radius + 1.2), tone=-.18)
        boiler.add(BRASS, *[ball(at + [0, y, -6], 1.4) for at in around(26, radius + 1.2)], tone=.35)
    mouth, heat = box([0, 89, 30], (19, 7 + 2 * pose.cast, 16)), .12 * pose.wave() + .3 * (pose.cast + pose.windup)
    boiler.add(IRON, marking(shell, swollen(mouth, 2.4), 1.4), tone=-.1)
    boiler.add(SHADOW if pose.down else AMBER, marking(shell, mouth, 1.8), tone=lambda p: heat + (89 - p[:, 1]) * .045)
    for angle in range(-27, 28, 11):
        bar = turn(y=angle) @ xyz(0, 0, 35.6) + [0, 89, -6]
        boiler.add(IRON, limb(bar - [0, 8, 0], bar + [0, 8, 0], 1.2, 1.2), tone=-.3)
    for side in SIDES:
        eye = _lamp(8, not pose.wincing)
        eye.add(COPPER, swollen(box([0, 7.5 - 4 * pose.guard, 0], (10, 1.4, 3.4), turn(z=side * 22)), .6), tone=-.1)
        boiler.attach(eye, [side * 14 - 2, 108, 27], turn(y=side * 10 - 10))
    for x, top, radius, lag in ((-22, 127, 6.5, 0), (16, 131, 7.5, .5)):
        boiler.add(IRON, tube([xyz(x * .8, 66, -34), xyz(x, 78, -42), xyz(x, top - 12, -42)], radius), tone=WORN)
        boiler.add(COPPER, rod([x, top - 12, -42], [x, top, -42], radius, radius + 4), ring([x, 108, -42], radius, 1.6),
                   tone=-.06)
        if not pose.down:
            _smoke(boiler, pose, xyz(x, top + 2, -42), 8.5, lag)
    boiler.add(COPPER, tube([[-33, 50, -22], [-37, 56, -22], [-36, 108, -22], [-24, 116, -24]], 2.4), tone=.15)
    dial = ball([-34, 102, 2], (3, 5.6, 5.6))
    boiler.add(SNOW, dial, tone=.3)
    boiler.add(IRON, ring([-35, 102, 2], 6.2, 1.3, SIDEWAYS))
    boiler.stamp(dial, [-38, 102, 4], "...r ..r. .#.." if pose.wave() > 0 else ".r.. .r.. .#..")
    boiler.marks["face"] = xyz(0, 103, 28)
    return boiler


def _digging_arm(side: int, pose: Pose) -> Figure:
    arm, shoulder = Figure(), xyz(side * 40, 74, -10)
    wrist = pose.key([side * 58, 62 + 3 * pose.wave(side / 4), 14], windup=[side * 56, 112, -4],
                     cast=[side * 60, 108, 4], strike=[side * 52, 58, 28], hurt=[side * 62, 88, -2],
                     guard=[side * 34, 98, 30])
    joint = elbow(shoulder, wrist, 26, [side * .6, -.3, -1])
    arm.add(COPPER, cog(15, 11, pose.time, 2.5).placed(shoulder, SIDEWAYS), tone=-.18)
    arm.add(IRON, limb(shoulder, joint, 5.5, 4.5), limb(joint, wrist, 2.6, 2.6), tone=.1)
    arm.add(BRASS, ball(joint, 6.5), rod(joint, (joint + wrist) / 2, 5), ball(wrist, 6), tone=.08)
    grab = Figure()
    for out in around(3, 1, 30):
        grab.add(IRON, tube(arc(out * 4, out * 15 + [0, 9, 0], out * 4 + [0, 21, 0]), 3.2, 2.8, .6), tone=.15)
    arm.attach(grab, wrist, aim(wrist - joint))
    return arm


def delver(pose: Pose, overheated: bool = False) -> Figure:
    engine, hull = Figure(), _boiler(pose, overheated)
    spin = pose.time * (1 + 1.3 * (pose.windup + pose.strike))
    nose = pose.key([0, 52, 38], windup=[0, 52, 32], strike=[0, 52, 52])
    hull.add(IRON, rod([0, 52, 10], nose, 15), tone=.1)
    hull.add(COPPER, cog(25, 16, spin, 3.5).placed(nose - [0, 0, 4], FORWARD), tone=-.1)
    hull.attach(_drill(21, 84, 15, spin), nose, FORWARD)
    hull.add(IRON, swollen(box([0, 30, -6], (30, 10, 38)), 2), tone=-.2)
    hull.add(IRON, rod([0, 42, -52], [0, 62, -52], 13, 19), tone=-.05)
    hull.add(ICE, *[shard([x, 60, z], height, 4, turn(x=z + 48, z=-x * 2))
                    for x, z, height in ((-10, -54, 18), (-2, -62, 24), (-12, -63, 12), (8, -58, 18))], tone=.15)
    for side in SIDES:
        hull.attach(_digging_arm(side, pose))
        engine.attach(_track(side, pose.windup * -1.5 + pose.strike * 2.5), [side * 40, 1, 0])
        engine.attach(_lamp(4.4, not pose.wincing), [side * 40, 45, 32])
    if pose.strike:
        hull.motes(pose, nose + [0, -8, 76], 14, 24, "y", 14)
    if pose.cast:
        hull.motes(pose, [0, 86, 38], 22, 50, "o", 14)
    engine.attach(hull.placed([0, pose.amount(.7 * pose.wave(), guard=-6), 0],
                              turn(x=pose.amount(0, windup=-7, strike=5, hurt=-9, cast=-4)), pivot=[0, 30, 0]))
    return engine.placed(pose.key([0, 0, -14], windup=[0, 0, -22], strike=[0, 0, -2], hurt=[0, 0, -20]))


def delver_overheated(pose: Pose) -> Figure:
    return delver(pose, True)


def _crawler_body(pose: Pose) -> Figure:
    body, drum, skull = Figure(), ball([0, 8, -15], (14, 13, 15)), ball([0, 4, 7], (11, 10.5, 11))
    body.add(BRASS, drum, tone=-.04)
    body.add(IRON, skull, tone=-.14)
    body.add(BRASS, marking(skull, ball([0, 15, 2], 11), 1), tone=.05)
    body.add(VERDIGRIS, marking(drum, box([0, 8, -15], (20, 20, 3.4)), .8), tone=.1)
    body.add(IRON, rod([0, 2, -6], [0, 2, -1], 10), limb([0, 20, -17], [0, 28, -19], 1.5, 1.5))
    body.add(BRASS, *[ball(turn(z=angle) @ xyz(0, 14, 0) + [0, 8, -15], 1.2) for angle in range(-100, 101, 25)],
             tone=.4)
    for side in SIDES:
        bow = ring([side * 5, 0, 0], 3.8, 1.4, FORWARD)
        body.add(COPPER, bow.placed([0, 31, -20], turn(y=pose.time * 180 - 40)), tone=.2)
        body.add(COPPER, cog(6, 7, pose.time).placed([side * 14.5, 7, -15], SIDEWAYS), tone=.12)
        body.add(IRON, ball([side * 16, 7, -15], 2))
        body.add(HEART if pose.down < .6 else SHADOW, ball([side * 9, 6, 13], 2.3), tone=-.1)
    body.attach(_lamp(6, not pose.wincing), [0, 7, 18], turn(y=0 if pose.small else -14))
    body.attach(_drill(4.2, 17, 5, pose.time), [0, -4, 14 + 5 * pose.strike], turn(x=98))
    body.marks["face"] = xyz(0, 4, 11)
    return body


def brass_crawler(pose: Pose) -> Figure:
    hips = pose.key([0, 19 + pose.wave(), 0], windup=[0, 23, -6], strike=[0, 17, 11], cast=[0, 25, 0],
                    hurt=[0, 18, -6], guard=[0, 11, 0])
    crawler = _crawler_body(pose).placed(hips, turn(x=pose.amount(0, windup=-24, strike=10, cast=-16, hurt=-14)))
    for side in SIDES:
        for index, (x, z) in enumerate(((27, 19), (35, -3), (28, -27))):
            hip, rest = hips + [side * 9, -3, 5 - index * 6], xyz(side * x, 0, z)
            lifted = pose.key(rest, windup=[side * 17, 34, 22], cast=[side * 24, 30 + 4 * pose.wave(side / 4), 20])
            knee, foot = scuttle(pose, side, index, hip, rest if index else lifted, 17)
            crawler.add(IRON, limb(hip, knee, 1.9, 1.7), gem(knee, foot, 2.6, waist=.45), tone=.16)
            crawler.add(BRASS, ball(knee, 2.8), limb(knee, knee * .7 + foot * .3, 2, 2.3), tone=-.02)
    if pose.cast:
        crawler.motes(pose, [0, 24, 0], 20, 30, "y")
    return overturned(crawler, pose, 19)
