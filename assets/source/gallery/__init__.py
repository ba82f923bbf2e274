"""The Prism Gallery and Edric's Refuge: their art, their puzzles and the first drafts of their maps."""
