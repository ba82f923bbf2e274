"""The Moth Glade: six clearings under the moon, and three old lamps, each of which opens the way to the next."""
from collections.abc import Sequence

from mapkit.draft import Draft
from mapkit.regions import EVERYWHERE, Point, blotches, ellipse, path, rectangle

from .landscape import PEBBLES, STONES, meadow, moonbloom, place, remark, stream, woods

TILESETS = ["glade_ground", "outdoor_plants", "outdoor_wilds", "glade_plants", "glade_props"]
WAY = [(-2, 32), (6, 32), (11, 33), (17, 32), (22, 32.5), (27, 32.5), (31, 31), (32.5, 27.5), (32.5, 23), (30, 20.5),
       (24, 20.5), (18, 21.5), (13, 20.5), (12, 17), (12, 11), (14, 8.5), (20, 8.5), (26, 7.5), (31, 9.5), (38, 10.5),
       (45, 10.5), (54, 9.5)]
SIDE_WAYS = path([(32.5, 28), (36, 26.6), (40, 26.3)], 1) | path([(11, 9), (7, 7.5), (5, 7.5)], 1)
CLEARINGS = (ellipse(6, 31.5, 4.2, 3) | ellipse(17, 31, 6, 4.2) | ellipse(39, 30, 9, 5.4) | ellipse(24, 20, 6, 3.8)
             | ellipse(9.5, 19.5, 6.5, 4.2) | ellipse(20, 7.5, 4.4, 3.2) | ellipse(39, 9.6, 7.8, 4.8)
             | ellipse(5, 7, 2.8, 2.4))
HIDDEN_WAY = path([(45, 27), (46, 24), (46, 21)], 2.2)
NOOK = ellipse(46, 19.8, 2.6, 1.9)
POOL = ellipse(39.5, 31, 4.8, 2.5) | ellipse(41, 30, 3, 2.4)
IN_VIEW = path(WAY, 4.2) | SIDE_WAYS.grown(1.2) | CLEARINGS.roughened(.4, 5) | NOOK
THICKET = ~(IN_VIEW | HIDDEN_WAY)
PARASOLS = rectangle(11, 26.5, 23, 29) | rectangle(3, 3.5, 8, 6) | ellipse(14, 16.8, 1, 1)
RING, NEST = ellipse(9, 19.4, 3.2, 2.2), ellipse(39.5, 10, 5, 3)

LAYOUT = """
    silver_tree_1 4,29.4 28.4,17.8 22.6,5.4 46.8,7.4 35.6,25
    silver_tree_2 9,29.6 16.6,5.8 31.6,6.4 19.4,17.8 43.6,18.6
    violet_parasol 15,28.5 47.5,28 3.5,5.5 44.5,24.5
    blue_parasol 12,30 18,28 22.5,29 7,5.5 47.5,24 48,19
    plum_parasol 13.5,29.5 14,35.5 20,35.5 30,28.5
    giant_nightcaps 16.5,30 33.5,34.5
    glowcaps 7.6,30.4 13,34.6 19,29 28,31 44.6,26.6 46,22.6 47.4,20.6 14,10.6 6.4,8.6 35,33 24,6.4
    willow 42,25.4
    mirrored_moon 39.5,30.8
    webbed_snags 24.25,17.5 34.25,7.5 44.25,7.5
    dead_tree 21.5,18.5 27.5,23.5
    husks_1 22.25,19 26.75,18.5 21.25,23 35.25,13 42.75,7.5 30.25,19
    husks_2 25.25,22.5 19.25,20 28.75,22.5 36.25,8 43.75,13.5
    spent_moths_1 24,19.6 27.5,21 20.5,21.6 36,10.6 42,12.4
    spent_moths_2 23,21.8 26,19.8 29.6,20.4 38,12.6 43,9 39,8.6
    dolmen 8.75,16.5
    tall_stone 5.5,17.5 4.5,20.5 14.5,17.5
    short_stone 6,22.5 9,23.5 12.5,23.5 17.5,7.5 22.5,7.5
    fallen_log 6.25,34
    rock 35,28.5 44.5,33.5 33,12.5
    save_crystal 20,7
    queens_tree 39.5,7
    moonbeams 6,32.5 18,33 25,21 9.5,20.5 41,11.5 20.5,9 46,20.5 5.5,8
    blue_moths 7,31 16,31 46,30 46,25.5 20,7.4 36,9 43,10 5,19
"""
# Each lamp's post, the barrier that it lifts, the wall under that barrier and where the barrier's props stand.
LAMPS: list[tuple[Point, str, tuple[float, float, float, float], Sequence[Point]]] = [
    ((20.5, 30.5), "moth_swarm", (24.5, 29, 25.5, 36), [(25 + n % 2 * .3, 30.6 + n * .85) for n in range(6)]),
    ((38.5, 26), "bramble", (29, 23.5, 36, 24.5), [(30.4 + n * .85, 24.4 + n % 2 * .15) for n in range(6)]),
    ((9, 19.5), "moth_swarm", (8.5, 12.5, 15.5, 13.5), [(10 + n, 13.3 + n % 2 * .3) for n in range(5)]),
]
HINTS = {"moth_swarm": "A wall of moths, frantic for light. A brighter lamp than Aiden's might draw them off.",
         "bramble": "Nightbramble, knotted tight. It shrinks a little from Aiden's lantern."}
CHESTS = {"hollow_chest": (13.75, 30.9, "remedy", 2), "ring_chest": (6.75, 17.4, "frost_flask", 2),
          "parasol_chest": (5.25, 6.4, "oak_staff", 1), "hidden_chest": (46.25, 19.4, "swift_band", 1)}


def _add_lamps(glade: Draft) -> None:
    for number, ((x, y), barrier, (left, top, right, bottom), places) in enumerate(LAMPS, 1):
        lit = f"glade_lamp_{number}"
        glade.prop("dark_lamp", x, y, unless=lit)
        glade.prop("lit_lamp", x, y, if_=lit)
        glade.prop("lamp_pool", x + .5, y, if_=lit)
        glade.area("spot", f"lamp_{number}", (x - .75, y - .75, x + .75, y + .25), event=lit)
        glade.area("wall", f"barrier_{number}", (left, top, right, bottom), unless=lit)
        glade.area("spot", f"hint_{number}", (left - .25, top, right, bottom + .25), text=HINTS[barrier], unless=lit)
        for index, at in enumerate(places):
            glade.prop(barrier, *at, flipped=index % 2 == 1, unless=lit)
        if barrier == "bramble":
            for at in (places[0], places[-1]):
                glade.prop("low_bramble", *at, if_=lit)


def _add_objects(glade: Draft) -> None:
    glade.point("spawn", "start", 2.5, 32.25, facing="right")
    glade.point("spawn", "from_goblin_camp", 49.5, 10.25, facing="left")
    for number, (x, y) in enumerate(((23.25, 32.25), (32.75, 25.75), (12.25, 14.75)), 1):
        glade.point("spawn", f"barrier_{number}_view", x, y, facing="up")
    glade.area("door", "to_forest", (0, 29, .75, 35), map="forest", spawn="from_moth_glade")
    glade.area("door", "to_camp", (51.25, 7, 52, 13), map="goblin_camp", spawn="start")
    glade.area("trigger", "arrival", (5, 27, 5.5, 36), event="glade_arrival", unless="saw_glade")
    glade.area("trigger", "husks", (25.5, 15.5, 26, 25), event="glade_husks", unless="saw_husks")
    glade.area("trigger", "approach", (36.5, 3.5, 37, 15.5), event="moth_queen", unless="queen_defeated")
    glade.point("person", "moth_queen", 39.75, 10.75, sprite="moth_queen", event="moth_queen", facing="left",
                unless="queen_defeated")
    glade.area("zone", "wood", (8, 0, 52, 38), zone="glade")
    glade.area("zone", "quiet", (15, 0, 52, 15), zone="glade_quiet")
    glade.area("spot", "save", (19.25, 6.25, 20.75, 7.25), event="save_crystal")
    moonbloom(glade, 46.25, 30.75, "moonbloom_glade")
    for name, (x, y, item, count) in CHESTS.items():
        glade.point("chest", name, x, y, item=item, count=count)
    for name, points in {"boar_pool": [(29.5, 32.5), (33, 32.5), (33.5, 29.5)],
                         "boar_ring": [(16.5, 21.5), (11.5, 22), (13, 19)]}.items():
        glade.point("monster", name, *points[0], kind="boar", facing="left", route=glade.route(f"{name}_route", points))
    remark(glade, "dolmen", 8.75, 16.5, "Cut in the stone: \"Three lamps for the wood, before one for the town.\"", 1)


def draft() -> Draft:
    glade = Draft("moth_glade", (52, 38), TILESETS, display_name="Moth Glade", music="forest", backdrop="glade",
                  ambient="#c4c4e4", weather="fireflies")
    trail = path(WAY, 1.9).roughened(.3, 1) | SIDE_WAYS.grown(.25) | NEST
    meadow(glade, THICKET.grown(.7), 31)
    glade.paint("dirt", trail)
    glade.paint("worn_earth", trail.grown(-.4) & blotches(1.5, 6).grown(.3))
    glade.paint("cobbles", RING | ellipse(20, 7, 1.8, 1.2))
    place(glade, LAYOUT)
    _add_lamps(glade)
    _add_objects(glade)
    stream(glade, POOL, ~EVERYWHERE, ellipse(39.5, 30.8, 1.8, 1.5))
    glade.paint("leaf_shade", THICKET.moved(.6, .8).grown(.5).roughened(1.2, 7, 2.2))
    glade.paint("thicket", THICKET)
    woods(glade, THICKET - rectangle(35, 2, 44, 7), IN_VIEW.grown(-.45) | PARASOLS,
          ["beech", "beech_tall", "beech", "beech_tall", "pine", "pine", "oak", "oak_tall"])
    lawn = IN_VIEW - trail.grown(.3) - POOL.grown(.5) - RING.grown(.3)
    glade.scatter(["lupins", "marguerites", "fairy_caps"], lawn & blotches(1.6, 3).grown(-.35), .7, .8)
    glade.scatter(["tussock", "tussock", "fern", "fern_dark", "fairy_caps", *STONES], lawn, 1.6, .9)
    glade.scatter(PEBBLES, trail, 2.8)
    return glade
