"""The commands that change something. Those with a stored name can be run again from history."""
