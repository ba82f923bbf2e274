"""The busts, without eyes, brows or mouths. All face right, with the eyes on row 32."""
from studio.palette import BLUE, CRYSTAL, GLOW, GOLD, LEAF, RED, STEEL, Ramp

from .colours import (ASH, BLOND, CHESTNUT, COPPER, DARK, FAIR, GINGER, HEATHER, JET, LEATHER, LINEN, MOSS, OCHRE,
                      OLIVE, PLUM, RAVEN, ROSE, RUDDY, RUSSET, SLATE, SNOW, STRAW, TAN, TEAL, YEW)
from .easel import COLUMNS, ROWS, Easel, blob, line, lock, moved, oval

YOUNG_FACE = "21,18 20,30 22,39 28,46 38,50! 44,45 47.5,39 47.5,33 48,26 46,16 34,11"
SOFT_FACE = "21,18 20,30 22,39 28,46 37,49 43,46 47.6,39 47.5,33 48,26 46,16 34,11"
SLIM_SHOULDERS = "9,66! 12,58 24,53 38,53 49,57 53,66!"
BROAD_SHOULDERS = "1,66! 5,56 20,49 42,49 56,55 62,66!"


def _body(easel: Easel, skin: Ramp, cloth: Ramp, shoulders: str = SLIM_SHOULDERS) -> None:
    easel.lay(blob(shoulders), cloth, shade=6, rim=True)
    easel.lay(blob("27,40! 37,42! 36,51 37,55 34,58 26,54 27,50"), skin, cast=0, edge=1)


def _head(easel: Easel, skin: Ramp, outline: str = YOUNG_FACE, ear: float = 20) -> None:
    face = blob(outline)
    easel.lay(face, skin, shade=4, cast=4, edge=1)
    easel.tone(face & ~moved(face, -1, 0) & (ROWS > 33) & (ROWS < 44), skin, 4)
    easel.lay(oval(ear, 36, 2.6, 4), skin, shade=1, cast=0, edge=1)
    easel.flat(oval(ear + 3, 36, 1.6, 3.6), skin, 2)
    easel.tone(line(f"{ear},34 {ear - 1},35 {ear},38"), skin, 1)


def _nose(easel: Easel, skin: Ramp, size: float) -> None:
    easel.lay(oval(40, 38, size, size * .85), skin, shade=1, cast=1, edge=1, edged_below=38)
    easel.tone(oval(41, 37, 1.1), skin, 4)


def _pauldron(easel: Easel, x: float, y: float) -> None:
    easel.lay(oval(x, y + 2, 10, 8), STEEL, 2, shade=4)
    easel.lay(oval(x + .5, y - 3, 9, 5.5), GOLD, 2, shade=0)
    easel.lay(oval(x + .5, y - 4, 8, 4.5), STEEL, shade=5, cast=0, edge=1)
    easel.tone(oval(x + 3, y - 6, 2.6, 1.2), STEEL, 4)


def aiden(easel: Easel) -> None:
    easel.locks(COPPER, 9, "22,34 17,40 15,46; 22,28 15,33 9,36; 22,22 14,25 6,25; 42,20 50,27 52,36")
    _body(easel, FAIR, BLUE, "6,66! 10,57 24,52 40,52 51,57 56,66!")
    easel.lay(blob("24,50! 13,50 1,46! 4,54 0,61! 12,59 24,57!"), RED, 2, rim=True)
    _pauldron(easel, 13, 64)
    easel.lay(blob("44,55! 48,55! 33,66! 27,66!"), LEATHER, shade=1)
    easel.lay(blob("21,47 30,49 41,48 45,53 38,60 27,59 18,53"), RED, shade=3)
    easel.tone(lock("21,50 31,54 43,52", 2) | lock("24,56 32,58 39,57", 1.6), RED, 1)
    easel.tone(lock("42,54 36,56 28,55", 1.6), RED, 4)
    _head(easel, FAIR)
    easel.locks(COPPER, 10, "24,18 14,16 6,11; 27,15 20,8 15,2; 33,14 30,7 28,1; 40,16 50,14 58,17; 36,14 42,7 50,4")
    easel.lay(blob("16,27 17,15 30,8 43,10 49,19 38,18 26,22 21,31!"), COPPER, cast=0, edged_below=24, shade=0)
    easel.locks(COPPER, 7, "42,14 49,20 53,28; 22,16 17,24 14,31; 26,16 23,27 23,38; 40,13 44,20 45,28;"
                           "31,12 28,20 27,27; 36,11 36,21 38,31", roots=16)
    easel.tone(line("29,13 26,10 22,7") | line("35,11 37,9 41,6") | line("22,18 17,16 12,14") | line("31,10 30,7 29,4")
               | line("42,13 46,13 51,15"), COPPER, 2)
    easel.sheen(COPPER, oval(34, 10, 17, 7) & ~oval(34, 8, 17, 6.5))
    easel.shift(~oval(39, 17, 24, 21), COPPER, -1)


def maren(easel: Easel) -> None:
    easel.lay(blob("15,22 13,35 17,47 28,50 46,49 52,40 51,22"), RAVEN, 2)
    _body(easel, DARK, PLUM)
    easel.lay(blob("25,50! 33,57! 38,50! 43,54 51,58 52,62! 42,63 34,59! 24,64 9,62! 13,56"), TEAL, 2, rim=True)
    easel.lay(oval(34, 59, 3), GOLD, shade=1)
    easel.lay(oval(34, 59, 1.6), CRYSTAL, shade=0, cast=0, edge=2)
    for index in range(6, -1, -1):
        easel.lay(oval(16 + index * .5 + index % 2 * 3.5, 43 + index * 3.3, 3.8, 3.2), RAVEN, rim=True, cast=0)
    _head(easel, DARK, SOFT_FACE)
    easel.locks(RAVEN, 7, "45,18 50,29 48,44; 22,19 17,26 16,34; 39,16 45,21 49,28; 30,18 23,26 22,38;"
                          "38,16 31,21 23,26", roots=20)
    easel.sheen(RAVEN, lock("20,29 22,27 27,25", 2.5) | oval(49, 31, 2, 1.5))
    easel.lay(oval(20, 43, 1.6, 2.4), GOLD, shade=1, cast=0)
    easel.lay(blob("1,27! 10,17 32,12 52,12 63,16! 52,20 34,20 16,24"), PLUM, shade=3, cast=3, rim=True)
    easel.lay(blob("18,16! 19,9 16,6 10,9 7,12! 8,4 16,1 29,1 38,6 44,13! 32,15"), PLUM, shade=4, rim=True, edge=1)
    easel.lay(blob("18,17! 18,13! 30,11 41,9! 44,13! 32,15"), GOLD, shade=1, cast=1)
    easel.tone(lock("19,7 25,6 31,7", 2), PLUM, 2)
    easel.lay(oval(36, 12, 2.4), CRYSTAL, shade=1, cast=0, rim=True)
    easel.lay(oval(6.5, 14, 1.6), GOLD, shade=1, cast=0)


def tamsin(easel: Easel) -> None:
    easel.locks(BLOND, 9, "17,10 6,20 3,42; 18,9 9,26 12,51; 20,11 9,11 5,30", 3, 14)
    easel.lay(oval(33, 26, 17, 18), BLOND, 2)
    _body(easel, FAIR, LINEN)
    easel.lay(blob("17,46 25,50 34,57! 40,49 46,51 46,55! 52,59 54,66! 40,66! 34,59! 28,66! 7,66! 11,58 15,55! 13,50"),
              MOSS, shade=4, rim=True)
    easel.tone(lock("15,54 24,57 33,58", 2.4) | lock("46,55 41,57 35,58", 2), MOSS, 1)
    easel.lay(lock("32,61 35,58 39,56", 4.5), GOLD, shade=1, cast=1)
    _head(easel, FAIR, YOUNG_FACE)
    easel.lay(blob("16,28 16,16 25,7 39,7 48,14 49,21 37,18 26,23 20,32!"), BLOND, shade=3, edge=1)
    easel.tone(line("34,9 26,10 20,14") | line("28,15 22,17 18,22"), BLOND, 2)
    easel.lay(blob("16,23! 16,20! 30,14 47,14! 48,17! 31,17"), MOSS, shade=1, cast=1, edge=1)
    easel.locks(BLOND, 6, "44,14 49,27 48,45; 28,18 23,30 25,47; 42,12 46,18 48,25; 40,11 33,18 25,24;"
                          "42,12 39,20 37,29", roots=15)
    easel.shift(~oval(39, 19, 21, 23) & (COLUMNS > 14) | (COLUMNS < 14) & (ROWS > 34), BLOND, -1)
    easel.sheen(BLOND, oval(35, 7, 15, 6) & ~oval(35, 5, 15, 5.5) | oval(9, 14, 4, 2))
    feather = lock("20,22 16,11 10,1", 6.5)
    easel.lay(feather, LINEN, 4, edge=0)
    easel.flat(feather & (ROWS + COLUMNS * .6 < 17), RED, 3)
    easel.tone(line("19,21 16,12 13,7"), LINEN, 2)
    easel.lay(oval(20, 21.5, 2.1), GOLD, shade=1, cast=1)


def elder(easel: Easel) -> None:
    easel.lay(lock("8,15 20,8 34,2", 2.6), GOLD, shade=1)
    easel.lay(oval(21, 10, 9, 8), SNOW, shade=3, rim=True)
    easel.tone(line("15,12 18,6 25,5") | line("19,12 22,9 27,8"), SNOW, 2)
    _body(easel, FAIR, SLATE)
    easel.lay(blob("5,66! 8,53 18,44 27,50 36,57! 42,48 51,55 55,66!"), HEATHER, shade=5, rim=True)
    easel.tone(lock("13,50 23,57 35,60", 2) | lock("10,57 18,62 28,64", 2) | lock("48,55 43,59 37,61", 2), HEATHER, 1)
    easel.lay(oval(36, 58, 3), GOLD, shade=1, rim=True)
    _head(easel, FAIR, "21,20 20,32 22,42 29,48 38,50 44,47 48,40 47.5,33 48,26 45,17 34,13")
    easel.lay(blob("15,30 17,18 28,11 42,12 49,20 50,30! 45,23 39,19! 31,23 24,28 21,34!"), SNOW,
              shade=3, edge=1, rim=True)
    easel.tone(~oval(38, 16, 19, 15), SNOW, 2)
    easel.sheen(SNOW, oval(35, 16, 11, 1.6))
    easel.tone(line("37,17 27,20 19,29") | line("35,14 26,16 19,22") | line("41,16 45,19 48,24"), SNOW, 2)
    easel.tone(line("34,40 32,43 33,46") | line("44,40 45,42 44,44") | line("33,24 38,23 42,24")
               | line("27,37 29,38 32,37"), FAIR, 2)
    _nose(easel, FAIR, 2.4)
    easel.lay(oval(20, 42, 1.6), GOLD, shade=1, cast=0)


def innkeeper(easel: Easel) -> None:
    _body(easel, RUDDY, LINEN, BROAD_SHOULDERS)
    easel.lay(blob("10,66! 13,52! 22,49! 35,58 46,50! 53,53! 56,66!"), RED, 2, rim=True)
    easel.lay(blob("22,66! 19,51! 23,51! 26,60! 44,60! 45,51! 48,52! 48,66!"), LINEN, shade=1, rim=True)
    easel.lay(oval(34, 47, 13, 8), RUDDY, 2, edge=1)
    _head(easel, RUDDY, "17,20 16,32 18,43 27,50 38,52 47,48 51,40 49,31 48,20 42,10 32,7 22,11", 17)
    easel.tone(oval(37, 13, 5, 2.6) | oval(44, 17, 1.2), RUDDY, 4)
    easel.tone(line("29,21 36,19 43,21"), RUDDY, 2)
    easel.lay(blob("17,23! 21,26 22,35! 19,31 15,32 13,38! 11,33 12,30! 10,28! 14,26"), CHESTNUT, edge=1, cast=0)
    easel.locks(CHESTNUT, 6.5, "41,41 49,44 56,38; 39,41 30,44 22,39")
    easel.sheen(CHESTNUT, oval(38, 41, 14, 1))
    _nose(easel, RUDDY, 3.8)


def merchant(easel: Easel) -> None:
    easel.lay(blob("4,66! 2,50 5,36 24,32 28,66!"), OCHRE, 2, 4, rim=True)
    easel.lay(blob("2,46! 4,35 24,32! 24,50! 12,50"), LEATHER, rim=True)
    easel.lay(oval(9, 50, 2, 2.6), GOLD, shade=1)
    easel.lay(blob("8,25! 56,27! 59,32 56,38! 8,39!"), TEAL, 2, 3, rim=True)
    easel.lay(oval(8, 32, 6, 7), TEAL)
    easel.tone(oval(8, 32, 3.6, 4.6) & ~oval(8.4, 32, 2.6, 3.4) | oval(8.5, 32, 1), TEAL, 1)
    easel.lay(blob("17,24 15,38 19,48 30,48 47,47 51,37 49,22"), RAVEN, 2)
    _body(easel, TAN, TEAL)
    easel.lay(blob("15,55! 21,53! 24,66! 17,66!") | blob("43,54! 46,55! 49,66! 45,66!"), LEATHER, shade=1)
    for x, y in ((26, 56), (40, 56), (29, 59), (37, 59), (33, 60.5)):
        easel.lay(oval(x, y, 1.8), GOLD, shade=1, cast=0, edge=1)
    _head(easel, TAN)
    easel.locks(RAVEN, 6, "42,18 48,25 49,37; 38,19 29,24 22,33")
    easel.locks(ROSE, 7, "17,23 15,31 15,40; 17,21 10,19 5,12")
    easel.lay(blob("15,29! 15,16 25,7 39,6 48,13 50,22! 38,18 26,22"), ROSE, shade=4, rim=True)
    easel.tone(lock("17,21 26,13 40,9", 2) | lock("18,24 30,17 46,15", 2), ROSE, 2)
    for x, y in ((23, 25), (28, 22.5), (33, 21), (38, 20), (43, 20.5), (48, 22)):
        easel.lay(oval(x, y, 1.5), GOLD, shade=1, cast=1, edge=1)
    easel.lay(oval(15, 24, 3.2), ROSE, rim=True)
    easel.lay(oval(20, 44, 3.6, 4.2) & ~oval(20, 44, 2.2, 2.8), GOLD, shade=0, cast=0)


def miner(easel: Easel) -> None:
    _body(easel, TAN, RED, BROAD_SHOULDERS)
    easel.lay(blob("13,66! 12,52! 18,50! 22,60! 48,60! 48,52! 53,54! 54,66!"), SLATE, shade=1, rim=True)
    easel.locks(ASH, 8, "20,24 15,34 13,43; 45,24 50,30 52,38")
    _head(easel, TAN, SOFT_FACE, 19)
    easel.lay(blob("22,31! 25,38 32,41 42,40 48,37! 51,47 48,56! 46,55! 42,63! 38,60! 34,63! 30,57! 26,58! 20,46"),
              ASH, shade=4, edge=1, rim=True)
    easel.tone(line("25,44 27,50 30,55") | line("33,50 34,55 36,59") | line("42,50 42,54 41,58")
               | line("47,46 47,50 46,53"), ASH, 2)
    easel.locks(SNOW, 5.5, "41,41 47,43 52,48; 39,41 32,43 26,48")
    _nose(easel, TAN, 3.4)
    easel.lay(blob("15,24! 17,12 30,4 43,7 50,21!"), OCHRE, shade=5, rim=True)
    easel.tone(line("34,5 27,10 24,20"), OCHRE, 4)
    easel.lay(blob("9,28! 15,21 34,19 50,19 57,23! 46,24 30,24"), OCHRE, shade=2, cast=3, rim=True)
    easel.lay(oval(42, 13, 6.4), STEEL, 2, rim=True)
    easel.lay(oval(43, 13, 4, 4.6), GLOW, 2, 1, 0)
    easel.tone(oval(43.5, 12.5, 2.2, 2.6), GLOW, 4)


def child(easel: Easel) -> None:
    easel.lay(blob("15,66! 17,56 27,51 38,51 46,56 48,66!"), OCHRE, shade=4, rim=True)
    easel.lay(blob("21,53! 25,52! 27,66! 23,66!") | blob("39,52! 42,53! 43,66! 40,66!"), BLUE, shade=1)
    easel.lay(oval(33, 51, 8, 3.4), OCHRE)
    easel.locks(COPPER, 7, "21,26 16,37 15,45; 20,26 14,32 9,34; 45,24 50,30 54,35")
    _head(easel, FAIR, "21,20 20,32 22,42 28,48 36,50 44,47 49,41 48,33 48,26 45,18 34,14")
    easel.locks(COPPER, 5, "25,22 23,29 23,36; 37,20 37,26 38,31")
    easel.lay(blob("5,27 6,15 20,6 38,4 52,9 56,17 48,22 28,25 14,31"), BLUE, shade=5, rim=True)
    easel.tone(line("30,6 19,13 14,26") | line("31,6 31,13 32,21") | line("33,6 43,10 48,18"), BLUE, 2)
    easel.lay(blob("17,15! 24,13! 26,19! 19,21!"), OCHRE, shade=1, cast=0, edge=1)
    easel.lay(blob("23,26! 34,20 50,19 60,24! 50,26 36,25"), BLUE, 2, 1, 3, rim=True)
    easel.lay(oval(31, 4, 2.6, 2), GOLD, shade=1)


def guard(easel: Easel) -> None:
    _body(easel, TAN, TEAL, BROAD_SHOULDERS)
    easel.lay(blob("16,24 15,40 18,52 32,58 45,54 49,42 49,24"), SLATE, shade=3)
    easel.shift((COLUMNS.astype(int) + ROWS.astype(int) // 2) % 2 * (ROWS.astype(int) % 2) == 1, SLATE, 1)
    for x in (11, 53):
        _pauldron(easel, x, 61)
    easel.lay(blob("22,20 21,32 23,43 30,49 38,51 44,49 47,41 47.5,33 48,24 34,14"), TAN, cast=3)
    easel.tone(~blob("28,20 25,36 28,43 35,48 46,50! 52,20!") | lock("34,31 36,32 37,35", 2.5), TAN, 2)
    easel.tone(line("39,32 41,37 42,39") | line("37,48 39,48 41,48"), TAN, 2)
    easel.tone(line("38,40 40,40 41,40"), TAN, 1)
    easel.tone(line("29,37 30,39 30,41"), TAN, 4)
    easel.locks(CHESTNUT, 3.6, "25,24 23,30 24,38; 40,42 44,42 47,45; 39,42 35,42 32,45")
    easel.locks(RED, 6, "33,7 23,4 11,10")
    easel.lay(blob("17,21! 20,10 33,4 44,9 49,20!"), STEEL, shade=7)
    easel.tone(lock("37,6 42,11 44,18", 3), STEEL, 4)
    easel.tone(line("33,5 36,10 37,17") | lock("27,7 23,12 21,19", 3), STEEL, 1)
    easel.lay(blob("4,29! 16,19 33,17 49,18 62,26! 48,24 32,23 17,25"), STEEL, shade=2, cast=3, rim=True)
    for x, y in ((21, 17), (28, 15), (35, 15), (42, 15)):
        easel.flat(oval(x, y, 1), GOLD, 2)


def _curl(easel: Easel, x: float, y: float, size: float) -> None:
    easel.lay(oval(x, y, size), JET, 2, cast=0, edge=1)
    easel.tone(oval(x + .5, y - .5, size - 1.5) & ~oval(x - .5, y + 1, size - 1.5), JET, 3)
    easel.tone(oval(x + size / 3, y - size / 2, 1.2, .8), JET, 4)


def gardener(easel: Easel) -> None:
    for x, y in ((15, 29), (51, 29), (13, 37), (52, 37), (16, 45), (49, 45), (23, 47)):
        _curl(easel, x, y, 5.5)
    _body(easel, DARK, LINEN)
    easel.lay(blob("21,66! 19,54! 23,53! 26,61! 41,61! 41,53! 44,54! 45,66!"), MOSS, shade=1, rim=True)
    _head(easel, DARK, SOFT_FACE)
    for x, y in ((47, 24), (21, 28), (41, 22), (26, 23), (33, 21)):
        _curl(easel, x, y, 3.8)
    easel.lay(blob("1,26! 9,16 32,11 54,13 63,21! 50,20 32,19 14,23"), STRAW, shade=2, cast=3, rim=True)
    easel.lay(blob("18,15! 21,5 33,2 43,5 47,14! 33,15"), STRAW, shade=4, edge=1, rim=True)
    easel.shift((COLUMNS.astype(int) + ROWS.astype(int) * 2) % 5 < 1, STRAW, -1)
    easel.lay(blob("18,16! 19,11! 33,10 46,10! 47,14! 33,14"), ROSE, shade=1, cast=1, edge=1)
    easel.lay(oval(21, 12, 5.2, 2) | oval(21, 12, 2, 5.2) | oval(21, 12, 3.6), LINEN, 4, 1, edge=1)
    easel.flat(oval(21, 12, 1.8), YEW, 3)


def edric(easel: Easel) -> None:
    easel.locks(CHESTNUT, 8, "22,32 17,42 17,50; 21,26 15,35 10,41; 21,20 14,26 8,28; 44,20 50,27 51,37", 2)
    _body(easel, FAIR, TEAL, "6,66! 9,57 24,52 40,52 52,57 56,66!")
    easel.lay(blob("19,66! 15,54! 19,53! 24,61! 43,61! 44,53! 48,55! 47,66!"), LEATHER, shade=1, rim=True)
    easel.lay(oval(22, 62, 1.6), GOLD, shade=1, cast=0)
    easel.lay(blob("22,52! 26,50! 34,58 52,66! 35,66! 27,59"), LINEN, shade=2, rim=True)
    easel.tone(line("26,54 33,61 42,65"), LINEN, 2)
    _head(easel, FAIR, "21,18 20,30 23,41 30,49 38,53! 43,50 46,42 48,35 47.5,32 48,26 46,16 34,11")
    easel.tone(lock("25,37 30,40 31,47", 3) | lock("47,38 45,40 44,45", 2), FAIR, 2)
    easel.tone(line("38,31 38,35 37,38") | line("32,22 37,21 43,22"), FAIR, 2)
    easel.lay(blob("22,35! 24,42 31,48 38,49 45,46! 43,52 39,57! 36,54! 34,56! 29,51 23,44"), CHESTNUT,
              shade=1, cast=1, edge=1)
    easel.flat(lock("38,49 39,52 39,56", 4) | lock("33,50 34,52 34,55", 2), ASH, 3)
    easel.tone(line("40,33 41,36 42,38"), FAIR, 4)
    easel.tone(line("38,40 41,40 43,39"), FAIR, 1)
    easel.lay(blob("16,28 16,15 28,6 42,7 49,17 46,20 36,17 26,21 21,32!"), CHESTNUT, shade=3, edge=1)
    easel.locks(CHESTNUT, 7, "42,11 48,8 54,9; 27,11 17,10 9,14; 40,11 33,6 23,3; 25,20 23,27 23,35", roots=18)
    easel.locks(ASH, 3.6, "37,9 27,5 15,6; 24,22 19,27 13,34; 44,10 41,6 35,4", 3, 64)
    easel.tone(line("27,12 20,11 14,13") | line("29,9 24,9 19,8") | line("20,37 18,41 18,45"), CHESTNUT, 2)
    easel.lay(blob("16,23! 16,19! 29,13 48,13! 49,17! 30,17"), SLATE, shade=1, cast=1)
    for x, width in ((46, 4.4), (34, 5.6)):
        easel.lay(oval(x, 15, width, 5.4), GOLD, 2, 1, rim=True)
        easel.lay(oval(x + .4, 15, width - 2.2, 3.2), CRYSTAL, shade=2, cast=0, edge=0)
        easel.tone(oval(x + 1.2, 13.6, 1.2), CRYSTAL, 4)


def goblin_granny(easel: Easel) -> None:
    easel.lay(lock("14,13 28,7 44,2", 2.8), LINEN, shade=1)
    easel.lay(oval(28, 9, 8, 7), SNOW, shade=3, rim=True)
    easel.tone(line("23,10 26,5 32,5") | line("27,10 29,8 33,8"), SNOW, 2)
    _body(easel, OLIVE, RUSSET)
    easel.lay(blob("4,66! 7,52 18,42 28,48 37,57! 44,46 53,53 57,66!"), PLUM, shade=5, rim=True)
    easel.tone(lock("12,49 23,57 35,60", 2) | lock("9,57 18,62 28,64", 2) | lock("51,54 45,59 39,61", 2), PLUM, 1)
    easel.locks(PLUM, 5, "37,59 34,62 31,66; 37,59 41,62 43,66")
    easel.lay(oval(37, 58, 3), PLUM, shade=1, rim=True)
    easel.lay(blob("46,26! 55,28 63,38! 54,38 46,37!"), OLIVE, 2, rim=True)
    easel.flat(lock("48,31 54,33 59,36", 3), ROSE, 1)
    easel.lay(blob("20,22 18,33 21,43 29,50 39,53 46,49 49,41 49,32 49,25 45,18 34,15"), OLIVE, shade=4, cast=3, edge=1)
    easel.lay(blob("15,30 17,20 28,13 42,14 49,21 51,29! 45,23 38,20! 31,23 24,27 21,33!"), SNOW,
              shade=3, edge=1, rim=True)
    easel.tone(line("36,18 27,21 19,28") | line("33,16 25,18 19,23") | line("41,18 45,20 48,24"), SNOW, 2)
    easel.lay(blob("21,16! 22,13! 28,12 35,11! 36,14! 28,14.5"), PLUM, shade=1, cast=1)
    easel.lay(blob("22,29! 11,29 0,42! 11,41 22,40!"), OLIVE, rim=True, cast=1)
    easel.flat(lock("20,35 12,35 4,39", 5), ROSE, 2)
    easel.lay(oval(13, 44, 3, 3.6) & ~oval(13, 44, 1.6, 2.2), GOLD, shade=0, cast=0)
    easel.tone(line("33,24 38,23 42,24") | line("26,37 29,38 33,37") | line("33,39 30,42 30,46")
               | line("26,40 26,43 28,46") | line("37,50 40,51 43,50"), OLIVE, 2)
    easel.lay(blob("38,33! 42,35 49,37 53,43! 46,42 39,41 37,38"), OLIVE, shade=1, cast=1, edge=1, rim=True,
              edged_below=36)
    easel.tone(oval(45, 39, 1), OLIVE, 1)


def cat(easel: Easel) -> None:
    """The one sitter who comes with a face."""
    easel.lay(lock("10,66 5,52 9,38", 8), GINGER, rim=True)
    easel.lay(blob("13,66! 17,52 32,44 47,52 51,66!"), GINGER, shade=5, rim=True)
    easel.lay(blob("26,50! 45,50! 45,58 40,66! 31,66! 26,58"), LINEN, cast=0, edge=2)
    easel.lay(blob("20,47! 47,47! 46,53! 35,56 20,52!"), RED, shade=1)
    easel.lay(oval(36, 57, 3.2), GOLD, shade=1, rim=True)
    for ear, inside in (("14,28! 12,16 14,6! 23,11 30,19!", "17,23! 16,11! 25,19!"),
                        ("39,18! 46,11 54,7! 55,17 52,28!", "44,19! 52,12! 51,23!")):
        easel.lay(blob(ear), GINGER, rim=True)
        easel.flat(blob(inside), ROSE, 3)
    easel.lay(blob("15,26 23,18 35,16 47,19 53,28 54,35 58,39! 54,41! 55,44! 46,48 "
                   "35,50 23,48 13,45! 14,42! 9,39! 13,35"),
              GINGER, shade=4, edge=1, rim=True, edged_below=28)
    for stripe in ("35,16 36,21 36,27", "29,17 30,21 32,25", "41,17 41,21 40,25", "13,34 17,35 21,37",
                   "14,41 18,40 22,41", "54,35 52,36 49,38", "15,56 19,57 23,60", "14,62 18,62 22,65"):
        easel.tone(lock(stripe, 3), GINGER, 1)
    easel.lay(blob("37,33! 41,38 46,42 43,48 37,50 30,48 27,42 33,38"), LINEN, 4, 1, 0, 3)
    for x, width in ((27, 4.6), (45.5, 4)):
        easel.flat(oval(x, 32, width + 1, 5.2), JET, 0)
        easel.flat(oval(x, 32.6, width, 4.4), LEAF, 3)
        easel.tone(oval(x, 36, width, 2.6), LEAF, 4)
        easel.flat(oval(x + .6, 32, 1.8, 3.8), JET, 0)
        easel.flat(oval(x + 2, 30, 1.4), SNOW, 4)
    easel.flat(blob("34.5,38! 40.5,38! 37.5,42!"), ROSE, 3)
    easel.flat(line("37,42 35,44 32,43") | line("37,42 39,44 42,43"), GINGER, 0)
    easel.flat(line("27,42 22,42 16,44") | line("28,45 23,46 19,49") | line("47,42 52,41 57,42"), LINEN, 4)
