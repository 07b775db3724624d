"""What `teashi check` and `teashi eval` do. Only `Recorded` is public, through `teashi.testing`."""
