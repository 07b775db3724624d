"""What the front doors other than A2A share: who is asking, and which stored conversation they mean."""
