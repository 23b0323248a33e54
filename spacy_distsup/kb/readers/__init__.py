"""Readers that turn KB files into records, one module for each format."""
