"""The reference systems that `teashi demo` runs. They are there to be read and copied; their names may change."""
