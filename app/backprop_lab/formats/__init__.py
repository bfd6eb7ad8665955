"""The files that the program reads and writes, a module for each format."""
