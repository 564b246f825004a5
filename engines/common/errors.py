"""The one family of expected failures."""


class Refusal(Exception):
    """Something that cannot be done. Its message is plain text, written for the person who asked."""

    @property
    def message(self) -> str:
        """The text to render. `str()` gives the English, which can no longer be translated."""
        given = self.args[0] if len(self.args) == 1 else None
        return given if isinstance(given, str) else str(self)
