"""The sockets, and the rooms that they keep in memory."""
