"""Readers that convert source files to `Article` objects."""
