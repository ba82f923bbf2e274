"""The goblin camp: scrapper, archer, shaman and their chief."""
import numpy as np

from studio.palette import RED, WOOD
from studio.shapes import Array, ball, box, cone, limb, turn

from .colours import BONE, BRASS, COPPER, CREAM, GOBLIN, IRON, MAW, MINT, OGRE, PLUM, RUST, SHADOW, SNOW, TEAL, UMBER
from .figure import Figure
from .forms import SIDES, aim, arc, gem, marking, melt, plate, ring, rough, swollen, tube, where, xyz
from .goblin_body import arm, ears, goblin_head, on_legs, trunk, wear_head
from .pose import Pose

SHOULDER = xyz(6, 11, 0)
OTHER_SIDE = xyz(-1, 1, 1)


def _belt(body: Figure, girth: float, height: float = 3) -> None:
    body.add(UMBER, ring([0, height, .5], girth, girth * .2), tone=.1)
    body.add(BRASS, box([0, height, girth * 1.2 + .5], (girth * .28, girth * .25, .8)), tone=.3)


def _swing(pose: Pose, rest: float) -> Array:
    """The turn of a weapon that is brought down from over the shoulder."""
    return turn(x=pose.amount(rest + 3 * pose.wave(.2), windup=-62 + 10 * pose.wave(), strike=82, hurt=-40,
                              cast=8 * pose.wave(), down=0),
                z=pose.amount(26, windup=8, strike=0, cast=10, down=70))


def goblin_scrapper(pose: Pose) -> Figure:
    body, head, club, lid, pot = trunk(RED), goblin_head(pose), Figure(), Figure(), Figure()
    _belt(body, 6.3)
    pot.add(IRON, swollen(cone(0, 5, 7.6, 6.2), .8), ring(0, 8.6, 1), limb([-6, 2, -6], [-12, 5, -12], 1.2, 1.4),
            tone=.14)
    head.attach(pot, [0, 6 + 5 * pose.hurt, -1], turn(x=-16, z=-8 + 20 * pose.hurt))
    wear_head(body, head, pose)
    club.add(WOOD, tube([[0, -4, 0], [0, 7, 0], [0, 19, 0]], 1.4, 2, 4.8), tone=rough(.16, (1.5, 6, 1.5), .08))
    for index in range(7):
        out = turn(y=index * 137) @ xyz(0, 0, 1)
        club.add(IRON, limb(out * 3 + [0, 14 + index, 0], out * 7.4 + [0, 14 + index * 1.3, 0], 1.3, .4), tone=.35)
    club.marks = {"hilt": xyz(0, 12, 0), "tip": xyz(0, 25, 0)}
    grip = pose.key([-15, 6 + pose.wave(.1), 3], windup=[-13, 24, -2], strike=[-4, 11, 16], cast=[-16, 21, 2],
                    hurt=[-16, 14, 0])
    arm(body, SHOULDER * OTHER_SIDE, grip)
    body.attach(club, grip, _swing(pose, -14))
    dish = ball([0, 0, -1], (9, 9, 3.4)).within(where(lambda p: -p[:, 2] - 1))
    lid.add(COPPER, dish, ring(0, 8.6, 1, turn(x=90)), tone=.2)
    lid.add(UMBER, ball([0, 0, 3.4], 2), tone=.1)
    hold = pose.key([9, 5 + pose.wave(.2), 9], strike=[13, 8, -2], guard=[2, 14, 18], hurt=[12, 13, 7],
                    cast=[11, 12 + 2 * pose.wave(), 9], down=[14, 6, 2])
    arm(body, SHOULDER, hold)
    body.attach(lid, hold + [0, 0, 3], turn(x=-10, y=pose.amount(0, strike=50, guard=-10) + 25 * pose.small))
    return on_legs(body, pose)


def _bow(draw: float, loaded: bool) -> Figure:
    bow, nock = Figure(), xyz(0, 0, -5 - 10 * draw)
    for side in SIDES:
        tip = xyz(0, side * (19 - 2 * draw), -5 - 2 * draw)
        bow.add(WOOD, tube([*arc(0, [0, side * 11, 2], tip, 5), tip + [0, side * 2.5, 2]], 1.7, 1), tone=.25)
        bow.threads.append(np.array([tip, nock]))
    if loaded:
        bow.add(BONE, limb(nock, nock + [0, 0, 20], .7, .7))
        bow.add(IRON, gem(nock + [0, 0, 18], nock + [0, 0, 26], 2.2, front=(1, 0, 0)), tone=.4)
        bow.add(RED, gem(nock - [0, 0, 1], nock + [0, 0, 6], 2.2, 1, front=(1, 0, 0)), tone=.25)
    return bow


def goblin_archer(pose: Pose) -> Figure:
    body, head = trunk(WOOD, 5.2), goblin_head(pose)
    _belt(body, 5.2)
    peak = tube(arc([0, 6, -2], [0, 19, -6], [-3, 11 + 1.5 * pose.wave(.3), -19]), 6.5, 3, .7)
    head.add(RUST, melt([ball([0, 2, -1.5], (10.4, 9.8, 9.6)), peak]).without(ball([0, -2, 8], (9.4, 8, 9))), tone=.14)
    head.add(SNOW, gem([-6, 8, 0], [-10, 24, -3], 2.4, 1, .6), tone=.2)
    wear_head(body, head, pose)
    body.add(RUST, cone([0, 8, 0], 6, 8.5, 5), tone=.05)
    body.add(UMBER, limb([0, 1, -7], [-7, 13, -9], 2.6, 3), tone=.2)
    body.add(RED, *[gem([-7 + x, 13, -9], [-12 + x * 2, 23, -11 + x], 2, 1.2, .7) for x in (-1.5, 1.5)], tone=.25)
    draw = pose.amount(.15, windup=.95 + .08 * pose.wave(), strike=-.1, cast=.9 + .1 * pose.wave()) * (pose.strike < .5)
    hold = pose.key([7, 7 + pose.wave(.15), 19], windup=[4, 12, 21], strike=[4, 13, 21], cast=[5, 22, 16],
                    hurt=[12, 13, 9], guard=[0, 14, 13], down=[14, 6, 4])
    tilt = turn(x=pose.amount(4, windup=-9, strike=-9, cast=-42, hurt=-25),
                z=-14 - (16 + 35 * pose.windup) * pose.small)
    body.attach(_bow(draw, pose.strike < .3 and not pose.wincing), hold, tilt)
    arm(body, SHOULDER, hold)
    arm(body, SHOULDER * OTHER_SIDE, pose.key(hold + tilt @ xyz(-2, 0, -5 - 10 * draw), strike=[-12, 14, -4],
                                              hurt=[-14, 12, 2], down=[-15, 8, 0]))
    return on_legs(body, pose, 18, girth=2.1, lunge=0)


def _skull_mask(pose: Pose) -> Figure:
    head = ears(pose, GOBLIN)
    head.add(GOBLIN, ball(0, 8))
    mask = melt([ball([0, 2, 4], (8.4, 8, 6.4)), limb([0, -2, 7], [0, -6, 10], 4.4, 3.2)], 2)
    head.add(BONE, mask, tone=.26)
    head.add(RED, marking(mask, box([0, 9, 8], (1.1, 5, 6))), tone=.2)
    head.stamp(mask, [0, -6, 13], "..#.#.. ....... #.#.#.# .#####.")
    head.eyes(mask, xyz(4.2, 1.5, 9), ".###. ##### ##### .###." if pose.wincing else "####. #gg## #gwg# ##gg# .###.")
    for side in SIDES:
        head.add(BONE, tube(arc([side * 6, 7, 3], [side * 15, 9, 3], [side * 12, 18, 4]), 2.4, .6), tone=.05)
    for index, ramp in enumerate((TEAL, RED, BRASS, RED, TEAL)):
        way = turn(z=(index - 2) * 21 + 3 * pose.wave(index / 7), x=-16) @ xyz(0, 24 - abs(index - 2) * 2.5, 0)
        head.add(ramp, gem([0, 3, -2], way + [0, 3, -2], 3.4, 1.2, .68), tone=.22)
    return head


def goblin_shaman(pose: Pose) -> Figure:
    body, staff = trunk(PLUM, 7.5, -11), Figure()
    for angle in range(-80, 81, 32):
        out = turn(y=angle) @ xyz(0, 0, 1)
        body.add(BONE, limb(out * 7.4 + [0, 10, 0], out * 9 + [0, 5, 0], 1.3, .5), tone=.3)
    wear_head(body, _skull_mask(pose), pose)
    staff.add(WOOD, tube([[0, -22, 0], [1, -6, 0], [-1, 8, 0], [0, 17, 0]], 1.1, 1.6),
              *[tube(arc([0, 16, 0], [side * 9, 20, 0], [side * 4, 30 + side * 2, 0]), 1.6, .7) for side in SIDES],
              tone=.18)
    flare = 1 + .4 * pose.cast
    staff.add(MINT, melt([ball([0, 24, 0], 3.4 * flare), limb([0, 25, 0], [2 * pose.wave(), 25 + 10 * flare, 0], 2.6,
                                                              .4)], 2), tone=.3)
    staff.add(RED, gem([1, 16, 1], [5 + pose.wave(.2), 4, 2], 2, 1, .6), tone=.2)
    staff.motes(pose, [0, 24, 0], 5 * flare ** 2, 18, "g", 8 if pose.cast else 2)
    staff.marks = {"hilt": xyz(0, 18, 0), "tip": xyz(0, 32, 0)}
    grip = pose.key([15, 9, 11], windup=[15, 18, 4], strike=[8, 12, 15], cast=[16, 20 + 2 * pose.wave(), 9],
                    guard=[2, 12, 14])
    arm(body, SHOULDER, grip)
    arm(body, SHOULDER * OTHER_SIDE, pose.key([-13, 6 + pose.wave(.2), 7], cast=[-18, 19 - 2 * pose.wave(), 4],
                                              guard=[-4, 8, 13]))
    body.attach(staff, grip, turn(x=pose.amount(-4, windup=-25, strike=50), z=pose.amount(-8, guard=-50)))
    return on_legs(body, pose, 13, lunge=.6)


def _chief_head(pose: Pose) -> Figure:
    head, gape = ears(pose, OGRE, 19), pose.amount(0, cast=3, strike=2, hurt=2)
    skull = melt([ball([0, 1, 0], (8.2, 8, 8)), ball([0, -5.5 - gape, 3], (8.8, 4.8, 7))], 2)
    scowl = ring([0, -7 - gape * .6, 2.6], 7.4, .9 + gape * .6, turn(x=-20)).within(where(lambda p: 5 - p[:, 2]))
    head.add(OGRE, skull, ball([0, -1, 8.6], (2.7, 2, 2.6)), tone=.2)
    head.add(MAW, marking(skull, scowl), tone=-.2)
    for side in SIDES:
        head.add(RED, marking(skull, limb([side * 5, -1.4, 7], [side * 8, -1.8, 3], .8, .8)), tone=.2)
        head.add(SHADOW, marking(skull, limb([side * 2.6, 1.2, 7.4], [side * 5.6, 2, 5.8], 1.5, 1.7)), tone=-.3)
        head.add(OGRE, limb([side * 1.4, 2.8, 7.8], [side * 6.6, 4.8, 5], 1.2, 1.3), tone=.1)
        head.add(BONE, tube(arc([side * 4.4, -6.4 - gape, 8.4], [side * 6.4, -4 - gape, 11], [side * 6, -.6 - gape, 10],
                                4), 1.4, .4), tone=.4)
        head.add(BONE, tube(arc([side * 7, 7, 0], [side * 17, 8, 1], [side * 13, 19, 3]), 2.8, 2, .4), tone=.12)
    if not pose.wincing:
        head.add(BRASS, marking(skull, ball([-4, 1.4, 6.6], (1.9, 1.1, 2)), .5), tone=.3)
        head.stamp(skull, [-3.6, 1.4, 7], "w# ## ##" if pose.close else "#" if pose.small else "# #")
    head.add(UMBER, marking(skull, limb([8, 5, 3], [-3, 7, 7], .6, .6), .6), ball([4, 1.4, 6.4], (2.6, 2.3, 1.6)),
             tone=-.1)
    head.add(BRASS, ring([0, 6.8, 0], 6.8, 1.4), tone=.15)
    for angle in (-55, 0, 55, 130, -130):
        out = turn(y=angle) @ xyz(0, 0, 1)
        head.add(BRASS, gem(out * 6.4 + [0, 6, 0], out * 7.6 + [0, 15 - abs(angle) / 22, 0], 2.4, 1.2, .3, out))
    head.add(RED, ball([0, 7.6, 8], 1.5), tone=.3)
    head.marks["face"] = xyz(0, 0, 5)
    return head


def _cleaver(pose: Pose) -> Figure:
    cleaver, blade = Figure(), Figure()
    steel = plate([[-2, 7], [12, 7], [13, 17], [10, 19], [13, 21], [15, 38], [-2, 35]], 1)
    steel = steel.without(ball([2.6, 30.5, 0], 2.2))
    blade.add(IRON, steel, tone=rough(-.08, 4, .05))
    blade.add(IRON, marking(steel, where(lambda p: 8.4 + p[:, 1] * .09 - p[:, 0])), tone=.5)
    blade.add(RUST, *[marking(steel, ball([x, y, 0], size)) for x, y, size in ((0, 11, 3), (3, 9, 2), (-1, 22, 2))],
              tone=-.2)
    cleaver.attach(blade, 0, turn(y=-50 - 50 * pose.strike))
    cleaver.add(WOOD, limb([0, -7, 0], [0, 8, 0], 1.8, 1.8))
    cleaver.add(BRASS, ball([0, -8, 0], 2.6), ring([0, 6, 0], 2, 1.2))
    cleaver.marks = {"hilt": xyz(0, 18, 4), "tip": xyz(4, 39, 8)}
    return cleaver


def goblin_chief(pose: Pose) -> Figure:
    body = trunk(RED, 12, -11)
    belly = melt([ball([0, 11, 3], (14, 12 + .5 * pose.wave(), 13)), ball([0, 23, 0], (16, 9, 10))], 3)
    body.add(OGRE, belly, tone=.14)
    body.add(UMBER, marking(belly, box([0, 17, 0], (2, 26, 26), turn(z=42)), .8), tone=.1)
    body.add(RED, *[marking(belly, box([-5, y, 14], (4.5, .7, 6), turn(z=-14))) for y in (10, 13)], tone=.2)
    _belt(body, 12.4, 2)
    body.add(RED, cone([0, -10, -7], 38, 20, 12).within(where(lambda p: p[:, 2] + 6)),
             tone=lambda p: .1 * np.sin(p[:, 0] * .8) - .1)
    for row, radius in enumerate((19, 13)):
        for angle in range(48, 313, 22):
            out = turn(y=angle + row * 8) @ xyz(0, 0, 1) * [1, 0, .7]
            root = out * (radius - 5) + [0, 29 + row * 3, -1]
            body.add(CREAM, tube(arc(root, root + out * 7 + [0, 2, 0], root + out * 12 + [0, row * 7 - 7, 0], 4),
                                 4.6, 3.4, .4), tone=rough(.04 + row * .08, 2, .05))
    head = _chief_head(pose).placed(scale=1.12)
    wear_head(body, head, pose, (0, 36, 8))
    grip = pose.key([-32, 13 + pose.wave(.1), 2], windup=[-21, 43, -2], strike=[-8, 17, 26], cast=[-27, 38, 4],
                    guard=[-15, 15, 22], hurt=[-30, 22, 2])
    fist = pose.key([23, 9 + pose.wave(.2), 11], windup=[18, 22, 20], strike=[25, 14, -6],
                    cast=[26, 38 + 2 * pose.wave(), 8], guard=[12, 22, 20])
    for side, hand in zip(SIDES, (grip, fist)):
        joint = arm(body, xyz(side * 17, 24, 0), hand, OGRE, 4.8)
        body.add(IRON, cone(joint * .7 + hand * .3, 5, 5.8, 5.2, aim(hand - joint)), tone=.05)
    body.attach(_cleaver(pose), grip, turn(z=-75 * pose.guard) @ _swing(pose, -8))
    return on_legs(body, pose, 20, OGRE, 4.8)
