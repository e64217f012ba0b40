"""From rows of cells to situations: the ways in which people lay a deck out."""
