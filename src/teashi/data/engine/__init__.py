"""Queries and joins, computed exactly on DuckDB."""

from teashi.data.engine.join import run_join
from teashi.data.engine.run import run_query

__all__ = ["run_join", "run_query"]
