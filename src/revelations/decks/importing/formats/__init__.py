"""From a file's bytes to rows of cells: one module for each format."""
