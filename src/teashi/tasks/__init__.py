"""Durable tasks: what is stored, how a turn resumes, and which process runs it. Knows nothing of any protocol."""
