"""Builds the web client. `npm run build` runs it."""
