"""The serving side of A2A. `teashi.server.app` puts these parts together."""
