"""What Chat Completions, AG-UI and MCP share: who is asking, and which stored conversation they mean.

A chat front end sends no task id, only the whole chat each time. So each request and reply is stored under a digest of
the chat up to it (`chat`, `bookmarks`), and `desk` looks those digests up to find where the next message belongs.
"""
