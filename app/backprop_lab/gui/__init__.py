"""The window: its theme, form, pages and figures."""
