"""An agent behind the Chat Completions API."""
