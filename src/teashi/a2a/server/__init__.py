"""The serving side of A2A. `teashi.a2a.create_app` puts these parts together."""
