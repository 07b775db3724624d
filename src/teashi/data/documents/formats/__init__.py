"""PDF, Word, PowerPoint and HTML files as sections of text and grids of cells. These run in a child process."""
