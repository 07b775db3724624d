"""Finding one sensor in a 3.2 MB device tree.

`agent` has only the service's three endpoints, for a capable model to explore. `worker` does the search in one tool
call, which a small model can manage. `server` is a stand-in for the service, which is private.
"""
