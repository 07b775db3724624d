"""Charts. One description of a chart serves the console, reports and picture files."""
