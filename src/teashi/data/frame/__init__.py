"""What tables are made of: cells, the rows that hold them, and the files that they come from."""
