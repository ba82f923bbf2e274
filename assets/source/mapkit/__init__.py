"""Tools for Tiled maps.

terrain   ground tilesets that designers paint with Tiled's terrain brush, drawn on a `patch`
props     image-collection tilesets of things that stand on the ground
draft     a first version of a map, laid out in code from `regions`
command   the command line of an area's package
preview   `python3 -m mapkit MAP OUT.png [--collision]` draws a map as the game does and lists what is out of reach
"""
