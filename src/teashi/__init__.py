"""teashi."""
