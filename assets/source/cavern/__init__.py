"""The Crystal Cavern: its terrain, props and chest, and the first drafts of its two maps."""
