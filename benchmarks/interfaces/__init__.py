"""The features that each interface offers, as calls for `features.py` to time."""
