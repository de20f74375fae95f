"""The running bot: its connection, its cogs, and its scheduled work."""
