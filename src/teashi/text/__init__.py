"""How people spell numbers, dates and labels. Pure functions."""
