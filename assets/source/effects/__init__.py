"""Battle and field effects. Each is a function that paints one moment, 0 < t < 1, on a Canvas.

Every blow comes from the right; the game mirrors the effects of enemies. `skills` holds those named for one skill.
"""
