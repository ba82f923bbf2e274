"""The recipe and loudness of each sound effect. Tuned ones are in D, the key of the Lantern theme."""
from collections.abc import Callable

import numpy as np

from .mastering import Audio, block_powers, fade_out, fit, gain, high_pass, limit, samples
from .synth import (after, bubble, burst, chime, choir, flutter, glass, metal, mix, noise, phrase, pluck, room,
                    saturate, scatter, struck, swell, throat, thump, tone, whoosh, wood)

# The loudness of an effect's loudest tenth of a second, in dB.
WHISPER, QUIET, SOFT, NORMAL, LOUD, HUGE = -31, -25, -20, -16, -14, -12
Recipes = dict[str, tuple[int, Callable[[], Audio]]]


def sparkle(count: int, span: float) -> Audio:
    return .16 * scatter(glass, count, span, (2300, 5200), .22)


def rubble(count: int, span: float) -> Audio:
    return mix(.5 * scatter(burst, count, span, (400, 1900), .07), .25 * scatter(wood, count, span, (150, 520), .08))


def tremor(seconds: float, crest: float) -> Audio:
    return saturate(swell(flutter(noise([70, 120, 60], seconds, 1), [13, 7]), crest), 2.2)


def blade(pitch: float, seconds: float) -> Audio:
    return mix(struck(noise([pitch * 2.4, pitch, pitch * .5], seconds, .7), .008), .22 * metal(pitch, seconds * 1.4))


def cry(sound: Audio, crest: float = .2) -> Audio:
    return saturate(swell(sound, crest), 1.7)


MENUS: Recipes = {
    "cursor": (QUIET - 2, lambda: mix(wood(1175, .07), .1 * burst(3000, .015))),
    "confirm": (QUIET + 2, lambda: room(phrase(chime, "A5 D6", .055, .2), .3, .3)),
    "cancel": (QUIET, lambda: phrase(wood, "A5 D5", .06, .16)),
    "denied": (QUIET + 1, lambda: mix(phrase(pluck, "Eb3 D3", .1, .17), .6 * phrase(wood, "A3 Ab3", .1, .12))),
    "text": (WHISPER - 2, lambda: swell(tone([600, 575], .032, (1, .15, .08)), .2)),
    "menu_open": (QUIET, lambda: mix(.5 * whoosh([900, 3000], .13), phrase(chime, "D5 E5 A5", .04, .22))),
}

FIELD: Recipes = {
    "chest": (SOFT, lambda: room(mix(
        .5 * metal(950, .08), after(.05, .5 * swell(throat([45, 70, 110], .26, ([600, 900], [1700]), .15))),
        after(.3, mix(wood(170, .16), .5 * burst(900, .06))), after(.33, 1.5 * sparkle(7, .25))), .5, .3)),
    "item_get": (SOFT + 1, lambda: room(mix(
        phrase(chime, "D5 E5 A5", .085, .4), after(.27, .6 * phrase(chime, "F#5 A5 D6", .01, .8)),
        after(.27, sparkle(6, .3))))),
    "gold": (SOFT - 1, lambda: mix(.5 * scatter(metal, 7, .2, (2000, 3100), .13),
                                   after(.03, .7 * phrase(glass, "A6 D7", .08, .35)))),
    "door": (SOFT - 2, lambda: room(mix(
        .5 * wood(620, .05), .4 * burst(2200, .03), after(.04, .3 * whoosh([300, 650], .2)),
        after(.19, mix(wood(125, .2), .6 * wood(215, .12), .5 * burst(600, .08)))), .35, .3)),
    "save": (SOFT, lambda: room(mix(phrase(glass, "D5 E5 A5 B5 A5 D6", .11, .8),
                                    .5 * phrase(choir, "D4 A4 F#5", 0, 1.3)), 1.2)),
    "join": (NORMAL - 1, lambda: room(mix(
        phrase(pluck, "D4 E4 A4", .14, .6), after(.42, phrase(pluck, "G3 D4 B4", .015, .6)),
        after(.7, mix(.8 * phrase(pluck, "D3 A3 F#4 A4 D5", .025, 1.2), .5 * phrase(chime, "A5 D6", .08, 1)))))),
    "level_up": (NORMAL, lambda: room(mix(
        phrase(pluck, "D4 F#4 A4 D5 E5 A5", .06, .35), after(.4, .7 * phrase(chime, "D5 F#5 A5 D6", .02, 1.1)),
        after(.25, .5 * phrase(choir, "D4 A4 F#5", 0, 1)), after(.4, sparkle(12, .6))), 1)),
    "encounter": (LOUD, lambda: room(mix(
        whoosh([300, 900, 4200], .42, .85), .45 * phrase(pluck, "D4 Ab4 D5 Ab5 D6 Ab6", .055, .2),
        after(.36, mix(thump(70, .4), .7 * burst(2400, .3), 2 * sparkle(14, .3)))))),
    "alert": (NORMAL - 1, lambda: room(mix(phrase(pluck, "A5 Eb6", .06, .26), .5 * thump(160, .1)), .4, .3)),
    "suspicious": (SOFT - 2, lambda: mix(.7 * wood(392, .12),
                                         after(.11, swell(tone([415, 440, 622], .2, (.6, .1, .12)), .3)))),
    "windup": (SOFT, lambda: mix(flutter(whoosh([250, 1500], .4, .85), [14, 34]),
                                 .3 * swell(tone([130, 390], .4, (1, .5, .3)), .85), after(.34, .3 * metal(1900, .2)))),
    "rumble": (NORMAL, lambda: mix(tremor(2, .3), after(.3, .3 * rubble(16, 1.3)))),
}

WEAPONS: Recipes = {
    "swing": (SOFT, lambda: whoosh([450, 1900, 600], .2, .4)),
    "slash": (LOUD - 1, lambda: room(mix(blade(2000, .22), after(.012, .6 * thump(130, .13))), .35, .25)),
    "heavy_slash": (HUGE, lambda: room(mix(blade(1300, .42), after(.035, .6 * blade(2100, .25)),
                                           after(.015, mix(thump(72, .38), .7 * burst(600, .25)))), .6, .35)),
    "impact": (LOUD, lambda: mix(thump(100, .22), burst(1100, .12), .5 * wood(240, .1))),
    "bite": (NORMAL, lambda: mix(.6 * burst(2500, .04), .4 * wood(700, .04), after(.055, mix(
        burst(1500, .1), .7 * thump(135, .14), .8 * scatter(burst, 7, .11, (900, 3000), .03))))),
    "arrow": (NORMAL, lambda: mix(.7 * pluck(196, .16), .5 * whoosh([3800, 1800], .15, .4), after(.12, mix(
        wood(310, .08), .7 * burst(1800, .05), .4 * flutter(pluck(147, .24), [38, 28], .9))))),
    "guard": (NORMAL - 1, lambda: room(mix(metal(590, .32), .6 * thump(150, .1), .5 * burst(2800, .04)), .4, .3)),
    "guard_break": (HUGE, lambda: room(mix(metal(415, .5), thump(80, .3), .8 * burst(3000, .2),
                                           after(.04, .5 * scatter(metal, 16, .4, (900, 3000), .18))))),
    "weak": (LOUD, lambda: room(mix(.7 * thump(120, .16), .6 * burst(3200, .07),
                                    .7 * phrase(glass, "D6 A6 D7", .035, .4)), .5, .4)),
    "interrupt": (LOUD, lambda: room(mix(.8 * metal(830, .14), burst(2000, .06), after(.05, flutter(
        struck(tone([1100, 330, 120], .4, (1, .3, .25))), [32, 12], .8))), .4, .3)),
    "miss": (SOFT - 2, lambda: mix(whoosh([2800, 1500, 600], .22, .25), .12 * swell(tone([900, 450], .2), .2))),
    "flee": (SOFT, lambda: mix(*(after(step * .085, .8 ** step * mix(burst(900 + step % 2 * 350, .06),
                                                                     .5 * thump(150, .06))) for step in range(6)),
                               .4 * whoosh([600, 2400], .55))),
    "enemy_die": (NORMAL, lambda: room(mix(
        .7 * thump(85, .25), flutter(struck(noise([2600, 700, 250], .75), .02), [34, 14]),
        .35 * struck(tone([520, 90], .6, (1, .4, .2))), after(.15, .8 * sparkle(10, .45))))),
    "hero_fall": (NORMAL, lambda: room(mix(.6 * phrase(pluck, "A4 F4 E4 D4", .12, .55), .6 * thump(95, .2),
                                           after(.36, mix(thump(65, .35), .5 * burst(500, .2)))))),
}

MAGIC: Recipes = {
    "fire": (LOUD, lambda: room(mix(
        1.4 * swell(flutter(noise([220, 1000, 600, 260], .9, 1.2), [24, 11], .45), .15), .6 * thump(70, .35),
        after(.08, .5 * scatter(burst, 30, .8, (1800, 5000), .018))), .5, .3)),
    "ice": (LOUD - 1, lambda: room(mix(
        .4 * whoosh([2200, 6000], .3, .8), .35 * phrase(glass, "A6 E6 B6 F#6 D7", .045, .3), after(.24, mix(
            .8 * burst(4200, .12), .5 * thump(160, .12), .45 * scatter(glass, 22, .42, (1400, 4400), .25)))))),
    "thunder": (HUGE, lambda: room(mix(
        saturate(mix(burst(3200, .14), after(.06, burst(1900, .45))), 3), after(.05, thump(58, .6)),
        .35 * struck(throat([120, 60], .3, ([2600, 1200],), 1)), after(.05, .65 * tremor(1.3, .1))), 1, .4)),
    "light": (NORMAL, lambda: room(mix(phrase(choir, "A4 E5 A5 C#6", .02, .8), .3 * whoosh([2000, 7000], .5, .3),
                                       .7 * phrase(glass, "E6 A6 E7", .05, .7)), 1.2)),
    "heal": (NORMAL - 2, lambda: room(mix(.7 * phrase(chime, "D5 F#5 A5 B5 D6 F#6", .07, .55),
                                          .6 * phrase(choir, "D4 A4", 0, .9), after(.3, .6 * sparkle(6, .4))), 1)),
    "revive": (NORMAL, lambda: room(mix(
        .6 * phrase(pluck, "D4 A4 D5 E5 F#5 A5 D6", .085, .7), .7 * phrase(choir, "D4 A4 D5 F#5", .1, 1.3),
        after(.65, mix(.6 * phrase(glass, "D6 A6", 0, 1), sparkle(12, .6)))), 1.3)),
    "cure": (SOFT + 1, lambda: room(mix(.5 * scatter(bubble, 8, .25, (600, 1300), .07),
                                        after(.16, phrase(chime, "B5 E6 A6", .08, .45))))),
    "mana": (SOFT + 1, lambda: room(mix(flutter(swell(tone([294, 587, 880], .6, (.5, .2)), .6), [11, 22]),
                                        after(.2, .6 * phrase(glass, "E5 B5 E6 B6", .08, .5))))),
    "buff": (NORMAL - 2, lambda: room(mix(.7 * phrase(pluck, "D4 A4 D5 A5", .07, .35),
                                          .5 * whoosh([400, 3200], .42, .7), after(.28, .6 * chime(1175, .5))))),
    "debuff": (NORMAL - 2, lambda: room(mix(.6 * phrase(pluck, "Ab5 D5 Ab4 D4", .08, .35),
                                            flutter(swell(tone([440, 130], .6, (.5, .2, .15)), .3), [16, 8])))),
    "poison": (NORMAL - 2, lambda: room(mix(scatter(bubble, 17, .55, (160, 520), .11), .2 * whoosh([3000, 1400], .6),
                                            .4 * phrase(choir, "D3 Eb3", 0, .7)), .4, .3)),
    "sleep": (SOFT, lambda: room(mix(flutter(phrase(chime, "A5 F#5 D5 B4", .17, .7), [6], .4),
                                     .12 * whoosh([1500, 500], 1)), 1.1)),
    "summon": (LOUD - 1, lambda: room(mix(phrase(choir, "D3 A3 Eb4 A4", .09, .9), .6 * whoosh([200, 2000], .8, .85),
                                          after(.72, mix(thump(70, .4), .5 * metal(294, .8)))), 1)),
    "crystal": (NORMAL - 1, lambda: room(mix(phrase(glass, "D6 A5 E6 A6", .04, 1), .25 * burst(5000, .04),
                                             sparkle(9, .45)), 1.3, .7)),
    "quake": (HUGE, lambda: mix(thump(55, .6), after(.24, .8 * thump(48, .6)), .8 * burst(600, .4),
                                .9 * tremor(1.5, .15), rubble(28, 1.1))),
    "charge": (NORMAL - 2, lambda: room(mix(flutter(swell(tone([110, 196, 587], .9, (.7, .35, .2, .1)), .85), [7, 30]),
                                            .5 * whoosh([300, 3400], .9, .9)), .6, .4)),
    "resonance": (HUGE, lambda: room(mix(
        .7 * whoosh([300, 5000], .45, .9), .5 * phrase(glass, "D5 E5 A5", .13, .6), after(.42, mix(
            1.2 * thump(58, .7), .6 * burst(2600, .5), .45 * phrase(pluck, "D3 A3 D4 F#4", 0, 1.3),
            .5 * phrase(glass, "D6 F#6 A6", .02, 1.3), .5 * phrase(choir, "D4 A4 E5 F#5", 0, 1.2),
            sparkle(18, .9)))), 1.4)),
    "resonance_ready": (SOFT + 2, lambda: room(mix(phrase(glass, "D6 E6 A6", .09, .8),
                                                   .5 * phrase(choir, "D5 A5", 0, .8)), 1)),
}

CREATURES: Recipes = {
    "boss_roar": (HUGE, lambda: room(mix(
        cry(throat([62, 105, 98, 84, 48], 1.5, ([350, 720, 680, 320], [900, 1300, 750], [2400]), 1), .25),
        .5 * cry(throat([95, 160, 140, 70], 1.3, ([500, 900, 450], [1700, 1200]), .8)), .5 * tremor(1.7, .2)), 1.2)),
    "howl": (NORMAL - 1, lambda: room(swell(
        throat([270, 450, 520, 525, 510, 470, 340], 1.35, ([380, 600, 540, 380], [850, 1050, 800]), .04), .3), 1.3)),
    "grunt": (NORMAL - 1, lambda: mix(cry(throat([95, 120, 70], .15, ([420, 330], [1150]), .9)),
                                      after(.16, cry(throat([105, 135, 62], .25, ([480, 300], [1300, 900]), .9))))),
    "growl": (NORMAL - 1, lambda: flutter(
        cry(throat([68, 88, 82, 60], .7, ([330, 520, 350], [1000, 1350, 950], [2500]), .8), .3), [27, 21], .7)),
    "caw": (NORMAL - 2, lambda: room(mix(*(
        after(start, cry(throat([pitch * .85, pitch, pitch * .7], .22, ([1100, 1450, 1050], [2100]), .7)))
        for start, pitch in ((0, 520), (.26, 480)))), .5, .3)),
    "goblin": (NORMAL - 2, lambda: mix(*(
        after(index * .115, cry(throat([pitch, pitch * 1.2, pitch * .8], .12, ([550, 800], [2200, 1600]), .5)))
        for index, pitch in enumerate((330, 390, 345, 280))))),
}

EFFECTS = MENUS | FIELD | WEAPONS | MAGIC | CREATURES


def render_effect(name: str) -> Audio:
    level, recipe = EFFECTS[name]
    raw = recipe()
    sound = high_pass(fit(raw, len(raw) + samples(.1)), 35)[:len(raw)]
    sound = limit(sound * gain(level) / np.sqrt(block_powers(sound, .1).max()), gain(-2.5))
    end = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(-48))[-1]
    return fade_out(sound[:end], .008)
