"""Slash commands and buttons: options in, one call to the app, one view out."""
