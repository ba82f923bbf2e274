"""Wickhollow: a square under a cliff, with a mill stream to the west and a gate to the east."""
from mapkit.draft import Draft
from mapkit.regions import blotches, ellipse, path, rectangle

from .landscape import GARDEN_FLOWERS, PEBBLES, STONES, TILESETS, cliffs, meadow, place, remark, stream, woods

WATER = (path([(8, -1), (8, 6), (8.6, 10), (9, 14), (9, 19), (8, 23), (9.5, 27), (9, 32)], 2.7).roughened(.35, 3, 2)
         | ellipse(8, 5.6, 3.2, 1.9) | ellipse(8, 11.5, 2.4, 1.6) | ellipse(7.5, 24, 4.6, 2.9))
CROSSINGS = rectangle(6, 15, 12, 16) | rectangle(10, 24, 13, 24)
STREETS = (path([(6, 15.5), (14, 15.5), (23, 15), (32, 16), (41, 16)], 2.9) | path([(23, 9), (23, 12)], 2.6)
           | path([(15.5, 11), (15.5, 15)], 2) | rectangle(13, 11, 18, 12) | rectangle(29, 12, 34, 15)
           | path([(24.5, 19), (24.5, 22)], 2.2) | ellipse(30, 19, 4.5, 2.2) | ellipse(17.5, 18.5, 2.6, 2)
           | rectangle(35, 13, 38, 15))
LANES = (path([(7, 15.5), (4, 15), (3.5, 11)], 1.9) | path([(40, 16), (45, 16)], 3) | ellipse(36, 26.3, 3.2, 1.4)
         | path([(34, 14), (34.2, 9), (36, 7.5)], 1.7) | ellipse(35.5, 7.5, 2.6, 1.4)
         | path([(24.5, 21), (24.7, 27)], 1.9) | path([(12.5, 24), (13.5, 26.8), (24, 27.2), (35, 26.8)], 1.7))
GARDEN = rectangle(20, 23, 22, 25)
THICKET = (~rectangle(1, 2, 40, 28.5) - path([(39, 16), (46, 16)], 4.2)) - WATER.grown(.4)

LAYOUT = """
    waterfall 8,4
    plaza 23,15.2
    shop_house 37,13
    headframe 35.5,7
    hall 23,9
    inn_house 15.5,11
    glass_house 31,12
    mill 4,11
    mill_wheel 6.45,11.5
    cottage 16.5,26
    lamp_tower 28.5,26
    miners_house 35.5,25.5
    gate_tower 40.25,14.5
    pillar 40.5,19.5
    wall_north 40.5,6 40.5,8 40.5,10 40.5,12 40.5,21.5 40.5,23.5 40.5,25.5 40.5,27.5 40.5,29.5 40.5,31.5
    far_parapet 9,14.5
    near_parapet 9,17
    jetty 11,24
    rowboat 8.6,24.9
    potion_stall 29.75,19
    fruit_stall 33.75,19.5
    well 17.25,19.5
    bunting 24.5,21.5
    pink_bed 20.25,12.5 28.75,14.5
    gold_bed 25.75,12.5 17.25,14
    ducks 6.4,23.4
    gold_moths 12.25,17.4 35.3,13.1 14.25,22.9
    blue_moths 3.75,21.2 34.25,6.4
    lamp_post 18.75,13 27.25,13 19.75,19 27.25,18 12.25,17.5 23.25,26.5 14.25,23 5.25,14 32.25,26
    crystal_lamp 21.25,10.5 24.75,10.5
    notice_board 27.25,10.5
    signpost 37.75,18
    bench 14.25,18 20.75,20.5
    pink_planter 14.25,11.5 16.75,11.5 29.25,12.5
    gold_planter 20.25,9.5 25.75,9.5 26.75,26.5
    barrels 12.25,11.5
    barrel 18.75,11 31.75,19.5 13.25,25.5
    crates 32.75,5.5
    crate 36,19.5 38.5,26.5
    sacks 2,11.5 28,19.5
    sack_cart 2.25,13.5
    firewood 11.5,10.5
    ore_cart 37.75,27.5
    ore_heap 33,26 38.5,8.5
    haystack 3.25,27
    fence 20,22.5 22,22.5 2,17.5
    fence_north 23.25,23.5 23.25,24.5 23.25,25.5
    scarecrow 21.25,24.4
    cabbage 20,23.4 20.7,23.4 21.9,23.4 22.5,23.4 20,24.4 20.6,24.4 22,24.4
    pumpkin 20.1,25.4 21.2,25.5 22.3,25.3
    sunflowers 19.2,23.4 19.1,24.4 19.2,25.4
    washing_line 30.5,6.5
    hedge 17,21.5 35,21.5
    willow 12.8,22 2.3,24.2
    cherry 19,8.3 28,8.6 31.8,23.6
    apple 2.2,20 5.4,19.6
    maple 37.8,22.6 11.8,8
    birch 2,6
    birch_leaning 13.6,6 28.6,5.6
    pine_young 17,5.6 4.2,5.6
    rose_bush 13.9,26.1 19.8,11 26.3,23
    lilac_bush 11.6,13.3 19.6,21.4
    bush 28.3,21.4 39,19.6
    rock 11,5.5 5,27.5
"""
PEOPLE = {"elder": (25.25, 14.75, "down", 0), "miner": (35, 26.75, "left", 0), "child": (20.75, 16.25, "right", 1.5),
          "guard": (38.75, 14.9, "down", 0), "gardener": (21.25, 26.25, "up", 1)}
DOORS = {"inn": (15.5, 11), "elder_house": (23, 9), "glassworks": (30.75, 12), "shop": (36, 13)}
REMARKS = {
    "stall": (29.75, 19, "\"Too dark to count change out here. Come to the shop, by the gate. Sable.\""),
    "glassworks_sign": (29.75, 12, "\"Maren's Glassworks. If you hear a bang, it was meant.\""),
    "kiln": (32.5, 12, "The kiln has not gone cold in sixty years. Nor has anyone's soup."),
    "mill_door": (3.5, 11, "Someone inside is snoring in time with the wheel."),
    "cottage_door": (16.5, 26, "A row of muddy boots, from largest to smallest. The last holds a seedling."),
    "tower_door": (28, 26, "Home. The wicks are trimmed, the ladder is hung up and the bed can wait."),
    "miners_door": (35.5, 25.5, "Nine picks hang by the door. None has been down the mine for a week."),
    "well": (17.25, 19.5, "Far below, the water holds a speck of blue light. It used to be brighter."),
    "notices": (27.25, 10.5, "\"By order: one lamp to a house until further notice. This means you, Inn.\""),
    "gate_sign": (37.75, 18, "East: the Mothwood and the Crystal Cavern. Boars have right of way."),
    "scarecrow": (21.25, 24.4, "A crow has left it a button, by way of rent."),
}


def _add_objects(town: Draft) -> None:
    for name, (x, y, facing, wander) in PEOPLE.items():
        town.point("person", name, x, y, sprite=name, event=name, facing=facing, wander=float(wander))
    town.point("person", "maren", 31.75, 13.25, sprite="maren", event="maren", facing="down", unless="maren_joined")
    town.point("person", "cat", 17.5, 12.75, sprite="cat", event="cat", facing="down", wander=1.5, if_="cat_found")
    town.point("person", "edric", 20.75, 14.25, sprite="edric", event="edric_home", facing="down",
               if_="guardian_defeated")
    town.prop("great_lantern", 23, 16, unless="seed_planted")
    town.prop("sapling", 23, 16, if_="seed_planted")
    for name, (x, y, text) in REMARKS.items():
        remark(town, name, x, y, text)
    town.area("spot", "lantern", (21.5, 14.5, 24.5, 16.25), event="lantern")
    town.point("spawn", "start", 25.25, 17.75, facing="up")
    for name, (x, y) in DOORS.items():
        town.area("door", f"to_{name}", (x - .5, y - .5, x + .5, y + .4), map=name, spawn="start")
        town.point("spawn", f"from_{name}", x, y + 2, facing="down")
    town.area("spot", "lift", (34.75, 6.25, 36.25, 7.25), event="lift_down")
    town.point("spawn", "from_refuge", 35.5, 8.25, facing="down")
    town.point("spawn", "elder_mark", 25.25, 16.75, facing="up")
    town.point("spawn", "maren_mark", 26.25, 16.75, facing="up")
    town.point("spawn", "lantern_view", 23, 14.25, facing="down")
    town.point("spawn", "before_gate", 38, 16.25, facing="left")
    town.point("spawn", "from_forest", 41.5, 16.25, facing="left")
    town.area("trigger", "gate", (40, 13, 40.5, 19), event="town_gate", unless="maren_joined")
    town.area("door", "to_forest", (43.25, 13, 44, 19), map="forest", spawn="start")
    town.point("chest", "orchard_chest", 3.75, 20.9, item="potion", count=2)
    town.point("chest", "yard_chest", 39.25, 5.4, gold=60)


def draft() -> Draft:
    town = Draft("town", (44, 30), [*TILESETS, "outdoor_buildings"], display_name="Wickhollow", music="town",
                 backdrop="town", ambient="#d0c0d8", weather="fireflies")
    ways = STREETS | LANES | ellipse(23, 15.2, 5.7, 4.3)
    meadow(town, THICKET.grown(1) | rectangle(0, 0, 44, 5), 1)
    town.paint("fallen_leaves", ellipse(37.8, 22.6, 2.4, 1.6) | ellipse(12, 8, 2, 1.5))
    town.paint("dirt", LANES)
    town.paint("worn_earth", LANES.grown(-.4) & blotches(1.5, 6).grown(.3))
    town.paint("cobbles", STREETS)
    town.paint("soil", GARDEN)
    place(town, LAYOUT)
    cliffs(town, [-2, 2, *range(10, 44, 4)], 4)
    _add_objects(town)
    stream(town, WATER, CROSSINGS | rectangle(0, 3, 44, 3))
    town.paint("thicket", THICKET)
    woods(town, THICKET - rectangle(0, 1.8, 44, 4.6), rectangle(1.5, 9, 41, 28) | ways | rectangle(2, 2.6, 41, 9),
          ["oak", "oak_tall", "pine", "beech", "pine_young", "oak_young"])
    lawn = rectangle(1, 4.4, 40, 29) - ways.grown(.35) - WATER.grown(.5) - GARDEN.grown(.8)
    town.scatter(GARDEN_FLOWERS, lawn & ways.grown(1.1) & blotches(1.6, 3).grown(.2), .6, .6)
    town.scatter([*GARDEN_FLOWERS, "tussock", "tussock", "gorse", "bush_small", "fern", *STONES], lawn, 1.3, .9)
    town.scatter(PEBBLES, LANES - STREETS.grown(1), 3)
    return town
