"""The workings of RemoteAgent."""
