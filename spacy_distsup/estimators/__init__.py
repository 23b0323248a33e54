"""Estimators and metrics that operate on arrays. Nothing here imports spaCy."""
