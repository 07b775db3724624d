"""Simple questions about a table, as arguments of `query`."""

from teashi.models.guided.tables.planning import plan as plan
