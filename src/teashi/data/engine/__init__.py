"""Queries and joins, computed exactly on DuckDB."""
