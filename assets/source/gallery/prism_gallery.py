"""The first draft of the Prism Gallery: three rows of halls, walked east, west and east again."""
from cavern.cave import Cave, inner, kinds
from mapkit.regions import EVERYWHERE, Point, Region, ellipse, rectangle

from .beams import EAST, SOUTH, Lock, Prism, Puzzle

VESTIBULE = rectangle(3, 38, 15, 44) | rectangle(5, 44, 13, 46)
COLONNADE = rectangle(19, 38, 40, 46)
FIRST_ROOM = rectangle(44, 38, 56, 45)
TREASURY = rectangle(56, 41, 61, 44)
MURAL_HALL = rectangle(43, 22, 61, 30) | rectangle(47, 21, 57, 22)
SECOND_ROOM = rectangle(25, 22, 39, 29)
GARDEN = rectangle(2, 23, 21, 29) | rectangle(5, 21, 21, 31) - rectangle(0, 30, 6, 32)
THIRD_ROOM = rectangle(12, 5, 28, 13)
SECRET = rectangle(2, 7, 8, 12)
CHAPEL = rectangle(32, 6, 39, 13)
WRECK = rectangle(43, 5, 60, 14)
WAYS = (rectangle(8, 28, 10, 52) | rectangle(15, 42, 44, 44) | rectangle(49, 30, 51, 38) | rectangle(21, 25, 43, 27)
        | rectangle(17, 13, 19, 21) | rectangle(8, 9, 66, 11))
HOLLOW = (VESTIBULE | COLONNADE | FIRST_ROOM | TREASURY | MURAL_HALL | SECOND_ROOM | GARDEN | THIRD_ROOM | SECRET
          | CHAPEL | WRECK | WAYS)
LAPIS = (rectangle(45, 39, 55, 44) | rectangle(26, 23, 38, 28) | rectangle(13, 6, 27, 12) | rectangle(8, 45, 10, 52)
         | rectangle(17, 42, 42, 44) | rectangle(49, 23, 51, 36) | rectangle(48, 22, 56, 23))
POOLS = rectangle(45, 25, 47, 30) | rectangle(54, 27, 58, 28) | rectangle(9, 25, 13, 27)
BROKEN = (ellipse(25, 38.5, 2.6, 2) | ellipse(33, 38.5, 2.6, 2) | ellipse(30, 46, 3.4, 1.6) | ellipse(4, 26, 4, 4.5)
          | ellipse(16, 30, 4.6, 2.2) | ellipse(8, 21.5, 4, 1.8) | ellipse(56, 10, 7.5, 3.6) | ellipse(47, 5.5, 3, 2)
          | ellipse(57, 5.5, 3, 2) | ellipse(46, 14, 3, 1.6) | ellipse(3, 11.5, 3, 2) | ellipse(61, 23, 2.4, 2.4)
          | ellipse(3, 44, 2, 1.6) | ellipse(63, 10, 3, 3)).roughened(.7, 3, 1.5)

PUZZLES = (
    Puzzle(FIRST_ROOM, (46, 41), EAST, [Prism("prism_first", (53, 41), False)],
           [Lock("first_gate_open", (53, 38.5), "gold", "gate_north", (50, 37.5), (50, 39.5),
                 "The eye drinks the light, and the crystal sinks into the floor.")]),
    Puzzle(SECOND_ROOM, (35, 23), SOUTH, [Prism("prism_second_a", (35, 28), False),
                                          Prism("prism_second_b", (28, 28), True)],
           [Lock("second_gate_open", (28, 23), "gold", "gate_side", (23, 27.5), (26, 26),
                 "The western gate chimes and sinks.")]),
    Puzzle(THIRD_ROOM, (14, 9), EAST,
           [Prism("prism_third_a", (21, 9), False), Prism("prism_third_b", (21, 6.5), False),
            Prism("prism_third_c", (24.5, 6.5), True), Prism("prism_third_d", (24.5, 11.5), False)],
           [Lock("third_gate_open", (27, 11.5), "gold", "gate_side", (30, 11.5), (27, 9.5),
                 "The last gate sinks. Beyond it, something grinds at the stone."),
            Lock("secret_gate_open", (13.5, 11.5), "violet", "gate_secret", (10, 11.5), (12.5, 10),
                 "The violet eye wakes. The amethyst in the west wall was a gate all along.")], [(21, 13)]))
WALL_PIECES = {
    "window_clear": [(5, 37), (13, 37), (21, 37), (29, 37), (37, 37), (45, 21), (59, 21), (34, 5), (37, 5), (52, 4)],
    "window_gold": [(46, 37), (54, 37), (28, 21), (32, 21), (36, 21), (16, 4), (20, 4), (24, 4), (59, 40)],
    "window_violet": [(12, 20), (5, 6)], "mural": [(52, 20)], "bore_hole": [(25, 37), (33, 37), (47, 4), (57, 4)],
    "outgrowth_violet": [(7, 20), (9, 20), (3, 22), (14, 20), (10, 8), (13, 4), (39, 37), (3, 6), (23, 24)],
    "outgrowth_clear": [(17, 41), (41, 24), (27, 4), (41, 8), (61, 21), (42, 41)]}
CHESTS = {"treasury_chest": ((60.25, 41.9), "light_flask", 2), "colonnade_chest": ((29.25, 38.9), "hi_ether", 2),
          "mural_chest": ((60.75, 27.4), "quartz_staff", 1), "garden_chest": ((3.25, 24.4), "prism_blade", 1),
          "chapel_chest": ((38.25, 6.9), "glass_mail", 1), "secret_chest": ((5.25, 7.9), "focus_lens", 1)}
PATROLS: dict[str, list[Point]] = {
    "colonnade": [(24, 43), (37, 43)], "mural": [(50, 26), (59.2, 26), (59.2, 29.2), (52.8, 29.2)],
    "garden": [(15, 23.5), (15, 28.5), (7.3, 28.5), (7.3, 23.5)]}


class Halls(Cave):
    tilesets = (*Cave.tilesets, "gallery_ground", "gallery_props")

    def build_walls(self) -> None:
        solid = ~self.hollow
        top = solid & solid.moved(0, -1) & solid.moved(0, -2) & solid.moved(0, -3)
        self.paint("masonry", solid)
        self.paint("coping", top)
        self.paint("gloom", inner(top, 1, 1))
        feet = set(self.corners(solid & self.hollow.moved(0, -1)))
        taken = {point for points in WALL_PIECES.values() for point in points}
        for x, y in sorted(feet):
            at_end = not {(x - 1, y), (x + 1, y)} <= feet
            flanks = bool({(x - 2, y), (x + 2, y)} & taken) and not {(x - 1, y), (x, y), (x + 1, y)} & taken
            self.prop("pilaster" if at_end or flanks else f"panel_{self.random.integers(5)}", x, y + .5)
        self.place({name: [(x, y + .5) for x, y in points] for name, points in WALL_PIECES.items()})
        self.scatter(kinds("crest"), inner(top, 1.2, 1.2).moved(0, .5) - inner(top, 2.4, 2.4), 1, 0)
        self.scatter(kinds("seam"), inner(top, 1.6, 1.6), 3.4, 0)

    def zone(self, name: str, zone: str, box: tuple[float, float, float, float]) -> None:
        self.area("zone", name, box, zone=f"gallery_{zone}")


def _furnish(halls: Halls) -> None:
    halls.place({
        "sunburst": [(9, 41.6)], "sunburst_small": [(35.5, 10), (18, 25.5), (5.5, 9.8), (31.5, 25.5)],
        "tracks_bend": [(29, 40), (52, 7)], "tracks_long": [(51, 7)],
        "portal": [(9, 38), (50, 38), (18, 21)], "save_crystal": [(13, 40), (35.5, 7.5)],
        "stag": [(5, 40), (47.5, 22), (56.5, 22), (33, 7), (44.5, 6.5)],
        "brazier": [(6.75, 46), (11.25, 46), (44.25, 39), (55.75, 45), (25.25, 22.5), (38.75, 22.5), (38.75, 29),
                    (48.25, 30), (51.75, 30), (27.75, 5.5), (32.25, 13), (38.75, 13), (20.75, 29),
                    (21.75, 46), (37.75, 41), (30.75, 39), (43.25, 12.5)],
        "column": [(20, 41), (36, 41), (20, 46), (24, 46), (36, 46), (43.5, 30.5), (12.5, 6)],
        "column_overgrown": [(39.5, 41), (39.5, 46), (6, 23), (16, 31), (20.5, 23)],
        "stump_3": [(56, 13), (59.5, 5.5)], "stump_2": [(49.5, 13.5), (54.5, 7.5)],
        "stump_1": [(47, 7), (34.5, 40.5)], "stub_high": [(23, 41), (33, 46), (53, 14), (6, 29.5)],
        "stub_low": [(29, 41), (50, 6.5)], "fallen_column": [(28.5, 46), (46, 13), (54, 6)],
        "heap": [(58, 14.5), (59, 7.5), (3.5, 12.5)],
        "lost_cog": [(31.5, 44.9), (48.4, 11.8)], "miners_pack": [(7, 8)],
        "violet_giant": [(11, 26.5)], "violet_large": [(3.5, 28), (8.5, 22), (13, 31), (2.5, 8.5)],
        "violet_medium": [(19, 31), (14, 21.5), (12.5, 13), (8, 12.5), (3.5, 44), (61, 44.5), (4.5, 23.5),
                          (60, 13), (25.5, 29.5), (28, 13.5), (52, 14.5)],
        "quartz_giant": [(60, 24)], "quartz_large": [(51, 5.5), (56, 28), (46, 28)],
        "quartz_medium": [(3.5, 38.5), (56, 38.5), (22, 38.5), (31, 22.5), (43.5, 14), (18, 5.5), (44.5, 45.5)]})


def _story(halls: Halls) -> None:
    halls.point("spawn", "start", 9, 47.6, facing="up")
    halls.point("spawn", "from_refuge", 61.5, 10.2, facing="left")
    halls.area("door", "to_cavern", (7.5, 49.25, 10.5, 50), map="crystal_cavern", spawn="from_prism_gallery")
    halls.area("door", "to_refuge", (63.25, 8.5, 64, 11.5), map="refuge", spawn="start")
    for name, flag, box in (("arrival", "saw_gallery", (2.5, 44, 15.5, 45)),
                            ("tracks", "saw_tracks", (25, 37.5, 26, 46.5)),
                            ("mural", "saw_mural", (46, 20.5, 58, 24.5))):
        halls.area("trigger", name, box, event=f"gallery_{name}", unless=flag)
    halls.area("trigger", "approach", (51, 4.5, 52, 14.5), event="delver", unless="delver_defeated")
    halls.point("person", "delver", 55, 10.5, sprite="delver", event="delver", facing="left", unless="delver_defeated")
    halls.spot("save_entrance", (13, 40), event="save_crystal")
    halls.spot("save_depths", (35.5, 7.5), event="save_crystal")
    halls.spot("brass_tag", (7, 8), event="brass_tag")
    halls.spot("sun_lamp", (46, 41), text='Cut round the rim: "Light is not taken. It is turned, and passed on."')
    halls.spot("cracked_eye", (21, 13), text="This eye is cracked through. No light will wake it.")
    halls.switch("gallery_shortcut_open", (9, 37.5), "grille")
    halls.switch("gallery_shortcut_open", (11, 30.5), "lever", "lever_pulled")
    halls.spot("shortcut_lever", (11, 30.5), event="gallery_lever")
    halls.point("spawn", "mural_view", 52, 22, facing="up")
    halls.point("light", "wreck_glow", 55, 10, radius=240, color="#683c18")
    halls.point("spawn", "shortcut_view", 9, 38.6, facing="down")
    for name, (at, item, count) in CHESTS.items():
        halls.point("chest", name, *at, item=item, count=count)
    for name, points in PATROLS.items():
        halls.point("monster", f"{name}_crawler", *points[0], kind="crawler", facing="down",
                    route=halls.route(f"{name}_route", points))
    halls.zone("quiet_entrance", "quiet", (2, 31.5, 16, 50))
    halls.zone("colonnade", "halls", (16, 37, 43, 47))
    halls.zone("mural_hall", "halls", (40, 20, 62, 37))
    halls.zone("garden", "inner", (1, 14, 22, 31.5))
    halls.zone("quiet_chapel", "quiet", (31, 5, 41, 14))
    halls.zone("wreck", "inner", (41, 4, 49, 15))
    for name, box in {"first": (43, 36, 62, 46), "second": (23, 20, 41, 30), "third": (1, 4, 31, 14)}.items():
        halls.area("haven", f"{name}_haven", box)


def _litter(halls: Halls, floor: Region) -> None:
    halls.scatter([f"debris_{n}" for n in range(4)], floor & BROKEN.grown(.8), 1.7, .5)
    halls.scatter(kinds("violet_chips"), floor & (GARDEN | SECRET), 2.2)
    halls.scatter(["debris_0", *kinds("violet_chips")], floor - inner(HOLLOW, 1.4, 1.4) - LAPIS.grown(.8), 3.6)
    halls.fringe(["violet_small", "quartz_small"], (GARDEN | COLONNADE | WRECK | MURAL_HALL).grown(.3)
                 - WAYS.grown(1.2) - POOLS.grown(2) - rectangle(46, 20, 58, 25) - rectangle(23, 37, 35, 40), 3.4)


def draft() -> None:
    halls = Halls("prism_gallery", (64, 50), HOLLOW, display_name="Prism Gallery", backdrop="gallery",
                  ambient="#b0a8cc")
    for terrain, region in (("marble", EVERYWHERE), ("lapis", LAPIS), ("broken", BROKEN), ("pool", POOLS)):
        halls.paint(terrain, region)
    halls.build_walls()
    _furnish(halls)
    for puzzle in PUZZLES:
        puzzle.build(halls)
    _story(halls)
    _litter(halls, inner(HOLLOW - POOLS, .6, .5))
    halls.save()
