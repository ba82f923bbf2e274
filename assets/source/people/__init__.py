"""Heroes and townsfolk: sculpted bodies on one rig, heads set pixel by pixel, and painted portraits."""
