"""Binds an answer's numbers to cells, and finds those that are given the wrong row, column, unit or rank.

`gathering` makes a *ledger* of each table: its *measures* are the columns of numbers, and its *axes* the columns that
name rows. For each sentence and ledger, `locating` has `naming` find the rows and columns that are named, `sentence`
decide which of those names *own* each number, and `figures` list the cells that the number equals. `binding` compares
the two, and gives a `Finding`.
"""
