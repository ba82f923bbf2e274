"""What the people of Wickhollow wear and carry."""
from studio.palette import BLUE, CRYSTAL, GLOW, GOLD, RED, STEEL
from studio.sculpt import Part
from studio.shapes import ball, box

from . import gear, wardrobe
from .colours import (AMBER, ASH, CHESTNUT, COPPER, DARK, FAIR, HEATHER, JET, LEATHER, LINEN, MOSS, OCHRE, OLIVE,
                      PLUM, RAVEN, ROSE, RUDDY, SLATE, SNOW, STRAW, TAN, TEAL)
from .rig import Build, Colouring, Person, Skeleton
from .wardrobe import solid


def _elder(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, SLATE), *wardrobe.skirt(body, SLATE, HEATHER, 14, 8.6),
            *wardrobe.legs(body, SLATE, LEATHER, .2), *wardrobe.arms(body, SLATE, LINEN, FAIR),
            *wardrobe.mantle(body, HEATHER, LINEN, 9), *body.held(gear.lantern_staff()),
            *body.worn([solid(HEATHER, ball((0, -3, -3), (6.5, 5.5, 5.5)), .14),
                        solid(GOLD, ball((0, -4, 6), 1.6), .3)])]


def _innkeeper(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, RED), *wardrobe.apron(body, LINEN, 7.5, 10),
            *wardrobe.legs(body, CHESTNUT, LEATHER, .3),
            *wardrobe.arms(body, LINEN, RUDDY, RUDDY), *body.held(gear.tankard())]


def _merchant(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, TEAL), *wardrobe.skirt(body, TEAL, GOLD, 11, 7.4), *wardrobe.belt(body, ROSE),
            *wardrobe.legs(body, LINEN, ROSE, .3), *wardrobe.arms(body, TEAL, TEAL, TAN, .6),
            *wardrobe.collar(body, GOLD, 4.6), *body.worn(gear.pack(), (0, -1, -11.5))]


def _miner(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, SLATE), *wardrobe.belt(body, LEATHER), *wardrobe.legs(body, SLATE, LEATHER),
            *wardrobe.arms(body, RED, TAN, LEATHER), *body.held(gear.pick())]


def _child(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, OCHRE), *wardrobe.legs(body, BLUE, LEATHER, .3),
            *wardrobe.arms(body, OCHRE, OCHRE, FAIR)]


def _guard(body: Skeleton) -> list[Part]:
    badge = [solid(GOLD, box((0, -6.5, 5.2), (1.6, 2.2, .8)), .3)]
    return [*wardrobe.trunk(body, TEAL), *wardrobe.skirt(body, TEAL, GOLD, 10, 6.8), *wardrobe.belt(body, LEATHER),
            *wardrobe.legs(body, SLATE, STEEL, .9), *wardrobe.arms(body, SLATE, STEEL, LEATHER), *body.worn(badge),
            *(solid(STEEL, ball(shoulder, (4, 3.2, 3.8))) for shoulder, _, _ in body.arms), *body.held(gear.spear())]


def _gardener(body: Skeleton) -> list[Part]:
    return [*wardrobe.trunk(body, ROSE), *wardrobe.skirt(body, ROSE, LINEN, 13, 8),
            *wardrobe.apron(body, MOSS, 10, 7.6), *wardrobe.legs(body, LINEN, LEATHER, .5),
            *wardrobe.arms(body, LINEN, DARK, DARK), *body.held(gear.basket())]


def _edric(body: Skeleton) -> list[Part]:
    """His left arm keeps still in its sling, whatever the gait."""
    elbow, palm = body.on_chest(7, -11, 3), body.on_chest(-2, -9.5, 7.5)
    body.arms[1] = (body.arms[1][0], elbow, palm)
    sling = wardrobe.strand([body.on_chest(-3, 0, 2), body.on_chest(2, -9.5, 7.5), elbow], [1.2, 3, 3])
    return [*wardrobe.trunk(body, TEAL), *wardrobe.apron(body, LEATHER, 12, 7), *wardrobe.legs(body, SLATE, CHESTNUT),
            *wardrobe.arms(body, TEAL, FAIR, FAIR), solid(LINEN, sling, .26), *body.held(gear.lighting_pole())]


TOWNSFOLK = (
    Person("elder", Build(leg=12.5, spine=13, arm=11.5, shoulder=5, chest=5, belly=5, limb=2, stoop=24, beard=1),
           Colouring(FAIR, SNOW, HEATHER, HEATHER, GOLD), _elder, carries_at=4),
    Person("innkeeper", Build(leg=13, spine=19, arm=14, shoulder=9, chest=8, belly=11.4, limb=2.9, stoop=-4, beard=1.5),
           Colouring(RUDDY, CHESTNUT, CHESTNUT, LINEN, RED), _innkeeper, carries_at=10),
    Person("merchant", Build(leg=16, spine=14, shoulder=5.2, chest=4.9, belly=4.6, limb=2.1, stoop=7),
           Colouring(TAN, RAVEN, TEAL, ROSE, GOLD), _merchant),
    Person("miner", Build(leg=13, spine=16, arm=14, shoulder=7.6, chest=7, belly=6.2, limb=2.8, stoop=9, beard=6),
           Colouring(TAN, ASH, BLUE, OCHRE, GLOW), _miner, carries_at=4),
    Person("child", Build(leg=9, spine=9.5, arm=8.5, shoulder=4.2, chest=4, belly=4, limb=1.8),
           Colouring(FAIR, COPPER, MOSS, BLUE, GOLD), _child),
    Person("guard", Build(leg=20, spine=17, arm=15, shoulder=7, chest=6.2, belly=5, limb=2.4, stoop=-3),
           Colouring(TAN, CHESTNUT, SLATE, STEEL, RED), _guard, carries_at=4),
    Person("gardener", Build(leg=16, spine=13.5, shoulder=5, chest=4.7, belly=4.2, limb=2),
           Colouring(DARK, JET, AMBER, STRAW, ROSE), _gardener, carries_at=1),
    Person("edric", Build(leg=20, spine=17, arm=15, shoulder=5.6, chest=4.9, belly=4.2, limb=2, stoop=10, beard=1),
           Colouring(FAIR, CHESTNUT, AMBER, CRYSTAL, GOLD), _edric, carries_at=4),
)
# Granny Nub sits for a portrait here; her goblin body is in the creatures package.
GRANNY_COLOURING = Colouring(OLIVE, SNOW, AMBER, PLUM, GOLD)
