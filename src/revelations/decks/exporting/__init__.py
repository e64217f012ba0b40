"""From a deck to a file that a spreadsheet opens."""
