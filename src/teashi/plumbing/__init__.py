"""What any program needs: JSON, HTTP, threads, secrets and settings. Nothing here knows of agents or tables."""
