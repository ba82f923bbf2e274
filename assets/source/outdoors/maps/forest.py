"""The Mothwood: a winding way through four clearings, with a stream between its edge and its depths."""
from mapkit.draft import Draft
from mapkit.regions import blotches, ellipse, path, rectangle

from .landscape import PEBBLES, STONES, TILESETS, cliffs, meadow, moonbloom, place, remark, stream, woods

WAY = [(-2, 30), (4, 30), (8, 29.5), (12, 27), (16, 27), (21, 28), (24.5, 25), (24, 20), (22.5, 16), (27, 15),
       (33, 15.5), (38, 15.7), (43, 14.5), (46, 18), (45.5, 23), (48, 28), (53, 27.5), (57, 24), (59, 20.5), (66, 20)]
SIDE_WAYS = (path([(21, 16), (16, 15.5), (12, 13), (9, 13.5)], 1) | path([(23, 29), (24, 33), (26.5, 34.5)], 1)
             | path([(44, 14), (50, 12.5), (53, 9.5), (56, 8.5)], 1) | path([(48, 29), (46, 33), (43, 35.5)], 1))
CLEARINGS = (ellipse(6, 29, 4.6, 3.6) | ellipse(22, 27.5, 6.4, 4.8) | ellipse(21, 13.8, 7, 4.8)
             | ellipse(43, 13, 6, 4.2) | ellipse(49.5, 27.5, 7.6, 5.6) | ellipse(7.5, 12.5, 4.6, 3.8)
             | ellipse(56, 8.5, 5, 3.6) | ellipse(27.5, 34.5, 3, 2.4) | ellipse(41.5, 35, 3.4, 2.6)
             | ellipse(33, 12, 6, 4.4) | ellipse(59, 19.5, 3, 3))
WATER = (path([(33, -1), (32.5, 3), (33, 8), (33, 18), (34.5, 22), (33, 26), (34, 31), (35, 36), (34, 42)], 2.7)
         | ellipse(33, 10, 3.2, 2) | ellipse(34, 33, 4.8, 3.4))
CROSSINGS = rectangle(30, 15, 36, 16) | rectangle(0, 7, 64, 7)
OPEN = (path(WAY, 4.6) | SIDE_WAYS.grown(1.3) | CLEARINGS.roughened(.5, 2))
CLIFF = rectangle(23, 5.4, 43, 8.6)
THICKET = ~(OPEN | WATER.grown(.4))

LAYOUT = """
    waterfall 33,8
    bridge_deck 33,15.5
    railing 33,14.5 33,17
    elder_tree 20.5,12.5
    moth_shrine 43,11.5
    tall_stone 39.5,12.5 47,12 52.5,25
    short_stone 40.5,17.5 48.5,15 45,30.5
    lookout 10,26
    sack_cart 5.25,27.5
    signpost 3.25,28.5 26.25,17.5
    way_lantern 8.25,31.5 13.75,25.5 30.25,14 36.25,17.5 26.25,22 44.25,21
    giant_glowcaps 5.5,11.5 11,11 55,23
    giant_nightcaps 4,14.5 8.5,10 44,25.5 40,33.5
    glowcaps 7,15 10,14.6 13.5,12.4 6,13 16,13.6 47.8,19.6 51,32 43.5,33.6 50.5,11 38,13.4 56.5,27
    toadstools 17.5,25.4 26.5,29.6 8.4,27.6 25,12.4 54,7
    fallen_log 21.25,25 50.25,30.5 58.25,7
    boulder 49.25,26 19.25,31
    rock 26,27 16.5,13 53.5,29.5 29.5,11 37,11
    stump 25,13.5 2.5,32 54,11
    willow 29.6,31.4 38.6,31
    maple 18.2,24.6 56.5,5.6 52,7.4 60.4,8
    birch 2.5,27 7.4,25.8 27.8,24 27.6,11 21,22.6
    birch_leaning 15.4,24.6 29,27.2 38.4,10.6
    dead_tree 48.6,23 60.6,18
    sunbeams 6.5,30.5 24,29.5 26.5,15.5 57,10 43,35.5 51.5,28.5
    blue_moths 7,13 10.5,12.5 41,12.5 45,12.6 54.5,24 41,35.5 47,21.5 14,14
    gold_moths 8,31.4 18,13.5 23.5,13 30.5,13.9 26.5,21.9
    ducks 33.5,33.5
    giant_nightcaps 59.5,17.5
    bones 51,28.2 60,22
"""
CHESTS = {"grove_chest": (7.25, 11.9, "ether", 1), "pond_chest": (28.25, 34.9, "yew_bow", 1),
          "magpie_chest": (56.25, 6.9, "phoenix_ash", 1), "den_chest": (41.25, 34.9, "hi_potion", 1),
          "tree_chest": (23.25, 12.4, "padded_coat", 1)}
REMARKS = {
    "west_sign": (3.25, 28.5, "The Mothwood. Keep to the lanterns, and do not feed anything with tusks.", .5),
    "bridge_sign": (26.25, 17.5, "East: the bridge, the shrine and wolves. The last word is newer than the rest.", .5),
    "cart": (5.25, 27.5, "A miner's cart, left in a hurry. Small, bare footprints lead away with the lunch.", .75),
    "elder_tree": (20.5, 12.75, "Cocoons hang like lamps. The first lamplighters must have stood just here.", 1),
    "shrine": (43, 11.5, "Worn letters: \"Take what the night can spare, and leave the rest to grow.\"", 1.5),
}


def _add_monsters(forest: Draft) -> None:
    rounds = {"boar_south": ("boar", [(20, 28.5), (24.5, 30), (24.5, 27.5)]),
              "boar_north": ("boar", [(18, 14.5), (21, 16.5), (23.5, 14.5)]),
              "magpie": ("magpie", [(55, 9.5), (58, 9.5), (56.5, 8)]),
              "wolf_1": ("wolf", [(45.5, 27.5), (48, 27.25)]), "wolf_2": ("wolf", [(47.5, 29), (51, 28.75)]),
              "wolf_3": ("wolf", [(50.5, 27.25), (53, 26.5)])}
    for name, (kind, points) in rounds.items():
        forest.point("monster", name, *points[0], kind=kind, facing="right",
                     route=forest.route(f"{name}_route", points))


def _add_objects(forest: Draft) -> None:
    forest.point("spawn", "start", 2.5, 30.25, facing="right")
    forest.point("spawn", "from_moth_glade", 61.5, 20.25, facing="left")
    forest.area("door", "to_town", (0, 27, .75, 33), map="town", spawn="from_forest")
    forest.area("door", "to_glade", (63.25, 17, 64, 23), map="moth_glade", spawn="start")
    forest.area("trigger", "meet_tamsin", (12, 23, 12.5, 31), event="meet_tamsin", unless="tamsin_joined")
    forest.point("person", "tamsin", 14.25, 26.75, sprite="tamsin", event="tamsin", facing="left",
                 unless="tamsin_joined")
    forest.point("person", "lost_cat", 5.25, 12.75, sprite="cat", event="lost_cat", facing="right", if_="cat_asked",
                 unless="cat_found")
    moonbloom(forest, 29.25, 12.75, "moonbloom_forest")
    forest.area("zone", "edge", (15, 0, 33, 40), zone="forest_edge")
    forest.area("zone", "deep", (33, 0, 60, 40), zone="forest_deep")
    for name, (x, y, item, count) in CHESTS.items():
        forest.point("chest", name, x, y, item=item, count=count)
    for name, (x, y, text, half_width) in REMARKS.items():
        remark(forest, name, x, y, text, half_width)
    _add_monsters(forest)


def draft() -> Draft:
    forest = Draft("forest", (64, 40), [*TILESETS, "outdoor_camp"], display_name="Mothwood", music="forest",
                   backdrop="forest", ambient="#dcdce0", weather="leaves")
    trail = path(WAY, 2.1).roughened(.3, 1) | SIDE_WAYS.grown(.25)
    meadow(forest, THICKET.grown(.9), 11)
    forest.paint("dirt", trail)
    forest.paint("worn_earth", trail.grown(-.5) & blotches(1.5, 6).grown(.3))
    forest.paint("cobbles", ellipse(43, 12.4, 3.4, 2).roughened(.3, 3, 1.5))
    forest.paint("fallen_leaves", ellipse(56, 8, 5, 3) | ellipse(18, 25.5, 3, 2) | blotches(2.5, 9).grown(-.6) & OPEN)
    place(forest, LAYOUT)
    cliffs(forest, [23, 27, 35, 39], 8)
    _add_objects(forest)
    stream(forest, WATER, CROSSINGS)
    forest.paint("leaf_shade", THICKET.moved(.6, .8).grown(.7).roughened(1.6, 7, 2.2))
    forest.paint("thicket", THICKET)
    west, in_view = rectangle(-2, -2, 33, 44), OPEN.grown(-.45) | WATER.grown(-.8) & rectangle(0, 2, 64, 36)
    woods(forest, THICKET & west - CLIFF, in_view, ["oak", "oak_tall", "oak", "oak_young", "beech", "pine", "birch"])
    woods(forest, THICKET - west - CLIFF, in_view, ["beech", "beech_tall", "beech", "pine", "pine", "oak_tall"])
    glade = OPEN - trail.grown(.3) - WATER.grown(.5) - CLIFF - ellipse(43, 12.6, 3.6, 2)
    forest.scatter(["lupins", "foxgloves", "marguerites"], glade & blotches(1.6, 3).grown(-.45), .7, .7)
    forest.scatter(["tussock", "tussock", "fern", "fern", "gorse", *STONES, "toadstools"], glade, 1.7, .9)
    forest.scatter(PEBBLES, trail - CROSSINGS.grown(2), 2.6)
    return forest
