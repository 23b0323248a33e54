"""Candidate generation, the relation model interface and its implementations."""
