"""The head and limbs that all goblins share."""
from numpy.typing import ArrayLike

from studio.palette import Ramp
from studio.shapes import Array, ball, limb, turn

from .colours import BONE, BRASS, GOBLIN, MAW, ROSE
from .figure import Figure
from .forms import SIDES, aim, arc, elbow, gem, marking, melt, ring, tube, xyz
from .pose import Pose


def ears(pose: Pose, skin: Ramp, reach: float = 22) -> Figure:
    pair = Figure()
    for side in SIDES:
        tip = xyz(side * reach, pose.amount(6 + pose.wave(.25), hurt=-4, down=-3, windup=10), -3)
        pair.add(skin, gem([side * 5, -1, 0], tip, 4.6, 2.2, .42, (0, 0, 1)), tone=.16)
        pair.add(ROSE, gem([side * 8, 0, 1.2], tip * [.85, .8, .5], 2, 1.2, .3, (0, 0, 1)), tone=.05)
    pair.add(BRASS, ring([-13, -3.6, 0], 2, .8, turn(x=90)), tone=.2)
    return pair


def goblin_head(pose: Pose) -> Figure:
    head = ears(pose, GOBLIN)
    skull = melt([ball([0, 1, 0], (9, 8, 8)), ball([0, -4, 2], (7.6, 4.6, 6.4))])
    head.add(GOBLIN, skull, tone=.2)
    head.add(GOBLIN, tube(arc([0, 0, 7], [0, 0, 11], [0, -2.5, 13.5], 4), 1.8, 1.9, .8), tone=.24)
    gape = pose.amount(1.3, windup=2, strike=2.6, hurt=2.4, cast=2.2)
    grin = tube(arc([-6, -3, 5], [0, -8, 12], [6, -3, 5]), .6, gape * (.55 if pose.small else 1), .6)
    head.add(MAW, marking(skull, grin), tone=-.1)
    if not pose.small:
        head.add(BONE, *[limb([x, -6.4, 7], [x * 1.1, -3.8, 8], 1, .5) for x in (-3.4, 3.4)], tone=.6)
    open_eye = "##. w#. w#." if pose.small else "##.... #y###. #yyr## .#yr#."
    head.eyes(skull, xyz(4.4, 1.4 + pose.small * .6, 7), "##. ..# ##." if pose.wincing else open_eye)
    return head


def arm(body: Figure, shoulder: Array, hand: Array, skin: Ramp = GOBLIN, girth: float = 2.2) -> Array:
    """Returns the elbow."""
    joint = elbow(shoulder, hand, 4.2 + girth * 1.6, [shoulder[0] * .1, -.6, -.6])
    body.add(skin, tube([shoulder, (shoulder + joint) / 2, joint, (joint + hand) / 2, hand],
                        girth * 1.1, girth * 1.15, girth * .85, girth, girth * .8), ball(hand, girth + .7), tone=.12)
    if girth > 4:
        grip = aim(hand - joint)
        body.add(skin, *[limb(hand + grip @ xyz(x, 3.4, -2), hand + grip @ xyz(x, 3.4, 2.6), 2.2, 2)
                         for x in (-3.8, 0, 3.8)], tone=.14)
    return joint


def trunk(cloth: Ramp, girth: float = 6.5, hem: float = -6) -> Figure:
    """A tunic with a ragged hem. The origin is the hips."""
    body = Figure()
    body.add(cloth, limb([0, 9, 0], [0, 3, .5], girth - .8, girth), tone=.08)
    for index in range(9):
        out = turn(y=index * 40) @ xyz(0, 0, 1)
        body.add(cloth, gem(out * (girth - 2.5) + [0, 5, 0], out * (girth - hem * .3) + [0, hem + index % 2 * 2, 0],
                            3.8, 1.8, .5, out), tone=.06)
    return body


def wear_head(body: Figure, head: Figure, pose: Pose, at: ArrayLike = (0, 21, 3)) -> None:
    nod = pose.amount(-9 + 2 * pose.wave(.2), strike=-20, hurt=-22, cast=-16, guard=4)
    body.attach(head, at, turn(x=nod - 6 * pose.small, y=0 if pose.small else -6), 1.15 if pose.small else 1)


def on_legs(body: Figure, pose: Pose, height: float = 14, skin: Ramp = GOBLIN, girth: float = 2.4,
            lunge: float = 1) -> Figure:
    """Stands a body on bandy legs. `lunge` is how much it throws itself into a blow."""
    goblin, wide = Figure(), girth * 2.6
    hips = xyz(0, height + .9 * pose.wave() * (1 - pose.walk) + abs(pose.wave(.25)) * pose.walk * 1.5, 0)
    hips += pose.key([0, 0, 0], windup=[0, 0, -3], strike=[0, -2 * lunge, 7 * lunge], hurt=[0, 0, -5], guard=[0, -4, 0])
    for side in SIDES:
        foot = xyz(side * wide, 2, side * 3 * (1 - pose.walk)) + pose.step(side / 4, 7, 4)
        foot[2] += (side > 0) * 9 * lunge * pose.strike
        root = hips + [side * wide * .55, -1, 0]
        goblin.add(skin, tube([root, elbow(root, foot, height * .5, [side * .6, 0, 1]), foot],
                              girth * 1.2, girth, girth * .8),
                   ball(foot + [side * .6, 0, 2], (girth + .6, girth * .85, girth + 2.6)), tone=.04)
        if girth > 4 and not pose.small:
            goblin.add(BONE, *[limb(foot + [x, 0, 6], foot + [x * 1.3, -1.5, 11], 1.5, .5) for x in (-3, 0, 3)])
    lean = pose.amount(9 - 6 * pose.small, windup=9 - 16 * lunge, strike=9 + 12 * lunge, hurt=-14, cast=0)
    # In battle the shoulders swing round, so that the blow goes toward the heroes and not toward the viewer.
    twist = 0 if pose.small else 36 * (pose.strike + (1 - lunge) * pose.windup * .6)
    goblin.attach(body, hips, turn(x=lean, y=twist))
    return goblin.placed([0, 6 * pose.down, 16 * pose.down], turn(x=-88 * pose.down))
