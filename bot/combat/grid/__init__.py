"""Squares, terrain and geometry. Nothing here knows of creatures."""
