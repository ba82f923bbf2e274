"""The Drowned Deep: its ground, props, sluice puzzles, map and battle backdrop."""
