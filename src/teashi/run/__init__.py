"""One turn of an agent. Start with `loop`."""
