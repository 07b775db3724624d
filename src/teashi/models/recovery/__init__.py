"""Reads what a model meant from what its server sent. Pure functions; none runs a call that is in doubt."""
