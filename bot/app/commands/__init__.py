"""The commands that change something. Their class and field names are stored, so that a step can be run again."""
