"""Turnwright: dice and combat for Discord."""
