"""Fonts, panels, cursors, battle numerals, icons and the logo."""
