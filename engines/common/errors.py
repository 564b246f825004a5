"""The one family of expected failures."""

from engines.common.messages import Message, verbatim


class Refusal(Exception):
    """Something that cannot be done. Its message is plain text, written for the person who asked."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)

    @property
    def message(self) -> Message:
        """The text to render. `str()` gives the English, which can no longer be translated."""
        given = self.args[0] if len(self.args) == 1 else None
        return given if isinstance(given, Message) else verbatim(str(self))


class EnglishRefusal(Refusal):
    """A refusal that only a host or an author reads, and so is not translated."""

    def __init__(self, text: str) -> None:
        Exception.__init__(self, text)
