"""The types that every other part shares: messages, the Result, the journal and the Model protocol."""
