"""Monsters without bones: the slime, the stand-in, the glowcap, the wisp and the shard."""
import numpy as np

from studio.shapes import Array, Shape, ball, cone, limb, shard, turn

from .colours import BRASS, CREAM, FLAME, GINGER, ICE, JELLY, MINT, PLUM, SHADOW, VIOLET
from .figure import Figure
from .forms import SIDES, arc, gem, marking, melt, ring, tube, where, xyz
from .pose import Pose

QUESTION = """..yyyyyy.. .ywwyyyyy. ywyo..oyyy yyy....yyy ooo....yyy ......yyyo ....yyyyo. ...yyyyo.. ...yyyo...
              ...yyy.... ...ooo.... .......... ...wyy.... ...yyy.... ...ooo...."""


def crystal_slime(pose: Pose) -> Figure:
    slime = Figure()
    tall = pose.amount(1, windup=.68, strike=1.15, cast=1.18, hurt=.75, guard=.55) + .08 * pose.wave()
    wide, lean = tall ** -.5, pose.amount(0, windup=-5, strike=13, hurt=-7) + pose.wave(.2)
    puddle = [ball([np.cos(angle) * 17 * wide, 2, np.sin(angle) * 15 * wide], (5.5, 2.8, 5.5))
              for angle in (.3, 1.5, 2.5, 3.4, 4.9)]
    body = melt([ball([0, 10 * tall, 0], (19 * wide, 11 * tall, 17 * wide)),
                 ball([0, 18 * tall, lean * .6], (14 * wide, 12 * tall, 13 * wide)), *puddle], 4)

    def translucent(p: Array) -> Array:
        """Light passes through jelly and pools low on the far side."""
        return -.1 + .62 * np.exp(-(((p - [5, 3, 14]) / [19, 6.5, 16]) ** 2).sum(1))
    slime.add(JELLY, body, tone=translucent)
    for x, z, height, radius, tilt in ((0, -2, 24, 4.4, 3), (-7, -2, 16, 3.2, 34), (7, -3, 18, 3.4, -28),
                                       (-10, -8, 11, 2.6, 62)):
        slime.add(VIOLET, shard([x, 25 * tall - abs(x) * .4, z + lean * .7], height * (1 + .25 * pose.guard), radius,
                                turn(x=lean * 2.5 - 6, z=tilt + 3 * pose.wave(.25))), tone=.15 + .25 * pose.cast)
    front = 16 * wide + lean * .5
    shut = pose.wincing or pose.guard
    slime.eyes(body, xyz(6.5, 16 * tall, front),
               "##... .###. ...## .###. ##..." if shut else ".###. #ww## #ww## ##### ###b# #bcb# .###.")
    slime.stamp(body, [0, 10.5 * tall, front + 2], ".###. ##### #rpr# .###." if pose.strike + pose.cast + pose.hurt
                else "#..#..# .##.##.")
    slime.stamp(body, [-12, 23 * tall, 3], "...www .wwww. www... ww.... ...... w.....")
    for bubble, art in (([-18, 9, 1], ".cc. c..c c..c .cc."), ([-15, 14, 6], ".c. c.c .c."), ([-13, 6, 11], "c")):
        slime.stamp(body, xyz(*bubble) * [wide, tall, wide] + [0, pose.wave(.3), 0], art)
    slime.sparkle([-1, 25 * tall + 18, 0], "w", 3 * pose.wave(.1))
    if pose.cast:
        slime.motes(pose, [0, 10, 0], 22, 38, "v")
    return slime.placed(pose.key([0, 0, 0], strike=[0, 8, 10], hurt=[0, 0, -5]))


def stand_in(pose: Pose) -> Figure:
    """A shrouded shape for any monster that has no picture."""
    shade, sway = Figure(), pose.wave(.2) * 2
    hood = melt([ball([0, 42, 1], (12, 12, 11)), limb([0, 30, 0], [0, 19, -1], 12, 15),
                 tube(arc([0, 48, -1], [0, 62, -4], [-6, 56 + sway, -16]), 7, .8)], 5)
    shade.add(SHADOW, hood, tone=.15)
    hollow = ball([0, 42, 11], (8.5, 7, 7))
    shade.add(SHADOW, marking(hood, hollow), tone=-1)
    for index in range(9):
        out = turn(y=index * 40) @ xyz(0, 0, 1)
        hem = out * (18 + 2 * pose.wave(index / 3)) + [0, 2 + index % 2 * 3, -3]
        shade.add(SHADOW, tube(arc(out * 9 + [0, 22, 0], out * 12 + [0, 8, 0], hem), 6, .7), tone=.05)
    for side in SIDES:
        hand = pose.key([side * 22, 24 + sway, 8], windup=[side * 22, 46, 0], strike=[side * 10, 28, 26],
                        cast=[side * 24, 42, 6], guard=[side * 4, 36, 16])
        shade.add(SHADOW, tube(arc([side * 10, 32, 0], [side * 19, 32, 2], hand), 5, 4, 1), tone=.15)
    shade.eyes(hood, xyz(4, 42, 12), "vvv" if pose.wincing else "v... wwv. vwwv")
    shade.stamp(hood, [-1, 24, 15], QUESTION)
    shade.motes(pose, [0, 6, 0], 22, 44, "v", 5)
    return shade.placed(pose.key([0, 2 + pose.wave(), 0], strike=[0, 2, 8], hurt=[0, 3, -5]),
                        turn(x=pose.amount(0, windup=-10, strike=16, hurt=-14)))


def glowcap(pose: Pose) -> Figure:
    shroom, cap = Figure(), Figure()
    stalk = melt([ball([0, 13, 0], (11.5, 10, 10.5)), limb([0, 16, 0], [0, 32, 0], 9, 7)], 4)
    shroom.add(CREAM, stalk, tone=.34)
    dome = melt([ball(0, (25, 12, 24)), ball([0, 9, 0], (14, 12, 14))], 6).within(where(lambda p: -p[:, 1]))
    cap.add(PLUM, dome, ring(0, 23.5, 2), tone=.18)
    cap.add(MINT, cone([0, -4.5, 0], 4, 8, 22.5), tone=lambda p: .62 - .3 * (np.arctan2(p[:, 0], p[:, 2]) % .3 < .11))
    for angle, height, radius, size in ((-35, 8, 20, 4.8), (15, 5, 23, 3.6), (-80, 6, 22, 3.8), (-5, 16, 11, 3.6),
                                        (48, 9, 19, 4), (-85, 16, 11, 3.6), (-125, 8, 20, 4), (90, 16, 11, 3)):
        spot = ball(turn(y=angle) @ xyz(0, height, radius), size)
        cap.add(MINT, marking(dome, spot, .8), tone=.26 + .12 * pose.wave(angle / 200) + .2 * pose.cast)
    tilt = pose.amount(-20, windup=-32, strike=14, guard=2, hurt=-34)
    shroom.attach(cap, [0, pose.amount(32 + pose.wave(.15), guard=17, hurt=36), -1],
                  turn(x=tilt, z=5 * pose.wave(.2)), 1 + .07 * pose.cast * pose.wave())
    for side in SIDES:
        hand = pose.key([side * 16, 11 + side * pose.wave(), 5], cast=[side * 18, 23 + 2 * pose.wave(), 5],
                        hurt=[side * 17, 20, 5], guard=[side * 9, 14, 10])
        shroom.add(CREAM, limb([side * 9, 16, 1], hand, 2.6, 2.2), tone=.2)
        shroom.stamp(stalk, [side * 7, 14, 9], "ppp")
    shroom.eyes(stalk, xyz(4.4, 18, 9), "##.. ..## ##.." if pose.wincing else "#### #w## #### .##.")
    shroom.stamp(stalk, [0, 13, 11], ".#. #r# .#.")
    shroom.motes(pose, [0, 34, 0], 26, 28, "g", 14 if pose.cast or pose.strike else 4)
    walker = shroom.placed(pose.key([0, 1, 0], strike=[0, 4, 7], guard=[0, -2, 0], hurt=[0, 1, -4]),
                           turn(x=pose.amount(0, windup=-12, strike=26, hurt=-10), z=3 * pose.wave()))
    walker.add(GINGER, *[ball([side * 6.5, 2.4 + max(side * pose.wave(), 0) * 2, 3 + 6 * pose.strike], (4.4, 3.2, 6))
                         for side in SIDES], tone=.2)
    return walker


def _flame(pose: Pose, size: float, height: float) -> Shape:
    """A round belly with tongues that ripple upward."""
    tongues = [ball(0, size)]
    for x, share, lag in ((0, 1, 0), (-.62, .68, .35), (.62, .58, .65)):
        rise = np.linspace(0, 1, 7)
        ripple = np.sin((rise * .9 - pose.time + lag) * 2 * np.pi) * rise * size * .26
        tongues.append(tube(np.c_[x * size * (1 + rise * .6) + ripple, rise * height * (share + .08 * pose.wave(lag)),
                                  -rise ** 2 * (3 + 16 * pose.strike)],
                            size * (.8 - abs(x) * .6), size * .3 * share, .3))
    return melt(tongues, 2)


def ember_wisp(pose: Pose) -> Figure:
    wisp = Figure()
    height = pose.amount(36, cast=48, windup=44, hurt=24, guard=20)
    fire = _flame(pose, 13, height)
    toward = turn(y=-22)
    wisp.add(FLAME[:4], fire, tube(arc([0, -8, 0], [2, -19, 0], [-6 + 3 * pose.wave(), -21, -4]), 6, 2, .4), tone=.06)
    for layer, (ramp, size) in enumerate(((FLAME[2:5], 10.4), (FLAME[3:], 7.6)), 1):
        core = _flame(pose, size, height * (1 - .27 * layer)).placed(toward @ xyz(layer * .7, -layer * .4, layer * 6))
        wisp.add(ramp, core, tone=.15)
    for side in SIDES:
        wisp.stamp(core, toward @ xyz(2 + side * 4.6, 2, 20),
                   "##.. ..## ##.." if pose.wincing else "#.... ###.. #w### ##### .###.", flip=side > 0)
        hand = pose.key([side * 21, -5 + 2 * pose.wave(side / 4), 6], cast=[side * 23, 12, 4],
                        strike=[side * 10, 0, 22], windup=[side * 20, 10, -6], guard=[side * 8, -4, 22])
        wisp.add(FLAME, _flame(pose, 3.8, 12).placed(hand), tone=.2)
    wisp.stamp(core, toward @ xyz(2, -4, 20), "#.....# .##### ..#r#..")
    wisp.marks["face"] = xyz(0, 2, 4)
    wisp.motes(pose, [0, 14, 0], 14, 34, "o", 10 if pose.cast else 5)
    return wisp.placed(pose.key([0, 30 + 2 * pose.wave(.1), 0], windup=[0, 33, -6], strike=[0, 26, 14],
                                hurt=[0, 31, -7]))


def crystal_shard(pose: Pose) -> Figure:
    """A chip of the Heart, in a gold ring like the Guardian's halo."""
    chip, body = Figure(), gem([0, -22, 0], [0, 22, 0], 12.5, 9, .55, (-.75, 0, 1))
    chip.add(MINT, body, tone=lambda p: (
        .14 + .2 * pose.cast + .16 * (np.abs((p[:, 1] + p[:, 0]) / 60 + .5 - pose.time) < .05)))
    chip.add(BRASS, ring([0, -6, 0], 15, 1, turn(x=8, z=10 * pose.wave())), ring([0, 26, 0], 5, .9, turn(x=14)),
             tone=.25)
    chip.stamp(body, [-1, 3, 9], "......... ##.....## ..#####.." if pose.wincing or pose.cast else
               "...#####... .##wbbbw##. #wwbw#bbww# #wwb###bww# .#wbb#bbw#. ..##bbb##.. ....###....")
    chip.marks["face"] = xyz(0, 3, 4)
    for side in SIDES:
        for index in range(3):
            way = turn(z=-side * (pose.amount(48, cast=30, guard=5, strike=70) + index * 28 + 9 * pose.wave()))
            root = xyz(side * 10, 3, -2) + way @ xyz(0, 5, 0)
            chip.add(ICE, gem(root, root + way @ xyz(0, 16 - index * 3.5, 0), 2.8 - index * .3), tone=.25)
    chip.motes(pose, [0, -14, 0], 18, 40, "g", 10 if pose.cast else 2)
    return chip.placed(pose.key([0, 36 + 2.5 * pose.wave(.2), 0], windup=[0, 39, -6], strike=[0, 32, 14],
                                hurt=[0, 37, -6]), turn(x=pose.amount(0, windup=-20, strike=26, hurt=-16)))
