"""JSON and text of any size, read a page at a time."""
