"""Tools that every kind of art shares: colour ramps, 3D shapes, the renderer and sprite sheets."""
