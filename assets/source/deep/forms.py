"""Rounded things that grow under water, painted on any canvas: stones, coral, weed and roots."""
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import make_interp_spline

from backdrops.canvas import Canvas, Point
from studio.palette import Ramp
from studio.shapes import Array

from .colours import PEARL, REEF, WEED

Growth = Callable[[Canvas, Point, float, Ramp], None]


def curve(points: ArrayLike, count: int = 24) -> Array:
    knots = np.asarray(points, float)
    return make_interp_spline(np.linspace(0, 1, len(knots)), knots, min(len(knots) - 1, 2))(np.linspace(0, 1, count))


def strand(canvas: Canvas, points: ArrayLike, radii: Point, colours: Ramp, tones: Point, outline: bool = True) -> None:
    """A round, tapering limb along a curve. Radii and tones run from its root to its tip."""
    spine = curve(points, int(np.abs(np.diff(np.asarray(points), axis=0)).sum()) + 4)
    (left, top), (width, height) = spine.min(0) - max(radii) - 2, np.ptp(spine, axis=0) + 2 * max(radii) + 5
    area = canvas.box(left, top, width, height)
    dx, dy = area.x[:, None] - spine[:, 0], area.y[:, None] - spine[:, 1]
    radius = np.linspace(*radii, len(spine))
    nearest = (np.hypot(dx, dy) - radius).argmin(1)
    dx, dy, radius = dx[np.arange(len(dx)), nearest], dy[np.arange(len(dy)), nearest], radius[nearest]
    outside = np.hypot(dx, dy) - radius
    if outline:
        canvas.paint(area.where(outside < 1), colours, max(min(tones) - .35, 0))
    tone = (np.interp(nearest, (0, len(spine)), tones) - (dx * .6 + dy * .8) / (radius + .6) * .22
            + .07 * canvas.mottle[area] * (radius > 3))
    canvas.paint(area.where(outside < 0), colours, tone[outside < 0])


def ledge(canvas: Canvas, middle: Point, across: float, thickness: float, colours: Ramp = REEF, tone: float = .45,
          mossy: bool = False) -> None:
    """A shelf of water-worn stone with a lit top."""
    area = canvas.box(middle[0] - across - 3, middle[1] - across * .6 - 3, across * 2 + 7, across * 1.2 + thickness + 8)
    x, y = area.x - middle[0] + canvas.mottle[area] * .9, area.y - middle[1]
    y = y + x * canvas.between(-.1, .1) + np.sin(x * .4 + canvas.between(0, 6)) * .7
    half = across * .42 * np.maximum(1 - np.abs(x / across) ** 2.6, 0) ** .5
    body, top = (np.abs(x) < across) & (y > -half) & (y < half + thickness), np.abs(y) < half
    canvas.paint(area.where((np.abs(x) < across + 1) & (y > -half - 1) & (y < half + thickness + 2)), colours,
                 tone - .34)
    side = tone - .02 - .16 * (y - half) / thickness - .1 * x / across + .07 * canvas.streaks[area]
    cap = tone + .16 + .06 * canvas.mottle[area] + .15 * ((y > half - 1.3) & (x < across * .4))
    canvas.paint(area.where(body), colours, np.where(top, cap, side)[body])
    if mossy:
        moss = body & (y < half + canvas.streaks[area] * 6) & (canvas.mottle[area] * 4 + x < across * .3)
        canvas.paint(area.where(moss), WEED, (np.where(top, cap, side) + .1 * canvas.mottle[area])[moss])


def staghorn(canvas: Canvas, foot: Point, size: float, colours: Ramp, tone: float = .3) -> None:
    """Branching coral with pale tips."""
    def grow(start: Array, angle: float, length: float, radius: float, forks: int) -> None:
        middle = start + np.array([np.sin(angle), -np.cos(angle)]) * length * .55
        end = middle + np.array([np.sin(angle * .5), -np.cos(angle * .5)]) * length * .45
        shade = tone + .14 * (2 - forks)
        limbs.append((np.array([start, middle, end]), (radius, radius * .8), (shade, shade + (.14 if forks else .34))))
        for side in (-1, 1)[:2 * bool(forks)]:
            grow(end, angle * .55 + side * canvas.between(.45, .85), length * canvas.between(.6, .9), radius * .78,
                 forks - 1)

    for lean, share in ((0, 1), (-.95, .72), (1, .64)):
        limbs: list[tuple[Array, Point, Point]] = []
        grow(np.array(foot), lean, size * share * .42, 1.3 + size * .036, 1 + (size * share > 24))
        for points, (thick, thin), _ in limbs:
            strand(canvas, points, (thick + 1, thin + 1), colours[:1], (0, 0), False)
        for points, radii, tones in limbs:
            strand(canvas, points, radii, colours, tones, False)


def fan(canvas: Canvas, foot: Point, size: float, colours: Ramp) -> None:
    """A sea fan: ribs with lace between them."""
    area = canvas.box(foot[0] - size, foot[1] - size - 3, size * 2, size + 3)
    x, y = area.x - foot[0], foot[1] - area.y
    angle = np.arctan2(x, y + 1) + .04 * canvas.mottle[area]
    reach = np.hypot(x * 1.15, y) / size / (.8 + .14 * np.cos(angle * 1.6) + .08 * np.abs(np.sin(angle * 5)))
    blade = (reach < 1) & (np.abs(angle) < .35 + reach * .8)
    rib = np.abs(np.sin(angle * np.where(reach > .55, 10, 5))) < .3 + .25 * (1 - reach)
    lace = blade & (rib | (reach > .88) | ((area.x + area.y * 2) % 4 > 0))
    canvas.paint(area.where((reach < 1 + 1.5 / size) & (np.abs(angle) < .43 + reach * .8)), colours, .1)
    canvas.paint(area.where(lace), colours, (.2 + .3 * reach + .17 * rib + .2 * (reach > .9))[lace])


def anemone(canvas: Canvas, foot: Point, size: float, colours: Ramp, phase: float = 0) -> None:
    x, y = foot
    strand(canvas, [(x, y - size * .2), (x, y - size * .5)], (size * .36, size * .3), colours, (.25, .35))
    for reach, tone, count in ((1, .3, 9), (.72, .45, 7), (.42, .55, 4)):
        for angle in np.linspace(-1.45, 1.45, count if size > 12 else count - 2):
            root = np.array([x + np.sin(angle) * size * .22, y - size * (.3 + .25 * reach)])
            arm = np.array([np.sin(angle), -np.cos(angle) * .8]) * size * reach
            tip = root + arm * .85 + (np.sin(phase + angle * 1.5) * size * .12, -size * .2)
            strand(canvas, [root, root + arm * .55, tip], (.7 + size * .05, .6 + size * .03), colours,
                   (tone - .05, tone + .35), size > 12)
            canvas.paint(canvas.oval(tip[0], tip[1], .9 + size * .04, .9 + size * .04), colours, .95)


def kelp(canvas: Canvas, foot: Point, height: float, colours: Ramp = WEED, phase: float = 0, tone: float = .3) -> None:
    rise = np.linspace(0, 1, int(height))
    for right, share in ((-4, .8), (1, 1), (5, .6)):
        start = canvas.between(0, 6)
        spine = foot[0] + right * (1 + rise * 1.4) + np.sin(rise * 6 + start - phase) * rise * (2 + height * .05)
        rows = foot[1] - rise * height * share
        half = np.sin(rise * np.pi) ** .6 * (2.1 + np.sin(rise * 19 + start) * .7)
        canvas.paint(canvas.line(np.c_[spine + half + 1, rows]), colours, tone - .3)
        blade = canvas.polygon([*zip(spine - half, rows), *zip((spine + half)[::-1], rows[::-1])])
        lit = blade.x < np.interp(blade.y, rows[::-1], spine[::-1])
        canvas.paint(blade, colours, tone + .4 * (foot[1] - blade.y) / height + .2 * lit)


def sponges(canvas: Canvas, foot: Point, size: float, colours: Ramp) -> None:
    """Tubes that glow inside."""
    for right, down, share in ((.05, -2, 1), (-.26, -1, .7), (.3, 0, .55), (-.04, 1, .36)):
        x, y, girth = foot[0] + right * size * 1.4, foot[1] - size * share, 1.6 + size * .08
        strand(canvas, [(foot[0] + right * size * .5, foot[1] + down - 2), (x, y * .7 + foot[1] * .3), (x, y + 1)],
               (girth * .7, girth), colours, (.25, .55))
        for part, tone in ((1.15, .85), (.7, .15)):
            canvas.paint(canvas.oval(round(x), round(y - 1), girth * part, girth * part * .62), colours, tone)


def scallop(canvas: Canvas, hinge: Point, across: float, up: float, colours: Ramp = PEARL, tone: float = .55) -> None:
    """A ribbed valve that spreads from its hinge: upward, or toward the viewer when `up` is negative."""
    area = canvas.box(hinge[0] - across - 3, hinge[1] - abs(up) - 3, across * 2 + 7, abs(up) * 2 + 7)
    x, y = (area.x - hinge[0]) / across, (hinge[1] - area.y) / up
    angle = np.arctan2(x, y + .12)
    rib = np.abs(np.cos(angle * 4.5))
    reach = np.hypot(x, y) / (.88 + .12 * rib)
    spread = np.abs(angle) < 1.5
    canvas.paint(area.where(spread & (reach < 1 + 1.4 / min(across, abs(up)))), colours, 0)
    tones = tone - .3 + .26 * reach + .2 * rib - .08 * x + .2 * (reach > .9) - .07 * (reach * 4 % 1 < .2)
    canvas.paint(area.where(spread & (reach < 1)), colours, tones[spread & (reach < 1)])


def root(canvas: Canvas, start: ArrayLike, end: ArrayLike, girth: float, colours: Ramp, pith: float = 1) -> None:
    """A winding root that forks as it thins. `pith` is the tone of the light that runs along it."""
    way = np.asarray(end, float) - start
    length, aside = np.hypot(*way), way[::-1] * (1, -1)
    bends = max(int(length / 24), 2) + 2
    sway = (-1.) ** np.arange(bends) * canvas.random.uniform(.2, 1, bends) * canvas.random.choice([-1, 1])
    course = np.outer(np.linspace(0, 1, bends), way) + np.asarray(start)
    course[1:] += np.outer(sway[1:], aside) * min(9 / length, .12)
    spine = curve(course, 60)
    for fork, share in enumerate(np.linspace(.22, .68, int(min(girth - 1.2, 4)))):
        reach = (way * .8 + aside * (-1) ** fork * canvas.between(.45, .8)) * (1 - share) * .62
        root(canvas, spine[int(share * 60)], spine[int(share * 60)] + reach, girth * (1 - share) * .66, colours, pith)
    strand(canvas, course, (girth, .7), colours, (.3, .62))
    if girth > 2.2:
        canvas.paint(canvas.line(spine[:48] + canvas.random.uniform(-.6, .6, (48, 2))), colours, pith * .8)
        for x, y in spine[5:40:11]:
            canvas.paint(canvas.oval(x, y, .9 + girth * .14, .9 + girth * .14), colours, pith)
