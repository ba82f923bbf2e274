"""The first draft of The Lift Room, a miners' camp between the gallery and the deep."""
from cavern.cave import Cave, broad, inner, kinds
from mapkit.regions import EVERYWHERE, ellipse, rectangle

HOLLOW = broad(ellipse(12, 7.8, 9.4, 4.3) | rectangle(6, 4, 19, 8) | rectangle(-2, 8, 26, 10))


class Camp(Cave):
    tilesets = (*Cave.tilesets, "gallery_props", "inn_furniture")


def draft() -> None:
    camp = Camp("refuge", (24, 14), HOLLOW, display_name="The Lift Room", music="town", backdrop="gallery",
                ambient="#b4a0ac")
    camp.paint("floor", EVERYWHERE)
    camp.paint("grit", ellipse(12, 7, 8.6, 4.6).roughened(.7, 2))
    camp.paint("moss", ellipse(24, 10, 3.4, 2.6).roughened(.6, 3))
    camp.raise_walls({"violet": rectangle(0, 0, 4, 14), "azure": rectangle(21, 0, 24, 14)})
    camp.place({
        "clothesline": [(7.5, 3.9)], "round_table": [(13, 8.5)], "rails_across": [(19, 9.5), (21, 9.5)],
        "cart": [(18.25, 10)], "nightstand": [(8.5, 4.5)],
        "red_rug": [(11.5, 7.6)], "bedroll": [(7, 5.5)], "stove": [(10, 5)], "workbench": [(12.75, 5)],
        "plans": [(15, 4.5)], "lift": [(18, 4.5)], "sacks": [(9.75, 11.5)], "crates": [(7.75, 11.5), (16.25, 11.5)],
        "barrel": [(11.25, 12), (16.25, 4.5), (19.75, 6.5)], "stool": [(9.25, 6.5), (14.25, 8.5)],
        "save_crystal": [(16, 7.5)], "lamp_post": [(4.25, 7.5), (14.75, 11.5), (20.25, 7.5)], "desk": [(12.75, 11.5)],
        "lost_cog": [(14.4, 5.8), (17.4, 11.2)], "pickaxe": [(5.75, 11)], "miners_pack": [(5.5, 6.5)],
        "debris_2": [(1, 8.4), (3, 10)], "debris_1": [(2.4, 8.8)], "jade_toadstool_1": [(21.4, 10.4)]})
    camp.point("spawn", "start", 2.5, 9.2, facing="right")
    camp.point("spawn", "from_drowned_deep", 21.5, 9.2, facing="left")
    camp.point("spawn", "from_town", 18, 5.6, facing="down")
    camp.point("spawn", "edric_mark", 9.5, 8.6, facing="left")
    camp.area("door", "to_gallery", (0, 7.5, .75, 10.5), map="prism_gallery", spawn="from_refuge")
    camp.area("door", "to_deep", (23.25, 7.5, 24, 10.5), map="drowned_deep", spawn="start")
    camp.area("trigger", "meeting", (7, 3, 8, 13), event="edric_meeting", unless="met_edric")
    camp.point("person", "edric", 12, 6.6, sprite="edric", event="edric", facing="down")
    camp.spot("save", (16, 7.5), event="save_crystal")
    camp.spot("supplies", (9.75, 11.5), .8, event="refuge_supplies")
    camp.spot("lift", (18, 4.5), 1, event="lift_up")
    camp.spot("plans", (15, 4.5), 1, text="The Delver, drawn with love and struck out in red. In the margin: "
                                          '"It does all that I asked of it. I never asked it to stop."')
    camp.spot("stove", (10, 5), text="The kettle is warm. There is only one cup.")
    camp.scatter(kinds("pebbles"), inner(HOLLOW, .5, .4) - inner(HOLLOW, 1.6, 1.6), 2.4)
    camp.save()
