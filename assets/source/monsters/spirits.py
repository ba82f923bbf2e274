"""Monsters without bones: the slime and the stand-in."""
import numpy as np

from studio.shapes import Array, ball, limb, shard, turn

from .colours import JELLY, SHADOW, VIOLET
from .figure import Figure
from .forms import SIDES, arc, marking, melt, tube, xyz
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
    shade.add(SHADOW, hood, tone=.1)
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
