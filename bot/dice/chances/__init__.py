"""Exact odds, with sampling where they would cost too much."""
