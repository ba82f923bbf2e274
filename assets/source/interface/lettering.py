"""The outlines of the logo's letters, as "x,y" corners with y up from the baseline. A "/" starts another contour."""
Contour = list[complex]

_LETTERS = {
    "G": (56, "33,65 47,60 53,64 52,42 46,44 42,52 32,56 21,52 14,40 14,14 20,2 30,-3 38,1 38,17 28,20 26,28 "
              "55,28 50,20 50,-4 29,-13 10,-5 0,12 0,42 12,59"),
    "l": (20, "-3,51 11,60 11,9 14,6 6,-2 0,5 0,48"),
    "i": (20, "-3,31 11,38 11,9 14,6 6,-2 0,5 0,28"),
    "m": (55, "-3,31 7,38 10,33 20,38 27,33 38,38 46,31 46,9 49,6 42,-2 36,5 36,26 33,29 28,26 28,5 23,-1 18,5 "
              "18,26 15,29 10,26 10,5 5,-2 0,5 0,28"),
    "e": (36, "0,28 16,38 29,29 30,19 10,13 11,10 17,7 28,11 29,6 14,-2 0,7 / 10,20 20,23 19,27 14,30 10,27"),
    "r": (31, "-3,31 7,38 10,32 20,38 27,33 22,24 16,28 11,25 11,9 14,6 6,-2 0,5 0,28"),
    "d": (39, "0,28 14,38 20,36 20,48 17,51 31,60 31,9 34,6 26,-2 21,4 11,-2 0,7 / 10,26 14,29 20,27 20,11 15,8 10,11"),
    "p": (32, "-3,31 7,38 10,33 20,38 32,29 32,8 18,-2 11,0 11,-13 5,-22 0,-14 0,28 "
              "/ 11,26 16,29 22,26 22,10 18,7 11,9"),
}
_KERNING = {"Gl": 6, "me": -2, "ep": 2}


def contours(path: str, origin: complex, stretch: float = 1) -> list[Contour]:
    """In picture coordinates, with y down."""
    return [[origin + complex(float(x) * stretch, -float(y)) for x, y in (corner.split(",") for corner in part.split())]
            for part in path.split("/")]


def set_word(word: str, origin: complex, stretch: float) -> list[tuple[complex, list[Contour]]]:
    """Each letter's origin and contours."""
    letters = []
    for index, letter in enumerate(word):
        advance, path = _LETTERS[letter]
        letters.append((origin, contours(path, origin, stretch)))
        origin += round((advance + _KERNING.get(word[index:index + 2], 0)) * stretch)
    return letters
