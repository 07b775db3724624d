"""Puts the protocols, the console and the gate together as one application."""
