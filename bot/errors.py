"""The one error that users are meant to read."""


class Refusal(Exception):
    """Bad input, or a move that the rules forbid. The text is markdown: the cause, then what to type instead."""
