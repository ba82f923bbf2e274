"""The treasure chest, drawn pixel by pixel."""
from PIL import Image

from backdrops.canvas import Canvas
from studio.palette import GLOW, ramp
from studio.sheets import Animation, save_sheet

INKS = dict(zip("#1234gGYk", ramp("24121e 4e2028 80342e b05436 d8844a 9a5c24 e0a434 fff0a0 120a18")))
LID = ("..########################..",
       ".#GYG333333333333333333GYG#.",
       "#3YYG444444444344444444YYG2#",
       "#3GYg433344333333334333GYg2#",
       "#2GGg222222222222222222GGg1#",
       "#3GYg333333343333333333GYg2#",
       "#2GGg332333333333332333GGg1#",
       "#1gGg111111######111111gGg1#",
       "#GYYGGGGGG#YYYYYG#GGGGGGGGg#",
       "#ggggggggg#YGGGGg#ggggggggg#")
LID_INSIDE = ("..########################..",
              ".#YYYYGGGGGGYYYYGGGGGGGGGg#.",
              "#YG######################Gg#",
              "#Gg11111111111111111111#1Gg#",
              "#Gg12222221222222222122#1Gg#",
              "#Gg11111111111111111111#1Gg#",
              "#Gg22232222222322222222#1Gg#",
              "#Gg23333333233333333332#1Gg#",
              ".#gggggggggggggggggggggggg#.")
HOLLOW = (".##########################.",
          "#Gg1111111111111111111111gg#",
          "#Gg1kkkkkkkkkkkkkkkkkkkk1Gg#",
          "#Ygkkkkkkkkkkkkkkkkkkkkkkgg#",
          "#YGkkkkkkkkkkkkkkkkkkkkkkGg#",
          "#YYYYYGGGGGGGGGGGGGGGGGGGGg#")
BODY = ("###########GGkkGg###########",
        "#1gGg11111#GGkkGg#11111gGg1#",
        "#3GYg33333#gGGkgg#23333GYg2#",
        "#3GGg343333#gggg#233433GGg2#",
        "#2GGg2222222####1222222GGg1#",
        "#2GYg333233333333332333GYg1#",
        "#2GGg222222222122222222GGg1#",
        "#GYGGg1111111111111111gGGGg#",
        "#ggggggggggggggggggggggggg##",
        ".##########################.")
LEFT, RIM = 6, 28


def _frame(lid: tuple[str, ...], lift: int, shine: float) -> Image.Image:
    canvas = Canvas(lift, 40, 44)
    canvas.fill(canvas.oval(20, RIM + 9, 17, 4), INKS["k"], .35)
    canvas.stamp(LEFT, RIM - len(HOLLOW), HOLLOW, INKS)
    canvas.stamp(LEFT, RIM, BODY, INKS)
    canvas.stamp(LEFT, RIM - len(lid) - lift, lid, INKS)
    if shine:
        canvas.paint(canvas.box(LEFT + 3, RIM - min(lift, 4), 22, min(lift, 4) - 1), GLOW, shine * .8)
        for x, reach in ((11, 14), (15, 19), (20, 17), (24, 20), (28, 13)):
            for share in (.55, 1):
                rise = reach * shine * share
                canvas.fill(canvas.line([(x, RIM - 3), (x + (x - 20) * rise / 30, RIM - 3 - rise)]), GLOW[2], .5)
        for x, rise in ((10, 15), (21, 23), (30, 18)):
            canvas.glint(x, RIM - rise * shine, 2, GLOW[3])
    return canvas.image()


def save() -> None:
    opening = [_frame(LID, 3, .4), _frame(LID_INSIDE[:3] + LID_INSIDE[-2:], 6, .8), _frame(LID_INSIDE, 7, 1),
               _frame(LID_INSIDE, 6, 0)]
    save_sheet("field/chest", {"idle": Animation([_frame(LID, 0, 0)]), "open": Animation(opening, 9, loop=False)},
               (20, RIM + 8))
