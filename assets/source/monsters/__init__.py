"""Monsters: one posable model a species, rendered as battlers, field sheets and portraits."""
