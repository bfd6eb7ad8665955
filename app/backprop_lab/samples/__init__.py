"""The sample table, the edits to it, its parts and its encoding."""
