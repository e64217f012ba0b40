"""One function for each command: from a room to the next, or a refusal."""
