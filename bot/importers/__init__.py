"""Sheets and monsters from the files that people already have: one module for each outside format."""
