"""Wickhollow, its inn, the Mothwood and the goblin camp: their tilesets, and the first drafts of their maps."""
