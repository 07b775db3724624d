"""What `teashi check` and `teashi eval` do. Nothing here is public."""
