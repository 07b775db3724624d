"""Durable tasks: what is stored, how a turn resumes, and which process runs it. Knows nothing of any protocol.

A conversation has tasks, a task has a turn for each message sent to it, and a turn has steps, such as a model request
or a tool call. Start at `service`. A message is stored by `arrivals`, and `dispatch` picks the process for its turn.
There `runner` takes a `claim` on it and makes an `attempt`, whose steps `journal` stores. `store` reads tasks back.
"""
