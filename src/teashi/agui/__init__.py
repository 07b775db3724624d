"""An agent behind AG-UI."""
