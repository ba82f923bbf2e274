"""Battle and field effects. Each is a function that paints one moment, 0 < t < 1, on a Canvas."""
