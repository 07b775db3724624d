"""The tools that come with teashi."""
