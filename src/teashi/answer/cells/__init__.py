"""Binds an answer's numbers to cells, and finds those that stand beside another cell's row, column, unit or rank."""
