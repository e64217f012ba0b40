"""Rooms and decks, into the store and out of it."""
