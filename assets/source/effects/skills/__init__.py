"""Effects that belong to one skill each and bear its name, grouped by who uses them."""
