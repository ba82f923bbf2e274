"""First drafts of the maps. Positions are in tiles."""
