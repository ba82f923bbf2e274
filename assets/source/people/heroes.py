"""What Aiden, Maren and Tamsin wear and carry."""
from studio.palette import BLUE, GOLD, RED, STEEL
from studio.sculpt import Part
from studio.shapes import ball, limb

from . import gear, wardrobe
from .colours import AMBER, BLOND, COPPER, DARK, FAIR, LEATHER, LINEN, MOSS, PLUM, RAVEN, RUSSET, SLATE, TEAL
from .rig import Build, Colouring, Person, Skeleton, toward
from .wardrobe import solid, strand


def _aiden(body: Skeleton) -> list[Part]:
    sword = body.held(gear.sword()) if body.pose.armed else body.worn(gear.sheathed_sword(), (-7, 0, -8.5), -140)
    return [*wardrobe.trunk(body, BLUE), *wardrobe.skirt(body, BLUE, LINEN, 7.5, 6.4), *wardrobe.belt(body, LEATHER),
            *wardrobe.legs(body, SLATE, LEATHER), *wardrobe.arms(body, BLUE, LEATHER, FAIR),
            *wardrobe.collar(body, RED), *wardrobe.cape(body, RED, 26 if body.pose.armed else 21, .42), *sword,
            solid(STEEL, ball(body.arms[1][0] + body.torso @ [.8, .3, 0], (3.2, 2.7, 3.2)), .14),
            *body.worn(gear.lantern(1), (6.6, -12, 1.5 if body.pose.armed else 3.5))]


def _maren(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, PLUM), *wardrobe.skirt(body, PLUM, GOLD, 17, 8.6), *wardrobe.belt(body, GOLD, 3.5),
            *wardrobe.legs(body, PLUM, LEATHER, .3), *wardrobe.arms(body, PLUM, PLUM, DARK, 1.3),
            *wardrobe.mantle(body, TEAL, GOLD, 5), *wardrobe.braid(body, RAVEN, GOLD), *body.held(gear.orb_staff())]


def _tamsin(body: Skeleton) -> list[Part]:
    nock = (body.arms[1][2] - body.arms[0][2]) @ toward(body.pose.aim) if body.pose.drawn else None
    bow = body.held(gear.bow(nock)) if body.pose.armed else body.worn(
        [part.placed(scale=.85) for part in gear.bow()], (0, -7, -8), 32)
    root = body.on_chest(0, 11.5, -8.5)
    ponytail = [root, *body.trail(root + body.pelvis @ [0, 1.5, -4.5], (0, -.3, -.5), 4, 5.2)]
    return [*wardrobe.trunk(body, LINEN), *wardrobe.skirt(body, RUSSET, LINEN, 6.5, 6), *wardrobe.belt(body, LEATHER),
            *wardrobe.legs(body, SLATE, LEATHER, .95), *wardrobe.arms(body, LINEN, LEATHER, FAIR),
            *wardrobe.mantle(body, MOSS, MOSS, 5.5), *wardrobe.cape(body, MOSS, 18, .6), *bow,
            *body.worn([solid(MOSS, limb((0, .5, -4.5), (0, -3.5, -7.5), 4.2, 1.8), .2)]),
            *body.worn(gear.quiver(), (4.5, -7, -7.5), -32),
            solid(BLOND, strand(ponytail, [1.8, 3, 3.6, 3.2, 2.1, .6]), .04)]


AIDEN = Person("aiden", Build(), Colouring(FAIR, COPPER, BLUE, RED, GOLD), _aiden)
MAREN = Person("maren", Build(leg=16.5, spine=14, shoulder=5, chest=4.7, belly=4, limb=2.1),
               Colouring(DARK, RAVEN, AMBER, PLUM, GOLD), _maren, carries_at=5)
TAMSIN = Person("tamsin", Build(leg=18.5, spine=14, arm=13.5, shoulder=5.2, chest=4.8, belly=4, limb=2.05),
                Colouring(FAIR, BLOND, MOSS, MOSS, RED), _tamsin)
HEROES = (AIDEN, MAREN, TAMSIN)
