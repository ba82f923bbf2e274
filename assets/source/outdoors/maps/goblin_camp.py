"""The goblin camp. The road runs through its gates; the back way runs under the cliff, behind the tents."""
from collections.abc import Sequence

import numpy as np

from mapkit.draft import Draft
from mapkit.regions import Point, blotches, ellipse, path, rectangle

from .landscape import PEBBLES, STONES, TILESETS, cliffs, meadow, place, remark, woods

ROAD = path([(-2, 18), (5, 18), (10, 16.3), (24, 16.3), (33, 15), (38, 13.5), (39.5, 9), (39, 5)], 2.4)
BACK_WAY = path([(7.5, 16), (8.5, 11), (10.5, 7.5), (14, 6.8), (34, 6.8), (38, 8)], 1.3)
YARD = ellipse(24.5, 17, 11.5, 7.6)
OPEN = (ROAD.grown(1.2) | BACK_WAY.grown(1.5) | rectangle(12, 3, 42, 16) | YARD.grown(1.4) | ellipse(5, 15.5, 3.2, 3)
        | ellipse(10, 14, 3, 7))
PALISADE = ([(13.5, 9), (12.5, 11), (12.5, 13.5)],
            [(12.5, 19), (13, 21), (16, 24), (21, 25.5), (30, 25.5), (34.5, 24), (36.5, 20.5), (36.5, 17.5)],
            [(35.5, 11.5), (35, 10), (34, 9)])

LAYOUT = """
    cave_mouth 39,5
    save_crystal 4.5,15
    gate_post 12.5,14.5 12.5,19 36,12.5 36.5,17.5
    watchtower 14.75,13
    hide_tent 16.75,10.5 34.75,20
    green_tent 26.25,10.5
    ridge_tent 19.5,11 32.5,11 17,22
    chief_tent 23.75,23.5
    throne 30.25,21
    bonfire 24.25,16.5
    cook_fire 19.5,19.5
    campfire 28,13
    totem 28.75,20.5 31.75,20.5 10.25,14
    war_banner 21.25,24 10.25,19.5 38.25,16.5
    torch 11.25,14.5 11.25,19 20.75,12 34.75,13 27.75,24 32.25,24 23.75,11 36.75,6.5 41.25,6.5
    crates 20.25,8 28.25,8 24.25,10 14.75,9.5 17.25,15 30.75,18
    crate 21,10 24.5,8 20,21.5 26,19
    barrels 15.25,20.5
    barrel 34.25,11.5 17.75,12 22.25,19
    boulder 28.75,10.5 6.75,12
    rock 20,14.5 11.5,10.5 32.5,17.5 40.5,14
    spear_rack 25.75,12.5
    cage 19.25,23
    stump 22.5,15 26.5,15
    sacks 35,21 29,5.5
    ore_heap 33.5,22 18.5,5.5
    ore_cart 40.75,11.5
    firewood 14.5,22
    bones 26.5,21 31,15.6 9,18.6 26,5.8
    signpost 7.25,19.5
    glowcaps 9.6,12.6 8,9.6 11.2,6 15.4,5.5 21,5.6 25.4,5.5 32,5.6 2.8,15.6 6.2,14.4
    blue_moths 4.5,15.3 9,11 38,6.4
    dead_tree 38.6,19 6,10.4
"""
PATROLS = {"gate_guard": [(14.5, 16.25), (19, 16.25), (19, 17.5), (14.5, 17.5)],
           "west_guard": [(22.5, 13.5), (22.5, 7.5), (22.5, 13.5), (18.5, 13)],
           "east_guard": [(30.5, 14.5), (30.5, 8), (30.5, 14.5), (33.5, 15)]}
COVER = [(18.5, 14.6), (21, 14.2), (23.1, 18.9), (27, 18.8), (33.6, 17.2), (30.75, 18.6), (21, 21.2), (26, 19.6)]


def _palisade(camp: Draft, corners: Sequence[Point]) -> None:
    """Stakes on every collision cell along the line, each sharing a side with the last so that nothing slips by."""
    cell = np.rint(np.array(corners[0]) * 2)
    for corner in np.rint(np.array(corners[1:]) * 2):
        span = np.maximum(abs(corner - cell), 1)
        while (remaining := corner - cell).any():
            camp.prop(f"stakes_{camp.random.integers(1, 5)}", cell[0] / 2 + .25, cell[1] / 2)
            axis = np.argmax(abs(remaining) / span)
            cell[axis] += np.sign(remaining[axis])


def _add_objects(camp: Draft) -> None:
    camp.point("spawn", "start", 2.5, 18.25, facing="right")
    camp.point("spawn", "from_cavern", 39, 7.25, facing="down")
    camp.area("door", "to_glade", (0, 15, .75, 21), map="moth_glade", spawn="from_goblin_camp")
    camp.area("door", "to_cavern", (38, 4.25, 40, 5), map="crystal_cavern", spawn="start")
    camp.area("spot", "save", (3.75, 14.25, 5.25, 15.25), event="save_crystal")
    remark(camp, "warning", 7.25, 19.5, "\"KEEP OWT. Gate is garded. Hole in fense up north is NOT garded, so don't.\"")
    camp.point("person", "goblin_chief", 30.25, 22.25, sprite="goblin_chief", event="goblin_chief", facing="down",
               unless="chief_defeated")
    camp.point("chest", "chief_gold", 28.75, 21.9, gold=240)
    camp.point("chest", "chief_hoard", 31.75, 21.9, item="hi_potion", count=2)
    for name, points in PATROLS.items():
        camp.point("monster", name, *points[0], kind="goblin_guard", facing="left",
                   route=camp.route(f"{name}_route", points))
    camp.point("monster", "west_archer", 21.5, 17.5, kind="goblin_archer", facing="left")
    camp.point("monster", "east_archer", 28.5, 16.5, kind="goblin_archer", facing="left")
    for number, (x, y) in enumerate(COVER, 1):
        camp.point("cover", f"cover_{number}", x, y)


def draft() -> Draft:
    camp = Draft("goblin_camp", (44, 28), [*TILESETS, "outdoor_camp"], display_name="Goblin Camp", music="forest",
                 backdrop="camp", ambient="#b4b0dc", weather="fireflies")
    thicket, trodden = ~OPEN | rectangle(-1, -1, 45, 3), YARD.grown(-.8).roughened(.9, 5, 2)
    meadow(camp, thicket.grown(1.2), 21)
    camp.paint("mud", trodden | BACK_WAY.grown(.15).roughened(.2, 2))
    camp.paint("dirt", ROAD.roughened(.3, 2) | ellipse(24.25, 16, 4, 3) | ellipse(30, 23, 3, 1.4))
    camp.paint("worn_earth", ROAD.grown(-.5) & blotches(1.5, 6).grown(.3))
    camp.paint("leaf_shade", thicket.grown(.7).roughened(1, 7, 2) | trodden & blotches(1.3, 8).grown(-.45) - ROAD)
    camp.paint("thicket", thicket)
    place(camp, LAYOUT)
    cliffs(camp, [*range(0, 36, 4), 42], 5)
    for corners in PALISADE:
        _palisade(camp, corners)
    _add_objects(camp)
    woods(camp, thicket - rectangle(-1, 2.4, 45, 5.6), OPEN.grown(-.3) - rectangle(0, 0, 44, 3),
          ["pine", "pine", "pine_young", "beech", "beech_tall"])
    verge = OPEN - trodden - ROAD.grown(.3) - BACK_WAY - rectangle(0, 0, 44, 5.3) - ellipse(27, 23, 7, 3)
    camp.scatter(["tussock", "tussock", "fern", "fern_dark", *STONES, "toadstools", "lupins"], verge, 1.3, .8)
    camp.scatter([*PEBBLES, "tussock"], trodden, 1.8, 1)
    return camp
