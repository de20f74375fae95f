"""Readers for what users type: stats, modifiers, effects, durations, traits and uses."""
