"""Questions about tables, as one checked SQL statement."""
