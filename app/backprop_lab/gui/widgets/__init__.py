"""Widgets that know nothing about networks."""
