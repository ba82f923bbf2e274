"""Music from ABC scores and synthesised sound effects."""
