"""A table as Markdown, as a preview for the model, and as a file."""
