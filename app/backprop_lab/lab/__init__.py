"""The open document: samples, settings and runs, the edits to them, and their training."""
