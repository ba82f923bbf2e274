"""Props that were built: the miners' gear, bridges, and the far older stonework near the Heart."""
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from backdrops.canvas import shifted
from backdrops.minerals import ROSE
from mapkit.props import Light, Prop, footprint, with_shadow
from mapkit.tiled import Block
from studio.palette import CRYSTAL, GLOW, PLASTER, WOOD, ramp
from studio.sculpt import Camera, Part, bright, grain, render
from studio.shapes import Array, Shape, ball, box, cone, limb, rock, shard, turn

from .easel import Easel
from .terrain import PAVING, ROCK

IRON = ramp("16122a 34304c 545470 7c809c b0b8cc")
TIMBER = ramp("1e1220 44303a 64463f 84624c a4825c c4a478")
MASONRY = ramp("181430 3c3460 5c547c 807a9c a4a0b8 c4c2d0 e0e0e4")
LAMPLIGHT = "#846030"


def sculpted(parts: Sequence[Part], blocks: Sequence[Block], shadow: float, light: Light | None = None) -> Prop:
    camera = Camera(200, 190, pitch=30, foot=30)
    picture = with_shadow(render(parts, camera), (101, 161), (shadow, min(shadow * .42, 9)))
    return Prop([picture], (100, 167), blocks, light)


def timber(shape: Shape, cell: tuple[float, float, float] = (2, 14, 2)) -> Part:
    return Part(TIMBER, shape, grain(cell, .11))


def lantern(x: float, y: float, z: float) -> list[Part]:
    return [Part(GLOW, box((x, y, z), (2.6, 3.6, 2.6))), Part(IRON, cone((x, y + 3.5, z), 4, 4.6, 1)),
            Part(IRON, box((x, y - 4.4, z), (3.2, .9, 3.2)))]


def _cart() -> Prop:
    tub = box((0, 16, 0), (18, 9, 11)).without(box((0, 24, 0), (16, 5, 9)))
    parts = [timber(tub, (30, 4, 30)), Part(IRON, box((0, 25, 0), (19, 1.3, 12)).without(box((0, 25, 0), (16, 3, 9))))]
    for x in (-11, 11):
        parts += [Part(IRON, box((x * 1.5, 16, 11), (1.6, 9, .8))), Part(IRON, ball((x, 6, 14), 1.8), bright(.3)),
                  Part(IRON, cone((x, 6, 11), 2.5, 6, 6, turn(x=90)), bright(-.1))]
    for x, z, height, lean in ((-9, 0, 17, 28), (0, -3, 21, -8), (8, 2, 16, -38), (-2, 4, 12, 14)):
        parts.append(Part(CRYSTAL, shard((x, 19, z), height, 3.8, turn(z=lean))))
    return sculpted(parts, footprint(3, 1), 23, Light(60, "#143c50", 0, -26))


def _crate(x: float, y: float, z: float, half: float, angle: float) -> list[Part]:
    frame = box(0, half)
    for hole in np.full((3, 3), half - 2.4) + np.eye(3) * 5:
        frame = frame.without(box(0, hole))
    parts = [Part(WOOD, frame), timber(box(0, half - 1.2), (3.5, 40, 40))]
    return [part.placed((x, y + half, z), turn(y=angle)) for part in parts]


def _crates() -> Prop:
    return sculpted(_crate(-11, 0, 0, 10, 12) + _crate(12, 0, 2, 9, -14) + _crate(-5, 20, -1, 8, -22),
                    footprint(3, 1), 26)


def _barrel() -> Prop:
    staves = ball((0, 11, 0), (10, 21, 10)).within(box((0, 11, 0), 11)).without(cone((0, 20.5, 0), 4, 7, 7))
    hoops = [Part(IRON, cone((0, y, 0), 1.8, 10, 10)) for y in (4, 15)]
    return sculpted([timber(staves, (3, 40, 30)), *hoops], footprint(1, 1), 12)


def _desk() -> Prop:
    legs = [timber(box((x, 7, z), (1.6, 7, 1.6))) for x in (-17, 17) for z in (-8, 8)]
    note = Part(PLASTER, box(0, (7, .5, 8)),
                lambda p: .5 - .75 * ((p[:, 2] % 4 < 1.6) & (np.abs(p[:, 0]) < 4.6) & (np.abs(p[:, 2]) < 6)))
    return sculpted([*legs, timber(box((0, 15, 0), (21, 1.5, 12)), (40, 9, 5)), *lantern(13, 22, -4),
                     note.placed((-5, 17.2, 1), turn(y=10))], footprint(3, 1), 23, Light(100, LAMPLIGHT, 30, 6))


def _lamp_post() -> Prop:
    parts = [timber(box((0, 25, 0), (2, 25, 2))), timber(box((5, 47, 0), (9, 1.5, 1.5))), *lantern(11, 36, 0),
             timber(limb((0, 38, 0), (6, 46, 0), 1, 1)), Part(ROCK, rock((0, 2, 0), (7, 5, 6), 2))]
    return sculpted(parts, footprint(1, 1), 9, Light(116, LAMPLIGHT, 10, -18))


def shoring(half: int) -> list[Part]:
    parts = [timber(box((0, 60, 1), (half + 9, 3.6, 4.5), turn(z=1.5)), (16, 2, 2)), *lantern(half - 14, 47, 5)]
    for side in (-1, 1):
        parts += [timber(box((side * half, 29, 0), (3.6, 29, 3.6))),
                  Part(IRON, box((side * half, 52, 0), (4.2, 1.2, 4.2))),
                  timber(box((side * (half - 8), 50, -1), (2, 11, 2), turn(z=side * 45)))]
    return parts


def _arch() -> Prop:
    """Pit props with a way between them."""
    return sculpted(shoring(40), [Block(-48, -16, 16, 16), Block(32, -16, 16, 16)], 0, Light(90, LAMPLIGHT, 26, -30))


def _adit() -> Prop:
    """A boarded-up tunnel, to stand against a wall."""
    boards = [timber(box((0, y, 2), (27, 2.8, 1), turn(z=tilt)), (14, 2, 2)) for y, tilt in ((14, -7), (29, 9))]
    dark = Part((ROCK[0],) * 5, box((0, 28, -3), (24, 29, 1)))
    return sculpted([dark, *boards, *shoring(25)], footprint(4, 1), 0, Light(90, LAMPLIGHT, 11, -30))


def _crane() -> Prop:
    parts = [timber(box((-14, 44, 0), (3.5, 44, 3.5))), timber(box((-14, 3, 0), (20, 3, 4)), (14, 2, 2)),
             timber(box((10, 84, 1), (40, 2.8, 3), turn(z=12)), (14, 2, 2)),
             timber(limb((-14, 52, 0), (20, 85, 0), 2, 2)), timber(limb((-32, 4, 2), (-14, 34, 2), 2, 2)),
             timber(limb((4, 4, 2), (-14, 34, 2), 2, 2)), Part(PLASTER, limb((43, 88, 4), (43, 52, 4), .7, .7)),
             Part(PLASTER, limb((-14, 30, 7), (-26, 76, 4), .7, .7)), Part(IRON, ball((43, 88, 4), (4, 4, 2))),
             Part(CRYSTAL, shard((26, 42, 4), 38, 7, turn(z=-80))), Part(PLASTER, box((43, 45, 4), (1.2, 8.6, 8.4))),
             Part(WOOD, cone((-14, 24, 6), 3, 13, 13, turn(x=90)).without(cone((-14, 24, 4), 8, 10, 10, turn(x=90))))]
    parts += [Part(WOOD, box((-14, 24, 7), (16, 1, 1), turn(z=angle))) for angle in (15, 75, 135)]
    return sculpted([part.placed((14, 0, 0)) for part in parts], footprint(3, 1), 24, Light(76, "#143c50", 56, -40))


def _pickaxe() -> Prop:
    head = [Part(IRON, limb((3, 12, 3), tip, 2, .5), bright(.25)) for tip in ((-5, 6, 5), (9, 20, 3))]
    return sculpted([Part(ROCK[1:], rock((-3, 3, 0), (10, 7, 7), 5)), *head,
                     Part(WOOD, limb((5, 10, 3), (-11, 27, 3), 1.2, 1.2))], footprint(1, 1), 12)


def _rails(course: str) -> Prop:
    """Two tiles of track, or a bend from the east to the north, centred on the anchor."""
    easel = Easel(len(course), 64, 64, 32)
    x, y = easel.x - 31.5, easel.y - 31.5
    across, along = {"across": (y, x), "down": (x, y),
                     "bend": (np.hypot(x - 32, y + 32) - 32, np.arctan2(y + 32, 32 - x) * 96 / np.pi)}[course]
    sleeper = (np.abs(across) < 12 + easel.mottle) & (along % (32 / 3) < 4)
    rail = np.abs(np.abs(across) - 7) < 1
    easel.fill(shifted(sleeper, -1), ROCK[0], .4)
    easel.paint(sleeper, TIMBER, .26 + .1 * easel.mottle + .25 * ~shifted(sleeper, -1, -1))
    easel.paint(shifted(rail, -1, -1), IRON, .05)
    easel.paint(rail, IRON, .85 + .25 * easel.noise(9, 9))
    return easel.prop(flat=True)


def bridge(northward: bool, length: int) -> Prop:
    """Planks two tiles wide between rope rails, centred on the anchor."""
    easel = Easel(length, length + 60, length + 60, length // 2 + 30)
    axes = np.eye(2)[::-1] if northward else np.eye(2)
    easel.fill(easel.polygon(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length / 2, 39) @ axes
                             + easel.at(3, 8)), ROCK[0], .4)
    fibre = easel.noise(14, 1) if northward else easel.noise(1, 14)
    for along in range(-length // 2, length // 2, 8):
        near, far = easel.between(36, 40), easel.between(36, 40)
        plank = np.array([(along, -far), (along + 6, -far), (along + 6, near), (along, near)]) @ axes + easel.anchor
        easel.paint(easel.polygon(plank + (0, 3)), TIMBER, .12)
        top = easel.polygon(plank)
        easel.paint(top, TIMBER, easel.between(.52, .74) + .12 * fibre[top])
        easel.paint(easel.line(plank[[0, 3]]), TIMBER, .85)
    for side in (-35, 36):
        posts = np.c_[np.linspace(-length / 2, length / 2, length // 48 + 1), np.full(length // 48 + 1, side)]
        _railing(easel, posts @ axes + easel.anchor)
    return easel.prop(flat=True)


def _railing(easel: Easel, posts: Array) -> None:
    share = np.linspace(0, 1, 7)[:, None]
    for start, end in zip(posts, posts[1:]):
        rope = start + (end - start) * share + np.sin(share * np.pi) * (1, 5) - (0, 13)
        easel.paint(easel.line(rope + (1, 1)), TIMBER, 0)
        easel.paint(easel.line(rope), PLASTER, .55)
    for x, y in posts:
        easel.stamp(int(x) - 3, int(y) - 17, (".0000.", "055540", *("043210",) * 15, ".0000."),
                    dict(zip("012345", TIMBER)))


def _column(height: float) -> list[Part]:
    fluted = Part(MASONRY, cone((0, 6, 0), height - 6, 10, 9),
                  lambda p: .1 * np.sin(np.arctan2(p[:, 0], p[:, 2]) * 11) - .25 * (p[:, 1] % 19 < 1.2))
    return [fluted, Part(MASONRY, box((0, 3.5, 0), (13, 3.5, 12)), grain(4, .06)),
            Part(MASONRY, cone((0, 7, 0), 3, 12, 10.5))]


def _pillar() -> Prop:
    crown = [Part(MASONRY, cone((0, 56, 0), 7, 9, 14).without(ball((0, 66, 0), (11, 5, 11)))),
             Part(ROSE, shard((0, 62, 0), 24, 5), bright(.05))]
    return sculpted(_column(58) + crown, footprint(2, 1), 18, Light(96, "#6c2c3c", 0, -36))


def _broken_pillar() -> Prop:
    shaft, *base = _column(36)
    shaft = replace(shaft, shape=shaft.shape.without(rock((6, 39, 4), (16, 14, 16), 3)))
    return sculpted([shaft, *base, Part(MASONRY, rock((14, 3, 11), (6, 4, 5), 1))], footprint(2, 1), 19)


def _stairway(p: Array) -> Array:
    """Steps that climb toward a bright doorway."""
    across, up = np.abs(p[:, 0]), p[:, 1]
    steps = np.where(up % 6 > 3.6, .05, -.4) + up / 80 - across / 110
    beyond = .55 - np.hypot(across / 20, np.maximum(up - 44, 0) / 20) * .55
    return np.where(up < 30, np.where(across < 36 - up * .55, steps, -.7), np.where(beyond > 0, beyond, beyond - .35))


def _gate() -> Prop:
    """The door to the Heart, with its light spilling out."""
    parts = [part.placed((side * 48, 0, 0)) for side in (-1, 1) for part in _column(58)]
    for angle in np.linspace(-78, 78, 9):
        stone = Part(MASONRY, box((0, 46, 0), (7.4, 10, 9)), grain(5, .07, int(angle + 90)))
        parts.append(stone.placed((0, 50, 0), turn(z=angle)))
    opening = Part(ROSE, box((0, 44, -8), (40, 46, 1)).within(ball((0, 40, -8), (48, 54, 30))),
                   _stairway)
    parts += [opening, Part(ROSE, shard((0, 88, 11), 25, 5.5), bright(.15))]
    return sculpted(parts, [Block(-64, -16, 32, 16), Block(32, -16, 32, 16)], 0, Light(150, "#783040", 0, 0))


def _kerb() -> Prop:
    """A post at the edge of a causeway."""
    parts = [Part(MASONRY, box((0, 8, 0), (5, 8, 5)), grain(4, .08)), Part(MASONRY, box((0, 17, 0), (6.5, 1.6, 6.5))),
             Part(ROSE, shard((0, 18, 0), 12, 2.8), bright(.05))]
    return sculpted(parts, footprint(1, 1), 7, Light(56, "#48202c", 0, -10))


def _seal() -> Prop:
    """The round floor where the Guardian stands."""
    easel = Easel(2, 272, 208, 104)
    x, y = easel.x - 135.5, (easel.y - 103.5) / .7
    reach, angle = np.hypot(x, y), np.arctan2(y, x) / np.pi + 1
    ring = (reach // 26).astype(int)
    stone = ring * 40 + (angle * ring * 3).astype(int)
    joint = (stone != shifted(stone, 1)) | (stone != shifted(stone, 0, 1))
    easel.paint(shifted(reach < 131, -3), PAVING, .1)
    easel.paint(reach < 130, PAVING, .56 + easel.random.uniform(-.1, .1, 400)[stone] + .06 * easel.mottle - .36 * joint
                + .2 * shifted(joint, -1) * ~joint)
    petals = np.abs(reach - 52 - 50 * np.abs(angle * 6 % 2 - 1))
    inlay = (petals < 2.2) | (np.abs(reach - 104) < 1.6) | (np.abs(reach - 51) < 1.6)
    easel.paint(shifted(inlay, 1), ROSE, .15)
    easel.paint(inlay, ROSE, .6 + .1 * easel.noise(20, 20))
    return easel.prop(flat=True)


def _chalk(arrow: str) -> Prop:
    """Edric's mark on the floor: a little ladder beside an arrow."""
    easel = Easel(1, 48, 32)
    ladder = "#....# #....# ###### #....# #....# ###### #....# #....# ###### #....# #....#"
    for left, top, art in ((12, 10, ladder), (21, 11, arrow)):
        easel.stamp(left, top, art.split(), {"#": PLASTER[-1]})
    return easel.prop(flat=True)


PROPS: dict[str, Callable[[], Prop]] = {
    "cart": _cart, "crates": _crates, "barrel": _barrel, "desk": _desk, "lamp_post": _lamp_post, "arch": _arch,
    "adit": _adit, "crane": _crane, "pickaxe": _pickaxe, "pillar": _pillar, "broken_pillar": _broken_pillar,
    "gate": _gate, "kerb": _kerb, "seal": _seal,
    "chalk_east": partial(_chalk, ". .......# ........## ..........# ############ ..........# ........## .......#"),
    "chalk_north": partial(_chalk, "....# ...### ..#.#.# .#..#..# ....# ....# ....# ....# ....#"),
    "bridge_down": partial(bridge, True, 256), "bridge_leaf": partial(bridge, False, 128),
    **{f"rails_{course}": partial(_rails, course) for course in ("across", "down", "bend")}}
