"""The one family of expected failures."""


class Refusal(Exception):
    """Something that cannot be done. Its message is plain text, written for the person who asked."""
