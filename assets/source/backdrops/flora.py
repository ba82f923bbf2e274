"""Leaves, trunks, ferns, grass and mushrooms."""
import numpy as np

from studio.palette import Ramp, ramp

from .canvas import Canvas, Point

STALK = ramp("2a2444 5c5880 9498b0 d0dcd8")


def mushroom(canvas: Canvas, foot: Point, size: float, colours: Ramp) -> None:
    x, y = foot
    middle, top = round(x + canvas.between(-.35, .35) * size), round(y - size * 1.35)
    girth = max(size * .16, .5)
    rise = np.linspace(0, 1, 8)
    rows, spine = y + (top - y) * rise, x + (middle - x) * rise ** 2
    half = girth * (.85 + .9 * (1 - rise) ** 4)
    outline = np.array([*zip(spine + half, rows), *zip((spine - half)[::-1], rows[::-1]), (x, y + girth * .6)])
    if size > 7:
        canvas.paint(canvas.line([*outline, outline[0]], 3), STALK, 0)
    stalk = canvas.polygon(outline)
    across = (stalk.x - np.interp(stalk.y, rows[::-1], spine[::-1])) / girth
    canvas.paint(stalk, STALK, .66 - .24 * across + .16 * canvas.streaks[stalk] - .35 * (stalk.y < top + size * .45))
    if size > 12:
        for right in np.linspace(-.85, .85, int(size / 4)) * size:
            drop = size * canvas.between(.3, .7)
            canvas.paint(canvas.box(middle + right, top, 1, drop), colours, .45)
            canvas.paint(canvas.oval(round(middle + right), round(top + drop), 1.2, 1.6), colours, .9)
    rim = canvas.oval(middle, top, size + 1, size * .75 + 1)
    canvas.paint(rim.where(rim.y <= top + 1), colours, .1)
    gills = canvas.oval(middle, top, size, size * .25 + .6)
    canvas.paint(gills, colours, .14 + .18 * (np.sin((gills.x - middle) / (top + size * .7 - gills.y + 1) * 17) > 0))
    cap = canvas.oval(middle, top, size, size * .75)
    cap = cap.where(cap.y <= top)
    pleats = .07 * np.sin((cap.x - middle) / (cap.y - top + size) * 13) * (size > 12)
    dome = np.hypot(cap.x - middle + size * .3, cap.y - top + size * .55) / size
    canvas.paint(cap, colours, .85 + pleats - .46 * dome, .4 * (size > 12))
    for right, up in ((-.5, .25), (.05, .5), (.5, .2), (-.15, .17), (-.78, .1), (.36, .48))[:int(size / 2)]:
        canvas.paint(canvas.oval(round(middle + right * size), round(top - up * size), .6 + size * .07,
                                 .5 + size * .05), colours, 1)


def foliage(canvas: Canvas, centre: Point, radius: float, colours: Ramp, tone: float, leaf: float = 3) -> None:
    """A bough of overlapping leaves, lit from the upper left."""
    canvas.paint(canvas.oval(*centre, radius * .9, radius * .58), colours, tone - .2)
    count = int(radius ** 2 / leaf ** 2 * 1.5) + 4
    turns, reach = canvas.random.uniform(0, 2 * np.pi, count), np.sqrt(canvas.random.random(count))
    for down, right in sorted(zip(np.sin(turns) * reach, np.cos(turns) * reach), reverse=True):
        x, y = centre[0] + right * radius, centre[1] + down * radius * .65
        tip = (right * .9 + canvas.between(-.5, .5)) * leaf
        blade = canvas.polygon([(x - leaf * .8, y), (x - tip * .3, y - leaf * .55), (x + leaf * .8, y - leaf * .1),
                                (x + tip, y + leaf)])
        canvas.paint(blade, colours, tone - down * .2 - right * .08 + canvas.between(-.05, .05))


def trunk(canvas: Canvas, foot: Point, radius: float, lean: float, colours: Ramp, tone: float,
          contrast: float = 1) -> None:
    """Rises out of the top of the picture from flared roots."""
    x, y = foot
    area = canvas.box(x - radius * 4 - 40, 0, radius * 8 + 80, y + radius * .5)
    rise = np.maximum(y - area.y, 0)
    spine = x + lean * rise + np.sin(rise / 31 + canvas.between(0, 6)) * (2 + radius * .12)
    across = (area.x - spine) / (radius * (.85 + 1.25 * np.exp(-rise / (radius * .75 + 2))
                                           + .7 * np.exp(-area.y / 22)))
    roots = np.cos(across * 9 + canvas.between(0, 6))
    inside = (np.abs(across) < 1) & (area.y < y + radius * (.22 * roots + .25 * (1 - across ** 2)))
    furrows = np.sin(across * radius * .8 + canvas.streaks[area] * 1.8 + np.sin(rise / 11))
    tones = (np.interp(across, [-1, -.75, -.1, .65, 1], [.3, .18, 0, -.2, -.12]) + .07 * (furrows > .55)
             - .13 * (furrows < -.6) + .12 * roots * np.exp(-rise / radius) - .2 * np.exp(-area.y / 55))
    canvas.paint(area.where(inside), colours, tone + contrast * tones[inside])


def fern(canvas: Canvas, foot: Point, size: float, colours: Ramp, tone: float) -> None:
    for sweep in canvas.random.permutation(np.linspace(-1, 1, 6)):
        share = np.linspace(0, 1, int(size / 2.6) + 2)
        reach, light = size * canvas.between(.8, 1.1), tone + canvas.between(-.1, .1)
        spine = np.c_[share ** 1.3 * sweep, -share * 1.5 + share ** 2 * (.55 + .55 * abs(sweep))] * reach + foot
        for along, point, heading in zip(share[1:], spine[1:], np.diff(spine, axis=0)):
            forward = heading / np.hypot(*heading)
            barb = np.array([-forward[1], forward[0]]) * size * .17 * np.sin(along * 2.5 + .5)
            canvas.paint(canvas.line([point + barb + forward * 2, point, point - barb + forward * 2],
                                     1 + (size > 34)), colours, light + along * .16)
        canvas.paint(canvas.line(spine), colours, light - .06)


def tuft(canvas: Canvas, foot: Point, size: float, colours: Ramp, tone: float) -> None:
    x, y = foot
    for side in (-1, 1, 0):
        tip = (x + side * size * .65 + canvas.between(-1, 1), y - size * canvas.between(.6, 1.1))
        blade = canvas.line([(x + side, y), (x + side * size * .3, y - size * .5), tip])
        canvas.paint(blade, colours, tone + .2 * ((y - blade.y) / size - .4))


def pine(canvas: Canvas, foot: Point, height: float, colours: Ramp, tone: float) -> None:
    x, y = foot
    canvas.paint(canvas.box(x - height // 40, y - height * .4, 1 + height // 20, height * .4 + 2), colours, tone - .2)
    tiers = int(3 + height / 11)
    for tier in range(tiers):
        share = 1 - tier / tiers
        hem, half = y - height * (1 - share * .86), height * .25 * share * canvas.between(.85, 1.15) + .5
        fringe = [(x + half * side, hem + canvas.between(-1, 1) * height * .03 - abs(side) * height * .02)
                  for side in np.linspace(-1, 1, 9)]
        skirt = canvas.polygon([*fringe, (x, hem - height * 1.7 / tiers)])
        canvas.paint(skirt, colours, tone - .13 * (skirt.x - x) / half + (skirt.y - hem + 2) / height * 1.1
                     + .05 * canvas.mottle[skirt])
