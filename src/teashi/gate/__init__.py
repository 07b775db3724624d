"""Who may call a served agent, whichever protocol they use."""
