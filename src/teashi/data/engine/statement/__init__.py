"""Running one SQL statement exactly, in a child process.

`calling` is the parent's side. In the child, `session` has the statement parsed and checked (`parsing`), gives every
name its column (`binding`), looks for likely mistakes (`checks`, `joins`), replaces DuckDB's inexact arithmetic
(`arithmetic`), runs what results, and spells the cells (`output`).
"""
