"""Granny Nub, who never fights, and so is seen only in the field."""
from monsters.colours import BONE, COPPER, CREAM, GOBLIN, MAW, PLUM, RUSSET, SNOW, UMBER
from monsters.figure import Figure
from monsters.forms import SIDES, arc, gem, marking, melt, ring, tube, xyz
from monsters.goblin_body import arm, ears
from monsters.pose import Pose
from studio.shapes import ball, box, cone, limb, turn


def _head(pose: Pose) -> Figure:
    head = Figure()
    # Her ears droop as a younger goblin's do only when he is hurt.
    head.attach(ears(Pose(pose.time, hurt=.9), GOBLIN, 19))
    skull = melt([ball([0, 1, 0], (8.6, 8, 8)), ball([0, -4.5, 2.5], (6.4, 4, 6))])
    head.add(GOBLIN, skull, tube(arc([0, 0, 7], [0, 0, 12], [0, -3.5, 12.5], 4), 1.8, 2.1, 1.2), tone=.2)
    head.add(MAW, marking(skull, tube(arc([-4, -5, 7], [0, -6.5, 10], [4, -5, 7]), .7)), tone=-.1)
    head.add(SNOW, ball([0, 5.5, .4], (9, 4.4, 8)), ball([0, 2, -4], (8.6, 7, 6.4)), ball([0, 12, -2], 3.6), tone=.04)
    head.add(PLUM, ring([0, 10, -1.6], 3.8, 1.3), tone=.2)
    head.add(BONE, limb([-7, 12, -2], [7, 14, -2], .8, .8), tone=.3)
    head.eyes(skull, xyz(4.2, 1, 7), "### y#.")
    return head


def goblin_granny(pose: Pose) -> Figure:
    granny, ladle, breath = Figure(), Figure(), .7 * pose.wave()
    dress = cone([0, 2, 0], 17, 10.5, 6.5)
    granny.add(RUSSET, dress, tone=.02)
    granny.add(CREAM, marking(dress, box([0, 9, 9], (5, 5.5, 6)), .8), tone=.25)
    granny.add(PLUM, ball([0, 19 + breath, -1], (10, 6, 9)), gem([0, 21, -8], [0, 7, -11], 7, 1.6, .25),
               ball([0, 15 + breath, 8], 2.2), tone=.2)
    granny.add(UMBER, *[ball([side * 4.5, 1.6, 8], (2.8, 2, 4.4)) for side in SIDES], tone=.2)
    grip = xyz(-13, 14, 9)
    arm(granny, xyz(-7, 18, 2), grip, girth=1.9)
    arm(granny, xyz(7, 18, 2), xyz(6, 12 + breath, 9), girth=1.9)
    ladle.add(COPPER, limb([0, -9, 0], [0, 6, 0], 1.1, 1.1), ball([0, -10.5, 0], (4, 3.4, 4)), tone=.25)
    granny.attach(ladle, grip)
    granny.attach(_head(pose), [0, 28 + breath, 5], turn(x=-8), 1.1)
    return granny
