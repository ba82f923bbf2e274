"""The shop, the elder's house and the glassworks."""
from mapkit.draft import Draft

from .landscape import place, remark, room

SHOP = """
    shop_wall 2,3.5 6,3.5 18,3.5
    shop_herbs 4,3.5
    shop_lamp 14,3.5
    shop_flask_shelves 8,3.5 12,3.5
    shop_shelves 10,3.5
    shop_arms 16,3.5
    runner 10,8.4
    drawers 6.25,4
    scales_counter 7.5,6
    flask_counter 12.5,6
    armour_stand 15.25,5 16.75,5
    barrels 3.25,4.5
    sacks 3,5.5 4.5,10.5 8,4.2
    spice_bins 5.25,8.5
    cloth_table 14.75,8.5
    crates 16.75,10.5
    crate 3,10.5 17,7
    barrel 2.75,7 15.25,10.5 11.75,4
    gold_planter 8.25,10.5 11.75,10.5
"""
ELDER_HOUSE = """
    parlour_wall 2,3.5 4,3.5 6,3.5 18,3.5
    parlour_painting 8,3.5
    parlour_curtained_window 10,3.5 16,3.5
    parlour_vein_chart 12,3.5
    parlour_lamp 14,3.5
    plum_rug 5.75,7.2
    blue_rug 11.5,6.6
    door_mat 10,10.2
    hearth 5.25,4.5
    tall_clock 3,4
    firewood 7.5,4.2
    armchair 4.5,7 7,7
    tea_table 5.75,7.5
    ledger_desk 11.25,6
    stool 11.25,4.9
    bookcase 14.25,4.5 3.25,10.5
    plum_bed 16.5,5.5
    stone_case 14.75,9.5
    pink_planter 8.25,10.5 11.75,10.5 17.25,10.5 4.75,10.5
"""
GLASSWORKS = """
    brick_wall 0,3.5 10,3.5 20,3.5
    brick_flask_shelves 2,3.5 4,3.5 18,3.5
    brick_stained_windows 6,3.5 16,3.5
    brick_pipes 8,3.5 12,3.5
    brick_lamp 14,3.5
    scorch 13.4,7.4 7.6,6
    blue_rug 4,6.7
    furnace 10.25,5
    firewood 13,4.5 14,4.5
    quench_tub 7.5,5
    notes_bench 4,6
    stool 4.6,4.9 14.2,6.9
    blowing_bench 12.75,6.5
    glass_table 3.25,9.5 6.25,9.5 16.25,8.5
    cullet 13.5,10 18.5,6
    sacks 15.5,4.2 1,10.5
    bookcase 1.25,4.5
    crates 18.75,10.5
    barrel 17.25,10.5 0.75,7.5 19.25,7.5
"""


def shop() -> Draft:
    draft = room("shop", "Sable's Sundries", "#dcc8bc", 3, "floorboards")
    place(draft, SHOP)
    draft.point("person", "merchant", 10, 5.9, sprite="merchant", event="merchant", facing="down")
    remark(draft, "spices", 5.25, 8.5, "Pepper, moth-mint, and something red labelled \"Ask first.\"", 1.25)
    remark(draft, "lamps", 14.75, 8.5, "The price of lamp oil has been crossed out four times, always upward.", 1.25)
    remark(draft, "armour", 15.25, 5, "\"One careful owner. The dent was the second owner.\"")
    remark(draft, "drawers", 6.25, 4, "Sixteen drawers. Fifteen say \"Wicks\". One says \"Other wicks\".", .75)
    return draft


def elder_house() -> Draft:
    draft = room("elder_house", "Orla's House", "#b8acc4", 3, "floorboards")
    place(draft, ELDER_HOUSE)
    draft.area("spot", "ledger", (10.25, 5.25, 12.25, 6.25), event="ledger")
    draft.point("chest", "elder_chest", 16.75, 6.9, item="ward_stone", count=1)
    remark(draft, "stones", 14.75, 9.5, "The Lantern's spent stones, in order. Each is smaller than the last.", 1.25)
    remark(draft, "tea", 5.75, 7.5, "Two cups. One has been set out, and left dry, for three weeks.")
    remark(draft, "clock", 3, 4, "It has disagreed with the clock over the hearth for forty years.")
    remark(draft, "chart", 12, 3.5, "A chart of the vein, with a pin for each cut. She has run out of pins.", .75)
    return draft


def glassworks() -> Draft:
    draft = room("glassworks", "Maren's Glassworks", "#b0a0b8", 1, "flagstones")
    place(draft, GLASSWORKS)
    draft.area("spot", "notes", (2.5, 5.25, 5.5, 6.25), event="maren_notes")
    draft.point("chest", "glass_chest", 17.25, 4.4, item="spark_flask", count=2)
    for x in (6, 16):
        draft.point("light", f"window_{x}", x, 3.5, radius=80, color="#302850")
    remark(draft, "furnace", 10.25, 5, "Chalked over the door: \"Her name is Agnes. Do not let her go out.\"", 1)
    remark(draft, "globes", 6.25, 9.5, "Lamp globes for the whole town, finished, with nothing to put in them.", 1.25)
    remark(draft, "cullet", 13.5, 10, "A heap of broken glass, with a label: \"Results.\"")
    remark(draft, "pipe", 12.75, 6.5, "Still soft. It was going to be a vase, until she had a thought.", .75)
    return draft
