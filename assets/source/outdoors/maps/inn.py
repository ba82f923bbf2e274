"""The inn: a bar on the left, a hearth in the middle and beds on the right."""
from mapkit.draft import Draft
from mapkit.regions import rectangle

from .landscape import place, remark, room

LAYOUT = """
    wall_shelves 3.5,3.5 5.5,3.5
    wall_lamp 1.5,3.5 13.5,3.5
    wall_window 7.5,3.5 15.5,3.5 17.5,3.5
    wall_plain 9.5,3.5 19.5,3.5
    wall_painting 11.5,3.5
    red_rug 9.75,6.3
    blue_rug 16.5,6.5
    door_mat 10,10.2
    hearth 9.75,4.5
    counter 4,6
    kegs 1.25,4.5
    barrel 0.75,6 0.75,9.5 19.25,10.5
    barrels 1.25,10.5
    sacks 6.5,4.2
    firewood 11.5,4.2
    armchair 8,6 11.5,6
    bookcase 12.75,4
    red_bed 14.5,5.5
    blue_bed 16.5,5.5
    plum_bed 18.5,5.5
    nightstand 15.5,4.3 17.5,4.3
    round_table 3.25,9.3 6.75,9.8
    long_table 15.25,9.7
    stool 2.2,6.8 5.8,6.8 2.1,8.9 4.4,8.9 5.6,9.5 7.9,9.5 14.5,10.2 16,10.2 14.5,8.5 16,8.5 13.5,9.3 17,9.3
    pink_planter 8.25,10.5 11.75,10.5
    gold_planter 13.25,5.5 19.25,7
    crates 18.25,10.5
"""


def draft() -> Draft:
    inn = room("inn", "The Moth and Candle", "#d4bcb8", 1, "floorboards", rectangle(0, 0, 6, 5))
    place(inn, LAYOUT)
    inn.point("person", "innkeeper", 4.25, 5.3, sprite="innkeeper", event="innkeeper", facing="down")
    remark(inn, "hearth", 9.75, 4.5, "The only light in Wickhollow that owes nothing to the cavern.", 1)
    remark(inn, "books", 12.75, 4, "\"A Hundred Moths and How to Apologise to Them.\" Well thumbed.", .75)
    return inn
