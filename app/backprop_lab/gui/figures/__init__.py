"""Pictures of a run. They are handed what to show, so pages and reports can share them."""
