"""From a person's file to a deck: its format, then its layout."""
