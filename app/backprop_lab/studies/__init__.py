"""Questions put to a network and its samples."""
