"""The first draft of the Crystal Cavern: mouth, mushroom grotto, lake, mine, cut stumps, chasm and gate.

Two winches lower the halves of the bridge over the chasm; a lever beyond it opens a way back to the lake.
"""
from mapkit.regions import EVERYWHERE, ellipse, path, rectangle

from .cave import Cave, broad, inner, kinds

MOUTH = ellipse(9.5, 37.5, 6.6, 4.4)
GROTTO = ellipse(25, 38.5, 7, 4.8) | ellipse(22.5, 34, 3, 2.4)
LAKESIDE = ellipse(47.5, 35, 12.4, 8.4)
ALCOVE = ellipse(56, 21.5, 5.4, 3.4)
MINE = ellipse(29, 23, 8.6, 4.4) | rectangle(27, 19, 35, 22)
GEODE = ellipse(8.5, 23, 6.2, 4.6)
DEN = ellipse(9, 9, 6.2, 4.2)
STUMPS = ellipse(26.5, 9.4, 7.8, 4.5)
RIFT = ellipse(42, 9.5, 6.4, 6)
PORCH = ellipse(55, 9.5, 6.8, 4.4)
CHAMBERS = (MOUTH | GROTTO | LAKESIDE | ALCOVE | MINE | GEODE | DEN | STUMPS | RIFT | PORCH).roughened(.45, 3, 2)
WAYS = (path([(-2, 38), (8, 38), (15, 39), (19, 40), (30, 39), (35, 40), (44, 40)], 3.4)
        | path([(44, 28), (43, 24), (39, 23), (13, 23)], 3.4) | path([(56, 31), (55, 24)], 3.4)
        | rectangle(23, 10, 25, 22) | path([(6, 20), (5.5, 16), (7, 11)], 3.2)
        | path([(13, 10), (17, 9), (21, 9.5)], 3.2) | rectangle(22, 9, 52, 12))
DOORWAY = rectangle(55, 4, 57, 7)
SHORTCUT = rectangle(55, 12, 57, 20)
NOOK = rectangle(17, 16, 20, 18) | rectangle(17, 18, 18, 22)
HOLLOW = broad((CHAMBERS | WAYS | rectangle(51, 6, 60, 8) | rectangle(37, 30, 41, 33))
               - rectangle(50, 0, 63, 5) - rectangle(36, 26, 41, 29) - rectangle(26, 15, 37, 18)) | DOORWAY
HOLLOW |= SHORTCUT | NOOK

POND = ellipse(27.5, 36, 2.9, 1.7)
LAKE = ((ellipse(45, 33.5, 9.2, 3.3) | ellipse(50, 35, 3.6, 3.4)).roughened(.4, 5) | rectangle(34, 29, 41, 35)
        | rectangle(42, 31, 47, 36)) - rectangle(42, 37, 47, 40) - rectangle(42, 28, 47, 30)
ISLET = ellipse(50, 34.4, 1.6, 1.2)
SPRING = ellipse(10, 25, 2.2, 1.1) | ellipse(8.6, 26, 2.4, 1.1)
CHASM = (path([(43, 1), (42, 10), (41, 18)], 6.6).roughened(.5, 2) & RIFT.grown(1.5)
         - rectangle(34, 9, 38, 12) - rectangle(46, 9, 50, 12))
WATER = (LAKE - ISLET) | POND | SPRING
LAKE_BRIDGE, RIFT_BRIDGE = rectangle(44, 28, 45, 40), rectangle(36, 10, 48, 11)
DRY = HOLLOW - WATER - CHASM
MOSSY = ((GROTTO.grown(1) | ellipse(0, 38, 4.5, 4) | ellipse(38, 38, 4, 3) | ellipse(55, 40, 6, 3) | ISLET.grown(1)
          | SPRING.grown(1.2) | ellipse(19, 17, 3, 2) | ALCOVE - ellipse(55.5, 23, 3, 3)).roughened(1, 7)
         - path([(0, 38.4), (15, 39), (19, 39.4), (25, 40.6), (30, 39.4), (35, 40), (44, 40)], 1.7))
PAVED = rectangle(54, 4, 58, 11) | path([(48, 10.5), (56, 10)], 3.4).roughened(.7, 4, 1.5)
GLOWS = {"pond": ((27.5, 36), 110), "lake": ((43, 33.5), 170), "spring": ((10, 25.6), 90), "rift": ((42, 11), 150),
         "stumps": ((29, 9), 170), "alcove": ((55, 22), 120)}


def _ground(cave: Cave) -> None:
    cave.paint("floor", EVERYWHERE)
    cave.paint("moss", MOSSY)
    cave.paint("grit", (MINE.grown(-.6) | path([(42, 23), (24, 23), (24, 10), (31, 10)], 3.4)).roughened(.9, 8))
    cave.paint("paving", PAVED)
    cave.paint("water", WATER - LAKE_BRIDGE)
    cave.paint("deep_water", inner(WATER, 1, 1) | (LAKE & LAKE_BRIDGE & rectangle(0, 31, 64, 36)))
    cave.strew(DRY - PAVED - MINE - MOSSY - path([(42, 23), (24, 23), (24, 10)], 1))
    cave.sink(CHASM & HOLLOW, RIFT_BRIDGE)
    cave.edge(WATER | CHASM, LAKE_BRIDGE | RIFT_BRIDGE)
    cave.scatter(kinds("lilies"), inner(WATER & HOLLOW, .8, .7) - LAKE_BRIDGE.grown(1.6), 3.2, 0)
    cave.raise_walls({"azure": MOUTH.grown(3) | LAKESIDE.grown(3) | RIFT.grown(2), "violet": rectangle(0, 0, 18, 28),
                      "jade": GROTTO.grown(3) | ALCOVE.grown(2), "rose": PORCH.grown(2) - rectangle(53, 0, 59, 6)})


def _landmarks(cave: Cave) -> None:
    cave.place({
        "rails_across": [(x, 23) for x in range(26, 42, 2)], "rails_bend": [(24, 23)],
        "rails_down": [(24, y) for y in range(21, 10, -2)], "bridge_down": [(44.5, 33.5)],
        "spire_0": [(43.5, 8.6)], "spire_1": [(41, 15.6)], "spire_2": [(40.8, 8.2)],
        "waterfall": [(39, 30.1)], "gate": [(56, 6)], "save_crystal": [(10, 36), (52, 8.5)],
        "kerb": [(46.25, 9.5), (46.25, 12.5)],
        "cart": [(33, 23.3)], "desk": [(28.5, 20.5)], "adit": [(32, 19)], "arch": [(24, 18.5), (24, 15), (56, 17.5)],
        "crates": [(34.5, 21), (26.5, 26.5), (21.5, 8)], "barrel": [(26.7, 19.5), (36.2, 21.5), (28, 27)],
        "crane": [(27, 7.5)], "pickaxe": [(31, 25.5), (24.5, 7.5), (31, 12.5)],
        "lamp_post": [(5.2, 36), (42.2, 38.5), (46.2, 29.5), (39.2, 22), (22.2, 25.5), (36.7, 9),
                      (22.2, 12.5)],
        "pillar": [(59.5, 8), (59.5, 11.5), (53, 13)], "broken_pillar": [(49.5, 8.5)],
        "stump_4": [(30, 8.5)], "stump_3": [(27, 13), (23.5, 6.5)], "stump_2": [(32.5, 8), (29.5, 13.5), (21, 11.5)],
        "stump_1": [(26, 9), (32.5, 12.5), (25.5, 6)],
        "stump_0": [(29.5, 12), (26.5, 11.5), (34.2, 9), (20, 8.5), (30, 6.5)],
        "azure_giant": [(50, 35)], "violet_giant": [(8.5, 22.5)],
        "fossil": [(7, 8)], "daylight": [(0, 40)], "jade_large": [(59.5, 21.5)], "jade_giant": [(53, 21)],
        "azure_large": [(7, 35), (57.5, 37), (49, 28.5)], "violet_large": [(4, 24), (12.5, 21), (14.5, 8.5), (4.5, 11)],
        "azure_medium": [(12.5, 41), (38.5, 37.5), (48, 42.5), (47.5, 7)], "rose_medium": [(61, 10), (50.5, 13)],
        "violet_medium": [(6, 26.5), (13.5, 26), (10.5, 12.5), (53, 41.5)],
        "jade_toadstool_3": [(24.5, 38), (30, 38.5)], "azure_toadstool_3": [(21, 37)],
        "violet_toadstool_3": [(27, 42.5)], "violet_toadstool_2": [(24.7, 34), (55.5, 40)],
        "azure_toadstool_2": [(24, 42.5)], "jade_toadstool_2": [(21.5, 41.5), (37, 38)],
        "stalagmite_4": [(14.5, 37), (51, 40.5)], "stalagmite_3": [(6, 41), (58.5, 33), (41, 42)],
        "azure_toadstool_1": [(17.1, 16.2), (20, 18)], "stalagmite_1": [(18.2, 15.9)],
        "boulder_0": [(9.5, 41.5), (53.5, 29.5)], "boulder_1": [(58.5, 24)], "boulder_2": [(21.5, 22)]})


def _story(cave: Cave) -> None:
    cave.point("spawn", "start", 2.5, 38.3, facing="right")
    cave.point("spawn", "from_prism_gallery", 56, 7.75, facing="down")
    cave.area("door", "to_camp", (0, 36, .75, 40), map="goblin_camp", spawn="from_cavern")
    cave.area("door", "to_gallery", (54.5, 4.5, 57.5, 6.1), map="prism_gallery", spawn="start")
    cave.area("trigger", "arrival", (4, 33, 5, 43), event="cavern_arrival", unless="saw_cavern")
    cave.area("trigger", "stumps", (28, 4, 29, 15), event="cut_stumps", unless="saw_stumps")
    cave.area("spot", "miners_note", (27.75, 19.5, 29.25, 20.6), event="miners_note")
    cave.area("spot", "boarded_adit", (31, 18, 33, 19.1), text="The boards are nailed on from this side, in a hurry.")
    cave.spot("save_entrance", (10, 36), event="save_crystal")
    cave.spot("save_depths", (52, 8.5), event="save_crystal")
    cave.switch("moonbloom_cavern", (19.5, 16.8), "moonbloom")
    cave.spot("moonbloom", (19.5, 16.8), event="moonbloom_cavern", unless="moonbloom_cavern")
    for name, box, zone in (("corridor", (0, 0, 64, 46), "main_corridor"), ("depths", (0, 0, 64, 16), "cavern_depths"),
                            ("mine", (0, 16, 64, 33), "cavern_mine"),
                            ("quiet_entrance", (0, 32, 14, 43), "cavern_quiet"),
                            ("quiet_gate", (49, 3, 62, 14), "cavern_quiet")):
        cave.area("zone", name, box, zone=zone)
    cave.point("chest", "grotto_chest", 22.25, 33.4, item="ether", count=2)
    cave.point("chest", "alcove_chest", 58.75, 19.9, item="phoenix_ash", count=1)
    cave.point("chest", "mine_chest", 29.25, 25.9, gold=180)
    cave.point("chest", "geode_chest", 13.25, 24.4, item="spark_flask", count=2)
    cave.point("chest", "den_chest", 10.25, 6.9, item="hi_potion", count=3)
    cave.point("chest", "stumps_chest", 31.75, 6.9, item="miners_saber", count=1)
    cave.point("chest", "lake_chest", 57.25, 34.9, item="miners_jacket", count=1)
    cave.point("monster", "alcove_sentinel", 56, 20.8, kind_="sentinel", facing="down")
    cave.point("monster", "den_sentinel", 12.2, 8.2, kind_="sentinel", facing="down")
    cave.point("light", "daylight", 0, 38, radius=190, color="#80682c")
    for name, (at, radius) in GLOWS.items():
        cave.point("light", f"{name}_glow", *at, radius=radius, color="#203c48")


def _mine_works(cave: Cave) -> None:
    for chamber, winch, hinge, middle in (("mine", (33.25, 26), 38, 40), ("geode", (11.75, 22.5), 46, 44)):
        flag = f"{chamber}_winch_wound"
        cave.switch(flag, winch, "winch", "winch_wound")
        cave.spot(f"{chamber}_winch", winch, .8, event=f"{chamber}_winch")
        cave.switch(flag, (hinge, 10.5), "raised_leaf", flipped=hinge > middle)
        cave.switch(flag, (middle, 10.5), after="bridge_leaf")
        cave.area("low", f"{chamber}_leaf_gap", (middle - 2, 9, middle + 2, 12), unless=flag)
    cave.area("spot", "bridge_notice", (37.5, 9.5, 38.5, 11.5), unless="mine_winch_wound",
              text='The bridge is up. Chalked on it: "Two winches. One in the mine, one west in the violet geode."')
    cave.area("spot", "half_bridge", (41.5, 9.5, 42.5, 11.5), if_="mine_winch_wound", unless="geode_winch_wound",
              text="The far half is still up. Its rope runs to the violet geode, west of the mine.")
    cave.point("spawn", "bridge_view", 36.5, 10.5, facing="right")
    cave.switch("cavern_shortcut_open", (56, 17.5), "grille")
    cave.switch("cavern_shortcut_open", (58, 12.5), "lever", "lever_pulled")
    cave.spot("shortcut_lever", (58, 12.5), event="cavern_lever")
    cave.point("spawn", "shortcut_view", 56, 16, facing="down")


def _undergrowth(cave: Cave) -> None:
    clear = DRY - WAYS.grown(.3) - DOORWAY.grown(2) - SHORTCUT.grown(1)
    for colour, region in (("azure", MOUTH | LAKESIDE), ("violet", GEODE | DEN), ("jade", ALCOVE), ("rose", PORCH)):
        cave.fringe([f"{colour}_small", *kinds("stalagmite")[:2]], clear & region.grown(1), 2.3)
        cave.scatter(kinds(f"{colour}_chips"), inner(DRY - PAVED, .5, .4) & region, 3.6)
    cave.scatter(kinds("azure_chips"), inner(DRY, .5, .4) & (STUMPS | MINE), 3)
    small = [f"{colour}_toadstool_{size}" for colour in ("jade", "jade", "azure", "violet") for size in (0, 1)]
    cave.scatter(small, inner(clear, .3, .3) & (GROTTO.grown(1) | ellipse(56, 40, 5, 3) | ellipse(38, 37, 3, 2)), 1.7)
    cave.fringe(small[:2] + small[4:6], DRY & WAYS - rectangle(20, 12, 44, 28) - PAVED.grown(1) - RIFT - STUMPS, 4.5)


def draft() -> None:
    cave = Cave("crystal_cavern", (64, 46), HOLLOW, display_name="Crystal Cavern", backdrop="cavern",
                ambient="#c0c0d8")
    for step in (_ground, _landmarks, _story, _mine_works, _undergrowth):
        step(cave)
    cave.save()
