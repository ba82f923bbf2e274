"""The shape of the Drowned Deep: one spiral from the landing in the north-west to the Heart's door in the middle."""
from cavern.cave import broad
from mapkit.regions import blotches, ellipse, path, rectangle

LANDING = ellipse(8.5, 9.4, 6.8, 4.8)
GARDEN = ellipse(24.5, 9.4, 8, 5.4)
FORD_HALL = rectangle(33, 6, 44, 13)
HARBOUR = ellipse(53, 20.5, 7.8, 8.4) | ellipse(46.5, 11, 3.4, 4.4)
SECRET = ellipse(56, 5, 3.6, 1.9) | rectangle(55, 6, 56, 12)
ROOTS = ellipse(52.5, 40, 8, 5.4)
TWINS_HALL = rectangle(24, 37, 43, 44) | ellipse(33, 43, 8, 2.6)
NURSERY = ellipse(11.5, 40, 9, 5.4)
LOCKS_HALL = rectangle(4, 21, 31, 27) | ellipse(18, 27, 12, 2.8)
PORCH = ellipse(36, 25.5, 6.4, 4.8)
WAYS = (path([(-2, 9), (8, 9), (13, 9.5), (18, 9), (24, 11), (30, 9), (35, 8.5), (44, 8.5), (47, 11), (49, 14.5),
              (57, 15), (59, 20), (58, 26), (57, 31), (57.5, 37), (53, 41), (46, 40), (42, 39.5), (21, 39.5),
              (16, 42), (8, 42), (5, 37), (4.5, 31), (6, 24)], 3.3) | path([(6, 23.5), (38, 23.5)], 3))
SHORTCUT = rectangle(30, 12, 32, 21)
DOORWAY = rectangle(37, 19, 39, 22)
HOLLOW = broad(
    ((LANDING | GARDEN | HARBOUR | ROOTS | NURSERY | PORCH).roughened(.45, 5, 2) | WAYS | FORD_HALL | TWINS_HALL
     | LOCKS_HALL | rectangle(31, 21, 41, 24) | rectangle(50, 12, 59, 16) | rectangle(48, 36, 55, 38)
     | rectangle(6, 36, 17, 38))
    - rectangle(51, 7, 62, 11) - rectangle(33, 14, 42, 20) - rectangle(33, 0, 45, 5) - rectangle(47, 31, 54, 35)
    - rectangle(7, 31, 20, 35)
    | SECRET | SHORTCUT) | DOORWAY

LAGOON = (ellipse(50.5, 21.5, 6.4, 4.6) | ellipse(47, 24, 4, 5)).roughened(.4, 3) & rectangle(44, 17, 56, 30)
CANALS = rectangle(35, 11, 43, 14) | rectangle(23, 42, 43, 47) | rectangle(9, 26, 30, 31)
POOLS = ellipse(8.5, 13.4, 5, 2.2) | ellipse(24, 6, 4.4, 1.9) | ellipse(38.5, 29.4, 4.6, 2.2)
WATER = LAGOON | CANALS | POOLS
QUAYS = rectangle(33, 5, 44, 11) | rectangle(24, 36, 43, 42) | rectangle(3, 20, 30, 26)
PAVED = QUAYS | (QUAYS.grown(1) | rectangle(30, 18, 41, 25)).roughened(.9, 4, 1.5) | SHORTCUT | DOORWAY
SEEDBED = ellipse(12, 39, 4.2, 2.3)
PUDDLES = blotches(1.3, 2).grown(-.3) & (QUAYS | SHORTCUT)
SHALLOWS = ((POOLS | LAGOON).grown(1.3) | ellipse(24, 9, 5, 3) | ellipse(17, 10, 3, 1.6) | rectangle(54, 6, 57, 19)
            | ellipse(56, 13, 3, 2) | SEEDBED.grown(1) | ellipse(4.5, 31, 3, 3) | ellipse(57, 31, 3, 2.4)
            ).roughened(.6, 6, 2) - PAVED | PUDDLES
DRY = HOLLOW - WATER
GRASSY = ((LANDING | GARDEN | HARBOUR | NURSERY | SECRET | PORCH).grown(1.5) - WAYS.grown(.2).roughened(1.2, 7)
          - SHALLOWS.grown(.3))
